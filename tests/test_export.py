"""Exports are built as a user would: outside the repository, with nothing of ours."""

import re
from pathlib import Path

import pytest

from mupq import paths
from mupq.build import elf
from mupq.catalog.selection import default_schemes
from mupq.export.layouts import library_files, pqm4_files
from mupq.export.package import Package
from tests.exports import cmake, example, export, sources
from tests.support import (
    CORTEX_M4_GCC,
    IMPLEMENTATIONS,
    SCHEMES,
    SIMULATOR,
    case,
    finished,
    output_of,
)

RECOMMENDED = [scheme.name for scheme in default_schemes(list(SCHEMES.values()))]
FIRST_SETS = {(scheme.family, scheme.kind): name for name, scheme in reversed(SCHEMES.items())}
FAMILIES = sorted({*RECOMMENDED, *FIRST_SETS.values()})
# test_export_package.py builds ntruplus768 and haetae2 for both.
ON_THE_HOST, IN_A_FIRMWARE = ("smaugt1", "aimer3-128f"), ("aimer3-128f",)
M4_FLAGS = " ".join(CORTEX_M4_GCC.flags)
FIRMWARE = """
cmake_minimum_required(VERSION 3.13)
project(firmware C)
add_subdirectory(exported)
add_executable(firmware exported/example/main.c random.c)
target_link_libraries(firmware PRIVATE {library} -nostartfiles -Wl,-e,main,--gc-sections)
"""
RANDOM = "int kpqc_randombytes(unsigned char *out, unsigned length) { return out && length; }"


def cases(*implementations, quick):
    def is_quick(name, implementation):
        return name in quick and implementation == implementations[0]

    return [
        case(name, each, quick=is_quick(name, each))
        for name in FAMILIES
        for each in implementations
        if each in SCHEMES[name].sources
    ]


@pytest.mark.parametrize(
    ("name", "implementation"), cases("clean", "lowstack", "avx2", quick=ON_THE_HOST)
)
def test_the_example_runs_on_the_host(kpqc, name, implementation):
    export(kpqc, name, implementation, "my export")
    cmake("my export", "-DCMAKE_C_FLAGS=-Wall -Wextra -Werror")
    assert "known answer: right" in output_of("built/example")
    files = [path for path in Path("my export").rglob("*") if path.is_file()]
    assert not any(str(paths.ROOT) in path.read_text() or path.is_symlink() for path in files)
    assert Path("my export/LICENSE").read_text() == (paths.ROOT / "LICENSE").read_text()


@pytest.mark.parametrize(
    ("name", "implementation"), cases("m4stack", "m4speed", "clean", quick=IN_A_FIRMWARE)
)
def test_a_firmware_links_with_only_its_own_randombytes(kpqc, name, implementation):
    assert kpqc(f"export {name} --impl {implementation} exported").status == 0
    Path("CMakeLists.txt").write_text(FIRMWARE.format(library=SCHEMES[name].symbol_prefix[:-1]))
    Path("random.c").write_text(RANDOM)
    cmake(
        ".",
        "-DCMAKE_SYSTEM_NAME=Generic",
        "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
        f"-DCMAKE_C_COMPILER={CORTEX_M4_GCC.compiler}",
        f"-DCMAKE_C_FLAGS={M4_FLAGS} -Wall -Wextra -Werror",
    )
    linked = {symbol.name for symbol in elf.symbols(Path("built/firmware"))}
    hashing = "kpqc_lsh512_finish" if SCHEMES[name].family == "paloma" else "kpqc_keccak_permute"
    assert {f"{hashing}_m4_v0_2", "kpqc_randombytes"} <= linked and "malloc" not in linked


@pytest.mark.parametrize(
    ("name", "implementation"),
    [
        case(name, "m4stack", quick=name == "nccsign1")  # which has no contexts
        for name in FAMILIES
        if SCHEMES[name].kind != "pke"
    ],
)
def test_the_pqm4_layout_gives_the_built_in_answers(kpqc, name, implementation):
    """It is read back by pqm4's conventions, and must agree with clean, exported beside it."""
    folders = kpqc(f"export {name} --impl clean,{implementation} --layout pqm4 tree").out.split()
    holder = f"tree/crypto_{SCHEMES[name].kind}/{name}"
    assert folders == [f"{holder}/clean", f"{holder}/{implementation}"]
    assert not any(path.is_dir() for path in Path(holder).glob("*/*"))
    ran = kpqc(
        f"test --checks functional -o debug -p {SIMULATOR} --impl {implementation}"
        " --schemes-from tree"
    )
    assert ran.status == 0 and "host parity with clean" in ran.out, ran.out


