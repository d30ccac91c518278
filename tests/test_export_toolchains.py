"""Exports give their known answers with the usual compilers and flags, or stop and say why."""

import re
from pathlib import Path

import pytest

from tests.exports import (
    FAULTED,
    M4_GCC,
    STRICT,
    cmake,
    example,
    example_status_on_m4,
    export,
    m4_compiler,
    readme_flags,
    sources,
)
from tests.support import ONE_OF_EACH_FAMILY, SCHEMES, case, finished, output_of

TRAP, NO_TRAP = "-mno-unaligned-access", "-munaligned-access"

# With the trap on, these run every assembly file, and each variant of the generated ones.
ON_THE_M4 = [
    case("ntruplus864", "m4stack", "clang", "-Os", TRAP, quick=True),
    case("ntruplus864", "m4speed", "gcc", "-O2", TRAP, quick=False),
    case("ntruplus768", "m4stack", "gcc", "-O0", TRAP, quick=False),
    case("ntruplus1152", "m4speed", "clang", "-O3", TRAP, quick=False),
    case("ntruplus-pke576", "m4stack", "gcc", "-Os", TRAP, quick=False),
    case("smaugt1", "m4stack", "clang", "-O2", TRAP, quick=False),
    case("smaugt3", "m4speed", "gcc", "-O3", TRAP, quick=False),
    case("haetae2", "m4stack", "gcc", "-Os", TRAP, quick=False),
    case("haetae3", "m4speed", "clang", "-O2", TRAP, quick=False),
    case("nccsign1", "m4stack", "clang", "-Os", TRAP, quick=False),
    case("nccsign3", "m4speed", "gcc", "-O2", TRAP, quick=False),
    case("aimer3-128f", "m4speed", "clang", "-O2", TRAP, quick=False),
    case("aimer192f", "m4stack", "gcc", "-Os", TRAP, quick=False),
    case("mqsign-lr-72-46", "m4speed", "clang", "-O2", TRAP, quick=False),
    case("paloma128", "m4stack", "clang", "-O2", TRAP, quick=False),
    case("ml-kem-1024", "m4stack", "clang", "-O2", TRAP, quick=False),
    case("haetae2", "lowstack", "clang", "-O3", NO_TRAP, quick=False),
    case("aimer3-128f", "m4stack", "clang", "-Os", NO_TRAP, quick=False),
    case("smaugt1", "m4speed", "clang", "-O2", NO_TRAP, quick=False),
]


@pytest.mark.parametrize(("name", "implementation", "compiler", "level", "access"), ON_THE_M4)
def test_known_answers_on_a_cortex_m4(kpqc, name, implementation, compiler, level, access):
    """The example's buffers are at odd addresses."""
    command = m4_compiler("clang") if compiler == "clang" else M4_GCC
    assert example_status_on_m4(export(kpqc, name, implementation), command, level, access) == 0


@pytest.mark.full
def test_the_trap_catches_one_unaligned_load(kpqc):
    folder = export(kpqc, "smaugt1", "lowstack")
    lanes = folder / "common/kpqc_keccak_lanes_m4.S"
    lanes.write_text(lanes.read_text().replace("unaligned ldr.w, r4, r1, 4", "ldr r4, [r1, #4]"))
    assert example_status_on_m4(folder, M4_GCC, TRAP) == FAULTED


@pytest.mark.parametrize(
    ("name", "implementation", "compiler", "access"),
    [("ntruplus864", "m4stack", None, TRAP), ("aimer3-128f", "m4speed", "clang", NO_TRAP)],
)
@pytest.mark.full
def test_known_answers_without_an_fpu(kpqc, name, implementation, compiler, access):
    """The example also fails if the stack is not cleared deeply enough."""
    folder = export(kpqc, name, implementation)
    assert example_status_on_m4(folder, m4_compiler(compiler, "soft"), "-O2", access) == 0


@pytest.mark.parametrize("access", [NO_TRAP, case(TRAP, quick=False)])
@pytest.mark.parametrize("name", ONE_OF_EACH_FAMILY)
def test_clang_assembles_every_file(kpqc, name, access):
    assert kpqc(f"export {name} --impl m4speed,m4stack --layout pqm4 tree").status == 0
    files = {path.name: path for path in Path("tree").rglob("*.S")}
    for core in ("-mcpu=cortex-m4 -mfloat-abi=hard", "-mcpu=cortex-m33 -mfloat-abi=soft"):
        flags = ["--target=arm-none-eabi", *core.split(), *STRICT, access]
        output_of("clang", *flags, "-c", *files.values())


