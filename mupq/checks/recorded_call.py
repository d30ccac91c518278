"""A call as data, so that it can be made again on another build, and written down if it fails."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths
from mupq.build.graph import fingerprint
from mupq.build.images import Image
from mupq.build.keys import LargeKey
from mupq.catalog.names import slug
from mupq.catalog.operations import KEYGEN, RECEIVE, SEND
from mupq.catalog.schemes import Scheme
from mupq.errors import CheckError, RunError
from mupq.files import write_atomically
from mupq.protocol.commands import UNLIMITED_DRAWS, Function
from mupq.run.api import UNTOUCHED, Answer, SchemeApi
from mupq.run.session import Session

SIGNING = (Function.SIGN, Function.SIGN_WITH_CONTEXT)  # their output has the message in it


@dataclass(frozen=True, eq=False)
class RecordedCall:
    what: str
    stage: str  # KEYGEN, SEND or RECEIVE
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


def stage_of(inputs: Mapping[str, bytes]) -> str:
    return KEYGEN if not inputs else RECEIVE if "sent" in inputs else SEND


def in_pieces(
    session: Session, image: Image, whole: RecordedCall
) -> tuple[Image, list[RecordedCall]] | None:
    """The image and the calls for the same encapsulation with its key streamed, if any."""
    if session.scheme.kind != "kem" or not session.scheme.streams_public_key:
        return None
    key = LargeKey("pk", Function.ENCAPS, streamed=True, data=whole.inputs["pk"])
    calls = [replace(whole, inputs={"pk": piece}, expected=None) for piece in key.pieces]
    return session.image_for(image.target, key), calls


def reports_length(scheme: Scheme, call: RecordedCall) -> bool:
    return scheme.kind != "kem" and call.stage != KEYGEN


def results(scheme: Scheme, call: RecordedCall, answer: Answer) -> dict[str, bytes]:
    """What a caller may rely on: nothing of a refusal, and nothing beyond the reported length."""
    end = answer.written if reports_length(scheme, call) else None
    return {name: data[:end] for name, data in answer.outputs.items() if answer.status == 0}


def _unclean_failure(call: RecordedCall, answer: Answer) -> str | None:
    """By what common/*_api.h says of a call that fails."""
    if answer.written:
        return f"it failed, but reports a length of {answer.written}"
    if call.in_place and call.function in SIGNING:
        intact = answer.outputs["sm"].startswith(call.inputs["plain"])
        return None if intact else "it failed, and lost the caller's message"
    if call.in_place or call.function in SIGNING:
        return None
    left = (name for name, data in answer.outputs.items() if data.strip(bytes([0, UNTOUCHED])))
    return next((f"it failed, but left data in {name}" for name in left), None)


def judge(scheme: Scheme, call: RecordedCall, answer: Answer) -> None:
    """Holds the answer to the scheme's contract."""
    contract = scheme.contract
    answer.require_known_status(scheme, call.function)
    if contract.failing_generator and answer.status == 0 and answer.random_calls > call.draws:
        raise CheckError("it returned 0")
    if contract.clean_failures and answer.status and (problem := _unclean_failure(call, answer)):
        raise CheckError(problem)
    if not contract.same_answers or not call.expected:
        return
    if (answer.status == 0) != (call.expected.status == 0):
        raise CheckError(
            f"it returned {answer.status}, and {scheme.reference} {call.expected.status}"
        )
    for name, data in results(scheme, call, answer).items():
        if data != results(scheme, call, call.expected)[name]:
            raise CheckError(f"{name} differs from that of {scheme.reference} on the host")
