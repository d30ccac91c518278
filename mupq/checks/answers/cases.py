"""Runs the edge cases of a set's vectors."""

import hashlib
from collections.abc import Callable
from dataclasses import replace

from mupq.catalog.contracts import Contract
from mupq.catalog.vectors import Case
from mupq.errors import CheckError, UsageError
from mupq.run.api import Answer, SchemeApi
from mupq.run.known_answers import signature_of
from mupq.run.round_trip import Record

CLEARING_OPERATIONS = ("encaps", "decaps", "decrypt")  # their outputs are zero after a refusal


def is_promised(case: Case, contract: Contract) -> bool:
    """Outside code may lack contexts, and need not survive what our own code must."""
    changed = {
        *(name for name, data in case.inputs.items() if data),
        *(e.field for e in case.edits),
    }
    other_length = any(edit.length is not None and edit.field != "msg" for edit in case.edits)
    return (
        (contract.contexts or contract.whole_sign_api or "ctx" not in changed)
        and (contract.damaged_secret_keys or all(edit.field != "sk" for edit in case.edits))
        and ((contract.clean_failures and contract.fixed_lengths) or not other_length)
    )


def _attached(api: SchemeApi, op: str, given: Record, first: Record) -> Answer:
    """The customary API has only signed messages, whose layout the first record shows."""
    message, context = given["msg"], given["ctx"] or None
    if op == "sign":
        answer = api.sign(message, given["sk"], context)
        signed = answer.outputs["sm"][: answer.written]
        return replace(answer, outputs={"sig": signature_of(signed, message)})
    parts = [given["sig"], message]
    signed = b"".join(parts if first["sm"].endswith(first["msg"]) else reversed(parts))
    return api.open(signed, given["pk"], context)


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
    if case.op in ("sign", "verify") and not api.scheme.contract.whole_sign_api:
        return _attached(api, case.op, given, first)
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


def _judge(answer: Answer, case: Case, contract: Contract) -> None:
    if case.expect is None:
        if answer.status == 0:
            raise CheckError(f"{case.op} accepted it")
        clears = contract.clean_failures and case.op in CLEARING_OPERATIONS
        if clears and any(b"".join(answer.outputs.values())):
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
        _judge(_run(api, case, first), case, api.scheme.contract)
    except CheckError as error:
        raise CheckError(f"case '{case.why}': {error}") from error
    except KeyError as error:
        problem = f"case '{case.why}' names {error}, which {case.op} does not have"
        raise UsageError(f"{api.scheme.vectors_path}: {problem}") from error
