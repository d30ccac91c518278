"""--board-cc and --float-abi, from the command line to the stored rows."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from mupq.build import probes, proven_depths
from mupq.build.board_toolchain import toolchain_of
from mupq.catalog.cores import default_core
from mupq.checks.effort import Effort
from mupq.checks.secrets.board_constant_time import examine
from mupq.checks.secrets.flow import simulated
from mupq.results import checks, store
from mupq.run.stored import outdated
from tests.fixtures.outside import lay_out
from tests.m4_secrets import outside_session
from tests.support import (
    CORTEX_M4_GCC,
    ONE_OF_EACH_FAMILY,
    PROGRAMS,
    SCHEMES,
    SIMULATOR,
    case,
    output_of,
    session_of,
    simulator_with,
)

BENCH = f"bench -p {SIMULATOR} -i 1 --nohashing --nosize --format json"
CLANG_WITHOUT_FPU = "--board-cc clang --float-abi soft"
MOST_MORE_CYCLES, MOST_MORE_BYTES = 0.15, 128  # without an FPU


def own_rows(ran):
    assert ran.status == 0, ran.err
    rows = [row for row in ran.rows if row["platform"] == SIMULATOR]
    return sorted(rows, key=lambda row: (row["implementation"], row["operation"]))


@pytest.mark.parametrize(
    ("float_abi", "last_flags"),
    [
        (None, "-mfloat-abi=hard -mfpu=fpv4-sp-d16"),
        ("hard", "-mfloat-abi=hard -mfpu=fpv4-sp-d16"),
        ("softfp", "-mfloat-abi=softfp -mfpu=fpv4-sp-d16"),
        ("soft", "-mfloat-abi=soft"),
    ],
)
def test_the_abi_takes_the_place_of_the_cores_own(float_abi, last_flags):
    flags = toolchain_of(default_core(), None, float_abi).flags
    assert " ".join(flags) == f"-mcpu=cortex-m4 -mthumb {last_flags}"


def test_they_make_a_set_up_of_its_own(kpqc):
    line = f"{BENCH} smaugt1 --impl m4stack"
    usual = own_rows(kpqc(f"{line} --results usual"))
    ran = kpqc(f"{line} --results other {CLANG_WITHOUT_FPU}")
    for before, row in zip(usual, own_rows(ran), strict=True):
        assert "clang" in row["setup"]["compiler"] and "-mfloat-abi=soft" in row["setup"]["flags"]
        assert row["provenance"]["build_id"] != before["provenance"]["build_id"]
        assert row["checked_by"] == "host parity"
        assert row["stack_bytes"] == row["stack_bound_bytes"] < before["stack_bytes"] + 128
    said = " ".join(kpqc("report --results other").out.split())
    assert re.search(r"clang version \S+ .*-O3 -mfloat-abi=soft", said)
    assert kpqc("compare usual other").status == 2

    rows = store.load(Path("other"))[0]
    older = [replace(r, provenance=replace(r.provenance, source_digest="0")) for r in rows]
    assert outdated([*rows, *older], [SCHEMES["smaugt1"]]) == older

    image = session_of("smaugt1", "m4stack", simulator_with("clang", "soft")).image
    assert "\tv" not in output_of("arm-none-eabi-objdump", "-d", image.program.elf.output)


def test_a_function_without_a_proof_keeps_the_depth_of_an_export():
    shapes = CORTEX_M4_GCC.compile(PROGRAMS / "stack_shapes.c", ["-O1"])
    probe = probes.link(CORTEX_M4_GCC, [shapes], ["leaf", "recursive"], [])
    proven_depths.write(probe.output, Path("depths"), ["A=leaf=999", "B=recursive=999"])
    assert proven_depths.read(Path("depths")) == {"A": 128, "B": 999}


@pytest.mark.full
def test_another_gcc_is_the_one_that_is_called(kpqc, toys):
    Path("mycc").write_text(
        f'#!/bin/sh\n[ "$1" = --version ] && echo My GCC || exec {CORTEX_M4_GCC.compiler} "$@"'
    )
    Path("mycc").chmod(0o755)
    rows = own_rows(kpqc(f"{BENCH} toy --impl clean --board-cc ./mycc --float-abi softfp"))
    assert {row["setup"]["compiler"] for row in rows} == {"My GCC"}
    assert "My GCC" in kpqc("doctor --board-cc ./mycc").out


@pytest.mark.parametrize("options", [CLANG_WITHOUT_FPU, case("--float-abi softfp", quick=False)])
def test_the_checks_of_secrets_run_on_that_build(kpqc, options):
    where = f"-p {SIMULATOR} --checks constant-time,residue"
    ran = kpqc(f"test smaugt1 --impl m4stack {where} {options}")
    found = checks.load([Path("results")])[0]
    assert [check.status for check in found] == ["passed"] * 2, ran.out
    assert all(f"-mfloat-abi={options.split()[-1]}" in each.setup.flags.split() for each in found)


@pytest.mark.full
def test_leaks_of_outside_code_are_found_in_clangs_build(tmp_path):
    session = outside_session(tmp_path, "leaky", platform=simulator_with("clang"), PLANTED=1)
    findings = examine(*simulated(session), Effort()).findings
    assert {line.split()[1] for line in findings} == {"branch", "address", "division"}


@pytest.mark.full
def test_clang_takes_an_outside_tree_with_assembly_that_only_gcc_knows(kpqc):
    files = {
        "helper.s": ".syntax unified\n.thumb\nstr.w r0, [r1], #4\n",
        "more.cpp": '#include <stdint.h>\nextern "C" uint32_t more() { return 1; }\n',
        "../../../common/broken.c": "int broken(void) { return nonsense; }\n",
    }
    lay_out("tree/crypto_kem/mine/m4", files=files)
    rows = own_rows(kpqc(f"{BENCH} --schemes-from tree {CLANG_WITHOUT_FPU}"))
    assert [row["status"] for row in rows] == ["ok"] * 3


@pytest.mark.full
@pytest.mark.parametrize("name", ONE_OF_EACH_FAMILY)
def test_no_fpu_costs_little(kpqc, name):
    line = f"{BENCH} {name} --impl m4speed,m4stack"
    hard, soft = (own_rows(kpqc(f"{line} --float-abi {a} --results {a}")) for a in ("hard", "soft"))
    assert any(row["mean"] for row in soft)  # what does not fit has none
    for before, row in zip(hard, soft, strict=True):
        assert (row["mean"] or 0) <= (before["mean"] or 0) * (1 + MOST_MORE_CYCLES)
        assert row["stack_bytes"] <= before["stack_bytes"] + MOST_MORE_BYTES
