"""Builds and drives harness/replay.c, which makes calls on the host with no harness round them."""

import struct
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths, tasks
from mupq.build import graph, library
from mupq.build.graph import BuildError, Step, fingerprint
from mupq.build.images import BuildOptions, Image
from mupq.build.links import with_real_paths
from mupq.build.programs import SUPPORT_FLAGS
from mupq.build.targets import HostTarget
from mupq.build.toolchain import Toolchain, define_flags
from mupq.checks.recorded_call import RecordedCall
from mupq.errors import CheckError, InconclusiveCheckError
from mupq.platforms.base import LinkClosedError
from mupq.platforms.process import ProcessLink
from mupq.protocol.commands import ROLES
from mupq.run.api import UNTOUCHED, Answer

DEPTH = 64 << 10  # at which the scheme's stack starts
STACK_BYTES = 64 << 20
POLL_SECONDS = 0.2
ENDING_SECONDS = 60  # for a tool to write its report
END_OF_RUN = 0xFFFFFFFF  # in place of a function

_REQUEST = struct.Struct(f"=6I{len(ROLES)}I48s")
_REPLY = struct.Struct("=i3I")


@dataclass(frozen=True)
class ToolOptions(BuildOptions):
    tool_flags: tuple[str, ...] = ()

    @property
    def flags(self) -> list[str]:
        return list(self.tool_flags)


def rebuilt(image: Image, toolchain: Toolchain, flags: Sequence[str] | None = None) -> Image:
    """The same code from another compiler, with `flags` in place of the user's optimisation."""
    options = image.options if flags is None else ToolOptions(tool_flags=tuple(flags))
    return replace(image, target=HostTarget(toolchain), options=options)


def link(image: Image, main: Sequence[Step]) -> Step:
    """The scheme with these objects in place of the harness."""
    scheme_objects, libraries = image.without_harness
    objects = [*scheme_objects, *main]
    output = paths.build_folder() / "replay" / fingerprint([step.output for step in objects])
    return image.target.toolchain.link(output, objects, [*image.options.flags, *libraries])


def _objects(image: Image, macros: Sequence[str], more: Sequence[Path] = ()) -> list[Step]:
    toolchain = image.target.toolchain
    sizes = define_flags({"REPLAY_DEPTH": DEPTH, "REPLAY_STACK_BYTES": STACK_BYTES})
    flags = [*SUPPORT_FLAGS, f"-I{paths.HOST}", *sizes, *macros]
    own = [toolchain.compile(source, flags) for source in (paths.HARNESS / "replay.c", *more)]
    shared = [*SUPPORT_FLAGS, *library.back_end_macros(image.implementation.back_end)]
    return [*own, toolchain.compile(paths.HARNESS / "entropy.c", shared)]


def program(image: Image, *, memcheck: bool = False) -> Step:
    return link(image, _objects(image, ["-DKPQC_MEMCHECK"] if memcheck else []))


def snapshot_program(image: Image) -> Step:
    """It takes a path, to which it writes what each call leaves; see harness/snapshot.h."""
    more = [paths.HARNESS / "snapshot.c", paths.HARNESS / "snapshot.S", paths.HOST / "stacks.S"]
    return link(image, _objects(image, ["-DKPQC_SNAPSHOTS"], more))


def build(programs: Sequence[Step]) -> None:
    try:
        graph.build(programs)
    except BuildError as error:
        raise BuildError(with_real_paths(str(error))) from error


class EndedError(CheckError):
    """The program ended in the middle of a call."""

    def __init__(self, message: str, log: str) -> None:
        super().__init__(message)
        self.log = log


class _Link(ProcessLink):
    def explain_exit(self) -> LinkClosedError:
        return LinkClosedError(self.new_log_text())


@dataclass(frozen=True)
class Reply:
    answer: Answer
    seconds: float  # of the CPU
    undefined: dict[str, bytes]  # by role, a mask of bits; empty unless they were tracked


class Replayer:
    def __init__(self, command: Sequence[str], timeout: float) -> None:
        self._link = _Link(command)
        self._timeout = timeout

    def __enter__(self) -> "Replayer":
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if error_type is None:
            self._link.patience_seconds = ENDING_SECONDS
        self._link.close()

    def new_log_text(self) -> str:
        return self._link.new_log_text()

    def run(
        self,
        call: RecordedCall,
        undefined: Mapping[str, bytes] | None = None,
        has_secrets: bool = False,
    ) -> Reply:
        """Memcheck takes the bits in `undefined` as such, and with `has_secrets` the coins too."""
        tracks = undefined is not None
        lengths = [call.lengths.get(role, 0) for role in ROLES]
        buffers = _buffers(call)
        fields = (call.function, call.skew, call.in_place, call.draws, tracks, has_secrets)
        parts = [_REQUEST.pack(*fields, *lengths, call.seed)]
        for role, data in buffers.items():
            parts += [data] if undefined is None else [data, undefined.get(role, bytes(len(data)))]
        self._link.send(b"".join(parts))

        received = self._receive(_REPLY.size + sum(map(len, parts[1:])))
        status, written, random_calls, microseconds = _REPLY.unpack_from(received)
        after, masks, at = {}, {}, _REPLY.size
        for role, data in buffers.items():
            after[role] = received[at : at + len(data)]
            end = at + (2 * len(data) if tracks else len(data))
            masks[role], at = received[at + len(data) : end], end
            shared = call.in_place and role == "sent"
            if after[role] != data and role not in call.outputs and not shared:
                raise CheckError(f"it changed its input, the {role} buffer")
        if call.in_place:
            after["plain"], masks["plain"] = after["sent"], masks["sent"]
        outputs = {name: after[role][:room] for role, (name, room) in call.outputs.items()}
        return Reply(Answer(status, outputs, written, random_calls), microseconds / 1e6, masks)

    def end_run(self) -> None:
        """Of a snapshot_program, which then starts afresh."""
        self._link.send(_REQUEST.pack(END_OF_RUN, *[0] * (5 + len(ROLES)), b""))

    def _receive(self, length: int) -> bytes:
        received = bytearray()
        deadline = time.monotonic() + self._timeout
        try:
            while len(received) < length:
                tasks.check_cancelled()
                if time.monotonic() > deadline:
                    raise InconclusiveCheckError(
                        f"timed out after {self._timeout:g} s: an endless loop, or raise --timeout"
                    )
                received += self._link.receive(POLL_SECONDS)
        except LinkClosedError as closed:
            log = str(closed)
            ending = f"the program ended with status {self._link.process.returncode}"
            raise EndedError(f"{ending} {log[-2000:]}".strip(), log) from closed
        return bytes(received)


def _buffers(call: RecordedCall) -> dict[str, bytes]:
    """In the program's order, as they are before the call."""
    given = dict(call.inputs)
    if call.in_place and "plain" in given:
        given["sent"] = given["plain"]
    return {
        role: given.get(role, b"").ljust(call.lengths.get(role, 0), bytes([UNTOUCHED]))
        for role in ROLES
        if not (call.in_place and role == "plain")
    }
