"""The three permutations of the Cortex-M4, and their choice. test_common.py has their answers."""

import re
from dataclasses import replace

import pytest

from mupq.build.images import BuildOptions
from mupq.build.stack_bound import StackProver
from mupq.catalog import stack
from mupq.catalog.back_ends import keccak_names
from mupq.checks.effort import Effort
from mupq.checks.secrets import residue
from tests.keccak_table import L476, M4, board, cycles, flash_bytes, permutation
from tests.support import (
    OPTIMISED,
    PROGRAMS,
    SIMULATOR,
    build_program,
    case,
    execute,
    has_proven_depths,
    output_of,
    session_of,
    simulator_with,
)


def session(implementation, where, optimisation="speed", keccak=None):
    options = BuildOptions(optimisation, keccak=keccak)
    return replace(session_of("smaugt1", implementation, where), options=options)


@pytest.mark.parametrize(
    ("keccak", "wait_states", "most_cycles", "most_bytes"),
    [("unrolled", 0, 9_100, 9_220), ("dense", 5, 11_400, 3_500), ("compact", 5, 13_200, 1_500)],
)
def test_each_keeps_its_cycles_flash_and_stack(keccak, wait_states, most_cycles, most_bytes):
    assert cycles(keccak, wait_states) <= most_cycles
    assert flash_bytes(keccak) <= most_bytes
    listing = output_of("arm-none-eabi-objdump", "-d", permutation(keccak))
    assert re.findall(r"\t(?:push|stmdb)\S*\t(.*)", listing) == [
        "sp!, {r4, r5, r6, r7, r8, r9, sl, fp, lr}"
    ]
    assert sum(map(int, re.findall(r"\tsub\S*\t(?:sp, )+#(\d+)", listing))) == M4.more_stack(keccak)
    assert ("\tv" in listing) == (keccak == "unrolled")  # the FPU


def test_without_an_fpu_the_first_still_works_in_place():
    where = simulator_with(float_abi="soft")
    program = build_program(PROGRAMS / "keccak_cycles.c", where, flags=OPTIMISED)
    assert int(execute(program, where).stdout.split()[1]) <= 9_950
    assert StackProver(program.elf.output).bound("kpqc_keccak_permute_m4_nofpu") == 100


@pytest.mark.parametrize(
    ("name", "wait_states"),
    [case(SIMULATOR, n, quick=n == 5) for n in (0, 3, 4, 5, 6, 7)]
    + [case(L476, n, quick=False) for n in range(1, 6)],
)
def test_m4speed_takes_the_quickest(name, wait_states):
    quickest = min(keccak_names(), key=lambda keccak: cycles(keccak, wait_states, name))
    assert session("m4speed", board(wait_states, name)).image.keccak == quickest


def test_size_and_stack_come_before_speed_and_the_user_before_all():
    assert session("m4stack", board(5)).image.keccak == "unrolled"
    assert session("m4stack", board(5), "size").image.keccak == "compact"
    assert session("m4stack", board(5), "size", "dense").image.keccak == "dense"
    assert session("clean", "host", "size", "dense").image.keccak is None


@pytest.mark.parametrize("keccak", [case("dense", quick=False), "compact"])
def test_the_edge_clears_a_deeper_frame(monkeypatch, keccak):
    def leftovers():
        found = residue.search(session("m4stack", SIMULATOR, keccak=keccak), Effort())
        return [leftover for _, leftover in found.looked_at if leftover]

    assert not leftovers()
    if not has_proven_depths(session("m4stack", SIMULATOR).scheme.name):
        monkeypatch.setattr(stack, "_keccak_frame", lambda *_: 0)
        assert leftovers()


def test_rows_and_reports_name_it(kpqc):
    choice = f"smaugt1 --impl m4speed -p {SIMULATOR} -i 1 --nohashing --keccak dense"
    assert re.search(r"dense\s+Keccak", kpqc(f"bench {choice}").out)
    stored = kpqc("report --format json").out
    assert stored.count('"keccak": "dense"') == 2 * 3
    flash = re.search(r'"flash_all_operations_bytes": (\d+)', stored)
    assert int(flash[1]) <= 24_000


@pytest.mark.parametrize(
    "line", ["bench -p host --keccak dense", "export smaugt1 out --impl avx2 --keccak dense"]
)
def test_it_is_refused_where_it_would_do_nothing(kpqc, line):
    ran = kpqc(line)
    assert ran.status == 2 and "--keccak does not apply" in ran.err
