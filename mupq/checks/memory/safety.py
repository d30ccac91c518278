"""Memory safety on honest and damaged input: by the tools on the host, by guard bytes elsewhere."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mupq.build.images import Image
from mupq.catalog.schemes import Scheme
from mupq.checks import call_budget, replay, scenario, valgrind
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.findings import listed
from mupq.checks.memory import compiler_warnings, massif, sanitizers
from mupq.checks.recorded_call import RecordedCall, judge, results
from mupq.errors import CheckError, InconclusiveCheckError, NotRunError, is_inconclusive
from mupq.protocol.device import DeviceError, OutOfMemoryError
from mupq.run.api import SchemeApi
from mupq.run.session import Session

TOOL_SECONDS = 1.0  # for each tool, or for each of Massif's runs
BOARD_SHARE = 0.3  # of the budget, for all but the round trip and one rejection


def _judge_within_budget(
    api: SchemeApi, effort: Effort, calls: Sequence[RecordedCall]
) -> list[RecordedCall]:
    """Returns the calls that it made."""
    made: list[RecordedCall] = []
    for call in [calls[2], *calls[:2], *calls[3:]]:  # opening is what an attacker reaches
        expected = effort.share_spent(api) + effort.share_expected(api, call.seconds)
        if made and expected > (1 if call in calls[:4] else BOARD_SHARE):
            continue
        try:
            judge(api.scheme, call, call.on(api))
        except OutOfMemoryError:
            raise
        except (CheckError, DeviceError) as error:
            raise call.failure(api.scheme, error) from error
        made.append(call)
    return made


def check_guards(api: SchemeApi, effort: Effort) -> Coverage:
    """The API puts guard bytes round every buffer, and the harness catches a stack overflow."""
    calls = scenario.for_device(api, effort).complete()
    was_recorded_here = not scenario.follows_reference(api.scheme)
    made = calls if was_recorded_here else _judge_within_budget(api, effort, calls)
    warnings = compiler_warnings.check(api.device.image)
    title = "guard bytes and registers" if api.session.platform.is_modelled else "guard bytes"
    return Coverage.joined([call_budget.coverage(api.scheme, made, calls), warnings]).titled(title)


def _make_under_memcheck(scheme: Scheme, process: replay.Replayer, call: RecordedCall) -> None:
    unwritten = {role: b"\xff" * room for role, (_, room) in call.outputs.items()}
    reply = process.run(call, {} if call.in_place else unwritten)
    judge(scheme, call, reply.answer)
    for role, (name, _) in call.outputs.items():
        mask = reply.undefined[role][: len(results(scheme, call, reply.answer).get(name, b""))]
        if rest := mask.lstrip(b"\0"):
            raise CheckError(
                f"byte {len(mask) - len(rest)} of {name} is never written, or is made from memory"
                " that never was"
            )


class _Examiner:
    def __init__(self, session: Session, effort: Effort) -> None:
        self._session, self._effort = session, effort
        self._scheme, self._image = session.scheme, session.image
        self._recording = scenario.on_host(session, effort)
        self._calls = call_budget.timed(session, self._recording.calls)
        # The call that ended the recording, for a tool to explain.
        self._fatal = self._calls[-1:] if self._recording.failure else []
        self.notes: list[str] = []
        if not self._scheme.contract.failing_generator and not self._fatal:
            self._calls += self._reported_generator_failures()

    def _reported_generator_failures(self) -> list[RecordedCall]:
        """The customary randombytes cannot fail, so ignoring that is noted and no more. Where it
        is reported, the tools look at the way out."""
        reported = []
        for honest in self._calls[:2]:
            if not honest.expected or not honest.expected.random_calls:
                continue
            call = replace(
                honest, what=f"{honest.what} with a failing randombytes", draws=0, expected=None
            )
            program = str(replay.program(self._image).output)
            try:
                with replay.Replayer([program], self._session.seconds()) as process:
                    noticed = process.run(call).answer.status != 0
            except CheckError:
                noticed = False
            if noticed:
                reported.append(call)
            else:
                self.notes.append(f"{honest.what} ignores a failing randombytes")
        return reported

    def _affordable(self, slowdown: int, needed: Sequence[RecordedCall]) -> list[RecordedCall]:
        return call_budget.affordable(self._calls, self._effort, TOOL_SECONDS / slowdown, needed)

    def sanitizers(self) -> Coverage:
        needed = [*self._calls[1:4], *self._fatal]
        calls = self._affordable(sanitizers.SLOWDOWN, list(dict.fromkeys(needed)))
        sanitizers.run(self._image, calls, self._session.seconds(sanitizers.MOST_SLOWDOWN))
        return call_budget.coverage(self._scheme, calls, self._calls).titled("ASan and UBSan")

    def _for_valgrind(self) -> Image:
        toolchain = self._image.target.toolchain
        valgrind.require(toolchain)
        return replay.rebuilt(self._image, toolchain.for_valgrind())

    def memcheck(self) -> Coverage:
        program = replay.program(self._for_valgrind(), memcheck=True)
        replay.build([program])
        calls = self._affordable(valgrind.SLOWDOWN, self._fatal)
        if findings := valgrind.memcheck(
            self._scheme,
            program,
            calls,
            partial(_make_under_memcheck, self._scheme),
            self._session.seconds(valgrind.MOST_SLOWDOWN),
            options=["--leak-check=full", "--partial-loads-ok=no"],
        ):
            raise listed("Memcheck", findings)
        return call_budget.coverage(self._scheme, calls, self._calls).titled("Memcheck")

    def warnings(self) -> Coverage:
        return Coverage(compiler_warnings.check(self._image))

    def massif(self) -> Coverage:
        self._recording.complete()  # whose failure no tool has explained
        program = replay.program(self._for_valgrind(), memcheck=True)
        limit = TOOL_SECONDS / massif.SLOWDOWN
        calls = [call for call in self._calls[:3] if self._effort.full or call.seconds <= limit]
        if not calls:
            return Coverage("Massif: too slow without --full", is_cut=True)
        with SchemeApi(self._session) as api:
            timeout = self._session.seconds(valgrind.MOST_SLOWDOWN)
            figures = massif.compare(api, program, calls, timeout)
        return Coverage(f"harness/Massif: {figures}", is_cut=len(calls) < 3)


def check_with_tools(session: Session, effort: Effort) -> Coverage:
    """Neither a finding nor a missing tool stops the other tools."""
    examiner = _Examiner(session, effort)
    parts, missing = [], []
    failures: list[CheckError] = []
    for stage in (examiner.sanitizers, examiner.memcheck, examiner.warnings, examiner.massif):
        try:
            if not failures or stage != examiner.massif:
                parts.append(stage())
        except CheckError as error:
            failures.append(error)
        except NotRunError as error:
            missing.append(str(error))
    if failures:
        kind = InconclusiveCheckError if all(map(is_inconclusive, failures)) else CheckError
        raise kind("\n".join(map(str, failures)))
    coverage = Coverage.repeated(*parts, *examiner.notes)
    if missing:
        reasons = "; ".join(dict.fromkeys(missing))
        raise NotRunError(f"{reasons}. Nothing was found by the rest: {coverage.text}")
    return coverage
