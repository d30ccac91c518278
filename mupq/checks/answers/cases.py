"""Runs the edge cases of a set's vectors."""

import hashlib
from collections.abc import Callable

from mupq.catalog.vectors import Case
from mupq.errors import CheckError, UsageError
from mupq.run.api import Answer, SchemeApi
from mupq.run.known_answers import signature_of
from mupq.run.round_trip import Record

CLEARING_OPERATIONS = ("encaps", "decaps", "decrypt")  # their outputs are zero after a refusal


def _run(api: SchemeApi, case: Case, first: Record) -> Answer:
    given = first | {"ctx": b""}
    if "sm" in first:
        given["sig"] = signature_of(first["sm"], first["msg"])
    given.update(case.inputs.items())
    for edit in case.edits:
        given[edit.field] = edit.applied_to(given[edit.field])
    if case.seed:
        api.seed(case.seed)
    else:
        api.script(case.random)
    operations: dict[str, Callable[[], Answer]] = {
        "keygen": api.keygen,
        "encaps": lambda: api.encaps(given["pk"]),
        "decaps": lambda: api.decaps(given["ct"], given["sk"]),
        "encrypt": lambda: api.encrypt(given["msg"], given["pk"]),
        "decrypt": lambda: api.decrypt(given["c"], given["sk"]),
        "sign": lambda: api.sign_detached(given["msg"], given["sk"], given["ctx"]),
        "verify": lambda: api.verify(given["sig"], given["msg"], given["pk"], given["ctx"]),
    }
    return operations[case.op]()


def _judge(answer: Answer, case: Case) -> None:
    if case.expect is None:
        if answer.status == 0:
            raise CheckError(f"{case.op} accepted it")
        if case.op in CLEARING_OPERATIONS and any(b"".join(answer.outputs.values())):
            raise CheckError(f"{case.op} refused it, but left its outputs uncleared")
        return
    outputs = answer.require_success(case.op)
    if case.op == "decrypt":
        outputs = {"msg": answer.reported("msg", "decrypt")}
    for name, expected in case.expect.items():
        data = b"".join(outputs[field] for field in name.removesuffix("_sha256").split("_"))
        if (hashlib.sha256(data).digest() if name.endswith("_sha256") else data) != expected:
            raise CheckError(f"{name} is not the known answer")


def check_case(api: SchemeApi, case: Case, first: Record) -> None:
    try:
        _judge(_run(api, case, first), case)
    except CheckError as error:
        raise CheckError(f"case '{case.why}': {error}") from error
    except KeyError as error:
        problem = f"case '{case.why}' names {error}, which {case.op} does not have"
        raise UsageError(f"{api.scheme.vectors_path}: {problem}") from error
