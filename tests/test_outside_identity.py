"""What outside code is beside our own, what it may link, and what its author may declare."""

import subprocess
from pathlib import Path

import pytest

from mupq.bench import on_host
from mupq.catalog.levels import known_level
from mupq.outside.discovery import discover
from mupq.outside.glance import glance
from mupq.outside.probe import probe
from mupq.outside.recipe import read_outline
from mupq.outside.schemes import examined, load_outside
from tests.fixtures.outside import QUICKLY, lay_out, replace_in
from tests.support import HOST, SIMULATOR, case, output_of
from tests.test_checks import RESPONSE

SETTINGS = "kpqc-bench.toml"
PAIR = "tree/crypto_kem/pair/clean"
TOY_API = """#include <stdint.h>
#define CRYPTO_PUBLICKEYBYTES 32
#define CRYPTO_SECRETKEYBYTES 32
#define CRYPTO_CIPHERTEXTBYTES 32
#define CRYPTO_BYTES 32
int crypto_kem_keypair(uint8_t *pk, uint8_t *sk);
int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk);
int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk);
"""
TOY_CODE = """#include <string.h>
#include "api.h"
#include "fips202.h"
#include "randombytes.h"
static void mix(uint8_t *ss, const uint8_t *pk, const uint8_t *ct) {
    uint8_t both[64] = {0};
    memcpy(both, pk, HASHED), memcpy(both + 32, ct, 32), sha3_256(ss, both, 64);
}
int crypto_kem_keypair(uint8_t *pk, uint8_t *sk) { randombytes(sk, 32); sha3_256(pk, sk, 32); return 0; }
int crypto_kem_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) { randombytes(ct, 32); mix(ss, pk, ct); return 0; }
int crypto_kem_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    uint8_t pk[32];
    sha3_256(pk, sk, 32), mix(ss, pk, ct);
    return 0;
}
"""  # noqa: E501
DAWDLE = "for (volatile int i = 0; i < 20000000; i++) {}"


def copy_of_toy(folder, hashed=32, settings=""):
    """It hashes so many bytes of the public key."""
    files = {"api.h": TOY_API, "kem.c": TOY_CODE.replace("HASHED", str(hashed)), SETTINGS: settings}
    lay_out(f"tree/crypto_kem/{folder}", files=files)


@pytest.mark.parametrize(
    ("name", "platform"), [case("clean", HOST, quick=True), case("m4", SIMULATOR, quick=False)]
)
def test_a_namesake_is_compared_with_our_set(kpqc, toys, name, platform):
    copy_of_toy(f"toy/{name}")
    copy_of_toy(f"toy/{name}short", hashed=16, settings="parity = false")
    ran = kpqc(f"bench {QUICKLY} -p {platform} --schemes-from tree")
    said = {(r["implementation"], r["same_bytes_as"], r["other_bytes_than"]) for r in ran.rows}
    assert said == {(name, "toy", None), (f"{name}short", None, "toy")}
    assert {row["level"] for row in ran.rows} == {1}
    for options in ("", "--view shares --format md", "--format pqm4"):
        text = kpqc(f"report {options}").out
        assert "same bytes as toy" in text and "bytes differ from toy" in text
    assert (
        "differ from those of toy"
        in kpqc(f"test --checks kat -p {platform} --schemes-from tree").out
    )


def test_a_namesake_is_timed_and_checked_together_with_our_set(kpqc, toys, monkeypatch):
    """Alone, a slower side would get fewer seeds, and so another mean if the scheme retries."""
    monkeypatch.setattr(on_host, "ITERATIONS", ((0.002, 5),))
    monkeypatch.setattr(on_host, "PASSES", 1)
    slow = TOY_CODE.replace("randombytes(ct, 32);", f"randombytes(ct, 32); {DAWDLE}")
    lay_out("designers/opt/toy", files={"api.h": TOY_API, "kem.c": slow.replace("HASHED", "32")})
    choice = "toy --impl clean,opt -p host --schemes-from designers/opt"
    ran = kpqc(f"bench {choice} --nohashing --nosize --format json")
    seeds = {(row["scheme"], row["implementation"], row["samples"]) for row in ran.rows}
    assert seeds == {("toy", "clean", 3), ("toy@designers", "opt", 3)}
    Path("a.rsp").write_text(RESPONSE)
    assert "2 passed, 0 failed" in kpqc(f"test {choice} --kat a.rsp").out


def test_code_for_this_cpu_alone_is_its_own_reference():
    """Or its calls would not be timed in batches, as ours are."""
    lay_out("pair/avx2")
    (scheme,) = examined(load_outside([Path("pair")], []))
    assert scheme.reference == "avx2"


