"""A call as data, so that it can be made again on another build, and written down if it fails."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from mupq import paths
from mupq.build.graph import fingerprint
from mupq.catalog.names import slug
from mupq.catalog.schemes import Scheme
from mupq.checks.api import UNTOUCHED, Answer, CheckError, SchemeApi
from mupq.errors import RunError
from mupq.files import write_atomically
from mupq.protocol.commands import UNLIMITED_DRAWS, Function

SIGNING = (Function.SIGN, Function.SIGN_WITH_CONTEXT)  # their output has the message in it


@dataclass(frozen=True, eq=False)
class Call:
    what: str
    operation: str  # "keygen", "seal" (encapsulate, encrypt, sign) or "open" (their inverses)
    function: Function
    inputs: Mapping[str, bytes]  # by role
    outputs: Mapping[str, tuple[str, int]]  # by role: the name and the room
    seed: bytes
    draws: int = UNLIMITED_DRAWS
    in_place: bool = False
    skew: int = 0
    damaged: str | None = None  # the role of an input that no honest party made
    expected: Answer | None = None  # what the recording gave, unless it ended here
    seconds: float = 0.0  # of a desktop's CPU

    @property
    def lengths(self) -> dict[str, int]:
        rooms = {role: room for role, (_, room) in self.outputs.items()}
        return {role: len(data) for role, data in self.inputs.items()} | rooms

    @property
    def is_honest(self) -> bool:
        return not self.damaged and self.draws == UNLIMITED_DRAWS

    def on(self, api: SchemeApi) -> Answer:
        api.skew = self.skew
        api.seed(self.seed, self.draws)
        return api.call(self.function, self.inputs, self.outputs, self.in_place)

    def save(self, scheme: Scheme, **more: object) -> Path:
        """The input, for whoever looks into a failure."""
        content = {
            "scheme": scheme.name,
            "what": self.what,
            "function": self.function.name.lower(),
            "drbg_seed": self.seed.hex(),
            **({} if self.draws == UNLIMITED_DRAWS else {"randombytes_fails_after": self.draws}),
            **more,
            "inputs": {role: data.hex() for role, data in self.inputs.items()},
        }
        path = failures_folder() / f"{slug(scheme.name)}-{fingerprint(content)}.json"
        write_atomically(path, json.dumps(content, indent=1) + "\n")
        return path

    def failure(self, scheme: Scheme, problem: str | RunError, **more: object) -> CheckError:
        error = CheckError(f"{self.what}: {problem}\nThe input is in {self.save(scheme, **more)}")
        error.__cause__ = None if isinstance(problem, str) else problem
        return error


def failures_folder() -> Path:
    folder = paths.build_folder() / "failures"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def operation_name(scheme: Scheme, operation: str) -> str:
    seal, opening = {
        "kem": ("encapsulation", "decapsulation"),
        "pke": ("encryption", "decryption"),
        "sign": ("signing", "verification"),
    }[scheme.kind]
    return {"keygen": "key generation", "seal": seal, "open": opening}[operation]


def reports_length(scheme: Scheme, call: Call) -> bool:
    return scheme.kind != "kem" and call.operation != "keygen"


def results(scheme: Scheme, call: Call, answer: Answer) -> dict[str, bytes]:
    """What a caller may rely on: nothing of a refusal, and nothing beyond the reported length."""
    end = answer.written if reports_length(scheme, call) else None
    return {name: data[:end] for name, data in answer.outputs.items() if answer.status == 0}


def broken_promise(call: Call, answer: Answer) -> str | None:
    """What common/*_api.h says of a call that fails, and the customary API does not."""
    if answer.status == 0:
        return "it returned 0" if answer.random_calls > call.draws else None
    if answer.written:
        return f"it failed, but reports a length of {answer.written}"
    if call.in_place and call.function in SIGNING:
        intact = answer.outputs["sm"].startswith(call.inputs["plain"])
        return None if intact else "it failed, and lost the caller's message"
    if call.in_place or call.function in SIGNING:
        return None
    left = (name for name, data in answer.outputs.items() if data.strip(bytes([0, UNTOUCHED])))
    return next((f"it failed, but left data in {name}" for name in left), None)


def judge(scheme: Scheme, call: Call, answer: Answer) -> None:
    """Our implementations keep their promises, and agree with the recording on any input."""
    if scheme.is_outside or not call.expected:
        return
    answer.require_known_status(scheme, call.function)
    if problem := broken_promise(call, answer):
        raise CheckError(problem)
    if (answer.status == 0) != (call.expected.status == 0):
        raise CheckError(f"it returned {answer.status}, and clean {call.expected.status}")
    for name, data in results(scheme, call, answer).items():
        if data != results(scheme, call, call.expected)[name]:
            raise CheckError(f"{name} differs from that of clean on the host")
