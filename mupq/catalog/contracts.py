"""What an API promises. The checks hold it to that, and to no more."""

from dataclasses import dataclass, fields


@dataclass(frozen=True)
class Contract:
    """The default is NIST's customary API, which promises none of it."""

    unaligned_buffers: bool = False
    signing_in_place: bool = False
    failing_generator: bool = False  # a failure of randombytes is reported
    # A ciphertext has its stated length whatever the message, and so has a signature. The
    # recovered message needs no more room than it takes.
    fixed_lengths: bool = False
    clean_failures: bool = False  # a failure gives -1 and no output, and wrong lengths are refused
    damaged_secret_keys: bool = False  # any bytes may be given as the secret key
    same_answers: bool = False  # as its reference, on damaged input too
    no_residue: bool = False  # no secret stays on the stack or in a register
    no_heap: bool = False
    # These follow from the headers.
    contexts: bool = False
    whole_sign_api: bool = False  # all of common/sign_api.h, which refuses what it cannot take


PROMISES = [
    each.name for each in fields(Contract) if each.name not in ("contexts", "whole_sign_api")
]
BUILT_IN = Contract(**{each.name: True for each in fields(Contract)})
