"""Running outside code: the customary APIs, and how its results are checked."""

import hashlib
from pathlib import Path

import pytest

from tests.fixtures.outside import QUICKLY, lay_out, replace_in
from tests.support import HOST, SIMULATOR, case, output_of

BENCH = f"bench {QUICKLY} --schemes-from tree"
KEM = "tree/crypto_kem/pair"
ALLOCATE = "char *volatile block = {}; block[0] = 1; free(block)"
OWN_KECCAK = "void KeccakP1600times4_PermuteAll(void) {}"
OWN_KECCAK_CALL = "void KeccakP1600times4_PermuteAll(void); KeccakP1600times4_PermuteAll()"


def outcomes(ran, key="checked_by"):
    assert ran.status == 0, ran.err
    return {(row["implementation"], row["platform"]): row[key] for row in ran.rows}


def test_a_pqclean_folder_is_measured_in_full_and_left_untouched(kpqc):
    folder = lay_out(f"{KEM}/clean")
    for name in ("crypto_kem", "CRYPTO"):
        replace_in(folder, f"{name}_", f"PQCLEAN_PAIR_CLEAN_{name}_")
    before = {path: path.stat().st_mtime_ns for path in Path("tree").rglob("*")}
    ran = kpqc("bench -i 2 --format json --schemes-from tree")
    assert outcomes(ran) == {
        ("clean", "host"): "round trip only",
        ("clean", SIMULATOR): "host parity",
    }
    row = ran.row(scheme="pair", platform=SIMULATOR, operation="decaps")
    assert (row["samples"], row["buffer_bytes"], row["heap_bytes"]) == (2, 40 + 24 + 32, 0)
    assert row["hashing_percent"] > 90 and row["flash_bytes"] > 1000 and row["stack_bytes"] > 208
    assert before == {path: path.stat().st_mtime_ns for path in Path("tree").rglob("*")}
    for form in ("table", "md", "csv"):
        assert "round trip only" in kpqc(f"report pair --impl clean --format {form}").out


@pytest.mark.parametrize(
    ("form", "length"),
    [
        case(0, "unsigned long long", quick=False),
        case(1, "size_t", quick=False),
        (2, "size_t"),
        (3, "unsigned long long"),
    ],
)
def test_each_form_of_context_and_length_works(kpqc, form, length):
    lay_out("tree/crypto_sign/seal/ref", "sign", FORM=form, LENGTH=length)
    ran = kpqc(f"test --checks functional,kat --schemes-from tree -p {SIMULATOR}")
    assert ran.status == 0, ran.out
    count = 4 if form else 3
    assert f"{count} of {count} properties, host parity with ref; skipped: a failing" in ran.out
    assert ("contexts" in ran.out) == (form == 0)
    assert "not run" in ran.out and "1 passed, 0 failed, 1 skipped" in ran.out


def test_signatures_may_vary_in_length_and_sha2_counts_as_hashing(kpqc):
    lay_out("tree/crypto_sign/seal/ref", "sign")
    lay_out("tree/crypto_sign/seal/m4", "sign", files={"kpqc-bench.toml": "parity = false"})
    ran = kpqc("bench -i 6 --nosize --format json --schemes-from tree")
    assert outcomes(ran) == {
        ("ref", "host"): "round trip only",
        ("ref", SIMULATOR): "host parity",
        ("m4", SIMULATOR): "round trip only",
    }
    assert set(outcomes(ran, "samples").values()) == {6}
    assert ran.row(implementation="m4", operation="verify")["hashing_percent"] > 80


def test_encryption_is_measured_and_checked(kpqc):
    lay_out("tree/crypto_kem/box/clean", "pke")
    ran = kpqc(f"{BENCH} -p {SIMULATOR}")
    assert [(r["operation"], r["status"]) for r in ran.rows] == [
        ("keygen", "ok"),
        ("encrypt", "ok"),
        ("decrypt", "ok"),
    ]
    ran = kpqc("test --checks functional,metamorphic -i 16 --schemes-from tree -p host")
    assert "2 passed, 0 failed" in ran.out, ran.out


