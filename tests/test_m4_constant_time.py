"""The constant-time check of Cortex-M4 images: on planted leaks, and on our schemes."""

import io
import re
from pathlib import Path

import pytest
from elftools.elf.elffile import ELFFile

from mupq.build import elf, graph
from mupq.checks.effort import Effort
from mupq.checks.secrets import board_constant_time
from mupq.checks.secrets.board_constant_time import Examination, examine
from mupq.checks.secrets.flow import simulated
from mupq.errors import CheckError, NotRunError, RunError
from tests.fixtures.outside import lay_out, replace_in
from tests.m4_secrets import outside_session, session_in
from tests.support import (
    SCHEMES,
    SIMULATOR,
    assembly_functions,
    case,
    has_proven_depths,
    scheme_cases,
    session_of,
)

LEAKY = Path(__file__).parent / "fixtures/m4_secrets/leaky/kem.c"
PLI = rb"[\x10-\x1e]\xf9[\x00-\x0e]\xf0"


def check(folder, effort=Effort(), **fixture):  # noqa: B008
    session = outside_session(folder, "leaky", **fixture)
    return board_constant_time.check(session, effort).text


@pytest.mark.parametrize("optimisation", ["speed", case("debug", quick=False)])
def test_every_planted_leak_is_listed_by_its_line_and_nothing_else(tmp_path, optimisation):
    planted = {
        (found[1], number)
        for number, line in enumerate(LEAKY.read_text().splitlines(), 1)
        if (found := re.search(r"// finding: (\w+)", line))
    }
    with pytest.raises(CheckError) as failure:
        check(tmp_path, optimisation=optimisation, PLANTED=1)
    text = str(failure.value)
    listed = [
        re.match(r"secret (\w+) in \w+ at \S+/kem\.c:(\d+)", line) for line in text.split("\n")
    ]
    assert {(found[1], int(found[2])) for found in listed} == planted, text
    assert ", through __aeabi_uldivmod" in text and ", through memcmp" in text
    assert re.search(r"in crypto_kem_keypair .* \(keygen\)", text)


def test_their_harmless_twins_pass_for_a_real_board_too(tmp_path):
    coverage = check(tmp_path, platform="nucleo-l476rg")
    assert re.fullmatch(
        r"all [\d,]+ instructions of 2 x keygen, encaps, 4 x decaps; 2 pairs of keys on one path",
        coverage,
    )


def test_different_keys_show_a_leak_without_the_shadow(tmp_path, monkeypatch):
    monkeypatch.setattr(Examination, "findings", [])
    with pytest.raises(CheckError, match="two secret keys take different paths"):
        check(tmp_path, EXTRA="sink = table[sk[0] & sk[1] & 12 | sk[2] & 3]")


def test_an_instruction_without_a_rule_stops_the_check(tmp_path):
    with pytest.raises(RunError, match=r"cannot be followed through `ldrex r3, .* crypto_kem_dec"):
        check(tmp_path, EXTRA='__asm__ volatile("ldrex r3, [sp]" : : : "r3")')


def test_the_budget_is_stated_and_full_lifts_it(tmp_path, monkeypatch):
    monkeypatch.setattr(board_constant_time, "BUDGET", 3000)
    late_leak = {"EXTRA": "sha3_256(ss, sk, 32); sink = table[ss[0] & 15]"}
    coverage = check(tmp_path / "cut", **late_leak)
    assert coverage.startswith("only the first 3,000 instructions of keygen, encaps, 4 x decaps")
    with pytest.raises(CheckError, match="secret address in crypto_kem_dec"):
        check(tmp_path / "full", effort=Effort(full=True), **late_leak)


def test_a_board_without_a_simulator_is_not_run(tmp_path):
    with pytest.raises(NotRunError, match="no simulator of mps2-an386"):
        check(tmp_path, platform="mps2-an386")


LOOK_UP = "static volatile char table[256]; table[{}] = 1; "


