"""A running image, and everything that can go wrong while talking to it."""

import time
from collections.abc import Sequence
from typing import NoReturn

from mupq import tasks
from mupq.build import elf
from mupq.build.images import Image
from mupq.errors import RunError
from mupq.platforms.base import Link, LinkClosedError, Platform
from mupq.protocol import commands, frames
from mupq.protocol.commands import Command, Fault, FaultKind, Greeting, Span, Type

POLL_SECONDS = 0.2
ROUTINE_SECONDS = 30.0  # for all but calls; generous, as the machine may be busy
ABORT_SECONDS = 1.0


class DeviceError(RunError):
    """The image is of no more use until it is started again."""

    index = 0  # of the command that failed, among those sent together


class OutOfMemoryError(DeviceError):
    """The stack or the heap ran out."""


class Device:
    """Builds and starts the image, and checks its greeting."""

    def __init__(self, platform: Platform, image: Image, timeout: float | None = None) -> None:
        self.platform = platform
        self.image = image
        self.timeout = timeout or platform.default_timeout(image)
        self._decoder = frames.Decoder()
        self._sequence = 0
        image.build()
        self.link: Link = platform.start(image.program)
        try:
            self.greeting = self._greet()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Device":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.link.close()

    @property
    def counter(self) -> str:
        return self.platform.counter or self.greeting.counter

    def _greet(self) -> Greeting:
        greeting = commands.parse_greeting(self.ask(Command(Type.HELLO)))
        if not greeting or greeting.build_id != self.image.build_id:
            raise DeviceError("another image answers than the one that was just built")
        if greeting.problem:
            raise DeviceError(greeting.problem)
        described = tuple(self.image.scheme.sizes.values())
        if greeting.sizes[: len(described)] != described:
            raise DeviceError(f"api.h has the sizes {greeting.sizes}, scheme.toml {described}")
        return greeting

    def ask(self, command: Command) -> bytes:
        return self.run([command])[0]

    def read(self, span: Span) -> bytes:
        return b"".join(self.run(commands.read(span)))

    def run(self, batch: Sequence[Command], *, at_once: bool = False) -> list[bytes]:
        """The payload of each command's reply.

        `at_once` sends all before the first reply, so that a host process never sleeps between
        timed calls. The time-out then covers the whole batch.
        """
        replies: list[bytes] = []
        try:
            for group in [batch] if at_once else ([command] for command in batch):
                self._exchange(group, replies)
        except DeviceError as error:
            error.index = min(len(replies), len(batch) - 1)
            raise
        return replies

    def _exchange(self, group: Sequence[Command], replies: list[bytes]) -> None:
        sequences = [(self._sequence + 1 + i) % 256 for i in range(len(group))]
        self._sequence = sequences[-1]
        self.link.send(
            b"".join(
                frames.encode(frames.Frame(sequence, *command))
                for sequence, command in zip(sequences, group, strict=True)
            )
        )
        alone = len(group) == 1 and group[0].type == Type.CALL
        allowed = self.timeout if alone else self.timeout + ROUTINE_SECONDS
        deadline = time.monotonic() + allowed
        first = len(replies)
        while len(replies) < first + len(group):
            left = deadline - time.monotonic()
            if left <= 0:
                self._give_up(allowed, replies)
            try:
                received = self._receive(min(left, POLL_SECONDS))
            except LinkClosedError as closed:
                raise DeviceError(f"{closed}{self._where(closed.pc)}") from closed
            for frame in received:
                due = sequences[len(replies) - first :][:1]
                replies.append(self._accept(frame, due))

    def _receive(self, seconds: float) -> list[frames.Frame | None]:
        tasks.check_cancelled()
        return self._decoder.feed(self.link.receive(seconds))

    def _accept(self, frame: frames.Frame | None, due: list[int]) -> bytes:
        if frame and frame.type == Type.FAULT:
            raise self._fault_error(commands.parse_fault(frame.payload))
        if not frame or frame.type == Type.DAMAGED or [frame.sequence] != due:
            raise DeviceError("a frame was damaged; does the scheme write to standard output?")
        if frame.type != Type.OK:
            raise DeviceError("the harness refused a command: a length is beyond its buffer")
        return frame.payload

    def _give_up(self, seconds: float, replies: list[bytes]) -> NoReturn:
        """Aborts the program to learn where it is, and which replies it was holding back."""
        self.link.abort()
        pc = 0
        deadline = time.monotonic() + ABORT_SECONDS
        try:
            while not pc and time.monotonic() < deadline:
                for frame in filter(None, self._receive(POLL_SECONDS)):
                    if frame.type == Type.FAULT:
                        pc = pc or commands.parse_fault(frame.payload).pc
                    else:
                        replies.append(frame.payload)
        except LinkClosedError as closed:
            pc = closed.pc
        raise DeviceError(
            f"timed out after {seconds:g} s{self._where(pc)}: an endless loop, or raise --timeout"
        )

    def _where(self, pc: int) -> str:
        function = pc and elf.function_at(self.image.program.elf.output, pc)
        return f" in {function}" if function else ""

    def _fault_error(self, fault: Fault) -> DeviceError:
        if fault.kind == FaultKind.STACK_OVERFLOW:
            return OutOfMemoryError("the stack overflowed")
        if fault.kind == FaultKind.HEAP_EXHAUSTED:
            return OutOfMemoryError("the heap ran out")
        cause = self.platform.describe_fault(fault.status)
        access = f" at address {fault.address:#x}" if fault.address else ""
        return DeviceError(f"crashed{self._where(fault.pc)}: {cause}{access}")