def test_a_folder_that_disagrees_with_its_reference_fails(kpqc):
    lay_out(f"{KEM}/clean")
    other = lay_out(f"{KEM}/opt", SALT=1)
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from", other)  # the reference is found unasked
    assert ran.status == 1 and {row["implementation"] for row in ran.rows} == {"opt"}
    assert "differs from that of clean" in ran.row(operation="encaps")["reason"]
    ran = kpqc("test --checks functional -p host --schemes-from", other)
    assert "ss differs from that of clean" in ran.out


@pytest.mark.parametrize("name", [case("clean", quick=False), "m4"])
def test_a_round_trip_that_fails_leaves_no_figure(kpqc, name):
    lay_out(f"{KEM}/{name}", SALT="(unsigned char)(size_t)ss")
    ran = kpqc(f"{BENCH} -p {SIMULATOR}")
    assert ran.status == 1
    assert [(row["status"], row["mean"]) for row in ran.rows] == [("failed", None)] * 3
    assert "the round trip fails" in ran.rows[0]["reason"]


@pytest.mark.parametrize(
    ("old", "new"),
    [("EXTRA;", "sk[0] ^= rand(); sk[1] ^= rand();"), case("BYTES 24", "BYTES 25", quick=False)],
)
def test_code_whose_keys_no_seed_fixes_is_round_trip_only(kpqc, old, new):
    replace_in(lay_out(f"{KEM}/clean"), old, new)
    assert set(outcomes(kpqc(BENCH)).values()) == {"round trip only"}


def test_a_broken_reference_is_one_failed_row_and_spoils_no_other(kpqc):
    lay_out(f"{KEM}/clean", EXTRA="missing_name++")
    lay_out(f"{KEM}/opt")
    ran = kpqc(f"{BENCH} -p host")
    assert ran.status == 1
    assert (
        "'missing_name' undeclared" in ran.row(implementation="clean", operation="keygen")["reason"]
    )
    assert ran.row(implementation="opt", operation="decaps")["checked_by"] == "round trip only"
    assert kpqc("report").out.count("FAILED") == 1
    built = kpqc("build -p host --schemes-from tree")
    assert built.status == 1 and Path(built.out.strip()).name == "pair_opt.elf"


@pytest.mark.parametrize(
    "call",
    [
        case("malloc(5000)", quick=False),
        "aligned_alloc(256, 5000); if ((size_t)block % 256) return 1",
    ],
)
def test_heap_is_measured_and_printing_is_harmless(kpqc, call):
    printing = 'printf("%0300d\\300\\n", 1); fflush(stdout); fputs("noise", stderr)'
    lay_out(f"{KEM}/clean", EXTRA=f"{printing}; {ALLOCATE.format(call)}")
    ran = kpqc(BENCH)
    assert ran.status == 0, ran.err
    assert [row["heap_bytes"] for row in ran.rows] == [5000, 0, 0] * 2


def test_what_fits_is_measured_though_key_generation_does_not(kpqc):
    lay_out(f"{KEM}/m4", EXTRA=ALLOCATE.format("malloc(300000)"))
    ran = kpqc(BENCH)
    assert [row["status"] for row in ran.rows] == ["does-not-fit", "ok", "ok"], ran.err
    assert ran.rows[0]["heap_bytes"] == 300000


def test_a_nist_submission_folder_gets_our_generator(kpqc):
    """Its rng.c and its programs are left out, and its 64-bit length arrives on the M4."""
    wide = "int randombytes(unsigned char *x, unsigned long long xlen)"
    files = {
        "randombytes.h": f"{wide};",
        "rng.c": f"#include <no/such/library.h>\n{wide} {{ return 0; }}",
        "PQCgenKAT_kem.c": "int main() { return 0; }",
    }
    lay_out("submission/ref", files=files)
    ran = kpqc(f"bench {QUICKLY} -p {SIMULATOR} --schemes-from submission/ref")
    assert outcomes(ran) == {("ref", SIMULATOR): "host parity"}


