"""Times a scheme's implementations on the host, in turns, so that they share its noise."""

import time
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import replace

from mupq.bench.noise import noise_percent
from mupq.bench.recorder import Recorder
from mupq.bench.reference import Reference
from mupq.bench.sampler import Sampler
from mupq.bench.settings import Settings
from mupq.bench.workload import Workload
from mupq.errors import FatalError, RunError
from mupq.plan import Subject
from mupq.results.rows import Row
from mupq.tasks import Advance

AIMED_ITERATIONS = 10_000  # as in the KpqClean papers
SECONDS_PER_IMPLEMENTATION = 8.0
LEAST_ITERATIONS = 3
WARM_UP_ITERATIONS = 20
WARM_UP_SECONDS = 0.3
TURN_SECONDS = 0.02
MOST_ITERATIONS_PER_TURN = 50
RETIMED_SHARE = 0.04  # over the share of calls that begin a turn, and so find the caches cold


def _warm_up(samplers: Sequence[Sampler], settings: Settings) -> None:
    """Also marks the stack, which would evict the caches if it were done while timing."""
    for sampler in samplers:
        began = time.monotonic()
        for iteration in range(WARM_UP_ITERATIONS):
            sampler.run([iteration], timed=False, mark_stack=settings.measures("stack"))
            if time.monotonic() - began > WARM_UP_SECONDS:
                break


def _time_in_turns(samplers: Sequence[Sampler], settings: Settings, advance: Advance) -> None:
    aim = settings.iterations or (AIMED_ITERATIONS if settings.measures("speed") else 1)
    budget = SECONDS_PER_IMPLEMENTATION * len(samplers)
    began = time.monotonic()
    done, turn = 0, 1
    while done < aim and any(sampler.samples for sampler in samplers):
        iterations = range(done, min(aim, done + turn))
        for sampler in samplers:
            sampler.run(iterations, timed=True, mark_stack=False)
        done = iterations.stop
        elapsed = time.monotonic() - began
        spent = 0 if settings.iterations else elapsed / budget
        advance(max(done / aim, spent))
        if spent >= 1 and done >= LEAST_ITERATIONS:
            break
        affordable = int(TURN_SECONDS * len(samplers) * done / elapsed)
        turn = max(1, min(affordable, MOST_ITERATIONS_PER_TURN))


def _time_slowest_again(sampler: Sampler) -> None:
    """Keeps the lower figure. A call that was interrupted gets its true time, and one that retries
    stays slow, as its seed is the same."""
    slowest = set()
    for samples in sampler.samples.values():
        ranked = sorted(range(len(samples.cycles)), key=samples.cycles.__getitem__, reverse=True)
        slowest |= set(ranked[: int(len(ranked) * RETIMED_SHARE)])
    ordered = sorted(slowest)
    for at in range(0, len(ordered), MOST_ITERATIONS_PER_TURN):
        iterations = ordered[at : at + MOST_ITERATIONS_PER_TURN]
        sampler.run(iterations, timed=True, mark_stack=False)
        for samples in sampler.samples.values():
            for iteration in reversed(iterations):
                again = samples.cycles.pop()
                samples.cycles[iteration] = min(samples.cycles[iteration], again)


def _with_noise(row: Row, others: Sequence[Sampler]) -> Row:
    theirs = [s.cycles for o in others for op, s in o.samples.items() if op.name == row.operation]
    return replace(row, noise_percent=noise_percent(row.raw_samples, theirs))


def measure_on_host(subjects: Sequence[Subject], settings: Settings, advance: Advance) -> list[Row]:
    """The subjects are implementations of one scheme."""
    scheme = subjects[0].scheme
    workload = Workload(scheme, settings.options.message_bytes)
    images = {subject: subject.image(settings.options) for subject in subjects}
    recorders = {subject: Recorder(subject, images[subject], settings) for subject in subjects}
    rows = []
    try:
        with ExitStack() as stack:
            reference = stack.enter_context(closing(Reference(scheme, workload, settings.timeout)))
            samplers = {}
            for subject, image in images.items():
                try:
                    sampler = Sampler(
                        subject.platform, image, workload.operations, reference, settings.timeout
                    )
                    samplers[subject] = stack.enter_context(closing(sampler))
                except FatalError:
                    raise
                except RunError as error:
                    rows += [recorders[subject].failed(op, error) for op in workload.operations]
            _warm_up(list(samplers.values()), settings)
            _time_in_turns(list(samplers.values()), settings, advance)
            for sampler in samplers.values():
                _time_slowest_again(sampler)
            for subject, sampler in samplers.items():
                others = [other for other in samplers.values() if other is not sampler]
                rows += [
                    _with_noise(r, others) for r in recorders[subject].finish(sampler, reference)
                ]
                rows += [recorders[subject].failed(*each) for each in sampler.failures.items()]
    except FatalError:
        raise
    except RunError as error:
        return [r.failed(op, error) for r in recorders.values() for op in workload.operations]
    return rows
