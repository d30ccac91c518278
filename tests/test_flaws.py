"""The metamorphic, memory and constant-time checks and the fuzzer catch each planted flaw, and pass
the same code without it."""

import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from platform import machine

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mupq import paths
from mupq.checks.memory import massif
from mupq.checks.metamorphic.flips import bit_order
from mupq.checks.secrets import host_constant_time
from mupq.results import checks
from tests import flawed
from tests.fixtures.outside import lay_out, replace_in
from tests.support import HOST, SIMULATOR, case


@pytest.fixture(autouse=True)
def flawed_family(monkeypatch):
    monkeypatch.setattr(paths, "SCHEMES", flawed.install(paths.build_folder() / "flawed"))


@pytest.fixture
def one_build(monkeypatch):
    monkeypatch.setattr(host_constant_time, "BUILDS", host_constant_time.BUILDS[:1])


@pytest.fixture
def no_massif(monkeypatch):
    monkeypatch.setattr(massif, "SLOWDOWN", -1)  # no call is quick enough for it


@pytest.fixture
def check(kpqc):
    """Returns the stored outcome, after seeing that it is what was printed."""

    def run(name, scheme, platform=HOST, more="--impl clean -i 2"):
        ran = kpqc(f"test {scheme} -p {platform} --checks {name} {more}")
        (row,), _ = checks.load([Path("results")])
        assert ran.status == (row.status not in ("passed", "partial"))
        assert row.detail.splitlines()[0] in paths.without_locations(ran.out, Path.cwd() / "a")
        return row

    return run


def assert_failed(row, *words):
    assert row.status == "failed" and all(word in row.detail for word in words), row.detail


@pytest.mark.parametrize("kind", [case(kind, quick=kind == "kem") for kind in flawed.SIZES])
def test_the_sound_sets_pass(kpqc, one_build, kind):
    wanted = "metamorphic,memory" if kind == "pke" else "metamorphic,memory,constant-time"
    ran = kpqc(f"test sound-{kind} --impl clean --checks {wanted} -i 16")
    assert ran.out.endswith("passed, 0 failed\n"), ran.out
    assert re.search(rf"sound-{kind} +clean +{SIMULATOR} +passed +passed", ran.out)


def test_a_sliver_of_a_check_is_partial_in_every_matrix(kpqc):
    ran = kpqc("test sound-kem --impl clean -p host --checks metamorphic -i 2")
    assert ran.status == 0
    assert "2/256" in ran.out and "0 passed, 0 failed, 1 partial" in ran.out
    assert "partial" in kpqc("report --view checks").out
    assert "1 passed" in kpqc("test sound-kem --impl clean -p host --checks metamorphic -i 16").out
    assert "partial" not in kpqc("report --view checks --format csv").out


def test_full_flips_every_bit(check):
    detail = check("metamorphic", "sound-sign", more="--impl clean --full").detail
    assert "verification: signature 384/384, context 256/256, message 1608/1608" in detail
    assert "signing: coins 64/64, message 1608/1608, context 256/256" in detail