def test_a_folders_own_header_gets_its_own_functions(kpqc):
    """Ours have the same names, but not its contexts."""
    files = {
        "hash/fips202.h": "int shake128(void);",
        "hash/fips202.c": "int shake128(void) { return 7; }",
        "uses.c": '#include "hash/fips202.h"\nint is_theirs(void) { return shake128() == 7; }',
    }
    lay_out(f"{KEM}/clean", files=files, EXTRA="int is_theirs(void); if (!is_theirs()) return 1")
    ran = kpqc(f"{BENCH} -p host")
    assert ran.status == 0, ran.err


@pytest.mark.parametrize(
    ("platform", "option"),
    [(HOST, ""), case(HOST, "--lto", quick=False), case(SIMULATOR, "--lto", quick=False)],
)
def test_code_with_a_keccak_of_its_own_has_no_hashing_share(kpqc, platform, option):
    """It calls ours too, which alone would be counted."""
    lay_out(f"{KEM}/used", files={"x4.c": OWN_KECCAK}, EXTRA=OWN_KECCAK_CALL)
    lay_out(f"{KEM}/unused", files={"x4.c": OWN_KECCAK})
    ran = kpqc(f"bench -i 1 --nosize --format json -p {platform} --schemes-from tree {option}")
    shares = outcomes(ran, "hashing_percent")
    assert shares["used", platform] is None and shares["unused", platform] > 0


def test_nor_has_code_with_one_in_a_static_library(kpqc, monkeypatch):
    monkeypatch.setenv("LIBRARY_PATH", str(Path.cwd()))
    Path("x4.c").write_text(OWN_KECCAK)
    output_of("sh", "-c", "gcc -c x4.c && ar rcs libx4.a x4.o")
    lay_out(f"{KEM}/used", files={"kpqc-bench.toml": 'libraries = ["x4"]'}, EXTRA=OWN_KECCAK_CALL)
    ran = kpqc("bench -i 1 --nosize --format json -p host --schemes-from tree")
    assert ran.status == 0 and outcomes(ran, "hashing_percent") == {("used", HOST): None}


def test_response_files_tell_our_common_from_the_trees_own(kpqc):
    own = {
        "fips202.h": "void sha3_256(void *, const void *, size_t);\n"
        "void shake256(void *, size_t, const void *, size_t);",
        "fips202.c": "#include <string.h>\n"
        "void sha3_256(void *out, const void *in, size_t n) { memset(out, 7, 32); }\n"
        "void shake256(void *out, size_t m, const void *in, size_t n) { memset(out, 9, m); }",
        "extra/helper.c": "void helper(void) {}",  # what we lack comes from the tree in any case
        "broken.c": "not C",
    }
    files = {f"../../../common/{name}": text for name, text in own.items()}
    lay_out(f"{KEM}/clean", files=files, EXTRA="helper(); memset(sk, 1, 24)")
    replace_in(Path(f"{KEM}/clean"), "randombytes(ct, 40)", "memset(ct, 2, 40)")
    sk, ct = b"\1" * 24, b"\2" * 40
    pk = hashlib.sha3_256(sk).digest()
    ours = {"pk": pk, "ss": hashlib.shake_256(b"\0" + pk + ct).digest(32)}
    for fields, option in ((ours, ""), ({"pk": b"\7" * 32, "ss": b"\11" * 32}, "--own-common")):
        record = {"seed": bytes(48), "sk": sk, "ct": ct, **fields}
        Path("answers.rsp").write_text(
            "count = 0\n" + "".join(f"{k} = {v.hex()}\n" for k, v in record.items())
        )
        ran = kpqc(f"test pair -p host --schemes-from tree --kat answers.rsp {option}")
        assert ran.status == 0 and "1 of 1 records" in ran.out, ran.out
    assert kpqc("test pair -p host --schemes-from tree --kat answers.rsp").status == 1
