"""Runs a check on a session, in the way that suits its platform."""

from collections.abc import Callable
from dataclasses import dataclass

from mupq.build.images import Image, TooLargeError
from mupq.checks.answers.functional import check_functional
from mupq.checks.answers.kat import check_vectors
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.memory import safety
from mupq.checks.memory.registers import watching_registers
from mupq.checks.metamorphic.relations import check_metamorphic
from mupq.checks.secrets import board_constant_time, host_constant_time
from mupq.checks.secrets.residue import check_residue
from mupq.errors import FatalError, NotRunError, RunError, is_inconclusive
from mupq.protocol.device import OutOfMemoryError
from mupq.results.checks import NOT_RUN, PARTIAL, PASSED
from mupq.results.rows import DOES_NOT_FIT, FAILED
from mupq.run.api import SchemeApi
from mupq.run.session import Session

Check = Callable[[Session, Effort], Coverage]


class DoesNotFitError(RunError):
    """No placement of the board has room."""


def on_device(
    check: Callable[[SchemeApi, Effort], Coverage],
    prepared: Callable[[Session, Image], Session] = lambda session, _: session,
) -> Check:
    """Runs it on the image that is timed, in the first memory placement that has room."""

    def run(session: Session, effort: Effort) -> Coverage:
        for target in session.targets_to_check():
            try:
                image = session.image_for(target)
                with SchemeApi(prepared(session, image), image) as api:
                    coverage = check(api, effort)
                enlarged = target not in session.platform.targets()
                return Coverage.joined([coverage, "in enlarged RAM"]) if enlarged else coverage
            except (TooLargeError, OutOfMemoryError):
                if session.platform.is_desktop:
                    raise
        raise DoesNotFitError("not checked; `bench` gives the shortfall")

    return run


def _by_platform(on_host: Check, elsewhere: Check) -> Check:
    """The host's tools cannot see into QEMU either."""

    return lambda session, effort: (on_host if session.platform.is_native else elsewhere)(
        session, effort
    )


CHECKS: dict[str, Check] = {
    "functional": on_device(check_functional),
    "kat": on_device(check_vectors),
    "metamorphic": on_device(check_metamorphic),
    "memory": _by_platform(
        safety.check_with_tools, on_device(safety.check_guards, watching_registers)
    ),
    "constant-time": _by_platform(host_constant_time.check, board_constant_time.check),
    "residue": check_residue,
}
UNSEEDED_CHECKS = ("functional",)  # no two runs have the same inputs


@dataclass(frozen=True)
class Outcome:
    status: str
    detail: str
    is_cut: bool = False  # of a pass
    inconclusive: bool = False  # of a failure


def outcome_of(check: Callable[[], Coverage]) -> Outcome:
    try:
        coverage = check()
        return Outcome(PARTIAL if coverage.is_sliver else PASSED, coverage.text, coverage.is_cut)
    except DoesNotFitError as error:
        return Outcome(DOES_NOT_FIT, str(error))
    except NotRunError as error:
        return Outcome(NOT_RUN, str(error))
    except FatalError:
        raise
    except RunError as error:
        return Outcome(FAILED, str(error), inconclusive=is_inconclusive(error))
