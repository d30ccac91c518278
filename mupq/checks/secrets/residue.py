"""When a call returns, no byte of dead stack and no register depends on a secret."""

from mupq.build.images import Image
from mupq.checks import scenario
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.findings import listed
from mupq.checks.recorded_call import RecordedCall
from mupq.checks.secrets import board_residue, host_residue, leftovers
from mupq.checks.secrets.flow import simulated
from mupq.checks.secrets.leftovers import Search
from mupq.errors import NotRunError
from mupq.run.api import SchemeApi
from mupq.run.session import Session

NAME = "residue"
ONE_ROUND = Effort(records=1)


def calls_to_make(session: Session, image: Image) -> list[RecordedCall]:
    if session.platform.is_native or scenario.follows_reference(session.scheme):
        recording = scenario.on_host(session, ONE_ROUND)
    else:
        with SchemeApi(session, image) as api:
            recording = scenario.for_device(api, ONE_ROUND)
    return leftovers.calls_with_secrets(recording.complete())


def search(session: Session, effort: Effort) -> Search:
    look, image = host_residue.search, session.image
    if not session.platform.is_desktop:
        look, (session, image) = board_residue.search, simulated(session)
    calls = calls_to_make(session, image)
    found = look(session, image, calls, effort)
    if streamed := leftovers.streamed_calls(session, image, calls):
        more = look(session, *streamed, effort)
        found.looked_at += more.looked_at
        found.too_slow += more.too_slow
    return found


def _coverage(found: Search) -> Coverage:
    failing = sum(not call.is_honest for call, _ in found.looked_at)
    text = f"{len(found.looked_at)} calls, {failing} of them with bad input or no coins"
    if slow := dict.fromkeys(call.what for call in found.too_slow if call.is_honest):
        text += f"; too slow without --full: {', '.join(slow)}"
    return Coverage(text, is_cut=bool(found.too_slow), is_sliver=bool(slow))


def check_residue(session: Session, effort: Effort) -> Coverage:
    found = search(session, effort)
    left = [(call, leftover) for call, leftover in found.looked_at if leftover]
    if left and not session.scheme.contract.no_residue and NAME not in effort.asked_for:
        most = max(leftover.stack_bytes for _, leftover in left)
        registers = len({name for _, leftover in left for name in leftover.registers})
        return Coverage(
            f"noted: secrets stay in up to {most:,} bytes of stack and {registers} registers;"
            f" `--checks {NAME}` lists them, and fails"
        )
    if left:
        lines = {call.what: f"{call.what}: {leftover}" for call, leftover in left}
        raise listed("These depend on a secret after the call", list(lines.values()))
    if not any(call.is_honest for call, _ in found.looked_at):
        raise NotRunError("every operation is too slow without --full")
    return _coverage(found)
