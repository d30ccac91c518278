"""What a results folder says of the code as it is today."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mupq.build.images import BuildOptions
from mupq.catalog.cores import float_abi_in
from mupq.catalog.names import in_any_tree
from mupq.catalog.operations import DEFAULT_MESSAGE_BYTES
from mupq.catalog.schemes import Scheme
from mupq.errors import FatalError
from mupq.platforms import find_platform
from mupq.platforms.base import BoardSetup
from mupq.results import standing
from mupq.results.checks import CheckRow
from mupq.results.rows import FAILED, Row, Setup
from mupq.results.setups import chosen_flags
from mupq.results.standing import grouped
from mupq.run.provenance import blank_row
from mupq.run.session import Session

Result = Row | CheckRow


def _name(scheme: str, implementation: str) -> tuple[str, str]:
    return in_any_tree(scheme), implementation


def _digest(result: Result) -> str:
    return result.provenance.source_digest if isinstance(result, Row) else result.source_digest


def _run_like(result: Result, setup: Setup, scheme: Scheme) -> Session:
    """The run that would give such a result today. Raises FatalError for an unknown platform."""
    platform = find_platform(result.platform)
    if platform.board:
        clocks = (name for name, c in platform.board.keys.clocks.items() if c.hz == setup.clock_hz)
        clock = next(clocks, platform.setup.clock)
        chosen = BoardSetup(
            clock,
            setup.placement,
            keys=setup.keys,
            wait_states=setup.wait_states,
            # A results file must not choose what program is run, so it does not name the compiler.
            compiler="clang" if "clang" in setup.compiler else None,
            float_abi=float_abi_in(setup.flags.split()),
        )
        platform = find_platform(result.platform, chosen)
    message_bytes = DEFAULT_MESSAGE_BYTES if setup.message_bytes is None else setup.message_bytes
    options = BuildOptions.with_flags(setup.flags.split(), message_bytes)
    options = replace(options, keccak=setup.keccak)
    return Session(scheme, scheme.implementation(result.implementation), platform, options)


class StoredResults:
    def __init__(self, rows: Iterable[Row], checks: Iterable[CheckRow] = ()) -> None:
        self._rows: dict[tuple[str, str], list[Row]] = {}
        self._failed_checks = standing.failed_checks(checks)
        self.add(rows)

    def add(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._rows.setdefault(_name(row.scheme, row.implementation), []).append(row)
        self._failed_rows = standing.failures(row for own in self._rows.values() for row in own)

    def mentions(self, session: Session) -> bool:
        return _name(session.scheme.name, session.implementation.name) in self._rows

    def current(self, today: Row) -> Row | None:
        """The longest run that answers what this blank row asks."""
        rows = [
            row
            for row in self._rows.get(_name(today.scheme, today.implementation), [])
            if row.operation == today.operation and standing.is_current(row, today)
        ]
        if not rows or (row := standing.longest(rows)).status == FAILED:
            return None
        # The same code may since have moved to another tree, or got another name or level.
        row = replace(row, level=today.level, display_name=today.display_name, setup=today.setup)
        return replace(row, scheme=today.scheme, security_status=today.security_status)

    def bad_news(self, session: Session) -> Iterator[Result]:
        """The failures that stand against this code, on any platform and in any set-up."""
        name = _name(session.scheme.name, session.implementation.name)
        results: list[Result] = [*self._failed_rows, *self._failed_checks]
        for result in results:
            if _digest(result) == session.image.identity.code:
                yield result
            elif result.setup and _name(result.scheme, result.implementation) == name:
                # Another platform or optimisation may read other files.
                with contextlib.suppress(FatalError):
                    there = _run_like(result, result.setup, session.scheme)
                    if _digest(result) == there.image.identity.code:
                        yield result


def described(failure: Result) -> str:
    where = f"on {failure.platform}"
    if failure.setup:
        where += f" at {' '.join(chosen_flags(failure.setup))}"
        where += " with Clang" if "clang" in failure.setup.compiler else ""
    if isinstance(failure, Row):
        return f"{failure.operation} failed {where}: {failure.reason}"
    return f"the {failure.check} check failed {where}: {failure.detail}"


def reminder(failure: Result) -> str:
    first_line = described(failure).partition("\n")[0]
    return f"an earlier failure of {failure.scheme} {failure.implementation} stands: {first_line}"


def _today(result: Result, setup: Setup, schemes: Sequence[Scheme]) -> Row | None:
    """None unless this machine has built that very set-up, as nothing is compiled for it."""
    for scheme in schemes:
        if scheme.name == result.scheme and result.implementation in scheme.sources:
            with contextlib.suppress(FatalError):
                session = _run_like(result, setup, scheme)
                if session.image.was_built:
                    identity = session.image.identity_when_last_built()
                    skipped = filter(None, setup.skipped.split(","))
                    today = blank_row(session, skipped=list(skipped), identity=identity)
                    return today if today.setup.as_chosen() == setup.as_chosen() else None
    return None


def outdated(results: Iterable[Result], schemes: Sequence[Scheme]) -> list[Result]:
    """Those that are known not to be current."""
    found = []
    for alike in grouped(
        results, lambda r: (r.scheme, r.implementation, r.platform, r.setup)
    ).values():
        setup = alike[0].setup
        if not setup or setup.harness is None:
            found += alike
        elif today := _today(alike[0], setup, schemes):
            found += [result for result in alike if not _is_like(result, today)]
    return found


def _is_like(result: Result, today: Row) -> bool:
    if isinstance(result, Row):
        return standing.is_current(result, today)
    return result.source_digest == _digest(today)
