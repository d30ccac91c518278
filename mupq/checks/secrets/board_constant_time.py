"""No branch, address or division of the Cortex-M4 code depends on a secret.

docs/constant-time-m4.md says what that covers.
"""

import hashlib
from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field

from mupq.build.images import Image
from mupq.catalog.operations import KEYGEN, SEND, operation_at
from mupq.checks import scenario
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.recorded_call import RecordedCall, in_pieces, stage_of
from mupq.checks.secrets.accepted import Sorter
from mupq.checks.secrets.findings import list_findings
from mupq.checks.secrets.flow import BUDGET, NO_BUDGET, Follower, Trace, simulated
from mupq.checks.secrets.masks import SECRET, handles_secrets, masks_of, secret_mask
from mupq.errors import CheckError
from mupq.protocol.commands import SEED_BYTES, Function
from mupq.run.api import Answer, SchemeApi, SchemeCalls
from mupq.run.round_trip import round_trip
from mupq.run.session import Session

MESSAGE_BYTES = 33


@dataclass
class Examination:
    runs: list[tuple[str, Trace]] = field(default_factory=list)  # with their operations
    # For each pair of runs with different keys and the same declassified values: the same path?
    same_paths: list[bool] = field(default_factory=list)
    sorter: Sorter = field(default_factory=lambda: Sorter(()))

    def by_image(self) -> list[tuple[Image, list[tuple[str, Trace]]]]:
        images = {run.image.build_id: run.image for _, run in self.runs}.values()
        return [(image, [r for r in self.runs if r[1].image == image]) for image in images]

    @property
    def findings(self) -> list[str]:
        lines = []
        for image, runs in self.by_image():
            if found := [(name, finding) for name, run in runs for finding in run.findings]:
                lines += list_findings(image, found, self.sorter.accepts)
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
            parts.append(f"{pairs} {'pair' if pairs == 1 else 'pairs'} of keys on one path")
        return "; ".join([*parts, *self.sorter.remarks()])


class _Examiner(SchemeCalls):
    """It follows each call that has secrets."""

    def __init__(self, session: Session, follower: Follower) -> None:
        self.scheme = session.scheme
        self.examination = Examination(sorter=Sorter(follower.image.code.public_functions()))
        self._session, self._follower = session, follower
        self._calls = 0
        self._key_mask = b""  # of the latest key pair

    def call(
        self,
        function: Function,
        inputs: Mapping[str, bytes],
        outputs: Mapping[str, tuple[str, int]],
        in_place: bool = False,
    ) -> Answer:
        """Seeds are fixed, so that a finding comes again."""
        self._calls += 1
        seed = hashlib.shake_128(b"constant time %d" % self._calls).digest(SEED_BYTES)
        operation = operation_at(self.scheme.kind, stage_of(inputs))
        call = RecordedCall(operation.name, operation.stage, function, inputs, outputs, seed)
        if not handles_secrets(call):
            return self._unfollowed(call)
        if call.stage == KEYGEN:
            return self._make_keys(call)
        trace = self._follow(call, masks_of(self.scheme, call, self._key_mask))
        if call.stage == SEND and (
            streamed := in_pieces(self._session, self._follower.image, call)
        ):
            self._follow_pieces(*streamed)
        return trace.answer or self._unfollowed(call)

    def _follow(self, call: RecordedCall, masks: Mapping[str, bytes]) -> Trace:
        trace = self._follower.follow(call.on, masks)
        self.examination.runs.append((call.what, trace))
        return trace

    def _unfollowed(self, call: RecordedCall) -> Answer:
        """Also what the budget has cut. It runs on the host where that is sure to agree."""
        reference = scenario.follows_reference(self.scheme) and self._session.reference()
        api = SchemeApi(reference) if reference else SchemeApi(self._session, self._follower.image)
        with api:
            return call.on(api)

    def _make_keys(self, call: RecordedCall) -> Answer:
        size = self.scheme.sizes["sk"]
        cut = [run for name, run in self.examination.runs if name == call.what and run.was_cut]
        trace = cut[0] if cut else self._follow(call, {"sk": bytes(size)})
        answer, marked = trace.answer or self._unfollowed(call), trace.masks["sk"]
        # What a secret branch decides is not marked, nor are random bytes from another source.
        if trace.was_cut or trace.findings or not any(marked):
            marked = SECRET * size
        usual = secret_mask(answer.outputs["sk"], answer.outputs["pk"])
        self._key_mask = bytes(a & b for a, b in zip(marked, usual, strict=True))
        return answer

    def _follow_pieces(self, image: Image, calls: list[RecordedCall]) -> None:
        whole = Trace(image)
        with closing(Follower(self._session, image, NO_BUDGET)) as follower:
            for call in calls:
                trace = follower.follow(call.on, {})
                assert trace.answer
                trace.answer.require_success("encapsulation in pieces")
                whole.instructions += trace.instructions
                whole.findings += trace.findings
                whole.reached += trace.reached
        self.examination.runs.append(("encaps in pieces", whole))

    def _receive(self, ciphertext: bytes, sk: bytes) -> Trace:
        (self.decaps if self.scheme.kind == "kem" else self.decrypt)(ciphertext, sk)
        return self.examination.runs[-1][1]

    def _compare(self, first: Trace, second: Trace) -> None:
        is_same = first.path == second.path
        # An accepted finding may part the paths. Any other fails the check by itself.
        is_explained = not is_same and first.findings and self.examination.sorter.public
        if first.declassified == second.declassified and not is_explained:
            self.examination.same_paths.append(is_same)

    def run_round(self) -> None:
        """The other key has the same public bits, and to it the valid ciphertext is invalid."""
        length = min(self.scheme.sizes.get("msg", MESSAGE_BYTES), MESSAGE_BYTES)
        record = round_trip(self, bytes(range(length)))
        if self.scheme.kind == "sign":
            return
        accepting, sk, mask = self.examination.runs[-1][1], record["sk"], self._key_mask
        fresh = self.keygen().require_success("key generation")["sk"]
        other = bytes(old & ~m | new & m for old, new, m in zip(sk, fresh, mask, strict=True))
        self._key_mask = mask
        valid = record.get("ct") or record["c"]
        invalid = bytes([valid[0] ^ 1]) + valid[1:]
        self._compare(accepting, self._receive(valid, other))
        self._compare(self._receive(invalid, sk), self._receive(invalid, other))


def examine(session: Session, image: Image, effort: Effort) -> Examination:
    """The session is on a simulator, and the image has its declassifications marked."""
    with closing(Follower(session, image, NO_BUDGET if effort.full else BUDGET)) as follower:
        examiner = _Examiner(session, follower)
        for _ in range(effort.records or 1):
            examiner.run_round()
    return examiner.examination


def check(session: Session, effort: Effort) -> Coverage:
    examination = examine(*simulated(session), effort)
    if findings := examination.findings:
        raise CheckError("\n".join([*findings, *examination.sorter.remarks()]))
    if not all(examination.same_paths):
        raise CheckError(
            "two secret keys take different paths on one ciphertext, though no instruction was"
            " found to blame; is a secret read from outside the key and randombytes?"
        )
    is_cut = any(run.was_cut for _, run in examination.runs)
    return Coverage(examination.coverage, is_cut, is_sliver=is_cut)
