import hashlib
import re

import pytest

from mupq.build import graph, library
from mupq.catalog.back_ends import back_ends
from mupq.platforms import find_platform
from tests.support import HOST, OPTIMISED, PROGRAMS, SANITIZED, SIMULATOR, output_of, run_program

BACK_ENDS = {
    "portable": {"platform": HOST, "flags": SANITIZED},
    "x86-64": {"platform": HOST, "implementation": "avx2", "flags": ("-O3",)},
    "cortex-m4": {"platform": SIMULATOR, "flags": ("-O3",)},
    "cortex-m4-unoptimised": {"platform": SIMULATOR, "flags": ("-O0",)},
}
every_back_end = pytest.mark.parametrize("build", BACK_ENDS.values(), ids=BACK_ENDS)
KECCAKS = BACK_ENDS | {k: BACK_ENDS["cortex-m4"] | {"keccak": k} for k in ("dense", "compact")}


@pytest.mark.parametrize("build", KECCAKS.values(), ids=KECCAKS)
def test_hashes_equal_hashlib_at_every_length(build):
    lengths = set()
    for name, value in run_program(PROGRAMS / "hashes.c", **build):
        if name == "input":
            message = bytes.fromhex(value)
            lengths.add(len(message))
        else:
            size = [len(value) // 2] if name.startswith("shake") else []
            assert value == hashlib.new(name, message).hexdigest(*size), (name, len(message))
    assert lengths == set(range(346))


@pytest.mark.parametrize("implementation", ["clean", "avx2"])
def test_sha256_equals_hashlib(implementation):
    lines = run_program(PROGRAMS / "hashes_sha2.c", implementation=implementation, flags=SANITIZED)
    values = [value for _, value in lines]
    assert len(values) > 260
    assert values[1::2] == [hashlib.sha256(bytes.fromhex(m)).hexdigest() for m in values[::2]]


@every_back_end
def test_aes_and_drbg_give_published_values(build):
    printed = dict(run_program(PROGRAMS / "ciphers.c", **build))
    # FIPS 197, appendix C.
    assert printed["aes128"] == "69c4e0d86a7b0430d8cdb78070b4c55a" * 3
    assert printed["aes192"] == "dda97ca4864cdfe06eaf70a0ec0d7191" * 3
    assert printed["aes256"] == "8ea2b7ca516745bfeafc49904b496089" * 3
    # Record 0 of every NIST signature response file.
    assert printed["seed"] == (
        "061550234d158c5ec95595fe04ef7a25767f2e24cc2bc479"
        "d09d86dc9abcfde7056a8c266f9ef97ed08541dbd2e1ffa1"
    )
    assert (
        printed["message"] == "d81c4d8d734fcbfbeade3d3f8a039faa2a2c9957e835ad55b22e75bf57bb556ac8"
    )


def test_four_way_keccak_carries_unrelated_jobs():
    run_program(PROGRAMS / "hashes_x4.c", implementation="avx2", flags=SANITIZED)


@pytest.mark.parametrize(
    ("platform", "back_end", "suffix"),
    [(HOST, "portable", "_portable"), (HOST, "avx2", "_avx2"), (SIMULATOR, "m4", "_m4")],
)
def test_every_shared_symbol_ends_in_its_back_end(platform, back_end, suffix):
    where = find_platform(platform)
    if reason := where.lacks(back_ends()[back_end]):
        pytest.skip(reason)
    steps = library.common_objects(where.targets()[0], back_ends()[back_end], OPTIMISED)
    graph.build(steps)
    listing = output_of("nm", "--extern-only", "--defined-only", *(s.output for s in steps))
    names = re.findall(r"^\w+ \w (\S+)$", listing, re.MULTILINE)
    assert len(names) > 30 and [name for name in names if not name.endswith(suffix)] == []
