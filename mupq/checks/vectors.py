"""A set's digests and edge cases. docs/checks.md describes the file."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mupq.catalog.schemes import Scheme
from mupq.checks import records
from mupq.checks.api import Answer, CheckError, SchemeApi
from mupq.checks.records import Record
from mupq.errors import RunError

Case = dict[str, Any]
CLEARING_OPERATIONS = ("encaps", "decaps", "decrypt")  # their outputs are zero after a refusal


@dataclass(frozen=True)
class Vectors:
    digests: dict[int, str]  # by the number of records
    cases: list[Case]


def load(scheme: Scheme) -> Vectors:
    try:
        content = json.loads(scheme.vectors_path.read_bytes())
        digests = {int(count): digest.lower() for count, digest in content["digests"].items()}
        if 1 not in digests:
            raise ValueError("there is no digest of the first record")
        return Vectors(digests, list(content.get("cases", [])))
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise RunError(f"cannot read {scheme.vectors_path}: {error}") from error


def check_digests(api: SchemeApi, vectors: Vectors, count: int) -> Record:
    """Computes `count` records, compares every digest on the way, and returns the first record."""
    state = hashlib.sha256()
    computed = []
    for number, inputs in enumerate(records.standard_inputs(api, count), 1):
        try:
            computed.append(inputs | records.compute(api, inputs))
        except CheckError as error:
            raise CheckError(f"record {number - 1}: {error}") from error
        state.update(b"".join(computed[-1][f] for f in records.OUTPUT_FIELDS[api.scheme.kind]))
        if vectors.digests.get(number, state.hexdigest()) != state.hexdigest():
            raise CheckError(f"the digest of records 0 to {number - 1} is not the known answer")
    return computed[0]


def _edited(data: bytes, edit: dict[str, Any]) -> bytes:
    if "length" in edit:
        return data[: edit["length"]].ljust(edit["length"], b"\0")
    if "fill" in edit:
        return bytes.fromhex(edit["fill"]) * len(data)
    start = edit["offset"]
    patch = bytes.fromhex(edit.get("set") or edit["xor"])
    if "xor" in edit:
        patch = bytes(a ^ b for a, b in zip(patch, data[start:], strict=False))
    return data[:start] + patch + data[start + len(patch) :]


def signature_of(record: Record) -> bytes:
    sm, msg = record["sm"], record["msg"]
    return sm.removesuffix(msg) if sm.endswith(msg) else sm.removeprefix(msg)


def _run(api: SchemeApi, case: Case, first: Record) -> Answer:
    given = first | {"ctx": b""} | ({"sig": signature_of(first)} if "sm" in first else {})
    given |= {name: bytes.fromhex(text) for name, text in case.get("inputs", {}).items()}
    for edit in case.get("edits", []):
        given[edit["field"]] = _edited(given[edit["field"]], edit)
    if "seed" in case:
        api.seed(bytes.fromhex(case["seed"]))
    else:
        api.script(bytes.fromhex(case.get("random", "")))
    operations: dict[str, Callable[[], Answer]] = {
        "keygen": api.keygen,
        "encaps": lambda: api.encaps(given["pk"]),
        "decaps": lambda: api.decaps(given["ct"], given["sk"]),
        "encrypt": lambda: api.encrypt(given["msg"], given["pk"]),
        "decrypt": lambda: api.decrypt(given["c"], given["sk"]),
        "sign": lambda: api.sign_detached(given["msg"], given["sk"], given["ctx"]),
        "verify": lambda: api.verify(given["sig"], given["msg"], given["pk"], given["ctx"]),
    }
    return operations[case["op"]]()


def _judge(answer: Answer, case: Case) -> None:
    if case["expect"] is None:
        if answer.status == 0:
            raise CheckError(f"{case['op']} accepted it")
        if case["op"] in CLEARING_OPERATIONS and any(b"".join(answer.outputs.values())):
            raise CheckError(f"{case['op']} refused it, but left its outputs uncleared")
        return
    outputs = answer.require_success(case["op"])
    if case["op"] == "decrypt":
        outputs = {"msg": answer.reported("msg", "decrypt")}
    for name, expected in case["expect"].items():
        data = b"".join(outputs[field] for field in name.removesuffix("_sha256").split("_"))
        if (hashlib.sha256(data).digest() if name.endswith("_sha256") else data).hex() != expected:
            raise CheckError(f"{name} is not the known answer")


def check_case(api: SchemeApi, case: Case, first: Record) -> None:
    try:
        _judge(_run(api, case, first), case)
    except CheckError as error:
        raise CheckError(f"case '{case['why']}': {error}") from error
    except (KeyError, ValueError, TypeError) as error:
        raise RunError(f"{api.scheme.vectors_path}: a case is malformed: {error!r}") from error
