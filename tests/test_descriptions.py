"""Cores, back ends, boards and schemes are data, and a slip in that data is named."""

import shutil
from pathlib import Path

import pytest

from mupq import paths
from mupq.catalog.boards import load_board
from tests import toy
from tests.fixtures.outside import lay_out

DISCOVERY = (paths.HAL / "stm32f4discovery/board.toml").read_text()
CORE = (paths.HAL / "cortex-m4/core.toml").read_text()
BACK_END = """title = "a made-up one"
flags = ["-DMADE_UP_FLAG"]
suffix = "made_up"
keccak = ["keccak/lanes.c", "keccak/permute.c"]
implementations = { upfast = {} }
"""


@pytest.fixture
def board(monkeypatch):
    def write(text, encoding="utf-8"):
        toy.write_family(Path("boards/mine"), {"board.toml": ""})
        Path("boards/mine/board.toml").write_text(text, encoding)
        monkeypatch.setenv("KPQC_BOARDS", "boards")
        return Path("boards/mine")

    return write


def test_a_new_back_end_and_core_are_folders(kpqc, board, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "BACK_ENDS", Path(shutil.copytree(paths.BACK_ENDS, tmp_path / "b")))
    monkeypatch.setattr(paths, "SCHEMES", toy.install(tmp_path / "schemes"))
    toy.write_family(paths.BACK_ENDS / "up", {"back_end.toml": BACK_END})
    family = paths.SCHEMES / "toy"
    text = (family / "scheme.toml").read_text().replace("avx2 = {}", 'upfast.sources = ["up/a.c"]')
    proof = "#if !defined(MADE_UP_FLAG) || !defined(KPQC_KERNELS_UP) || !defined(MADE_UP_CORE)\n"
    toy.write_family(family, {"scheme.toml": text, "up/a.c": proof + "#error\n#endif\nint a;\n"})
    core = CORE.replace('"m4"]', '"up"]').replace('"-mthumb"', '"-mthumb", "-DMADE_UP_CORE"')
    for name in ("startup.c", "core.c", "stacks.S", "sections.ld"):
        core = core.replace(f'"{name}"', f'"../cortex-m4/{name}"')
    toy.write_family(Path("boards/up-core"), {"core.toml": core})
    board(f'core = "up-core"\n{DISCOVERY}')
    ran = kpqc("bench toy -p mine-sim,stm32f4discovery-sim -i 1 --nohashing --format json")
    rows = {(r["platform"], r["implementation"]): r for r in ran.rows if r["status"] == "ok"}
    assert set(rows) == {
        ("mine-sim", "clean"),
        ("mine-sim", "upfast"),
        ("stm32f4discovery-sim", "clean"),
        ("stm32f4discovery-sim", "m4stack"),
    }
    assert (
        rows["mine-sim", "upfast"]["mean"] > 1.5 * rows["mine-sim", "clean"]["mean"]
    )  # Keccak in C


def test_sizes_rates_and_order_are_as_people_write_them(board):
    usual = load_board(paths.HAL / "stm32f4discovery")
    sram1, sram2 = (
        line
        for line in DISCOVERY.splitlines()
        if line[:7] in ("sram1 =", "sram2 =") and "start" in line
    )
    text = DISCOVERY.replace(f"{sram1}\n{sram2}", f"{sram2}\n{sram1}").replace("0x10000 ", '"64K" ')
    text = text.replace("24_000_000", "24e6").replace("168_000_000", '"168 MHz"')
    mine = load_board(board(text.replace('"sram1", "sram2"', '"sram2", "sram1"'), "utf-8-sig"))
    assert list(mine.runs_of_ram.items()) == [("sram1+sram2", 128 << 10), ("ccm", 64 << 10)]
    assert (mine.placements, mine.keys.clocks) == (usual.placements, usual.keys.clocks)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (
            "wait_states = 0",
            "wait-states = 0",
            "clocks.benchmark: unknown key 'wait-states'; the nearest is 'wait_states'",
        ),
        ("24_000_000", '"fast"', "clocks.benchmark.hz: 'fast' is not a rate"),
        ("24_000_000", "0", "clocks.benchmark.hz: it should be greater than 0"),
        ("baud = 115200", 'baud = 115200\ncore = "cortex-m44"', "the nearest is 'cortex-m4'"),
        ("dwt.c", "dwt.cc", "sources.0: there is no file '../cortex-m4/dwt.cc'"),
        ('heap = ["ccm"]', 'heap = ["cmm"]', "unknown RAM block 'cmm'; the nearest is 'ccm'"),
        ('["sram1", "sram2"]', '["sram1", "ccm"]', "joins blocks that do not adjoin"),
        ("0x1C000 }", "0x20000 }", "sram1 and sram2 overlap"),
        ("[clocks.benchmark]", "[clocks.slow]", "clocks: benchmark is missing"),
        ("[memory]", "[memory", "line"),
    ],
)
def test_a_slip_in_a_board(kpqc, board, old, new, words):
    board(DISCOVERY.replace(old, new))
    ran = kpqc("list")
    assert (ran.status, len(ran.err.splitlines())) == (2, 1)
    assert "mine/board.toml: " in ran.err and words in ran.err


def test_toml_is_utf_8(kpqc, board):
    board(DISCOVERY, "utf-16")
    assert "board.toml is not UTF-8" in kpqc("list").err


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("level = 1", 'level = 1\nbenchmark-only = "forged"', "the nearest is 'benchmark_only'"),
        ("m4stack =", "m4stak =", "the nearest is 'm4stack'"),
        ("ss = 32", "sig = 32", "sets.toy.sizes: unknown key 'sig'"),
        ('version = "1"', "", "sets.toy.version: it is missing"),
        ('"toy.c"', '"{LEVEL}.c"', "'LEVEL', which is no define"),
    ],
)
def test_a_slip_in_a_scheme(kpqc, monkeypatch, tmp_path, old, new, words):
    monkeypatch.setattr(paths, "SCHEMES", toy.install(tmp_path))
    path = tmp_path / "toy/scheme.toml"
    path.write_text(path.read_text().replace(old, new, 1))
    ran = kpqc("list")
    assert ran.status == 2 and "scheme.toml: " in ran.err and words in ran.err


def test_outside_code_can_promise_more_and_is_then_held_to_it(kpqc):
    folder, line = lay_out("mine/ref"), "test --schemes-from mine/ref -p host --checks functional"
    assert "skipped: a failing randombytes, unaligned buffers" in kpqc(line).out
    (folder / "kpqc-bench.toml").write_text('promises = ["unaligned_buffers"]')
    assert "skipped: a failing randombytes\n" in kpqc(line).out
    (folder / "kpqc-bench.toml").write_text('promises = ["failing_generator"]')
    assert "a call whose randombytes failed returned 0" in kpqc(line).out