@given(st.integers(1, 300))
def test_a_sample_starts_with_the_end_bytes_and_goes_on_to_every_bit(length):
    order = list(bit_order(8 * length))
    assert sorted(order) == list(range(8 * length))
    assert {bit // 8 for bit in order[:2]} == {bit // 8 for bit in order[:16]} == {0, length - 1}


@pytest.mark.parametrize(
    ("scheme", "platform", "words"),
    [
        ("ignores-a-signature-byte", HOST, "bit 7 of byte 47 of the signature"),
        case("ignores-a-signature-byte", SIMULATOR, "byte 47 of the signature", quick=False),
        ("ignores-a-message-byte", HOST, "byte 200 of the message"),
        ("ignores-the-context", HOST, "of the context"),
        ("accepts-more", HOST, "extended by a byte: it is accepted"),
        ("ignores-a-ciphertext-byte", HOST, "byte 31 of the ciphertext"),
        ("ignores-a-coin", SIMULATOR, "bit 7 of byte 31 of the coins"),
        ("ignores-a-key-bit", HOST, "bit 7 of byte 31 of the public key"),
        ("hashes-beyond-the-context", SIMULATOR, "the bytes next to the context buffer"),
        ("reads-a-whole-block", HOST, "encryption of 0 bytes: the bytes next to the message"),
    ],
)
def test_metamorphic_catches(check, scheme, platform, words):
    row = check("metamorphic", scheme, platform)
    assert_failed(row, words)
    file = paths.build_folder() / row.detail.partition("The input is in ")[2]
    saved = json.loads(file.read_text())
    assert saved["scheme"] == scheme and len(saved["drbg_seed"]) == 96


@pytest.mark.parametrize("scheme", ["discards-candidates", "uses-few-key-bits"])
def test_metamorphic_allows_what_a_specification_may_ask_for(check, scheme):
    row = check("metamorphic", scheme, more="--impl clean -i 40")
    assert row.status == "passed" and "key generation: coins 40/" in row.detail, row.detail


def test_metamorphic_catches_a_hash_that_depends_on_its_pieces(check, tmp_path, monkeypatch):
    common = Path(shutil.copytree(paths.COMMON, tmp_path / "common"))
    sponge = (common / "sha3.c").read_text()
    start = re.search(r"void kpqc_sponge_absorb\(.*\{\n", sponge).end()
    flaw = "if (sponge->offset % 8) { sponge->offset--; }\n"
    (common / "sha3.c").write_text(sponge[:start] + flaw + sponge[start:])
    monkeypatch.setattr(paths, "COMMON", common)
    assert_failed(check("metamorphic", "sound-kem"), "is wrong in pieces of [")


@pytest.mark.parametrize(
    ("scheme", "words"),
    [
        ("overreads", "heap-buffer-overflow (read of size 1)"),
        ("leaks", "are definitely lost"),
        ("overflows", "signed integer overflow"),
        ("breaks-a-bound", "a failed assertion"),
    ],
)
def test_memory_gives_the_source_line(check, scheme, words):
    assert_failed(check("memory", scheme), flawed.place_of(scheme), words)


@pytest.mark.parametrize(
    ("scheme", "platform", "words"),
    [
        ("uses-unset-memory", HOST, "byte 7 of ss is never written"),
        ("hides-stack", HOST, "Massif's figures differ"),
        ("ignores-generator", HOST, "it returned 0 (key generation with randombytes failing"),
        ("fails-with-one", HOST, "encaps returned 1, not 0 or -1"),
        ("leaves-data-behind", HOST, "it failed, but left data in ss"),
        case("differs-on-all-ones", HOST, "ss differs from that of clean", quick=False),
        ("differs-on-all-ones", SIMULATOR, "all ones in the ciphertext: ss differs"),
        ("overruns", SIMULATOR, "at byte 32 of the ciphertext buffer"),
    ],
)
def test_memory_catches(check, scheme, platform, words):
    assert_failed(check("memory", scheme, platform, "--impl lowstack -i 1"), words)


def test_heap_breaks_our_contract(check):
    assert_failed(check("memory", "uses-the-heap"), "decapsulation takes 4000 bytes of heap")


@pytest.mark.full
def test_massif_agrees_on_the_heap_of_outside_code(check):
    lay_out("mine/ref", EXTRA="char *volatile block = malloc(4000); free(block)")
    assert "heap 4000/4000" in check("memory", "--schemes-from mine/ref", more="-i 1").detail


@pytest.mark.parametrize(
    ("scheme", "words"),
    [("branches-on-a-secret", "a branch or a division"), ("indexes-by-a-secret", "an address")],
)
def test_constant_time_gives_the_source_line(check, one_build, scheme, words):
    row = check("constant-time", scheme)
    assert_failed(row, flawed.place_of(scheme) + words)
    assert len(row.detail.splitlines()) == 2


@pytest.mark.skipif(machine() != "x86_64", reason="divisions are watched on x86-64 only")
def test_a_secret_division_is_caught_in_every_build(check):
    row = check("constant-time", "divides-a-secret")
    builds = "(gcc -O3, clang -Os, clang -O3, gcc -Os)"
    assert_failed(row, flawed.place_of("divides-a-secret") + "a branch or a division", builds)


def test_declassifying_everything_does_not_pass(check, one_build):
    assert_failed(check("constant-time", "declassifies-its-key"), "no bit of the shared secret")


def test_only_copies_of_the_public_key_are_public():
    pk = bytes(range(100, 200)) + bytes(40)
    sk = bytes(range(5)) + pk[3:19] + bytes(range(20)) + pk[50:65] + b"?" + bytes(40) + pk[70:99]
    secret = b"\xff"
    assert host_constant_time.secret_mask(sk, pk) == secret * 5 + bytes(16) + secret * 76 + bytes(
        29
    )


@pytest.mark.parametrize(
    ("name", "tool"),
    [
        ("memory", "valgrind"),
        ("constant-time", "valgrind"),
        case("constant-time", "clang", quick=False),
    ],
)
def test_a_missing_tool_is_not_a_pass(check, monkeypatch, name, tool):
    which = shutil.which
    monkeypatch.setattr(
        shutil, "which", lambda program: which(program) if program != tool else None
    )
    monkeypatch.setattr(host_constant_time, "BUILDS", host_constant_time.BUILDS[:2])
    row = check(name, "sound-kem")
    assert row.status == "not run" and f"{tool} is not installed" in row.detail


OVERRUN = "*(volatile char *)(sk + (sk[0] > 255) + 24) = 0"
BRANCH = "if (sk[0] & 1) puts(__func__)"


@pytest.mark.parametrize(
    ("name", "extra", "words"),
    [
        ("constant-time", BRANCH, "kem.c:27: a branch"),
        case("memory", "*(volatile char *)malloc(9) = 0", "kem.c:27: 18 bytes in 2", quick=False),
        case("memory", OVERRUN, "kem.c:27: heap-buffer-overflow", quick=False),
        ("memory", "if (sk[0] + sk[1] == 510) memset(pk, 0, sizeof pk)", "sizeof-pointer-memacc"),
    ],
)
def test_outside_code_is_checked_too(check, one_build, name, extra, words):
    lay_out("tree/crypto_kem/pair/clean", EXTRA=extra)
    assert_failed(check(name, "--schemes-from tree"), "pair/clean/", words)


@pytest.mark.parametrize("option", [case("", quick=False), "--own-common"])
def test_outside_code_may_declassify(check, one_build, option):
    folder = lay_out("tree/crypto_kem/pair/clean", EXTRA=f"crypto_declassify(sk, 1); {BRANCH}")
    code = (folder / "kem.c").read_text()
    (folder / "kem.c").write_text(f'#include "crypto_declassify.h"\n{code}')
    common = Path("tree/common")
    common.mkdir()
    (common / "crypto_declassify.h").write_text(
        "#ifndef PQCLEAN_CRYPTO_DECLASSIFY\n#define crypto_declassify(x, n)\n#endif\n"
    )
    (common / "fips202.h").write_text(HASHES)
    row = check("constant-time", f"--schemes-from tree {option}")
    assert row.status == "passed", row.detail


HASHES = """#include "{}"
#define shake256 kpqc_shake256
#define sha3_256 kpqc_sha3_256
""".format(paths.COMMON / "sha3.h")


OWN_SHAKE = """#include "{}"
void my_shake256_init(kpqc_sponge *s) {{ kpqc_shake256_init(s); }}
void my_shake256_absorb(kpqc_sponge *s, const uint8_t *in, size_t length) {{
    s->offset = FLAWED && s->offset == 3 ? 0 : s->offset;
    kpqc_sponge_absorb(s, in, length);
}}
void my_shake256_finalize(kpqc_sponge *s) {{ kpqc_sponge_finish(s); }}
void my_shake256_squeeze(uint8_t *out, size_t length, kpqc_sponge *s) {{
    kpqc_sponge_squeeze(s, out, length);
}}
""".format(paths.COMMON / "sha3.h")


@pytest.mark.parametrize(
    ("flaw", "words"), [(0, "our sponge, my_shake256_*"), (1, "wrong in pieces of [1, 3] bytes")]
)
def test_update_reaches_the_shake_of_outside_code(check, flaw, words):
    use = "void my_shake256_finalize(void *); if (!pk) my_shake256_finalize(pk)"
    files = {"own.c": f"#define FLAWED {flaw}\n{OWN_SHAKE}"}
    folder = lay_out("tree/crypto_kem/pair/clean", files=files, EXTRA=use)
    replace_in(folder, "randombytes(ct, 40);", "randombytes(ct + 8, 32); shake256(ct, 8, pk, 32);")
    row = check("metamorphic", "--schemes-from tree")
    assert words in row.detail and (row.status == "failed") == flaw, row.detail


@pytest.mark.parametrize("platform", [HOST, case(SIMULATOR, quick=False)])
def test_an_outside_signature_goes_through_every_check(kpqc, no_massif, platform):
    lay_out("tree/crypto_sign/seal/ref", "sign", FORM=1)
    ran = kpqc(f"test --schemes-from tree -p {platform} --checks metamorphic,memory -i 16")
    assert ran.out.endswith("2 passed, 0 failed\n"), ran.out
    assert ("key generation ignores a failing randombytes" in ran.out) == (platform == HOST)
    assert "message 16/1608" in ran.out and "context 16/256" in ran.out


@pytest.mark.parametrize(
    ("scheme", "words"),
    [
        case(
            "differs-on-a-rare-input",
            "lowstack disagrees with the first implementation",
            quick=False,
        ),
        ("overreads-on-a-rare-input", flawed.place_of("overreads-on-a-rare-input")),
        ("ignores-a-signature-byte", "clean takes a changed input for the honest one"),
    ],
)
def test_the_fuzzer_finds_it_and_keeps_the_input(kpqc, scheme, words):
    ran = kpqc(f"fuzz {scheme} -i 1000000")
    assert ran.status == 1 and words in ran.out, ran.out
    again = shlex.split(ran.out.partition("To see it: ")[2])
    said = subprocess.run(again, capture_output=True, text=True, check=False).stderr
    assert "FINDING" in said or "heap-buffer-overflow" in said


def test_the_fuzzer_passes_sound_code(kpqc):
    lay_out("tree/crypto_kem/pair/clean")
    lay_out("tree/crypto_kem/pair/opt")
    ran = kpqc("fuzz sound-sign sound-pke pair --schemes-from tree -i 2000")
    assert ran.status == 0 and ran.out.count("passed: 2000 inputs") == 3, ran.out
    assert "pair (clean, opt)" in ran.out