STREAMED = """
#include HEADER
static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], sig[CRYPTO_BYTES];
int main(void) {
    crypto_pk_stream stream;
    size_t length;
    return crypto_sign_keypair(pk, sk) || crypto_sign_signature(sig, &length, pk, 9, sk) ||
           crypto_sign_verify_begin(&stream, sig, length) ||
           crypto_pk_stream_feed(&stream, pk, 1001) ||
           crypto_pk_stream_feed(&stream, pk + 1001, sizeof pk - 1001) ||
           crypto_sign_verify_finish(&stream, pk, 9);
}
"""


@pytest.mark.parametrize(
    ("implementation", "headers"),
    [
        case("lowstack", ["include/kpqc_mqsign_rr_72_46.h", "src/api.h"], quick=True),
        case("lowstack,avx2", ["include/kpqc_mqsign_rr_72_46.h"], quick=False),
    ],
)
def test_an_export_takes_its_key_in_pieces(kpqc, implementation, headers):
    cmake(export(kpqc, "mqsign-rr-72-46", implementation))
    Path("streamed.c").write_text(STREAMED)
    for header in headers:
        library = Path().glob("built/*.a")
        output_of(
            "cc", "-fstack-protector-all", f'-DHEADER="exported/{header}"', "streamed.c", *library
        )
        output_of("./a.out")


def test_an_export_needs_no_bare_randombytes_and_runs_as_outside_code(kpqc):
    kpqc("export ntruplus768 --impl lowstack exported")
    output_of("cc", "-c", *Path().glob("exported/src/*.c"))
    assert "randombytes" not in output_of("nm", *Path().glob("*.o")).split()
    ran = kpqc("test --checks functional -o debug -p host --schemes-from exported/src")
    assert ran.status == 0, ran.out + ran.err


@pytest.mark.parametrize("header", ["include/kpqc_mqsign_rr_72_46.h", "src/api.h"])
def test_ignoring_a_result_draws_a_warning(kpqc, header):
    kpqc("export mqsign-rr-72-46 --impl lowstack exported")
    text = output_of("cc", "-E", "-P", f"exported/{header}")
    functions = re.findall(r"(.*)\bint kpqc_\w+_crypto_\w+\(", text)
    assert len(functions) >= 9 and all("warn_unused_result" in start for start in functions)


def test_two_exports_share_one_program(kpqc):
    for name in ("ntruplus768", "ntruplus864"):
        kpqc(f"export {name} --impl lowstack {name}")
    Path("both.c").write_text(
        '#define KPQC_NO_NIST_NAMES\n#include "ntruplus768/include/kpqc_ntruplus768.h"\n'
        '#include "ntruplus864/include/kpqc_ntruplus864.h"\n'
        "uint8_t pk[KPQC_NTRUPLUS864_PUBLICKEYBYTES], sk[KPQC_NTRUPLUS864_SECRETKEYBYTES];\n"
        "int main(void) { return kpqc_ntruplus768_crypto_kem_keypair(pk, sk) |"
        " kpqc_ntruplus864_crypto_kem_keypair(pk, sk); }"
    )
    sources = [*Path().glob("*/src/*.[cS]"), *Path().glob("ntruplus768/common/*.[cS]")]
    output_of(
        "cc", "both.c", "ntruplus768/example/randombytes.c", "-Intruplus768/include", *sources
    )
    output_of("./a.out")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("ntruplus768 haetae2 --impl clean", "DIR is missing after haetae2"),
        ("smaugt1 --impl clean,lowstack out", "cannot choose at run time among clean, lowstack"),
        ("smaugt1 --impl clean --impl m4speed out", "or clean or lowstack with avx2"),
        ("smaugt1 --impl avx2,m4speed out", "cannot choose"),
        ("smaugt1 --impl clean,lowstack,avx2 out", "cannot choose"),
        ("smaugt1 --impl clean,avx2 --keccak dense out", "does not apply to avx2"),
        ("smaugt1 --impl clean --float-abi soft out", "do not apply"),
        ("smaugt1 --impl m4stack --board-cc gcc out", "cannot compile for a Cortex-M4"),
        ("smaugt1 smaugt3 --impl clean --layout pqm4 out/crypto_kem/a/b", "give the pqm4 tree"),
        ("haetae2 smaugt1 --impl clean --layout pqm4 used", "smaugt1/clean is not empty"),
        ("ntruplus768 out", "--impl"),
        ("ntruplus768 --impl clean used", "not empty"),
        ("ntruplus768 --impl clean used/notes", "cannot write"),
        ("ntruplus768 --impl avx2 --layout pqm4 out", "cannot run avx2"),
        ("ntruplus-pke576 --impl clean --layout pqm4 out", "no place for an encryption"),
        ("haetae2 --impl clean --layout pqm4 out/crypto_kem/a/b", "belongs under crypto_sign"),
    ],
)
def test_wrong_calls_write_nothing(kpqc, line, message):
    Path("used/crypto_kem/smaugt1/clean/mine").mkdir(parents=True)
    Path("used/notes").write_text("mine")
    before = sorted(Path().rglob("*"))
    ran = kpqc(f"export {line}")
    assert ran.status == 2 and message in ran.err
    assert sorted(Path().rglob("*")) == before and Path("used/notes").read_text() == "mine"