def test_what_implements_a_set_must_give_its_answers(kpqc, toys):
    copy_of_toy("mine/right", settings='implements = "toy"\nname = "My Toy"')
    copy_of_toy("mine/wrong", hashed=16, settings='implements = "toy"')
    lay_out("tree/crypto_kem/mine/small", files={SETTINGS: 'implements = "toy"'})
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from tree")
    right = ran.row(implementation="right", operation="decaps")
    assert (right["checked_by"], right["same_bytes_as"]) == ("host parity", "toy")
    assert (right["display_name"], right["level"]) == ("My Toy", 1)
    wrong, small = (ran.row(implementation=n, operation="encaps") for n in ("wrong", "small"))
    assert "differs from that of the built-in toy" in wrong["reason"]
    assert "sk 24, ct 40, ss 32 bytes, and toy, which it implements, pk 32" in small["reason"]
    out = kpqc("test --checks kat -p host --impl right,wrong --schemes-from tree").out
    assert "1 passed, 1 failed" in out and "not the known answer" in out


@pytest.mark.full
@pytest.mark.parametrize(("name", "kind"), [("haetae2", "sign"), ("ntruplus768", "kem")])
def test_an_export_passes_the_cases_of_its_set(kpqc, name, kind):
    assert kpqc(f"export {name} --impl clean --layout pqm4 tree").status == 0
    Path(f"tree/crypto_{kind}/{name}/clean", SETTINGS).write_text(f'implements = "{name}"')
    ran = kpqc("test --checks kat -p host -i 1 --schemes-from tree")
    assert "1 passed, 0 failed" in ran.out and " 0 of 0 cases" not in ran.out, ran.out


def test_the_level_comes_from_settings_then_meta_then_the_name(kpqc):
    meta = {"../META.yml": "name: x\r\nclaimed-nist-level: 5\r\n"}
    lay_out("tree/crypto_kem/hqc-128/clean", files=meta | {SETTINGS: "level = 2"})
    lay_out("tree/crypto_kem/hqc-128/opt")
    lay_out("tree/crypto_kem/hqc-192/clean")
    lines = kpqc("list hqc-* --schemes-from tree").out.splitlines()[2:5]
    assert [line.split()[1] for line in lines] == ["2", "5", "3"]
    names = ("ML-DSA-44", "falcon-padded-1024", "sphincs-sha2-192f-simple", "hqc-1", "mine")
    assert list(map(known_level, names)) == [2, 5, 3, 0, 0]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('implements = "smaug1"', "the nearest is 'smaugt1'"),
        ("level = 6", "level: it should be less than or equal to 5"),
        ('libraries = ["-lcrypto"]', "what follows the linker's -l"),
        ('public = ["*"]', "a function's whole name"),
    ],
)
def test_a_wrong_declaration_is_a_wrong_call(kpqc, text, message):
    lay_out(PAIR, files={SETTINGS: text})
    ran = kpqc("list --schemes-from tree")
    assert ran.status == 2 and message in ran.err


def test_naming_no_outside_scheme_is_noted(kpqc, toys):
    lay_out(PAIR)
    ran = kpqc("build toy --impl clean -p host --schemes-from tree")
    assert ran.status == 0 and "no scheme of --schemes-from is chosen; it has pair" in ran.err


def test_each_scheme_gets_the_implementations_that_it_has(kpqc, toys):
    lay_out("tree/crypto_kem/pair/opt")
    ran = kpqc(f"bench toy pair --impl clean,opt {QUICKLY} -p host --schemes-from tree")
    assert {(r["scheme"], r["implementation"]) for r in ran.rows} == {
        ("toy", "clean"),
        ("pair", "opt"),
    }
    ran = kpqc("bench toy pair --impl opt,m4speed --schemes-from tree")
    assert ran.status == 2 and "none of toy, pair has m4speed" in ran.err


@pytest.mark.parametrize(
    "files",
    [
        {SETTINGS: 'libraries = ["resolv"]'},
        case({"Makefile": "LDLIBS = -lresolv -lnot_there"}, quick=False),
    ],
)
def test_host_code_links_system_libraries(kpqc, files):
    lay_out(PAIR, files=files, EXTRA="extern unsigned ns_get16(const void *); ns_get16(sk)")
    ran = kpqc(f"bench {QUICKLY} -p host --schemes-from tree")
    assert ran.status == 0 and "host libraries (resolv)" in ran.rows[0]["security_status"], ran.err


def test_a_changed_static_library_is_linked_and_measured_anew(kpqc, monkeypatch):
    monkeypatch.setenv("LIBRARY_PATH", str(Path.cwd()))
    lay_out(PAIR, files={SETTINGS: 'libraries = ["mine"]'}, EXTRA="int f(void); if (f()) return 1")
    for status in (0, 1):
        Path("f.c").write_text(f"int f(void) {{ return {status}; }}")
        subprocess.run("gcc -c f.c && ar rcs libmine.a f.o", shell=True, check=True)
        assert kpqc(f"bench {QUICKLY} -p host --schemes-from tree --resume").status == status


