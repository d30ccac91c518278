"""The simulator follows the secrets through the forms that no check of `test.py` calls.

The self test is not among them, as its keys come from public coins."""

import hashlib
from contextlib import closing
from dataclasses import fields, replace

import pytest

from mupq import paths
from mupq.build import library
from mupq.build.code import BuiltInCode
from mupq.build.images import Image
from mupq.catalog import stack
from mupq.checks.recorded_call import RecordedCall, stage_of
from mupq.checks.secrets.findings import list_findings
from mupq.checks.secrets.flow import NO_BUDGET, Follower, simulated
from mupq.checks.secrets.masks import masks_of, secret_mask
from mupq.protocol.commands import SEED_BYTES
from mupq.run.api import SchemeCalls
from tests.support import PROGRAMS, SIMULATOR, case, session_of

MESSAGE = bytes(range(201))  # more than a block of any hash
QUICK = ("smaugt1", "m4stack")
OTHERS = [
    ("smaugt1", "m4speed"),
    ("ml-kem-512", "m4speed"),
    ("ml-kem-1024", "m4stack"),
    ("ml-dsa-44", "m4stack"),
    ("ntruplus768", "m4speed"),
    ("ntruplus768", "m4stack"),
    ("ntruplus-pke864", "m4stack"),
    ("haetae2", "m4stack"),
    ("aimer3-128f", "m4speed"),
    ("aimer3-128f", "m4stack"),
    ("nccsign1", "m4stack"),
    ("mqsign-rr-72-46", "m4stack"),
    ("paloma128", "m4speed"),
]


class OtherFormsCode(BuiltInCode):
    def objects(self, target, *others):
        *own, _ = super().objects(target, *others)
        flags = ["-O2", *library.scheme_flags(self.scheme, self.implementation)]
        flags.append(f"-I{paths.HARNESS}")
        return [*own, target.toolchain.compile(PROGRAMS / "other_forms_adapter.c", flags)]


class OtherFormsImage(Image):
    @property
    def code(self):
        return OtherFormsCode(self.scheme, self.implementation)


class FollowedCalls(SchemeCalls):
    def __init__(self, follower):
        self.scheme = follower.image.scheme
        self.follower = follower
        self.key_mask = b""
        self.latest = None

    def call(self, function, inputs, outputs, in_place=False):
        call = RecordedCall("", stage_of(inputs), function, inputs, outputs, bytes(SEED_BYTES))
        masks = masks_of(self.scheme, call, self.key_mask)
        if not inputs:  # the tracker reports on the buffers that have a mask
            masks["sk"] = bytes(self.scheme.sizes["sk"])
        self.latest = self.follower.follow(call.on, masks)
        return self.latest.answer

    def traces(self):
        """By the function that was called, as programs/other_forms_adapter.c has them."""
        keys = self.keygen().require_success("key generation")
        pk, sk, sizes = keys["pk"], keys["sk"], self.scheme.sizes
        # NCC-Sign's secret key has that hash, which anyone can compute.
        marked = zip(
            self.latest.masks["sk"],
            secret_mask(sk, pk + hashlib.shake_256(pk).digest(32)),
            strict=True,
        )
        self.key_mask = bytes(a & b for a, b in marked)
        assert any(self.key_mask), "the coins were not followed into the key"
        yield "keypair_derand", self.latest
        context = b"context" if self.scheme.contract.contexts else b""
        calls = {
            "pke": {"encrypt_derand": (lambda: self.encrypt(MESSAGE[: sizes["msg"]], pk), 0)},
            "kem": {
                "enc_derand": (lambda: self.encaps(pk), 0),
                "check_sk": (lambda: self.decaps(b"", sk), 0),
                "check_sk of a bad key": (lambda: self.decaps(b"", b"\xff" * len(sk)), -1),
            },
            "sign": {
                "signature_derand": (lambda: self.sign_detached(MESSAGE, sk, context), 0),
                "signature_init and update": (lambda: self.sign(MESSAGE, sk, context), 0),
                "signature_final": (lambda: self.sign(MESSAGE, sk), 0),
            },
        }
        for name, (call, status) in calls[self.scheme.kind].items():
            assert call().status == status, name
            yield name, self.latest


def followed(session):
    session, usual = simulated(session)
    image = OtherFormsImage(*(getattr(usual, each.name) for each in fields(usual)))
    with closing(Follower(session, image, NO_BUDGET)) as follower:
        return dict(FollowedCalls(follower).traces())


@pytest.mark.parametrize(
    ("name", "implementation"), [case(*each, quick=each == QUICK) for each in [QUICK, *OTHERS]]
)
def test_they_leave_no_secret_and_neither_branch_nor_index_on_one(name, implementation):
    for function, trace in followed(session_of(name, implementation, SIMULATOR)).items():
        found = [(function, finding) for finding in trace.findings]
        assert not found, list_findings(trace.image, found, lambda *_: False)
        assert (trace.secret_stack[0], trace.secret_registers) == (0, []), function


@pytest.mark.full
def test_too_shallow_a_clearing_would_show(monkeypatch):
    """The compact Keccak leaves its state for the edge to clear."""
    macros = {"KPQC_CLEAR_STACK_BYTES": 16, "KPQC_OTHER_FORM_BYTES": 0}
    monkeypatch.setattr(stack, "exact_macros", lambda _: macros)
    monkeypatch.setattr(stack, "depth_macros", lambda *_: macros)
    session = session_of(*QUICK, SIMULATOR)
    traces = followed(replace(session, options=replace(session.options, keccak="compact")))
    assert traces["keypair_derand"].secret_stack[0] and traces["enc_derand"].secret_stack[0]
