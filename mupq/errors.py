"""The errors that end a command with one message in place of a traceback."""

import difflib
from collections.abc import Iterable


class RunError(Exception):
    """A build, a check or a run failed."""

    exit_status = 1


class InconclusiveError(RunError):
    """It says nothing of whether the code is right: a time-out, a missing tool, a broken link."""


class FatalError(InconclusiveError):
    """It ends the command, as all that follows would fail for the same reason."""


class BoardError(FatalError):
    """Something is wrong with the equipment: the probe, the port, the wiring or the board."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(f"{problem}\nWhat to do: {remedy}")


class UsageError(FatalError):
    """The call was wrong."""

    exit_status = 2


class CheckError(RunError):
    """The scheme did something wrong."""


class RefusedError(CheckError):
    """A call that was meant to succeed did not."""


class InconclusiveCheckError(CheckError, InconclusiveError):
    """It failed, but the scheme may not be to blame: time ran out, or a user's file differs."""


class NotRunError(InconclusiveError):
    """The check has nothing to go by."""


def is_inconclusive(error: BaseException | None) -> bool:
    """Also if it only passes on such an error."""
    return error is not None and (
        isinstance(error, InconclusiveError) or is_inconclusive(error.__cause__)
    )


def _likeness(word: str, candidate: str) -> float:
    """The second term ignores order, so that swapped letters cost little."""
    matcher = difflib.SequenceMatcher(a=word.lower(), b=candidate.lower())
    return matcher.ratio() + matcher.quick_ratio()


def unknown(what: str, name: str, known: Iterable[str]) -> UsageError:
    nearest = max(known, key=lambda candidate: _likeness(name, candidate), default=None)
    hint = f"; the nearest is '{nearest}'" if nearest else ""
    return UsageError(f"unknown {what} '{name}'{hint}")
