"""Finds residue on the host: what differs, after a call, between runs with other secrets.

Unlike Valgrind's, this processor is the real one, with the registers that its C library uses."""

import hashlib
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq.build.images import Image
from mupq.build.programs import Program
from mupq.catalog.operations import KEYGEN, RECEIVE
from mupq.catalog.schemes import Scheme
from mupq.checks import replay
from mupq.checks.effort import Effort
from mupq.checks.recorded_call import RecordedCall
from mupq.checks.secrets import leftovers
from mupq.checks.secrets.leftovers import Leftover, Search
from mupq.checks.secrets.masks import masks_of
from mupq.errors import CheckError
from mupq.run.api import Answer
from mupq.run.session import Session

# A single secret bit shows unless all runs agree on it.
RUNS, FULL_RUNS = 16, 64
SECONDS = 0.5  # after which no third run begins

# The layout of harness/snapshot.S.
SCALAR_BYTES, VECTOR_BYTES, SLOTS = 8, 64, 32
REGISTER_BYTES = SLOTS * (SCALAR_BYTES + VECTOR_BYTES)
X86_64_SCALARS = [
    *("flags", "rax", "rcx", "rdx", "rsi", "rdi"),
    *(f"r{n}" for n in range(8, 12)),
    *(f"k{n}" for n in range(8)),
]
AARCH64_SCALARS = ["flags", "fpsr", *(f"x{n}" for n in range(19))]


@dataclass(frozen=True)
class _Snapshot:
    answer: Answer
    registers: bytes
    stack: bytes  # from the top down


def _differences(contents: Sequence[bytes]) -> bytes:
    """Not zero where any differs from the first. Shorter ones go on with zeros."""
    first, *others = (int.from_bytes(content, "little") for content in contents)
    bits = 0
    for other in others:
        bits |= first ^ other
    return bits.to_bytes((bits.bit_length() + 7) // 8, "little")


def _register_names(differences: bytes, is_arm: bool) -> Iterator[str]:
    for slot, name in enumerate(AARCH64_SCALARS if is_arm else X86_64_SCALARS):
        if any(differences[slot * SCALAR_BYTES :][:SCALAR_BYTES]):
            yield name
    vectors = differences[SLOTS * SCALAR_BYTES :]
    for slot in range(SLOTS):
        if width := len(vectors[slot * VECTOR_BYTES :][:VECTOR_BYTES].rstrip(b"\0")):
            x86_name = "xmm" if width <= 16 else "ymm" if width <= 32 else "zmm"
            yield f"{'v' if is_arm else x86_name}{slot}"


def _leftover(snapshots: Sequence[_Snapshot], is_arm: bool) -> Leftover | None:
    """Of the runs whose call ended as most did, since the status is public. None if no two did."""
    statuses = [snapshot.answer.status for snapshot in snapshots]
    alike = [each for each in snapshots if each.answer.status == max(statuses, key=statuses.count)]
    if len(alike) < 2:
        return None
    stack = _differences([each.stack for each in alike])
    registers = _register_names(_differences([each.registers for each in alike]), is_arm)
    return Leftover(len(stack) - stack.count(0), len(stack), list(registers))


class _Run:
    """Makes the calls with secrets of its own, and with the public inputs of the recording."""

    def __init__(self, scheme: Scheme, process: replay.Replayer, file: Path, number: int) -> None:
        self._scheme, self._process, self._file, self._number = scheme, process, file, number
        self._keys: dict[str, bytes] = {}
        self._mask = b""
        self._sending: RecordedCall | None = None
        self.seconds = 0.0

    def _varied(self, data: bytes) -> bytes:
        return hashlib.shake_128(b"%d " % self._number + data).digest(len(data))

    def _make(self, call: RecordedCall, **inputs: bytes) -> _Snapshot:
        if "plain" in masks_of(self._scheme, call, self._mask):
            inputs["plain"] = self._varied(call.inputs["plain"])
        varied = replace(call, seed=self._varied(call.seed), inputs={**call.inputs, **inputs})
        try:
            reply = self._process.run(varied)
        except CheckError as error:
            raise varied.failure(self._scheme, error) from error
        self.seconds += reply.seconds
        saved = self._file.read_bytes()
        return _Snapshot(reply.answer, saved[:REGISTER_BYTES], saved[REGISTER_BYTES:][::-1])

    def _open(self, call: RecordedCall) -> _Snapshot:
        assert call.expected and self._sending
        parts = zip(self._mask, self._keys["sk"], call.inputs["sk"], strict=True)
        snapshot = self._make(call, sk=bytes(own if secret else old for secret, own, old in parts))
        if snapshot.answer.status == call.expected.status or not call.is_honest:
            return snapshot
        # It rejects what was not made for this key, so acceptance needs another ciphertext.
        outputs = self._make(self._sending, pk=self._keys["pk"]).answer.outputs
        sent = outputs[self._sending.outputs["sent"][0]][: len(call.inputs["sent"])]
        return self._make(call, sent=sent, sk=self._keys["sk"])

    def make(self, call: RecordedCall) -> _Snapshot:
        if call.stage == RECEIVE:
            return self._open(call)
        snapshot = self._make(call, **({"sk": self._keys["sk"]} if "sk" in call.inputs else {}))
        if call.is_honest and call.stage == KEYGEN:
            self._keys = snapshot.answer.require_success(call.what)
            self._mask = leftovers.key_mask([call])
        elif call.is_honest:
            self._sending = call
        return snapshot


def search(session: Session, image: Image, calls: Sequence[RecordedCall], effort: Effort) -> Search:
    program = replay.snapshot_program(image)
    replay.build([program])
    most_runs = effort.records or (FULL_RUNS if effort.full else RUNS)
    runs: list[list[_Snapshot]] = []
    seconds = 0.0
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "snapshot"
        command = [*session.platform.command(Program(image.target, program, program, 0)), str(file)]
        with replay.Replayer(command, session.seconds()) as process:
            while len(runs) < 2 or (len(runs) < most_runs and (effort.full or seconds < SECONDS)):
                run = _Run(image.scheme, process, file, len(runs))
                runs.append([run.make(call) for call in calls])
                seconds += run.seconds
                process.end_run()
    is_arm = session.platform.machine == "aarch64"
    found = zip(calls, (_leftover(each, is_arm) for each in zip(*runs, strict=True)), strict=True)
    return Search([(call, leftover) for call, leftover in found if leftover is not None])
