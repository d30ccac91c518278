"""What every platform offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum

from mupq.build.graph import Step
from mupq.build.images import Image
from mupq.build.programs import Program
from mupq.build.targets import Target
from mupq.catalog.schemes import Implementation
from mupq.platforms.shared_arena import SharedArena

LEAST_TIMEOUT_SECONDS = 10
UNOPTIMISED_SLOWDOWN = 20


class Trouble(Enum):
    """What can go wrong with a platform itself, whatever the scheme."""

    SILENT = "there is no answer"
    GARBLED = "the answers are garbled"
    OTHER_IMAGE = "other firmware answers than the image that was just built"
    RESTARTED = "the board was reset in the middle of the run"
    BROKEN_PART = "a part of the chip does not work"


class LinkClosedError(Exception):
    """The program has ended. `pc` is where, or 0. It is not `by_itself` if it was killed."""

    def __init__(self, message: str, pc: int = 0, *, by_itself: bool = True) -> None:
        super().__init__(message)
        self.pc = pc
        self.by_itself = by_itself


class Link(ABC):
    """The byte stream to a running program."""

    lossy = False  # whether bytes can be lost or changed on the way
    shared_arena: SharedArena | None = None

    @abstractmethod
    def send(self, data: bytes) -> None: ...

    @abstractmethod
    def receive(self, seconds: float) -> bytes:
        """What has arrived, or nothing after `seconds`. Raises LinkClosedError."""

    @abstractmethod
    def abort(self) -> None:
        """Makes the program report where it is, if it can."""

    @abstractmethod
    def close(self) -> None: ...

    def take_deepest_stack_pointer(self) -> int | None:
        """In bytes from the top of the scheme's stack, since the last call, if that is known."""
        return None

    def left_its_stack(self) -> bool:
        """Whether the scheme's stack pointer was seen beyond the end, be it without a fault."""
        return False


class Platform(ABC):
    name: str
    title: str
    counter: str | None = None  # where the program's own word for its counter would mislead
    core: int | None = None  # to which its processes are pinned
    slowest_cycles_per_second: int  # Cortex-M4 cycles' worth of work, on a busy machine

    @abstractmethod
    def targets(self) -> Sequence[Target]:
        """One for each memory placement, in the order to try."""

    @abstractmethod
    def runs_kernels(self, kernels: str) -> bool:
        """Whether the architecture is the right one."""

    def lacks(self, implementation: Implementation) -> str | None:
        """Why this very machine cannot run what its architecture could."""
        return None

    def model(self) -> str | None:
        """The identity of the timing model, where cycles come from one."""
        return None

    def tools(self) -> list[Step]:
        """What must be built to start a program."""
        return []

    def prepare(self) -> None:
        """Fails early, before the builds, if no program could be started."""
        return

    def has_generator(self) -> bool:
        return True

    def remedy(self, trouble: Trouble) -> str | None:
        """What the user can do about it. With a remedy, trouble ends the whole run."""
        return None

    @abstractmethod
    def start(self, program: Program) -> Link: ...

    @abstractmethod
    def describe_fault(self, status: int) -> str: ...

    @abstractmethod
    def processor(self) -> str: ...

    def default_timeout(self, image: Image) -> float:
        slowdown = UNOPTIMISED_SLOWDOWN if image.options.optimisation == "debug" else 1
        work = slowdown * image.scheme.worst_cycles + 1000 * image.options.message_bytes
        return LEAST_TIMEOUT_SECONDS + work // self.slowest_cycles_per_second
