"""The customary headers of common/compat, and the SHA-2 and AES under them."""

import hashlib

import pytest

from mupq.outside.code import COMPAT_SOURCES
from mupq.outside.recipe import COMPAT
from tests.fixtures.outside import HERE
from tests.support import HOST, OPTIMISED, SANITIZED, SIMULATOR, case, run_program

PUBLISHED = {
    # FIPS 197, appendix C.
    "aes128": "69c4e0d86a7b0430d8cdb78070b4c55a",
    "aes192": "dda97ca4864cdfe06eaf70a0ec0d7191",
    "aes256": "8ea2b7ca516745bfeafc49904b496089",
    # The seed of record 0 in every NIST response file begins so.
    "drbg": "061550234d158c5ec95595fe04ef7a25",
    # NIST's samples 1 and 3 for SP 800-185.
    "cshake128": "c1c36925b6409a04f1b504fcbca9d82b4017277cb5ed2b2065fc1d3814d5aaf5",
    "cshake256": "d008828e2b80ac9d2218ffee1d070c48b8e4c87bff32c9699d5b6896eee0edd1",
}


@pytest.mark.parametrize(
    ("platform", "flags"),
    [(HOST, SANITIZED), case(SIMULATOR, OPTIMISED, quick=False)],
)
def test_layers_agree_with_hashlib_and_published_values(platform, flags):
    layers = [COMPAT / source for source in COMPAT_SOURCES]
    lines = run_program(HERE / "compat.c", platform, flags=flags, more_sources=layers)
    assert {name: value for name, value in lines if name in PUBLISHED} == PUBLISHED
    compared = 0
    for name, value in lines:
        if name == "length":
            message = (bytes(range(256)) * 2)[: int(value)]
        elif name not in PUBLISHED:
            size = [len(value) // 2] if name.startswith("shake") else []
            assert value == hashlib.new(name, message).hexdigest(*size), (name, len(message))
            compared += 1
    assert compared == 9 * 300
