"""Which implementation of which scheme runs where."""

from collections.abc import Sequence

from mupq import tasks
from mupq.build.images import BuildOptions
from mupq.catalog.back_ends import PORTABLE
from mupq.catalog.schemes import Scheme
from mupq.errors import UsageError
from mupq.platforms.base import Platform
from mupq.run.session import Session


def is_usual(session: Session) -> bool:
    """Whether `bench` runs it unasked. A core with no back end of its own runs all that it has."""
    board = session.platform.board
    has_only_portable = board is not None and board.core.keys.back_ends == [PORTABLE]
    return session.implementation.in_default_run or session.scheme.is_outside or has_only_portable


def plan(
    schemes: Sequence[Scheme],
    implementations: Sequence[str],
    platforms: Sequence[Platform],
    options: BuildOptions,
    timeout: float | None = None,
    *,
    all_outside: bool = False,
) -> list[Session]:
    """Leaves out what a scheme lacks or a platform cannot run; notes what only this CPU cannot.

    With `all_outside`, `implementations` limits only the built-in schemes.
    """
    sessions = []
    notes: dict[str, None] = {}
    for scheme in schemes:
        for platform in platforms:
            for name in scheme.sources:
                if name not in implementations and not (all_outside and scheme.is_outside):
                    continue
                implementation = scheme.implementation(name)
                if not platform.runs(implementation.back_end):
                    continue
                if reason := platform.lacks(implementation.back_end):
                    notes[f"note: {name} is left out on {platform.name}: {reason}"] = None
                else:
                    sessions.append(Session(scheme, implementation, platform, options, timeout))
    for note in notes:
        tasks.note(note)
    if not sessions:
        where = " or ".join(platform.name for platform in platforms)
        names = "" if all_outside else f" as {', '.join(implementations)}"
        raise UsageError(f"nothing to do: no chosen scheme runs{names} on {where}")
    return sessions
