"""A running image, and everything that can go wrong while talking to it."""

import os
import time
from collections.abc import Sequence

from mupq import tasks
from mupq.build import elf
from mupq.build.images import Image
from mupq.catalog.boards import is_simulated
from mupq.errors import BoardError, InconclusiveError, RunError
from mupq.platforms.base import Link, LinkClosedError, Platform, Trouble
from mupq.protocol import commands
from mupq.protocol.commands import Command, Fault, FaultKind, Greeting, Span, Type
from mupq.protocol.frames import Frame
from mupq.protocol.transport import NoReplyError, Transport

# For all but calls. A process gets more, as the machine may be busy.
BOARD_ROUTINE_SECONDS = 4.0
PROCESS_ROUTINE_SECONDS = 30.0
ABORT_SECONDS = 1.0
MOST_EARLY_RESETS = 3
# A probe leaves a call alone for a little longer than the last one of that function took.
CLOCK_ALLOWANCE = 1.02
PAINTING_SECONDS = 0.01
STACK_OVERFLOWED = "the stack overflowed"


class DeviceError(RunError):
    """The image is of no more use until it is started again."""

    index = 0  # of the command that failed, among those sent together


class OutOfMemoryError(DeviceError):
    """The stack or the heap ran out."""


class NoAnswerError(DeviceError, InconclusiveError):
    """Time ran out, or the link failed."""


