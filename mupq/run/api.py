"""Calls a running scheme with bytes, and holds every call to its buffers."""

import time
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from mupq.build.images import Image
from mupq.catalog.operations import buffer_title
from mupq.catalog.schemes import Scheme
from mupq.errors import CheckError, RefusedError
from mupq.protocol import commands
from mupq.protocol.commands import Command, Function, Span, Type
from mupq.run import arena
from mupq.run.arena import GUARD_BYTES
from mupq.run.session import Session

UNTOUCHED = 0xA7  # fills the guards, and the outputs before a call


@dataclass(frozen=True)
class Answer:
    status: int
    outputs: dict[str, bytes]  # whole buffers, by the field names of a response file
    written: int
    random_calls: int

    def require_success(self, what: str) -> dict[str, bytes]:
        if self.status != 0:
            raise RefusedError(f"{what} returned {self.status}")
        return self.outputs

    def require_known_status(self, scheme: Scheme, function: Function) -> None:
        if self.status not in (0, -1) and scheme.contract.clean_failures:
            raise CheckError(f"{function.name.lower()} returned {self.status}, not 0 or -1")

    def reported(self, name: str, what: str) -> bytes:
        """As much of an output as the successful call says that it wrote."""
        return self.require_success(what)[name][: self.written]


class SchemeCalls(ABC):
    """The API's functions, each as one `call` with its buffers by role."""

    scheme: Scheme

    @abstractmethod
    def call(
        self,
        function: Function,
        inputs: Mapping[str, bytes],
        outputs: Mapping[str, tuple[str, int]],
        in_place: bool = False,
    ) -> Answer:
        """An output has a name and a length."""

    def keygen(self) -> Answer:
        sizes = self.scheme.sizes
        return self.call(Function.KEYGEN, {}, {key: (key, sizes[key]) for key in ("pk", "sk")})

    def encaps(self, pk: bytes) -> Answer:
        sizes = self.scheme.sizes
        outputs = {"sent": ("ct", sizes["ct"]), "plain": ("ss", sizes["ss"])}
        return self.call(Function.ENCAPS, {"pk": pk}, outputs)

    def decaps(self, ct: bytes, sk: bytes) -> Answer:
        outputs = {"plain": ("ss", self.scheme.sizes["ss"])}
        return self.call(Function.DECAPS, {"sent": ct, "sk": sk}, outputs)

    def encrypt(self, msg: bytes, pk: bytes) -> Answer:
        room = self.scheme.sizes["ct"] + (0 if self.scheme.contract.fixed_lengths else len(msg))
        outputs = {"sent": ("c", room)}
        return self.call(Function.ENCAPS, {"plain": msg, "pk": pk}, outputs)

    def decrypt(self, c: bytes, sk: bytes) -> Answer:
        room = self.scheme.sizes["msg"] if self.scheme.contract.fixed_lengths else len(c)
        return self.call(Function.DECAPS, {"sent": c, "sk": sk}, {"plain": ("msg", room)})

    def sign(
        self, msg: bytes, sk: bytes, ctx: bytes | None = None, in_place: bool = False
    ) -> Answer:
        function = Function.SIGN if ctx is None else Function.SIGN_WITH_CONTEXT
        inputs = {"plain": msg, "sk": sk, "context": ctx or b""}
        outputs = {"sent": ("sm", len(msg) + self.scheme.sizes["sig"])}
        return self.call(function, inputs, outputs, in_place)

    def open(
        self, sm: bytes, pk: bytes, ctx: bytes | None = None, in_place: bool = False
    ) -> Answer:
        function = Function.OPEN if ctx is None else Function.OPEN_WITH_CONTEXT
        inputs = {"sent": sm, "pk": pk, "context": ctx or b""}
        # NIST's API gives the message as much room as the signed message; ours needs less.
        signature_bytes = self.scheme.sizes["sig"] if self.scheme.contract.fixed_lengths else 0
        outputs = {"plain": ("msg", max(0, len(sm) - signature_bytes))}
        return self.call(function, inputs, outputs, in_place)

    def sign_detached(self, msg: bytes, sk: bytes, ctx: bytes = b"") -> Answer:
        inputs = {"plain": msg, "sk": sk, "context": ctx}
        outputs = {"sent": ("sig", self.scheme.sizes["sig"])}
        return self.call(Function.SIGN_DETACHED, inputs, outputs)

    def verify(self, sig: bytes, msg: bytes, pk: bytes, ctx: bytes = b"") -> Answer:
        inputs = {"sent": sig, "plain": msg, "pk": pk, "context": ctx}
        return self.call(Function.VERIFY_DETACHED, inputs, {})


