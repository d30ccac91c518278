"""No branch, address or division of the Cortex-M4 code depends on a secret.

docs/constant-time-m4.md says what that covers.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial

from mupq.build.images import BuildOptions, Image
from mupq.build.keys import LargeKey
from mupq.checks.api import Answer, CheckError, NotRunError, SchemeApi
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.m4_findings import list_findings
from mupq.checks.records import SEED_BYTES
from mupq.checks.secret_flow import NO_BUDGET, Follower, Run, marked_target
from mupq.checks.sibling import reference_image
from mupq.plan import Subject
from mupq.platforms.board import BoardPlatform
from mupq.platforms.host import Host
from mupq.platforms.simulator import Simulator
from mupq.protocol.commands import Function
from mupq.protocol.device import Device

BUDGET = 300_000_000  # instructions of one operation
MESSAGE_BYTES = 33
SECRET = b"\xff"
Call = Callable[[SchemeApi], Answer]


@dataclass
class Examination:
    runs: list[tuple[str, Run]] = field(default_factory=list)  # with their operations
    # For each pair of runs with different keys and the same declassified values: the same path?
    same_paths: list[bool] = field(default_factory=list)

    def by_image(self) -> list[tuple[Image, list[tuple[str, Run]]]]:
        images = {run.image.build_id: run.image for _, run in self.runs}.values()
        return [(image, [r for r in self.runs if r[1].image == image]) for image in images]

    @property
    def findings(self) -> list[str]:
        lines = []
        for image, runs in self.by_image():
            if found := [(name, finding) for name, run in runs for finding in run.findings]:
                lines += list_findings(image.program.elf.output, found)
        return lines

    def _listed(self, *, cut: bool) -> str:
        counts = Counter(name for name, run in self.runs if run.was_cut == cut)
        return ", ".join(name if n == 1 else f"{n} x {name}" for name, n in counts.items())

    @property
    def coverage(self) -> str:
        parts = []
        if whole := self._listed(cut=False):
            total = sum(run.instructions for _, run in self.runs if not run.was_cut)
            parts.append(f"all {total:,} instructions of {whole}")
        if cut := self._listed(cut=True):
            least = min(run.instructions for _, run in self.runs if run.was_cut)
            parts.append(f"only the first {least:,} instructions of {cut}")
        if pairs := len(self.same_paths):
            parts.append(f"{pairs} pair{'s' * (pairs > 1)} of keys on one path")
        return "; ".join(parts)


@dataclass(frozen=True)
class _Keys:
    pk: bytes
    sk: bytes
    mask: bytes  # the secret bits of sk


class _Examiner:
    def __init__(self, follower: Follower, timeout: float | None) -> None:
        self._follower = follower
        self._scheme = follower.image.scheme
        self._timeout = timeout
        self._seeds = 0
        self.examination = Examination()

    def _seeded(self, call: Call) -> Call:
        """Seeds are fixed, so that a finding comes again."""
        self._seeds += 1
        seed = hashlib.shake_128(b"constant time %d" % self._seeds).digest(SEED_BYTES)

        def seeded_call(api: SchemeApi) -> Answer:
            api.seed(seed)
            return call(api)

        return seeded_call

    def _follow(self, name: str, call: Call, masks: Mapping[str, bytes]) -> Run:
        run = self._follower.follow(call, masks)
        self.examination.runs.append((name, run))
        return run

    def _answer(self, run: Run, call: Call) -> Answer:
        """What the budget has cut is computed again, on the host where that is sure to agree."""
        if run.answer:
            return run.answer
        if self._scheme.is_outside:
            device = Device(self._follower.plain, run.image, self._timeout)
        else:
            device = Device(Host(pinned=False), reference_image(self._scheme), self._timeout)
        with device:
            return call(SchemeApi(device))

    def _keys(self) -> _Keys:
        call, size = self._seeded(SchemeApi.keygen), self._scheme.sizes["sk"]
        cut = [run for name, run in self.examination.runs if name == "keygen" and run.was_cut]
        run = cut[0] if cut else self._follow("keygen", call, {"sk": bytes(size)})
        keys = self._answer(run, call).require_success("key generation")
        pk, sk, mask = keys["pk"], keys["sk"], run.masks["sk"]
        # What a secret branch decides is not marked, nor are random bytes from another source.
        if run.was_cut or run.findings or not any(mask):
            mask = SECRET * size
        if sk != pk and (copy := sk.find(pk)) >= 0:
            mask = mask[:copy] + bytes(len(pk)) + mask[copy + len(pk) :]
        return _Keys(pk, sk, mask)

    def _sign(self, keys: _Keys) -> None:
        call = self._seeded(lambda api: api.sign(bytes(MESSAGE_BYTES), keys.sk))
        if answer := self._follow("sign", call, {"sk": keys.mask}).answer:
            answer.require_success("signing")

    def _encapsulate(self, keys: _Keys) -> tuple[bytes, bytes]:
        call = self._seeded(lambda api: api.encaps(keys.pk))
        sent = self._answer(self._follow("encaps", call, {}), call).require_success("encapsulation")
        if self._scheme.streams_public_key:
            self._encapsulate_in_pieces(keys.pk)
        return sent["ct"], sent["ss"]

    def _encapsulate_in_pieces(self, pk: bytes) -> None:
        key = LargeKey("pk", Function.ENCAPS, streamed=True, data=pk)
        calls: list[Call] = [partial(SchemeApi.encaps, pk=piece) for piece in key.pieces]
        calls[0] = self._seeded(calls[0])
        whole = Run(replace(self._follower.image, large_key=key))
        with closing(Follower(self._follower.plain, whole.image, NO_BUDGET, self._timeout)) as fed:
            for call in calls:
                run = fed.follow(call, {})
                self._answer(run, call).require_success("encapsulation in pieces")
                whole.instructions += run.instructions
                whole.findings += run.findings
                whole.reached += run.reached
        self.examination.runs.append(("encaps in pieces", whole))

    def _encrypt(self, keys: _Keys) -> tuple[bytes, bytes]:
        message = bytes(range(min(self._scheme.sizes.get("msg") or 1, MESSAGE_BYTES)))
        call = self._seeded(lambda api: api.encrypt(message, keys.pk))
        run = self._follow("encrypt", call, {"plain": SECRET * len(message)})
        return self._answer(run, call).reported("c", "encryption"), message

    def _open(self, ciphertext: bytes, sk: bytes, mask: bytes) -> Run:
        kem = self._scheme.kind == "kem"
        call = self._seeded(lambda api: (api.decaps if kem else api.decrypt)(ciphertext, sk))
        return self._follow("decaps" if kem else "decrypt", call, {"sk": mask})

    def _seal_and_open(self, keys: _Keys) -> None:
        """The other key has the same public bits, and to it the valid ciphertext is invalid."""
        valid, plain = (self._encapsulate if self._scheme.kind == "kem" else self._encrypt)(keys)
        own, other, mask = (int.from_bytes(b, "big") for b in (keys.sk, self._keys().sk, keys.mask))
        other_sk = (own & ~mask | other & mask).to_bytes(len(keys.sk), "big")
        for ciphertext in (valid, bytes([valid[0] ^ 1]) + valid[1:]):
            first, second = (self._open(ciphertext, sk, keys.mask) for sk in (keys.sk, other_sk))
            if ciphertext is valid and first.answer:
                (opened,) = first.answer.require_success("opening a ciphertext").values()
                if not opened.startswith(plain):
                    raise CheckError("a valid ciphertext does not open to what was sent")
            if first.declassified == second.declassified:
                self.examination.same_paths.append(first.path == second.path)

    def run_round(self) -> None:
        (self._sign if self._scheme.kind == "sign" else self._seal_and_open)(self._keys())


def examine(
    subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
) -> Examination:
    platform = subject.platform
    if not isinstance(platform, BoardPlatform) or not platform.board.simulated_chip:
        raise NotRunError(f"there is no simulator of {platform.name} to follow secrets in")
    simulator = Simulator(platform.board, platform.setup)
    image = subject.image(options, marked_target(simulator))
    return examine_image(simulator, image, effort, timeout)


def examine_image(
    simulator: Simulator, image: Image, effort: Effort, timeout: float | None
) -> Examination:
    with closing(
        Follower(simulator, image, NO_BUDGET if effort.full else BUDGET, timeout)
    ) as follower:
        examiner = _Examiner(follower, timeout)
        for _ in range(effort.records or 1):
            examiner.run_round()
    return examiner.examination


def check_m4_constant_time(
    subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
) -> Coverage:
    examination = examine(subject, options, effort, timeout)
    if findings := examination.findings:
        raise CheckError("\n".join(findings))
    if not all(examination.same_paths):
        raise CheckError(
            "two secret keys take different paths on one ciphertext, though no instruction was"
            " found to blame; is a secret read from outside the key and randombytes?"
        )
    is_cut = any(run.was_cut for _, run in examination.runs)
    return Coverage(examination.coverage, is_cut, is_sliver=is_cut)