def test_the_x86_assembly_builds_for_macos(kpqc):
    folder = export(kpqc, "smaugt1", "avx2")
    output_of("clang", "--target=x86_64-apple-macos11", "-c", *folder.glob("*/*.S"), "-o", "k.o")
    assert b"\0_kpqc_keccak_permute_avx2_v0_2\0" in Path("k.o").read_bytes()


CXX_PROGRAM = """
#include "{header}"
int kpqc_randombytes(uint8_t *, size_t) {{ return -1; }}
int (*nist_name)(uint8_t *, uint8_t *) = {keypair};
int (*set_name)(uint8_t *, uint8_t *) = {prefix}{keypair};
"""


@pytest.mark.parametrize("name", [*ONE_OF_EACH_FAMILY, "ntruplus-pke576"])
def test_every_public_header_gives_c_linkage_in_cxx(kpqc, name):
    scheme = SCHEMES[name]
    keypair = f"crypto_{'encrypt' if scheme.kind == 'pke' else scheme.kind}_keypair"
    for implementation, compiler in (("avx2", "clang++"), ("lowstack", "g++")):
        folder = export(kpqc, name, implementation, implementation)
        for header in [*folder.glob("include/*"), folder / "src/api.h"]:
            text = CXX_PROGRAM.format(header=header, keypair=keypair, prefix=scheme.symbol_prefix)
            Path("user.cpp").write_text(text)
            output_of(compiler, "-std=c++11", "-pedantic", *STRICT, "-c", "user.cpp")
            wanted = {"kpqc_randombytes", f"{scheme.symbol_prefix}{implementation}_{keypair}"}
            assert wanted <= set(output_of("nm", "user.o").split()), header


def test_the_header_for_pqm4_gives_c_linkage_in_cxx(kpqc):
    folder = kpqc("export paloma128 --impl clean --layout pqm4 tree").out.strip()
    Path("randombytes.h").write_text("int randombytes(uint8_t *, size_t);")
    Path("user.cpp").write_text('#include "api.h"\nauto feed = crypto_pk_stream_feed;')
    output_of("g++", *STRICT, "-I.", f"-I{folder}", "-c", "user.cpp")
    assert "kpqc_paloma128_clean_crypto_pk_stream_feed" in output_of("nm", "user.o").split()


BY_SYMBOL = """
#include <dlfcn.h>
int main(void) {
    static unsigned char pk[9000], sk[9000];
    void *library = dlopen("built/libkpqc_smaugt1.so", RTLD_NOW);
    int (*keypair)(void *, void *) = dlsym(library, "kpqc_smaugt1_crypto_kem_keypair");
    return keypair(pk, sk);
}
"""


@pytest.mark.parametrize("implementation", ["lowstack", case("avx2", quick=False)])
def test_a_shared_library_gives_the_known_answer_and_has_the_sets_names(kpqc, implementation):
    """The example's generator must replace the library's, and BY_SYMBOL has none."""
    as_packagers_do = "-DCMAKE_SHARED_LINKER_FLAGS=-Wl,-Bsymbolic-functions,-z,defs"
    cmake(export(kpqc, "smaugt1", implementation), "-DBUILD_SHARED_LIBS=ON", as_packagers_do)
    exported = output_of("nm", "-D", "--defined-only", "-j", "built/libkpqc_smaugt1.so").split()
    assert [name for name in exported if "_crypto_" not in name] == ["kpqc_randombytes"]
    assert "libkpqc_smaugt1.so" in output_of("readelf", "-d", "built/example")
    assert "known answer: right" in output_of("built/example")
    Path("user.c").write_text(BY_SYMBOL)
    output_of("cc", "user.c")
    output_of("./a.out")


HARDENING = (
    *("-O2", "-D_FORTIFY_SOURCE=3", "-fstack-protector-strong", "-fstack-clash-protection"),
    *("-fPIC", "-Wformat", "-Werror=format-security"),
)
HARDENED_LINK = ("-Wl,-z,relro,-z,now,-z,text,--fatal-warnings",)
# The flag; what it leaves in the notes; a function's first instruction.
X86_64 = ("-fcf-protection", "IBT, SHSTK", "endbr64")
AARCH64 = ("-mbranch-protection=standard", "BTI, PAC", r"bti|paciasp")
PAGE_BYTES = 4096


