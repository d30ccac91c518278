"""Which recorded calls a slow tool has time for, and what those cover."""

from collections.abc import Sequence
from dataclasses import replace

from mupq.catalog.operations import operation_title
from mupq.catalog.schemes import Scheme
from mupq.checks import replay, scenario
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.recorded_call import RecordedCall
from mupq.errors import CheckError
from mupq.run.session import Session


def timed(session: Session, calls: Sequence[RecordedCall]) -> list[RecordedCall]:
    """Makes the calls on the session's own objects, and gives each the time that it took there."""
    image, reference = session.image, session.reference()
    if not scenario.follows_reference(session.scheme) or (reference and image == reference.image):
        return list(calls)  # it is what was recorded
    program = replay.program(image)
    replay.build([program])
    done = []
    with replay.Replayer([str(program.output)], session.seconds()) as process:
        for call in calls:
            try:
                reply = process.run(call)
            except replay.EndedError:
                return list(calls)  # a tool will say where
            except CheckError as error:
                raise call.failure(image.scheme, error) from error
            done.append(replace(call, seconds=reply.seconds))
    return done


def affordable(
    calls: Sequence[RecordedCall],
    effort: Effort,
    seconds: float,
    needed: Sequence[RecordedCall] = (),
) -> list[RecordedCall]:
    """The `needed` calls, and those others in turn that fit into so many unhindered seconds."""
    chosen = []
    for call in calls:
        if call in needed or effort.full:
            chosen.append(call)
        elif call.seconds <= seconds:
            chosen.append(call)
            seconds -= call.seconds
    return chosen


def coverage(
    scheme: Scheme, made: Sequence[RecordedCall], offered: Sequence[RecordedCall]
) -> Coverage:
    """An operation counts only if it ran on honest input, as a refusal may come early."""

    def operations(calls: Sequence[RecordedCall]) -> list[str]:
        return [call.stage for call in calls if call.is_honest]

    missing = [name for name in dict.fromkeys(operations(offered)) if name not in operations(made)]
    text = "1 call" if len(made) == 1 else f"{len(made)} calls"
    if missing:
        text += f" (no {' or '.join(operation_title(scheme.kind, stage) for stage in missing)})"
    return Coverage(text, len(made) < len(offered), bool(missing))