def test_the_example_finds_a_shallow_clearing_and_names_a_depth_that_does(kpqc):
    folder = export(kpqc, "smaugt1", "lowstack")
    (edge,) = folder.glob("src/*edge_api.c")
    output_of("cc", "-c", *example(folder), *sources(folder))

    def with_depth(depth):
        output_of("cc", "-c", f"-DKPQC_CLEAR_STACK_BYTES={depth}", edge)
        output_of("cc", *Path().glob("*.o"))
        return finished("./a.out")

    shallow = with_depth(256)
    assert shallow.returncode == 3 and "known answer: right" in shallow.stdout
    assert with_depth(re.search(r"_BYTES=(\d+)", shallow.stdout)[1]).returncode == 0


@pytest.mark.parametrize(
    ("name", "implementation"),
    [case("smaugt1", "lowstack", quick=False), case("aimer3-256s", "avx2", quick=False)],
)
def test_the_readme_has_the_stack_that_the_example_measures(kpqc, name, implementation):
    folder = export(kpqc, name, implementation)
    output_of("cc", "-O3", *example(folder), *sources(folder))
    used = re.findall(r"(\d+) bytes of stack", output_of("./a.out"))
    desktop = (folder / "README.md").read_text().partition("On a desktop")[2]
    stated = re.findall(r"^\| [\w ]+ \| ([\d,]+) bytes", desktop.replace(",", ""), re.MULTILINE)
    assert len(used) == 3
    for measured, need in zip(map(int, used), map(int, stated), strict=True):
        assert measured <= need < 1.1 * measured + 8192


@pytest.mark.parametrize("layout", [pqm4_files, lambda s, code: library_files(Package([s], code))])
def test_an_export_tells_its_own_needs_and_names_no_other_set(layout):
    def told(name, implementation):
        files = layout(SCHEMES[name], IMPLEMENTATIONS[implementation])
        read = [p for p in files if p.name in ("README.md", "api.h") or p.parts[0] == "include"]
        return "\n".join(files[path] for path in read)

    aimer = told("aimer3-128f", "m4stack")
    assert all(words in aimer for words in ("bytes of stack", "FPU context", "## Constant time"))
    assert "forge" not in aimer and "AIM2" not in aimer and "forgery" in told("aimer128f", "clean")
    assert "scratch space, so" in aimer and "scratch space, so" not in told("aimer3-128f", "clean")
    assert "malleable" not in told("ntruplus768", "clean")
    assert "3457 or more is refused" in told("ntruplus768", "clean")
    assert "3457 or more is refused" not in told("ntruplus576", "clean")


def test_a_broken_set_carries_its_warning(kpqc):
    assert "warning: aimer128f is benchmark only" in kpqc("export aimer128f --impl clean out").err
    assert "Status: benchmark only" in Path("out/include/kpqc_aimer128f.h").read_text()
