"""The errors that end a command with one message in place of a traceback."""

import difflib
from collections.abc import Iterable


class RunError(Exception):
    """A build, a check or a run failed."""

    exit_status = 1


class FatalError(RunError):
    """It ends the command, as all that follows would fail for the same reason."""


class BoardError(FatalError):
    """Something is wrong on the desk: the probe, the port, the wiring or the board."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(f"{problem}\nWhat to do: {remedy}")


class UsageError(FatalError):
    """The call was wrong."""

    exit_status = 2


def unknown(what: str, name: str, known: Iterable[str]) -> UsageError:
    by_lower_case = {candidate.lower(): candidate for candidate in known}
    nearest = difflib.get_close_matches(name.lower(), by_lower_case, n=1, cutoff=0)
    hint = f"; the nearest is '{by_lower_case[nearest[0]]}'" if nearest else ""
    return UsageError(f"unknown {what} '{name}'{hint}")
