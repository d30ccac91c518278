"""What every platform offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from mupq.build.graph import Step
from mupq.build.images import Image
from mupq.build.programs import Program
from mupq.build.targets import Target
from mupq.catalog.back_ends import BackEnd
from mupq.catalog.boards import DEFAULT_CLOCK, INSTRUCTIONS, Board
from mupq.catalog.memory import Placement
from mupq.platforms.shared_arena import SharedArena

if TYPE_CHECKING:
    from mupq.platforms.real.real_board import RealBoard
    from mupq.platforms.simulator import Simulator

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
    carries_messages = False  # whether it is no stream: each send and receive is one whole frame
    shared_arena: SharedArena | None = None
    patience_seconds = 0.5  # for a process to end by itself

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

    def take_wait_margin(self) -> int | None:
        """The cycles that the scheme may have waited for flash beyond those of the model, since the
        last call, if that is known."""
        return None

    def left_its_stack(self) -> bool:
        """Whether the scheme's stack pointer was seen beyond the end, be it without a fault."""
        return False


@dataclass(frozen=True)
class BoardSetup:
    """The user's choices that reach a board's image."""

    clock: str = DEFAULT_CLOCK
    placement: str | None = None  # None tries each in turn
    opencm3: Path | None = None
    keys: str | None = None  # one of KEY_LOCATIONS; None tries each in turn
    wait_states: int | None = None  # in place of the clock's own, to count as at a quicker clock
    compiler: str | None = None  # in place of the core's own
    float_abi: str | None = None  # the same


DEFAULT_SETUP = BoardSetup()


class Platform(ABC):
    """Others go by these abilities, and never by its class."""

    name: str
    title: str
    board: Board | None = None  # None for a desktop's process
    placements: Sequence[Placement] = ()  # of a board, those that the set-up allows
    setup = DEFAULT_SETUP
    counter: str | None = None  # where the program's own word for its counter would mislead
    core: int | None = None  # to which its processes are pinned
    machine: str | None = None  # of a desktop, as `uname -m` names it on Linux
    is_native = False  # it is this machine itself, into which Valgrind and the sanitizers can see
    slowest_cycles_per_second: int  # Cortex-M4 cycles' worth of work, on a busy machine

    @property
    def is_desktop(self) -> bool:
        """Its programs have all the memory that they need, and take many commands at once."""
        return self.board is None

    @property
    def must_run_alone(self) -> bool:
        """Other work on this machine would show in its times."""
        return self.is_desktop

    @property
    def has_counter(self) -> bool:
        return self.counter != "none"

    @property
    def counts_cycles(self) -> bool:
        """Or anything else that tells time, which a count of instructions does not."""
        return self.has_counter and self.counter != INSTRUCTIONS

    @property
    def is_modelled(self) -> bool:
        return self.counter == "model"

    @abstractmethod
    def targets(self) -> Sequence[Target]:
        """One for each memory placement, in the order to try."""

    def enlarged_target(self) -> Target | None:
        """With room for anything, if it can enlarge its RAM."""
        return None

    def simulator(self, options: Sequence[str] = ()) -> "Simulator | None":
        """Of the same board in the same set-up; host/simulator/main.c lists the options."""
        return None

    def real_board(self) -> "RealBoard | None":
        """Itself if it is one, which holds only one program at a time."""
        return None

    def with_host_compiler(self, compiler: str) -> "Platform":
        return self

    def command(self, program: Program) -> list[str]:
        """That starts the program, where it is a process of this machine."""
        raise NotImplementedError

    @abstractmethod
    def runs(self, back_end: BackEnd) -> bool:
        """Whether the architecture is the right one."""

    def lacks(self, back_end: BackEnd) -> str | None:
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