def test_cxx_is_compiled_and_its_heap_counted(kpqc):
    code = 'extern "C" void work() { char *volatile block = new char[700]; delete[] block; }'
    lay_out(PAIR, files={"work.cpp": code}, EXTRA="void work(void); work()")
    ran = kpqc(f"bench {QUICKLY} --schemes-from tree")
    assert [row["heap_bytes"] for row in ran.rows] == [700, 0, 0] * 2, ran.err


@pytest.mark.parametrize(
    ("spoilt", "status"),
    [case("mov r0, sp\nvmov s16, r0", 1, quick=False), ("mov r5, sp", 1), ("", 0)],
)
def test_assembly_must_preserve_registers_only_towards_c(kpqc, spoilt, status):
    code = f""".syntax unified\n.thumb\n.global work, helper\n.thumb_func
work: push {{r4, lr}}\nbl helper\n{spoilt}\npop {{r4, pc}}
.thumb_func
helper: mov r4, sp\nbx lr\n"""
    lay_out("tree/crypto_kem/pair/m4", files={"work.S": code}, EXTRA="void work(void); work()")
    ran = kpqc(f"test --checks memory -i 1 -p {SIMULATOR} --schemes-from tree")
    assert ran.status == status, ran.out
    assert not status or f"preserve {spoilt.split()[-2][:-1]}) in work" in ran.out


def test_inline_assembly_may_call_with_its_own_convention(kpqc):
    code = ".syntax unified\n.thumb\n.global work\n.thumb_func\nwork: mov r5, sp\nbx lr\n"
    call = '__asm__ volatile("bl work" ::: "r5", "lr")'
    lay_out("tree/crypto_kem/pair/m4", files={"work.S": code}, EXTRA=call)
    ran = kpqc(f"test --checks memory -i 1 -p {SIMULATOR} --schemes-from tree")
    assert ran.status == 0, ran.out


@pytest.mark.parametrize("platform", [case(SIMULATOR, quick=True), case(HOST, quick=False)])
def test_only_findings_in_public_functions_are_accepted(kpqc, platform):
    code = """static volatile unsigned char table[256];
static inline void inner(const unsigned char *sk) { table[sk[1]]++; }
void outer(const unsigned char *sk) { table[sk[0]]++; inner(sk); }"""
    extra = "void outer(const unsigned char *); randombytes(sk, 24); outer(sk)"
    folder = lay_out(PAIR, files={"leak.c": code, SETTINGS: 'public = ["outer"]'}, EXTRA=extra)
    line = f"test --checks constant-time -i 1 -p {platform} --schemes-from tree"
    ran = kpqc(line)
    assert ran.status == 1 and "leak.c:2" in ran.out and "public: 1 in outer" in ran.out, ran.out
    (folder / SETTINGS).write_text('public = ["outer", "inner", "idle"]')
    ran = kpqc(line)
    assert ran.status == 0 and "1 in outer, 1 in inner, 0 in idle" in ran.out, ran.out
    assert "stands" not in ran.err


@pytest.mark.parametrize("size", ["40", "(81 / 2 + 0x0)", "sizeof(char[40])", "((0 - 3) / 2 + 41)"])
def test_a_glance_reads_sizes_as_the_compiler_does(size):
    replace_in(lay_out(PAIR), "BYTES 40", f"BYTES {size}")
    outline = read_outline(discover(Path(PAIR))[0][0], own_common=False)
    assert glance(outline).sizes == probe(outline).sizes
    assert glance(outline).sizes["ct"] == 40


def test_provenance_has_the_command_and_the_commits_but_no_path(kpqc):
    folder = lay_out(PAIR)
    git = ["git", "-C", "tree", "-c", "user.name=x", "-c", "user.email=x@example.org"]
    for words in ("init -q", "add .", "commit -q -m x"):
        output_of(*git, *words.split())
    commit = output_of(*git, "rev-parse", "HEAD").strip()
    line = f"bench {QUICKLY} -p host --shard 1/1 --results={Path('kept').absolute()} --schemes-from"
    assert kpqc(line, folder).rows[0]["provenance"]["tree_commit"] == commit
    replace_in(folder, "EXTRA;", "EXTRA; ")
    provenance = kpqc(line, folder).rows[0]["provenance"]
    assert provenance["tree_commit"] == f"{commit}-dirty"
    assert provenance["command"].endswith(f"--shard 1/1 --results=kept --schemes-from {PAIR}")
