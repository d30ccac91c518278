"""A set's file of digests and edge cases. docs/checks.md describes it."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, field_validator, model_validator

from mupq.catalog.schema import Schema, read_json
from mupq.catalog.schemes import Scheme
from mupq.errors import NotRunError

Hex = Annotated[
    bytes, BeforeValidator(lambda text: bytes.fromhex(text) if isinstance(text, str) else text)
]
FieldName = Literal["pk", "sk", "ct", "c", "msg", "ctx", "sig"]


class Edit(Schema):
    field: FieldName
    offset: Annotated[int, Field(ge=0)] = 0
    xor: Hex | None = None
    set: Hex | None = None
    fill: Hex | None = None
    length: Annotated[int, Field(ge=0, le=1 << 24)] | None = None

    @model_validator(mode="after")
    def _does_one_thing(self) -> "Edit":
        if [self.xor, self.set, self.fill, self.length].count(None) != 3:
            raise ValueError("it should have one of xor, set, fill and length")
        return self

    def applied_to(self, data: bytes) -> bytes:
        if self.length is not None:
            return data[: self.length].ljust(self.length, b"\0")
        if self.fill is not None:
            return self.fill * len(data)
        patch = self.set or bytes(
            a ^ b for a, b in zip(self.xor or b"", data[self.offset :], strict=False)
        )
        return data[: self.offset] + patch + data[self.offset + len(patch) :]


class Case(Schema):
    why: str
    op: Literal["keygen", "encaps", "decaps", "encrypt", "decrypt", "sign", "verify"]
    seed: Hex | None = None
    random: Hex = b""
    inputs: dict[FieldName, Hex] = {}
    edits: list[Edit] = []
    expect: dict[str, Hex] | None  # None for a refusal


class Vectors(Schema):
    scheme: str = ""
    version: str = ""
    source: str = ""
    digests: dict[Annotated[int, Field(strict=False)], Hex]  # by the number of records
    cases: list[Case] = []

    @field_validator("digests")
    @classmethod
    def _has_the_first(cls, digests: dict[int, bytes]) -> dict[int, bytes]:
        if 1 not in digests:
            raise ValueError("there is no digest of the first record")
        return digests


def load_vectors(scheme: Scheme) -> Vectors:
    if not scheme.vectors_path:
        raise NotRunError("outside code has no vectors here; give --kat FILE.rsp")
    return read_json(scheme.vectors_path, Vectors)