class SchemeApi(SchemeCalls):
    """It starts the session's image, or another of the same code."""

    def __init__(self, session: Session, image: Image | None = None) -> None:
        self.session = session
        self.scheme = session.scheme
        self.device = session.start(image)
        self.filler = UNTOUCHED
        self.skew = 0  # of every buffer from an 8-byte boundary
        self.cycles_spent = 0
        self.first_keygen_cycles = 0  # among them
        self.thread_time_at_start = time.thread_time()

    def __enter__(self) -> "SchemeApi":
        return self

    def __exit__(self, *_: object) -> None:
        self.device.close()

    def seed(self, seed: bytes, draws: int = commands.UNLIMITED_DRAWS) -> None:
        self.device.ask(commands.seed(seed, draws))

    def script(self, random: bytes) -> None:
        """Makes randombytes give these very bytes."""
        self.device.ask(Command(Type.SCRIPT, random))

    def draw(self, length: int) -> bytes:
        """One call of randombytes."""
        return self.call(Function.DRAW, {}, {"plain": ("bytes", length)}).outputs["bytes"]

    def lay_out(self, lengths: Mapping[str, int], in_place: bool) -> tuple[dict[str, Span], int]:
        """With `in_place`, the message shares the signed message's buffer."""
        apart = {role: n for role, n in lengths.items() if not (in_place and role == "plain")}
        spans = arena.lay_out(apart, 8, GUARD_BYTES + self.skew)
        size = arena.guarded_size(spans)
        if in_place:
            spans["plain"] = Span(spans["sent"].offset, lengths["plain"])
        return spans, size

    def call(
        self,
        function: Function,
        inputs: Mapping[str, bytes],
        outputs: Mapping[str, tuple[str, int]],
        in_place: bool = False,
    ) -> Answer:
        lengths = {role: len(data) for role, data in inputs.items()}
        lengths |= {role: length for role, (_, length) in outputs.items()}
        spans, size = self.lay_out(lengths, in_place)
        expected = bytearray([self.filler]) * size
        for role, data in inputs.items():
            expected[spans[role].offset : sum(spans[role])] = data

        self.device.write(0, bytes(expected))
        result = commands.parse_call(self.device.ask(commands.call(function, spans)))
        self.cycles_spent += result.cycles
        if function == Function.KEYGEN and not self.first_keygen_cycles:
            self.first_keygen_cycles = result.cycles
        after = self.device.read(Span(0, size))

        values = {}
        for role, (name, _) in outputs.items():
            where = slice(spans[role].offset, sum(spans[role]))
            values[name] = expected[where] = after[where]
        if after != expected:
            offset = next(i for i in range(size) if after[i] != expected[i])
            role = min(spans, key=lambda r: max(spans[r].offset - offset, offset - sum(spans[r])))
            raise CheckError(
                f"{function.name.lower()} wrote outside its outputs, at byte"
                f" {offset - spans[role].offset} of the {buffer_title(self.scheme.kind, role)}"
                f" buffer of {spans[role].length}"
            )
        answer = Answer(result.status, values, result.written, result.random_calls)
        answer.require_known_status(self.scheme, function)
        return answer
