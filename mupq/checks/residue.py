"""When a call returns, no byte of dead stack and no register depends on a secret."""

from collections.abc import Callable, Sequence
from functools import partial

from mupq.build.images import BuildOptions, Image
from mupq.checks import host_residue, leftovers, m4_residue, scenario, tools
from mupq.checks.api import NotRunError, SchemeApi
from mupq.checks.calls import Call
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.leftovers import Search
from mupq.checks.secret_flow import marked_target
from mupq.plan import Subject
from mupq.platforms.base import Platform
from mupq.platforms.board import BoardPlatform
from mupq.platforms.host import Host
from mupq.platforms.simulator import Simulator
from mupq.protocol.device import Device

NAME = "residue"
ONE_ROUND = Effort(records=1)

Searcher = Callable[[Image, Sequence[Call], Effort, float | None], Search]


def calls_to_make(platform: Platform, image: Image, timeout: float | None) -> list[Call]:
    if type(platform) is Host or not image.scheme.is_outside:
        recording = scenario.on_host(image, ONE_ROUND, timeout)
    else:  # outside code may have no build for the host
        with Device(platform, image, timeout) as device:
            recording = scenario.for_device(SchemeApi(device), ONE_ROUND)
    return leftovers.calls_with_secrets(recording.complete())


def _way_to_look(subject: Subject, options: BuildOptions) -> tuple[Platform, Image, Searcher]:
    platform = subject.platform
    if isinstance(platform, Host):
        return platform, subject.image(options), partial(host_residue.search, platform)
    if not isinstance(platform, BoardPlatform) or not platform.board.simulated_chip:
        raise NotRunError(f"there is no simulator of {platform.name} to follow secrets in")
    simulator = Simulator(platform.board, platform.setup)
    image = subject.image(options, marked_target(simulator))
    return simulator, image, partial(m4_residue.search, simulator)


def search(
    subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
) -> Search:
    platform, image, look = _way_to_look(subject, options)
    calls = calls_to_make(platform, image, timeout)
    found = look(image, calls, effort, timeout)
    if streamed := leftovers.in_pieces(image, calls):
        more = look(*streamed, effort, timeout)
        found.looked_at += more.looked_at
        found.too_slow += more.too_slow
    return found


def _coverage(found: Search) -> Coverage:
    failing = sum(not call.is_honest for call, _ in found.looked_at)
    text = f"{len(found.looked_at)} calls, {failing} of them with bad input or no coins"
    if slow := dict.fromkeys(call.what for call in found.too_slow if call.is_honest):
        text += f"; too slow without --full: {', '.join(slow)}"
    return Coverage(text, is_cut=bool(found.too_slow), is_sliver=bool(slow))


def check_residue(
    subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
) -> Coverage:
    found = search(subject, options, effort, timeout)
    left = [(call, leftover) for call, leftover in found.looked_at if leftover]
    if left and subject.scheme.is_outside and NAME not in effort.asked_for:
        # The customary API promises no clearing.
        most = max(leftover.stack_bytes for _, leftover in left)
        registers = len({name for _, leftover in left for name in leftover.registers})
        return Coverage(
            f"noted: secrets stay in up to {most:,} bytes of stack and {registers} registers;"
            f" `--checks {NAME}` lists them, and fails"
        )
    if left:
        lines = {call.what: f"{call.what}: {leftover}" for call, leftover in left}
        raise tools.listed("These depend on a secret after the call", list(lines.values()))
    if not any(call.is_honest for call, _ in found.looked_at):
        raise NotRunError("every operation is too slow without --full")
    return _coverage(found)
