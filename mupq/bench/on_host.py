"""Times all of a run's implementations on the host, in passes that are spread over the run."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

from mupq.bench.noise import Conditions, Timing
from mupq.bench.recorder import Recorder
from mupq.bench.settings import Settings
from mupq.catalog.operations import Operation
from mupq.catalog.schemes import Scheme
from mupq.errors import FatalError, RunError
from mupq.results.rows import FAILED, Row
from mupq.results.standing import grouped
from mupq.run.reference import Reference
from mupq.run.sampler import Sampler
from mupq.run.session import Session
from mupq.tasks import Advance

SECONDS_PER_IMPLEMENTATION = 6.0
PASSES = 48  # on a shared server as few as one call in eight is quiet
# By the most seconds that one takes. The steps are few, so that two runs do the same work.
ITERATIONS = ((0.0006, 250), (0.008, 100), (0.04, 25), (0.2, 10))
LEAST_ITERATIONS = 3
QUICK_LOOK_ITERATIONS = 10  # -i with fewer gets one pass
WARM_UP_ITERATIONS = 20
WARM_UP_SECONDS = 0.3
TURN_SECONDS = 0.02
MOST_ITERATIONS_PER_TURN = 50
LONGEST_LEAD_IN_SECONDS = 0.002


class _Runner:
    """One implementation. What goes wrong with it becomes its rows, and stops no other."""

    def __init__(self, session: Session, settings: Settings) -> None:
        self._session, self._settings = session, settings
        self._operations = session.scheme.operations
        self._image = session.image
        self._recorder = Recorder(session, self._image, settings)
        self._sampler: Sampler | None = None
        self._reference: Reference | None = None
        self._rows: dict[str, Row] = {}  # with all but the times
        self._lead_in = False
        self.iteration_seconds = 0.0
        self.timings: dict[Operation, list[Timing]] = {}

    @contextmanager
    def guarded(self) -> Iterator[None]:
        try:
            yield
        except FatalError:
            raise
        except RunError as error:
            self.fail(error)

    def fail(self, error: RunError) -> None:
        self.close()
        self._sampler, self.timings = None, {}
        for operation in self._operations:
            if operation.name not in self._rows or self._rows[operation.name].status != FAILED:
                self._rows[operation.name] = self._recorder.failed(operation, error)

    def close(self) -> None:
        if self._sampler:
            self._sampler.close()

    def _note_failures(self, sampler: Sampler) -> None:
        for operation, failure in sampler.failures.items():
            self._rows[operation.name] = self._recorder.failed(operation, *failure)
            self.timings.pop(operation, None)

    def warm_up(self, reference_for: Callable[[Session], Reference]) -> None:
        """Also marks the stack, which would evict the caches if it were done while timing."""
        settings = self._settings
        self._reference = reference = reference_for(self._session)
        self._sampler = sampler = Sampler(self._session, self._image, self._operations, reference)
        began = time.monotonic()
        for iteration in range(WARM_UP_ITERATIONS):
            sampler.run([iteration], timed=True, mark_stack=settings.measures("stack"))
            if time.monotonic() - began > WARM_UP_SECONDS:
                break
        hz = sampler.device.greeting.counter_hz or 1
        seconds = [sum(s.cycles) / len(s.cycles) / hz for s in sampler.samples.values()]
        self.iteration_seconds = sum(seconds)
        self._lead_in = bool(seconds) and seconds[0] < LONGEST_LEAD_IN_SECONDS
        self._note_failures(sampler)

    def begin_pass(self) -> None:
        """In a new process, since where its memory happens to lie moves a time by a few percent."""
        if self._sampler and self._sampler.samples:
            self._sampler.restart()

    def take_turn(self, iterations: range, in_pass: int) -> None:
        if not (sampler := self._sampler):
            return
        for samples in sampler.samples.values():
            samples.forget_times()
        sampler.run(iterations, timed=True, mark_stack=False, lead_in=self._lead_in)
        for operation, samples in sampler.samples.items():
            calls = zip(iterations, samples.cycles, samples.probes, strict=True)
            own = self.timings.setdefault(operation, [])
            own += [
                Timing(iteration, in_pass, ticks, *probes) for iteration, ticks, probes in calls
            ]
        self._note_failures(sampler)

    def record_all_but_times(self) -> None:
        if self._sampler and self._reference:
            rows = self._recorder.finish(self._sampler, self._reference)
            self._rows |= {row.operation: row for row in rows}

    def rows(self, conditions: Conditions | None, passes: int) -> list[Row]:
        rows = dict(self._rows)
        for operation, timings in self.timings.items():
            if conditions and operation.name in rows and rows[operation.name].raw_samples:
                rows[operation.name] = replace(
                    rows[operation.name],
                    raw_samples=(samples := conditions.samples(timings)),
                    iterations=len(samples),
                    passes=passes,
                    noise_percent=conditions.noise_percent(timings),
                )
        return [rows[operation.name] for operation in self._operations]


class _Group:
    """The implementations of one set on one platform, ours and those from outside, which take
    turns on the same seeds."""

    def __init__(self, sessions: Sequence[Session], settings: Settings) -> None:
        self._settings = settings
        self._is_timed = settings.measures("speed") and sessions[0].platform.counts_cycles
        self.runners = [_Runner(session, settings) for session in sessions]
        self.passes = 0
        self._seconds_spent = 0.0
        self._iterations = self._turn = 1

    def _each(self, work: Callable[[_Runner], None]) -> None:
        for runner in self.runners:
            with runner.guarded():
                work(runner)

    def close(self) -> None:
        for runner in self.runners:
            runner.close()

    def first_pass(self, resources: ExitStack) -> None:
        """With all that is measured only once."""
        references: dict[Scheme, Reference] = {}

        def reference_for(session: Session) -> Reference:
            if session.scheme not in references:
                references[session.scheme] = resources.enter_context(closing(Reference(session)))
            return references[session.scheme]

        resources.enter_context(closing(self))
        self._each(lambda runner: runner.warm_up(reference_for))
        slowest = max(runner.iteration_seconds for runner in self.runners)
        usual = next((n for most, n in ITERATIONS if slowest <= most), LEAST_ITERATIONS)
        self._iterations = self._settings.iterations or (usual if self._is_timed else 1)
        self._turn = max(1, min(MOST_ITERATIONS_PER_TURN, int(TURN_SECONDS / (slowest or 1))))
        self._take_turns()
        self._each(_Runner.record_all_but_times)
        self.passes = 1

    def is_due(self, rounds: int) -> bool:
        """A slow scheme sits some rounds out, so that its few passes are spread too."""
        asked = self._settings.iterations or QUICK_LOOK_ITERATIONS
        budget = SECONDS_PER_IMPLEMENTATION * len(self.runners) * rounds / PASSES
        repeats = self._is_timed and asked >= QUICK_LOOK_ITERATIONS
        has_time = self._seconds_spent < budget
        return repeats and has_time and any(runner.timings for runner in self.runners)

    def next_pass(self) -> None:
        self._each(_Runner.begin_pass)
        self._take_turns()
        self.close()
        self.passes += 1

    def _take_turns(self) -> None:
        began = time.monotonic()
        for first in range(0, self._iterations, self._turn):
            turn = range(first, min(first + self._turn, self._iterations))
            for runner in self.runners:
                with runner.guarded():
                    runner.take_turn(turn, self.passes)
        self._seconds_spent += time.monotonic() - began


def _finished_rows(groups: Sequence[_Group]) -> Iterator[list[Row]]:
    runners = [(runner, group.passes) for group in groups for runner in group.runners]
    timings = [timing for runner, _ in runners for own in runner.timings.values() for timing in own]
    conditions = Conditions.seen_in(timings) if timings else None
    return (runner.rows(conditions, passes) for runner, passes in runners if passes)


def measure_on_host(
    sessions: Sequence[Session],
    settings: Settings,
    keep: Callable[[list[Row]], None],
    advance: Advance,
) -> None:
    """After Ctrl-C it keeps the implementations whose figures can already be trusted."""
    alike = grouped(sessions, lambda s: (s.scheme.namesake or s.scheme, s.platform))
    groups = [_Group(own, settings) for own in alike.values()]
    try:
        with ExitStack() as resources:
            for rounds in range(1, PASSES + 1):
                for position, group in enumerate(groups, 1):
                    if rounds == 1:
                        group.first_pass(resources)
                    elif group.is_due(rounds):
                        group.next_pass()
                    advance((rounds - 1 + position / len(groups)) / PASSES)
    except KeyboardInterrupt:
        for rows in _finished_rows(groups):
            if not any(row.is_too_noisy for row in rows) or any(r.status == FAILED for r in rows):
                keep(rows)
        raise
    for rows in _finished_rows(groups):
        keep(rows)
