"""Runs checks on subjects, in the first memory placement that has room."""

from collections.abc import Callable
from dataclasses import dataclass

from mupq.build.images import BuildOptions, TooLargeError
from mupq.checks.api import NotRunError, SchemeApi
from mupq.checks.effort import Effort
from mupq.checks.functional import check_functional
from mupq.checks.kat import check_vectors
from mupq.errors import FatalError, RunError
from mupq.plan import Subject
from mupq.platforms.host import Host
from mupq.protocol.device import Device, OutOfMemoryError

Check = Callable[[SchemeApi, Effort], str]  # returns how much it covered

CHECKS: dict[str, Check] = {"functional": check_functional, "kat": check_vectors}


@dataclass(frozen=True)
class Outcome:
    status: str  # "passed", "failed", "not run" or "does-not-fit"
    detail: str


def run_check(
    subject: Subject, check: Check, options: BuildOptions, effort: Effort, timeout: float | None
) -> Outcome:
    for target in subject.targets_to_check():
        try:
            with Device(subject.platform, subject.image(options, target), timeout) as device:
                return Outcome("passed", check(SchemeApi(device), effort))
        except (TooLargeError, OutOfMemoryError) as error:
            if isinstance(subject.platform, Host):
                return Outcome("failed", str(error))
        except NotRunError as error:
            return Outcome("not run", str(error))
        except FatalError:
            raise
        except RunError as error:
            return Outcome("failed", str(error))
    return Outcome("does-not-fit", "not checked; `bench` gives the shortfall")
