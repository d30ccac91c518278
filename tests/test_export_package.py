"""Several sets and a choice at run time, as one library that is installed."""

import os
import re
import shlex
from pathlib import Path

import ninja
import pytest

from mupq.build import library
from tests.exports import (
    BARE_METAL,
    CMAKE,
    M4_GCC,
    START_UP,
    STRICT,
    cmake,
    export,
    readme_flags,
    sources,
    status_on_m4,
)
from tests.support import IMPLEMENTATIONS, PROGRAMS, SCHEMES, case, finished, output_of

SETS = "ntruplus768 haetae2"
NEHALEM = ("qemu-x86_64", "-cpu", "Nehalem")
EXCHANGE = PROGRAMS / "exchange.c"
NOT_GENUINE = 2
SERVER = """
cmake_minimum_required(VERSION 3.13)
project(server CXX)
find_package(kpqc REQUIRED)
add_executable(server exchange.cpp)
target_link_libraries(server PRIVATE kpqc::kpqc)
"""


def installed(folder, *settings):
    """The prefix has been moved since."""
    cmake(folder, "-DCMAKE_INSTALL_LIBDIR=lib", *settings)
    output_of(CMAKE, "--install", "built", "--prefix", "first prefix")
    return Path("first prefix").rename("moved prefix").resolve()


def check_examples(wanted, *emulator):
    examples = list(Path("built").glob("example*"))
    for said in (output_of(*emulator, example) for example in examples):
        assert f"deep enough\nknown answer: right\nimplementation: {wanted}\n" in said
    assert examples


def check_symbols(prefix):
    declared = {
        name
        for header in prefix.glob("include/*")
        for name in re.findall(r"^[^/#].*\b(kpqc_\w+)\(", header.read_text(), re.MULTILINE)
    }
    listed = output_of("nm", "-D", "--defined-only", "-j", prefix / "lib/libkpqc.so")
    assert set(listed.split()) == declared > {"kpqc_haetae2_crypto_sign_signature_derand"}


def servers(prefix, compiler):
    """In C through pkg-config, and in C++ through CMake. Neither brings a generator."""
    environment = os.environ | {"PKG_CONFIG_PATH": str(prefix / "lib/pkgconfig")}
    flags = shlex.split(output_of("pkg-config", "--cflags", "--libs", "kpqc", env=environment))
    output_of(compiler, *STRICT, EXCHANGE, *flags, f"-Wl,-rpath,{prefix}/lib", "-o", "server")
    Path("user").mkdir()
    Path("user/CMakeLists.txt").write_text(SERVER)
    Path("user/exchange.cpp").write_text(EXCHANGE.read_text())
    cmake("user", f"-DCMAKE_PREFIX_PATH={prefix}")
    return "./server", "built/server"


def firmware(folder):
    flags = [*STRICT, *readme_flags(folder), f"-I{folder}/include", "--specs=rdimon.specs"]
    output_of(*M4_GCC, *flags, *BARE_METAL, EXCHANGE, START_UP, *sources(folder), "-o", "firmware")
    return "firmware"


@pytest.mark.parametrize(
    ("shared", "compiler", "generator", "level"),
    [
        case("ON", "gcc", "Ninja", "-O0", quick=True),
        case("OFF", "clang", "Unix Makefiles", "-O2", quick=False),
    ],
)
def test_an_installed_library_talks_with_a_cortex_m4(
    kpqc, monkeypatch, shared, compiler, generator, level
):
    monkeypatch.setenv("PATH", ninja.BIN_DIR, prepend=os.pathsep)
    prefix = installed(
        export(kpqc, SETS, "clean,avx2", "my export"),
        f"-G{generator}",
        f"-DBUILD_SHARED_LIBS={shared}",
        f"-DCMAKE_C_COMPILER={compiler}",
        f"-DCMAKE_C_FLAGS={level} {' '.join(STRICT)}",
    )
    check_examples("avx2")
    check_examples("clean", *NEHALEM)
    if shared == "ON":
        check_symbols(prefix)
    Path("built").rename("gone")

    in_c, in_cxx = servers(prefix, compiler)
    device = firmware(export(kpqc, SETS, "m4speed", "device"))
    for server in ([in_c], [*NEHALEM, in_cxx], [in_cxx]):
        output_of(*server)
        assert status_on_m4(device) == 0
    letter = Path("letter").read_bytes()
    assert letter[0] == 6
    Path("letter").write_bytes(b"\7" + letter[1:])
    assert finished(in_c).returncode == status_on_m4(device) == NOT_GENUINE


