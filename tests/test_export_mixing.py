"""Any mixture of back ends, exports and implementations is right, or does not link."""

from pathlib import Path

import pytest

import mupq
from mupq.export.layouts import library_files
from mupq.export.package import Package
from tests.exports import (
    BARE_METAL,
    M4_GCC,
    START_UP,
    cmake,
    cmake_firmware,
    example,
    export,
    sources,
    status_on_m4,
)
from tests.support import IMPLEMENTATIONS, SCHEMES, case, finished, output_of

TWO_IMPLEMENTATIONS = """
#include <string.h>
#include "kpqc_ntruplus768_clean.h"
#include "kpqc_ntruplus768_avx2.h"
static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], ct[CRYPTO_CIPHERTEXTBYTES];
int main(void) {
    uint8_t sent[CRYPTO_BYTES], received[CRYPTO_BYTES];
    int (*const encapsulate)(uint8_t *, uint8_t *, const uint8_t *) =
        __builtin_cpu_supports("avx2") ? kpqc_ntruplus768_avx2_crypto_kem_enc
                                       : kpqc_ntruplus768_clean_crypto_kem_enc;
    return kpqc_ntruplus768_clean_crypto_kem_keypair(pk, sk) || encapsulate(ct, sent, pk) ||
           kpqc_ntruplus768_clean_crypto_kem_dec(received, ct, sk) ||
           memcmp(sent, received, sizeof sent);
}
"""
BOTH_ORDERS = """
cmake_minimum_required(VERSION 3.13)
project(both C)
add_subdirectory(avx2)
add_subdirectory(clean)
add_executable(clean_first main.c clean/example/randombytes.c)
target_link_libraries(clean_first kpqc_ntruplus768_clean kpqc_ntruplus768_avx2)
add_executable(avx2_first main.c clean/example/randombytes.c)
target_link_libraries(avx2_first kpqc_ntruplus768_avx2 kpqc_ntruplus768_clean)
"""


@pytest.mark.full
def test_clean_and_avx2_of_one_set_share_a_program_that_runs_on_an_old_processor(kpqc):
    for implementation in ("clean", "avx2"):
        export(kpqc, "ntruplus768", implementation, implementation)
    Path("main.c").write_text(TWO_IMPLEMENTATIONS)
    Path("CMakeLists.txt").write_text(BOTH_ORDERS)
    cmake(".")
    for program in ("built/clean_first", "built/avx2_first"):
        output_of(program)
        output_of("qemu-x86_64", "-cpu", "Nehalem", program)

    Path("main.c").write_text(TWO_IMPLEMENTATIONS.replace("_clean_crypto", "_crypto"))
    ambiguous = finished("cc", "-c", "-Iclean/include", "-Iavx2/include", "main.c")
    assert ambiguous.returncode != 0 and "has_two_implementations_here" in ambiguous.stderr


@pytest.mark.parametrize(
    ("name", "compiler", "implementations"),
    [
        case("smaugt1", M4_GCC, ("clean", "lowstack", "m4speed", "m4stack"), quick=False),
        case("paloma128", ("cc",), ("clean", "lowstack", "avx2"), quick=False),
    ],
)
def test_no_two_implementations_define_one_symbol(kpqc, name, compiler, implementations):
    folders = [export(kpqc, name, each, each) for each in implementations]
    once = {
        (path.name if path.parent.name == "common" else path): path
        for folder in folders
        for path in sources(folder)
    }
    output_of(*compiler, "-r", "-nostdlib", *example(folders[-1]), *once.values())


def test_a_name_in_common_has_one_text_in_every_export():
    texts = {}
    for scheme in {scheme.family: scheme for scheme in SCHEMES.values()}.values():
        for name in scheme.sources:
            for path, text in library_files(Package([scheme], IMPLEMENTATIONS[name])).items():
                if path.parts[0] == "common":
                    assert texts.setdefault(path.name, text) == text, path
    assert {"kpqc_sha3.c", "kpqc_sha3_avx2.c"} <= set(texts)


@pytest.mark.parametrize(
    "flag", ["-DKPQC_PORTABLE_KECCAK", case("-mno-unaligned-access", quick=False)]
)
def test_a_flag_that_cmake_gives_the_c_alone_gives_the_known_answer(kpqc, flag):
    export(kpqc, "smaugt1", "m4stack")
    assert status_on_m4(cmake_firmware("kpqc_smaugt1", c_flags=f"-O1 {flag}")) == 0


@pytest.mark.parametrize(
    ("flag", "files"),
    [
        ("-DKPQC_PORTABLE_KECCAK", "common/kpqc_keccak_lanes*"),
        case("-DKPQC_PORTABLE_KECCAK", "*/*.S", quick=False),
        case("-DKPQC_PORTABLE_KECCAK", "src/*.c", quick=False),
        case("-mno-unaligned-access", "*/*.c", quick=False),
    ],
)
def test_files_that_disagree_about_the_back_end_do_not_link(kpqc, flag, files):
    folder = export(kpqc, "smaugt1", "m4stack")
    different = [path for path in sources(folder) if path.match(files)]
    output_of(*M4_GCC, "-c", flag, *different)
    output_of(*M4_GCC, "-c", *example(folder), START_UP, *set(sources(folder)) - set(different))
    linked = finished(*M4_GCC, *BARE_METAL, *Path().glob("*.o"))
    assert linked.returncode != 0 and "undefined reference to `kpqc_" in linked.stderr


def test_the_example_fails_if_shake_is_wrong_although_the_round_trip_works(kpqc):
    folder = export(kpqc, "smaugt1", "lowstack")
    header = folder / "common/kpqc_sha3.h"
    header.write_text(header.read_text().replace("SHAKE_SUFFIX 0x1F", "SHAKE_SUFFIX 0x1D"))
    output_of("cc", *example(folder), folder / "example/randombytes.c", *sources(folder))
    ran = finished("./a.out")
    assert ran.returncode == 2 and "known answer: WRONG" in ran.stdout


@pytest.mark.parametrize("keccak", [case("dense", quick=False), "compact"])
def test_another_keccak_passes_the_example_and_shares_nothing(kpqc, keccak):
    """The example also fails if the stack is not cleared to its depth."""
    assert kpqc(f"export smaugt1 --impl m4stack --keccak {keccak} exported").status == 0
    assert status_on_m4(cmake_firmware("kpqc_smaugt1", c_flags="-O1")) == 0
    usual = export(kpqc, "ntruplus768", "m4stack", "usual")
    shared = [*Path("exported/common").glob("*.[cS]"), *(usual / "common").glob("*.[cS]")]
    assert len({path.name for path in shared}) == len(shared)
    output_of(*M4_GCC, "-r", "-nostdlib", *shared)


@pytest.mark.parametrize("implementation", ["m4stack", case("avx2", quick=False)])
def test_exports_of_two_versions_share_no_symbol(kpqc, monkeypatch, implementation):
    back_end = IMPLEMENTATIONS[implementation].back_end
    compiler = ("cc", *back_end.keys.flags) if back_end.is_for_desktops else M4_GCC
    older = export(kpqc, "smaugt1", implementation, "older")
    monkeypatch.setattr(mupq, "__version__", "7.1.0")
    newer = export(kpqc, "ntruplus768", implementation, "newer")
    shared = [path for folder in (older, newer) for path in folder.glob("common/*.[cS]")]
    assert len({path.name for path in shared}) < len(shared)
    output_of(*compiler, "-r", "-nostdlib", *shared)
