"""Runs a check on a subject, in the way that suits its platform."""

from collections.abc import Callable
from dataclasses import dataclass

from mupq.build.images import BuildOptions, TooLargeError
from mupq.checks import memory
from mupq.checks.api import NotRunError, SchemeApi
from mupq.checks.constant_time import check_constant_time
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.functional import check_functional
from mupq.checks.kat import check_vectors
from mupq.checks.m4_constant_time import check_m4_constant_time
from mupq.checks.metamorphic import check_metamorphic
from mupq.checks.residue import check_residue
from mupq.errors import FatalError, RunError, is_inconclusive
from mupq.plan import Subject
from mupq.platforms.host import Host
from mupq.protocol.device import Device, OutOfMemoryError
from mupq.results.checks import NOT_RUN, PARTIAL, PASSED
from mupq.results.rows import DOES_NOT_FIT, FAILED

# Returns how much it covered. The last argument is the time-out, if the user gave one.
Check = Callable[[Subject, BuildOptions, Effort, float | None], Coverage]


class DoesNotFitError(RunError):
    """No placement of the board has room."""


def on_device(check: Callable[[SchemeApi, Effort], Coverage]) -> Check:
    """Runs it on the image that is timed, in the first memory placement that has room."""

    def run(
        subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
    ) -> Coverage:
        for target in subject.targets_to_check():
            try:
                with Device(subject.platform, subject.image(options, target), timeout) as device:
                    coverage = check(SchemeApi(device), effort)
                enlarged = target not in subject.platform.targets()
                return Coverage.joined([coverage, "in enlarged RAM"]) if enlarged else coverage
            except (TooLargeError, OutOfMemoryError):
                if isinstance(subject.platform, Host):
                    raise
        raise DoesNotFitError("not checked; `bench` gives the shortfall")

    return run


def _by_platform(on_host: Check, elsewhere: Check) -> Check:
    """The host's tools cannot see into QEMU either."""

    def run(
        subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
    ) -> Coverage:
        check = on_host if type(subject.platform) is Host else elsewhere
        return check(subject, options, effort, timeout)

    return run


CHECKS: dict[str, Check] = {
    "functional": on_device(check_functional),
    "kat": on_device(check_vectors),
    "metamorphic": on_device(check_metamorphic),
    "memory": _by_platform(memory.check_with_tools, on_device(memory.check_guards)),
    "constant-time": _by_platform(check_constant_time, check_m4_constant_time),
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
