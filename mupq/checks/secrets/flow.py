"""Runs operations on the simulator while it follows their secrets (host/simulator/secrets.h)."""

import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from mupq.build import elf
from mupq.build.edge import FOLLOW_SECRETS
from mupq.build.images import Image
from mupq.build.targets import BoardTarget
from mupq.errors import NotRunError
from mupq.protocol.commands import ROLES
from mupq.protocol.device import DeviceError
from mupq.run.api import Answer, SchemeApi
from mupq.run.session import Session

BUDGET = 300_000_000  # instructions of one operation
NO_BUDGET = 2**64 - 1
SLOWDOWN = 5  # against the plain simulator


@dataclass(frozen=True)
class Finding:
    kind: str  # "branch", "address", "division" or "multiplication"
    address: int
    returns: tuple[int, ...]  # of the innermost calls


@dataclass
class Trace:
    image: Image
    answer: Answer | None = None  # None if the budget ended the operation
    instructions: int = 0
    findings: list[Finding] = field(default_factory=list)
    reached: list[int] = field(default_factory=list)  # instructions that had not run before
    path: int = 0  # a digest of the branches, the addresses and the operands of divisions
    declassified: int = 0  # a digest of those values
    masks: dict[str, bytes] = field(default_factory=dict)  # the secret bits at the end, by role
    was_cut: bool = False
    secret_stack: tuple[int, int] = (0, 0)  # at the end: how many bytes, and the deepest
    secret_registers: list[int] = field(default_factory=list)  # their places


def simulated(session: Session) -> tuple[Session, Image]:
    """On its board's simulator, with room for anything and an instruction for each
    declassification."""
    simulator = session.platform.simulator()
    if not simulator:
        raise NotRunError(f"there is no simulator of {session.platform.name} to follow secrets in")
    target = simulator.enlarged_target()
    toolchain = replace(target.toolchain, flags=(*target.toolchain.flags, FOLLOW_SECRETS))
    return session.on(simulator), session.image_for(replace(target, toolchain=toolchain))


class _Exchange:
    """The folder through which the simulator takes its orders and reports."""

    def __init__(self, folder: Path, image: Image) -> None:
        self._image = image
        self._folder = folder
        self._symbols = {s.name: s.address for s in elf.symbols(image.program.elf.output)}
        self.option = f"--secrets={self._symbols['hal_call_on_stack']:x}:{folder}"

    def _mask_file(self, role: str) -> Path:
        return self._folder / f"mask-{ROLES.index(role)}"

    def order(self, masks: Mapping[str, bytes], budget: int) -> None:
        for stale in self._folder.iterdir():
            stale.unlink()
        for role, mask in masks.items():
            self._mask_file(role).write_bytes(mask)
        names = ("kpqc_randombytes", "hal_arena_start", "hal_arena_end")
        target = self._image.target
        assert isinstance(target, BoardTarget)
        products_leak = target.board.core.keys.long_products_leak
        numbers = [*(self._symbols.get(name, 0) for name in names), budget, products_leak]
        numbers += [self._symbols["hal_stack_start"], self._symbols["hal_stack_end"]]
        (self._folder / "orders").write_text(" ".join(f"{number:x}" for number in numbers))

    def read(self) -> Trace:
        report, run = self._folder / "report", Trace(self._image)
        # After a crash the last line may be incomplete.
        for line in report.read_text().split("\n")[:-1] if report.exists() else []:
            word, *rest = line.split()
            numbers = [int(number, 16) for number in rest]
            if word == "reached":
                run.reached += numbers
            elif word == "stack":
                run.secret_stack = (numbers[0], numbers[1])
            elif word == "register":
                run.secret_registers += numbers
            elif word in ("ended", "cut"):
                run.instructions, run.path, run.declassified = numbers
                run.was_cut = word == "cut"
            else:
                run.findings.append(Finding(word, numbers[0], tuple(numbers[1:])))
        files = {role: self._mask_file(role) for role in ROLES}
        run.masks = {role: file.read_bytes() for role, file in files.items() if file.exists()}
        return run


class Follower:
    """The image on the simulator, which is started again after an operation that was cut."""

    def __init__(self, session: Session, image: Image, budget: int) -> None:
        image.build()
        self.image = image
        self._folder = tempfile.TemporaryDirectory()
        self._exchange = _Exchange(Path(self._folder.name), image)
        following = session.platform.simulator([self._exchange.option])
        assert following
        self._session = replace(session, platform=following, timeout=session.seconds(SLOWDOWN))
        self._budget = budget
        self._api: SchemeApi | None = None

    def follow(self, call: Callable[[SchemeApi], Answer], masks: Mapping[str, bytes]) -> Trace:
        """`call` runs one operation. `masks` has the secret bits of its buffers, by role."""
        self._api = self._api or SchemeApi(self._session, self.image)
        self._exchange.order(masks, self._budget)
        try:
            answer = call(self._api)
        except DeviceError:
            self._stop()
            run = self._exchange.read()
            if not run.was_cut:
                raise
            return run
        return replace(self._exchange.read(), answer=answer)

    def _stop(self) -> None:
        if self._api:
            self._api.device.close()
        self._api = None

    def close(self) -> None:
        self._stop()
        self._folder.cleanup()
