"""Seeded calls on honest and damaged input, recorded once and made again on every build.

Replaying needs no earlier call, so a slow platform can leave out what it cannot afford."""

import threading
from dataclasses import dataclass

from mupq.catalog.schemes import Scheme
from mupq.checks import replay
from mupq.checks.effort import Effort, desktop_seconds_worked
from mupq.checks.recorded_call import RecordedCall
from mupq.checks.rounds import CallRecorder, Source, play
from mupq.errors import CheckError
from mupq.protocol.device import DeviceError, OutOfMemoryError
from mupq.run.api import Answer, SchemeApi
from mupq.run.session import Session

ROUNDS = 10
MOST_KEPT_RECORDINGS = 4  # each may hold many megabytes of keys
SECONDS = 0.5  # after which no round begins


@dataclass(frozen=True)
class Recording:
    """It starts with an honest round trip: key generation, sending and receiving."""

    calls: list[RecordedCall]
    failure: CheckError | None  # of the last call, which a tool may be able to explain

    def complete(self) -> list[RecordedCall]:
        if self.failure:
            raise self.failure
        return self.calls


def _record(scheme: Scheme, source: Source, effort: Effort | None) -> Recording:
    recorder = CallRecorder(scheme, source)
    try:
        rounds = (effort.records or ROUNDS) if effort else 0
        play(recorder, rounds, float("inf") if effort and effort.full else SECONDS)
    except OutOfMemoryError:
        raise
    except (CheckError, DeviceError) as error:
        whose = f" (in {scheme.reference} on the host)" if follows_reference(scheme) else ""
        failure = recorder.calls[-1].failure(scheme, f"{error}{whose}")
        failure.__cause__ = error
        return Recording(recorder.calls, failure)
    return Recording(recorder.calls, None)


def _record_on_host(session: Session, effort: Effort | None) -> Recording:
    program = replay.program(session.image)
    replay.build([program])
    with replay.Replayer([str(program.output)], session.seconds()) as process:

        def source(call: RecordedCall) -> tuple[Answer, float]:
            reply = process.run(call)
            return reply.answer, reply.seconds

        return _record(session.scheme, source, effort)


_lock = threading.Lock()
_of_references: dict[tuple[Scheme, Effort | None], Recording] = {}


def follows_reference(scheme: Scheme) -> bool:
    """Then the calls are recorded on that, and otherwise on the code itself."""
    return scheme.contract.same_answers and bool(scheme.reference)


def on_host(session: Session, effort: Effort | None) -> Recording:
    """With no `effort`, it is the first round trip alone."""
    reference = session.reference()
    if not reference or not follows_reference(session.scheme):
        return _record_on_host(session, effort)
    with _lock:
        key = session.scheme, effort
        if key not in _of_references:
            for oldest in list(_of_references)[: -MOST_KEPT_RECORDINGS + 1]:
                del _of_references[oldest]
            _of_references[key] = _record_on_host(reference, effort)
        return _of_references[key]


def for_device(api: SchemeApi, effort: Effort | None) -> Recording:
    """Code with no reference may have no host build, so it is recorded where it runs."""
    if follows_reference(api.scheme):
        return on_host(api.session, effort)

    def source(call: RecordedCall) -> tuple[Answer, float]:
        before = desktop_seconds_worked(api)
        answer = call.on(api)
        return answer, desktop_seconds_worked(api) - before

    return _record(api.scheme, source, effort)