class Device:
    """Builds and starts the image, and checks its greeting."""

    def __init__(self, platform: Platform, image: Image, timeout: float) -> None:
        self.platform = platform
        self.image = image
        self.timeout = timeout
        image.build()
        self.link: Link = platform.start(image.program)
        self._transport = Transport(self.link)
        self._harmless_resets = MOST_EARLY_RESETS  # none, once the board holds state of ours
        self._call_seconds: dict[bytes, float] = {}  # by function, where polling could disturb it
        self.bytes_sent = 0
        self.seconds_awaited = 0.0  # for replies
        try:
            self.greeting = self.greet()
        except BaseException:
            self.close()
            raise
        self.seconds_awaited = 0.0  # the first had to wait for the program to start

    def __enter__(self) -> "Device":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.link.close()

    @property
    def counter(self) -> str:
        """The simulator's cycles are modelled even when it stands behind a serial port."""
        if is_simulated(self.greeting.chip_id):
            return "model"
        return self.platform.counter or self.greeting.counter

    def greet(self) -> Greeting:
        greeting = commands.parse_greeting(self.ask(Command(Type.HELLO)))
        if not greeting or greeting.build_id != self.image.build_id:
            raise self._trouble(Trouble.OTHER_IMAGE)
        if real_board := self.platform.real_board():
            real_board.accept_chip(greeting.chip_id)
        if greeting.problem:
            raise self._trouble(Trouble.BROKEN_PART, greeting.problem)
        described = tuple(self.image.scheme.sizes.values())
        if greeting.sizes[: len(described)] != described:
            raise DeviceError(f"api.h has the sizes {greeting.sizes}, scheme.toml {described}")
        return greeting

    def random_seed(self) -> bytes:
        """From the platform's own generator, if it has one."""
        if not self.platform.has_generator():
            return os.urandom(commands.SEED_BYTES)
        seed = self.ask(Command(Type.RANDOM))
        if not seed:
            raise self._trouble(Trouble.BROKEN_PART, "the random generator never gets ready")
        return seed

    def ask(self, command: Command) -> bytes:
        return self.run([command])[0]

    def read(self, span: Span) -> bytes:
        if self.link.shared_arena:
            return self.link.shared_arena.read(*span)
        return b"".join(self.run(commands.read(span)))

    def write(self, offset: int, data: bytes) -> None:
        if self.link.shared_arena:
            self.link.shared_arena.write(offset, data)
        else:
            self.run(commands.write(offset, data))

    def run(self, batch: Sequence[Command], *, at_once: bool = False) -> list[bytes]:
        """The payload of each command's reply.

        `at_once` sends all before the first reply, so that a host process never sleeps between
        timed calls. The time-out then covers the whole batch.
        """
        replies: list[Frame] = []
        began = time.monotonic()
        try:
            for group in [batch] if at_once else ([command] for command in batch):
                self._exchange(group, replies)
        except DeviceError as error:
            error.index = min(sum(reply.type == Type.OK for reply in replies), len(batch) - 1)
            raise
        self.bytes_sent += sum(len(command.payload) for command in batch)
        self.seconds_awaited += time.monotonic() - began
        return [reply.payload for reply in replies]

    def _exchange(self, group: Sequence[Command], replies: list[Frame]) -> None:
        calls = sum(command.type == Type.CALL for command in group)
        is_process = not (self.link.lossy or self.link.carries_messages)
        routine = PROCESS_ROUTINE_SECONDS if is_process else BOARD_ROUTINE_SECONDS
        function = group[0].payload[:1] if calls else b""
        seconds = {0: routine, 1: self.timeout}.get(calls, self.timeout + routine)
        try:
            self._transport.exchange(group, seconds, replies, self._call_seconds.get(function, 0))
        except LinkClosedError as closed:
            kind = DeviceError if closed.by_itself else NoAnswerError
            raise kind(f"{closed}{self._where(closed.pc)}") from closed
        except NoReplyError as error:
            if calls and error.trouble == Trouble.SILENT:
                raise self._timed_out(seconds, replies) from error
            raise self._trouble(error.trouble) from error

        if calls and self.link.left_its_stack():
            replies.pop()
            raise OutOfMemoryError(STACK_OVERFLOWED)
        last = replies[-1]
        if last.type == Type.RESTARTED and self._harmless_resets:
            tasks.note("the board was reset again after flashing; greeting it once more")
            self._harmless_resets -= 1
            replies.pop()
            self.greet()
            self._exchange(group, replies)
        elif last.type == Type.RESTARTED:
            raise self._trouble(Trouble.RESTARTED)
        elif last.type == Type.FAULT and group[0].type != Type.HELLO:
            raise self._fault_error(commands.parse_fault(last.payload))
        elif last.type == Type.NO_COUNT or (calls and self._counted_nothing(last)):
            raise self._trouble(Trouble.BROKEN_PART, "the cycle counter stopped or lost time")
        elif last.type == Type.REFUSED:
            raise NoAnswerError("the harness refused a command: a length is beyond its buffer")
        elif group[0].type != Type.HELLO:
            self._harmless_resets = 0
            if calls and self.link.carries_messages and self.greeting.counter_hz:
                took = commands.parse_call(last.payload).cycles / self.greeting.counter_hz
                self._call_seconds[function] = CLOCK_ALLOWANCE * took + PAINTING_SECONDS

    def _counted_nothing(self, reply: Frame) -> bool:
        """A desktop's timer may be too coarse for a short call, but a board counts every cycle."""
        counts = not self.platform.is_desktop and self.counter != "none"
        return counts and reply.type == Type.OK and not commands.parse_call(reply.payload).cycles

    def _trouble(self, trouble: Trouble, problem: str = "") -> RunError:
        problem = f"{self.platform.name}: {problem or trouble.value}"
        remedy = self.platform.remedy(trouble)
        return BoardError(problem, remedy) if remedy else NoAnswerError(problem)

    def _timed_out(self, seconds: float, replies: list[Frame]) -> DeviceError:
        """Aborts the program to learn where it is, and which replies it was holding back."""
        self.link.abort()
        pc = 0
        deadline = time.monotonic() + ABORT_SECONDS
        try:
            while not pc and time.monotonic() < deadline:
                for frame in filter(None, self._transport.receive()):
                    if frame.type == Type.FAULT:
                        pc = pc or commands.parse_fault(frame.payload).pc
                    elif not self.link.lossy:
                        replies.append(frame)
        except LinkClosedError as closed:
            pc = closed.pc
        return NoAnswerError(
            f"timed out after {seconds:g} s{self._where(pc)}: an endless loop, or raise --timeout"
        )

    def _where(self, pc: int) -> str:
        function = pc and elf.function_at(self.image.program.elf.output, pc)
        return f" in {function}" if function else ""

    def _fault_error(self, fault: Fault) -> DeviceError:
        if fault.kind == FaultKind.STACK_OVERFLOW:
            return OutOfMemoryError(STACK_OVERFLOWED)
        if fault.kind == FaultKind.HEAP_EXHAUSTED:
            return OutOfMemoryError("the heap ran out")
        cause = self.platform.describe_fault(fault.status)
        access = f" at address {fault.address:#x}" if fault.address else ""
        return DeviceError(f"crashed{self._where(fault.pc)}: {cause}{access}")