@pytest.mark.parametrize(
    ("kind", "before", "secret", "operation"),
    [
        ("pke", "*clen =", "m[0]", "encrypt"),
        ("pke", "*mlen =", "sk[0]", "decrypt"),
        ("sign", "memcpy(parts", "key[31]", "sign"),
    ],
)
def test_a_leak_is_found_in_the_other_kinds(tmp_path, kind, before, secret, operation):
    folder = lay_out(tmp_path / kind / "clean", kind)
    replace_in(folder, '#include "sha2.h"', '#include "sha2.h"\n#include "crypto_declassify.h"')
    replace_in(folder, "sm[0] = 32", "crypto_declassify(whole, 64); sm[0] = 32")
    assert operation in board_constant_time.check(session_in(folder), Effort()).text
    replace_in(folder, before, LOOK_UP.format(secret) + before)
    with pytest.raises(CheckError, match=rf"^secret address in .*/{kind}\.c:\d+.*\({operation}\)$"):
        board_constant_time.check(session_in(folder), Effort())


def test_the_key_is_followed_through_a_whole_decapsulation_to_its_verdict():
    """In the timed build, where nothing is declassified."""
    session = session_of("ntruplus768", "m4stack", SIMULATOR)
    timed = session.image_for(session.platform.enlarged_target())
    found = examine(session, timed, Effort()).findings
    assert [line for line in found if re.search(r"branch in \w+family_dec .*decaps", line)]


def code_of_functions(image):
    image.build()
    return {
        (step.output.name, section.name): section.data()
        for step in image.program.elf.needs
        for section in ELFFile(io.BytesIO(step.output.read_bytes())).iter_sections()
        if section.name.startswith(".text.")
    }


@pytest.mark.parametrize(
    "name",
    [
        "ntruplus768",
        *(case(n, quick=False) for n in ("smaugt1", "haetae2", "aimer128f")),
    ],
)
def test_only_functions_that_declassify_differ_from_the_timed_image(name):
    session = session_of(name, "m4stack", SIMULATOR)
    timed = code_of_functions(session.image)
    marked = code_of_functions(simulated(session)[1])
    differing = [
        code
        for (file, function), code in marked.items()
        if code != timed.get((file, function))
        and not (file == "edge_api.c.o" and has_proven_depths(name))
    ]
    assert differing and all(re.search(PLI, code) for code in differing)


def reachable_kernels(image, operations):
    probe = image.size_probe(operations)
    graph.build([probe])
    return {symbol.name for symbol in assembly_functions(probe)}


SECRET_OPERATIONS = {
    "kem": ["keygen", "encaps", "decaps"],
    "sign": ["keygen", "sign"],
    "pke": ["keygen", "encrypt", "decrypt"],
}
LIGHT_SETS = {"ntruplus768", "smaugt1", "haetae2", "aimer128f", "nccsign1"}


@pytest.mark.parametrize(
    ("name", "implementation"),
    [
        *scheme_cases("m4speed", "m4stack", quick={"ntruplus768", "haetae2"}),
        *(
            case(name, code, quick=False)
            for name in sorted(LIGHT_SETS)
            for code in ("clean", "lowstack")
        ),
    ],
)
def test_our_schemes_pass_with_every_assembly_function_reached(name, implementation):
    scheme = SCHEMES[name]
    found = examine(*simulated(session_of(name, implementation, SIMULATOR)), Effort(full=True))
    assert found.findings == []
    assert all(found.same_paths) and (found.same_paths or scheme.kind == "sign")
    entered = set()
    for image, runs in found.by_image():
        reached = {address for _, run in runs for address in run.reached}
        entered |= {s.name for s in elf.symbols(image.program.elf.output) if s.address in reached}
    kernels = reachable_kernels(found.runs[0][1].image, SECRET_OPERATIONS[scheme.kind])
    # Only some families read less than a lane from the shared sponge.
    unused = set() if scheme.family == "haetae" else {"kpqc_keccak_read_part_m4"}
    assert kernels or not implementation.startswith("m4")  # PALOMA has no Keccak
    assert kernels - entered <= unused