WHICH = """
#include <stdio.h>
#include "kpqc_smaugt1.h"
int main(void) { return fputs(kpqc_smaugt1_implementation(), stdout) < 0; }
"""


def test_the_choice_needs_every_feature_and_the_systems_support(kpqc):
    export(kpqc, "smaugt1", "avx2,lowstack")
    Path("which.c").write_text(WHICH)
    alone = ("-ffunction-sections", "-Wl,--gc-sections", "exported/src/kpqc_smaugt1.c")
    output_of("cc", "-O1", "-Iexported/include", "which.c", *alone)

    def chosen(processor):
        return output_of("qemu-x86_64", "-cpu", processor, "./a.out")

    assert chosen("Haswell") == "avx2"
    listed = IMPLEMENTATIONS["avx2"].back_end.keys.cpu_features
    lacking = [f"-{feature}" for feature in [*listed, "xsave", "avx", "popcnt"]]
    assert {chosen(f"Haswell,{each}") for each in [*lacking, "level=6"]} == {"lowstack"}


@pytest.mark.full
def test_on_aarch64_the_portable_code_is_built_alone(kpqc):
    cmake(
        export(kpqc, "smaugt1", "clean,avx2"),
        "-DCMAKE_SYSTEM_NAME=Linux",
        "-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc",
        f"-DCMAKE_C_FLAGS={' '.join(STRICT)}",
        "-DBUILD_SHARED_LIBS=ON",
    )
    check_examples("clean", "qemu-aarch64", "-L", "/usr/aarch64-linux-gnu")


@pytest.mark.full
@pytest.mark.parametrize(("flags", "status"), [("-O2", 0), ("-O2 -DKPQC_CLEAR_STACK_BYTES=0", 1)])
def test_no_secret_is_left_behind_the_choice(kpqc, monkeypatch, flags, status):
    """To `test`, the installed library is a system library that outside code calls. Without the
    clearing it must find something."""
    settings = "-DBUILD_SHARED_LIBS=ON", f"-DCMAKE_C_FLAGS={flags}"
    prefix = installed(export(kpqc, "smaugt1", "clean,avx2"), *settings)
    folder = Path("caller/ref")
    folder.mkdir(parents=True)
    (folder / "api.h").write_text((prefix / "include/kpqc_smaugt1.h").read_text())
    (folder / "empty.c").write_text("typedef int not_an_empty_file;")
    (folder / "kpqc-bench.toml").write_text('libraries = ["kpqc_smaugt1"]')
    for variable in ("LIBRARY_PATH", "LD_LIBRARY_PATH"):
        monkeypatch.setenv(variable, str(prefix / "lib"))
    ran = kpqc("test --checks residue -p host --schemes-from caller/ref")
    assert ran.status == status and ("of stack" in ran.out) == bool(status), ran.out + ran.err


@pytest.mark.full
def test_the_readme_proves_each_sets_stack_for_the_users_abi(kpqc):
    assert kpqc("export smaugt1 ntruplus768 --impl m4stack --float-abi soft out").status == 0
    proven = Path("out/README.md").read_text().partition("## Proven stack")[2]
    assert "-mfloat-abi=soft" in proven
    assert len(set(re.findall(r"`crypto_kem_dec` \| ([\d,]+) ", proven))) == 2


def test_the_public_state_for_a_key_in_pieces_has_each_implementations_size():
    for scheme in (each for each in SCHEMES.values() if each.streams_public_key):
        for name in scheme.sources:
            size = f"sizeof(crypto_pk_stream) == {scheme.pk_stream_bytes[name]}"
            Path("size.c").write_text(f'#include "api.h"\n_Static_assert({size}, "{name}");')
            flags = library.scheme_flags(scheme, IMPLEMENTATIONS[name])
            output_of("cc", "-fsyntax-only", *flags, "size.c")


def test_two_sets_cannot_both_have_the_nist_names(kpqc):
    """In an installed header, a compiler would not even warn of CRYPTO_BYTES changing."""
    export(kpqc, SETS, "clean")
    Path("both.c").write_text('#include "kpqc_haetae2.h"\n#include "kpqc_ntruplus768.h"\n')
    ran = finished("cc", "-fsyntax-only", "-isystem", "exported/include", "both.c")
    assert ran.returncode != 0 and "define KPQC_NO_NIST_NAMES" in ran.stderr