@pytest.mark.parametrize(
    ("name", "implementation", "compiler", "processor"),
    [
        case("smaugt1", "avx2", "gcc", X86_64, quick=True),
        case("ntruplus1152", "clean", "clang", X86_64, quick=False),
        case("haetae2", "avx2", "clang", X86_64, quick=False),
        case("aimer3-128f", "avx2", "gcc", X86_64, quick=False),
        case("nccsign1", "clean", "gcc", X86_64, quick=False),
        case("paloma128", "avx2", "gcc", X86_64, quick=False),
        case("mqsign-rr-72-46", "avx2", "clang", X86_64, quick=False),
        case("smaugt1", "lowstack", "aarch64-linux-gnu-gcc", AARCH64, quick=False),
        case("haetae2", "clean", "aarch64-linux-gnu-gcc", AARCH64, quick=False),
    ],
)
def test_hardening_holds_in_the_linked_file(kpqc, name, implementation, compiler, processor):
    flag, features, landing_pad = processor
    folder = export(kpqc, name, implementation)
    flags = [*HARDENING, flag, *STRICT]
    output_of(compiler, *flags, *readme_flags(folder), "-c", *sources(folder))
    # Debian's start-up files lack the branch notes, and would switch them off whatever ours say.
    objects = [*Path().glob("*.o"), *HARDENED_LINK]
    output_of(compiler, "-shared", "-nostartfiles", *objects, "-o", "hardened.so")
    output_of(compiler, *flags, "-pie", *example(folder), *objects, "-o", "example")

    emulator = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"] if processor is AARCH64 else []
    assert "known answer: right" in output_of(*emulator, "./example")
    assert re.search(r"Flags:.* PIE", output_of("readelf", "-d", "example"))
    assert re.search("__v?printf_chk", output_of("readelf", "-W", "--dyn-syms", "example"))
    for linked in ("example", "hardened.so"):
        described = output_of("readelf", "-W", "-l", "-d", "-n", "--dyn-syms", linked)
        assert re.search(r"GNU_STACK.* RW ", described)
        assert all(word in described for word in ("GNU_RELRO", "BIND_NOW", "__stack_chk_fail"))
    assert f"feature: {features}" in described

    code = output_of(compiler.removesuffix("clang").removesuffix("gcc") + "objdump", "-d", linked)
    public = re.findall(r" [TW] (kpqc_\w+)", output_of("nm", *Path().glob("*.o")))
    first = dict(re.findall(r"<(\w+)>:\n.*?\t.*?\t(\w+)", code))
    assert public and [f for f in public if not re.fullmatch(landing_pad, first[f])] == []
    if processor is X86_64:
        steps = [int(step, 16) for step in re.findall(r"sub +\$0x(\w{1,7}),%rsp", code)]
        assert max(steps) == PAGE_BYTES  # larger frames are made a page at a time


@pytest.mark.parametrize(
    ("implementation", "target", "reason"),
    [
        ("avx2", "x86_64-w64-mingw32", "Windows"),
        ("avx2", "x86_64-pc-windows-msvc", "Windows"),
        ("avx2", "x86_64-pc-cygwin", "Windows"),
        ("avx2", "i686-linux-gnu", "x86-64"),
        ("avx2", "x86_64-linux-gnux32", "64-bit pointers"),
        ("avx2", "aarch64-linux-gnu", "x86-64"),
        ("avx2", "x86_64-linux-gnu -mavx2 -mbmi -mbmi2", "-maes"),
        ("clean", "powerpc64-linux-gnu", "little-endian"),
        ("clean", "msp430", "32 bits"),
        ("m4stack", "thumbebv7em-none-eabihf -mcpu=cortex-m4", "little-endian"),
        ("m4stack", "thumbv7m-none-eabi", "DSP"),
        ("m4stack", "arm-none-eabi -mcpu=cortex-m33+nodsp", "DSP"),
        ("m4stack", "arm-none-eabi -mcpu=cortex-a7", "Cortex-M4"),
    ],
)
def test_an_unsupported_target_stops_at_an_error_that_says_why(
    kpqc, implementation, target, reason
):
    folder = export(kpqc, "smaugt1", implementation)
    files = [folder / "src/seeds.c", *(folder.glob("common/*.[cS]") if reason == "Windows" else [])]
    # -MG passes over the target's C library, which is not installed.
    ran = finished("clang", *f"--target={target}".split(), "-nostdinc", "-M", "-MG", *files)
    errors = re.findall(r"kpqc_supported.h:\d+:\d+: error: (.*)", ran.stderr)
    assert len(errors) == len(files) and all(reason in error for error in errors), errors
