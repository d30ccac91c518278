"""The residue check catches planted bugs, and the clearing leaves it nothing to find.
tests/test_secrets.py holds our families to it."""

import platform
import re
from pathlib import Path

import pytest

from mupq import paths
from mupq.catalog.schemes import load_family
from mupq.checks.effort import Effort
from mupq.checks.runner import CHECKS
from mupq.checks.secrets import residue
from mupq.checks.tools import CLANG
from mupq.platforms import find_platform
from mupq.platforms.host import Host, cpu_features
from tests.fixtures.outside import lay_out
from tests.support import HOST, SIMULATOR, session_of
from tests.toy import write_family

AARCH64 = "aarch64-qemu"
LEAKY = Path(__file__).parent / "fixtures" / "leaky"
NO_COINS = "key generation with randombytes failing at its call 2"
REJECTION = "decapsulation with a flipped bit in the ciphertext"
# Each planted bug, with the calls that must be blamed.
BUGS = {
    "NO_CLEARING": ["key generation", NO_COINS],
    "TOO_SHALLOW": ["key generation", "encapsulation", "decapsulation", REJECTION, NO_COINS],
    "ONE_BIT": ["encapsulation"],
    "NOT_WITHOUT_COINS": [NO_COINS],
    "NOT_ON_ACCEPTANCE": ["decapsulation"],
    "NOT_ON_REJECTION": [REJECTION],
}
VARIANTS = [*BUGS, "FALLBACK", "SOUND"]


def leaky(variant):
    defines = ", ".join(f"{name} = {int(name == variant)}" for name in VARIANTS)
    manifest = (
        'title = "Leaky"\nkind = "kem"\nversion = "1"\nstatus = "a toy"\nsources = ["kem.c"]\n'
        "implementations = { clean = {} }\n[sets.leaky]\nlevel = 1\n"
        f"sizes = {{ pk = 32, sk = 32, ct = 64, ss = 32 }}\ndefines = {{ {defines} }}\n"
    )
    folder = paths.build_folder() / "leaky" / variant
    files = {source.name: source.read_text() for source in LEAKY.iterdir()}
    write_family(folder, files | {"scheme.toml": manifest})
    return load_family(folder)[0]


def left_by(scheme, where, implementation="clean", optimisation="speed"):
    """By call, for those that leave anything."""
    found = residue.search(session_of(scheme, implementation, where, optimisation), Effort())
    assert len(found.looked_at) >= 5
    return {call.what: leftover for call, leftover in found.looked_at if leftover}


@pytest.mark.parametrize("where", [HOST, SIMULATOR])
@pytest.mark.parametrize("bug", BUGS)
def test_a_planted_bug_is_caught(bug, where):
    left = left_by(leaky(bug), find_platform(where))
    # To the simulator, even the buffer of a draw that fails is secret.
    assert [what for what in left if not what.endswith("call 1")] == BUGS[bug]
    if bug == "ONE_BIT":
        assert (left["encapsulation"].stack_bytes, left["encapsulation"].registers) == (1, [])
    if bug == "TOO_SHALLOW":
        assert 3000 < left["decapsulation"].deepest < 4000 and not left["decapsulation"].registers


def scratch_registers(where):
    if where == SIMULATOR:
        return ["r1", "r2", "r3", "r12", "lr", *(f"s{n}" for n in range(16)), "flags"]
    if where == AARCH64 or platform.machine() != "x86_64":
        return ["flags", "fpsr", *(f"x{n}" for n in range(1, 19)), *(f"v{n}" for n in range(32))]
    core = ["flags", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11"]
    if "avx512bw" in cpu_features():
        return [*core, *(f"k{n}" for n in range(8)), *(f"zmm{n}" for n in range(32))]
    return [*core, *(f"{'y' if 'avx' in cpu_features() else 'x'}mm{n}" for n in range(16))]


@pytest.mark.parametrize("where", [HOST, SIMULATOR, AARCH64])
def test_every_scratch_register_is_seen_and_cleared(where):
    seen = left_by(leaky("NO_CLEARING"), find_platform(where))["key generation"].registers
    assert seen == scratch_registers(where)
    assert left_by(leaky("SOUND"), find_platform(where)) == {}


@pytest.mark.parametrize("optimisation", ["debug", "size"])
@pytest.mark.parametrize("where", [Host(), Host(toolchain=CLANG), find_platform(SIMULATOR)])
def test_the_clearing_has_no_gaps_in_other_builds(where, optimisation):
    assert left_by(leaky("SOUND"), where, optimisation=optimisation) == {}


@pytest.mark.parametrize("optimisation", ["debug", "speed"])
def test_the_clearing_for_other_processors(optimisation):
    """Tried on the host, where the compiler knows nothing of the C library's AVX-512 registers."""
    for leftover in left_by(leaky("FALLBACK"), Host(), optimisation=optimisation).values():
        assert not leftover.stack_bytes
        assert all(re.fullmatch(r".mm(1[6-9]|[23]\d)", name) for name in leftover.registers)


@pytest.mark.parametrize("where", [HOST, SIMULATOR])
def test_outside_code_fails_only_when_the_check_is_named(kpqc, monkeypatch, where):
    lay_out("tree/crypto_kem/pair/clean")
    named = kpqc(f"test --schemes-from tree -p {where} --checks residue")
    assert named.status == 1 and re.search(r"decapsulation: \d+ bytes of stack", named.out)
    for other in ("kat", "metamorphic", "memory", "constant-time"):
        monkeypatch.delitem(CHECKS, other)
    usual = kpqc(f"test --schemes-from tree -p {where}")
    assert usual.status == 0 and "noted: secrets stay in" in usual.out
