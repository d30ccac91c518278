"""A figure belongs to exactly what produced it, wherever and whenever the files were written."""

import os
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest

from mupq import paths
from mupq.build import cache, graph, simulator
from mupq.build.toolchain import HOST_GCC
from tests.fixtures.outside import QUICKLY, lay_out
from tests.support import SIMULATOR

BENCH = f"bench {QUICKLY} -p {SIMULATOR} --schemes-from"
LONG_AGO = (1_000_000_000, 1_000_000_000)
FRAME = 'char frame[FRAME]; __asm__ volatile("" : : "r"(frame) : "memory")'


def backdate(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    os.utime(path, LONG_AGO)


def with_frame(folder, header, more=None):
    """Its key generation has as many bytes of stack as the header's FRAME says."""
    folder = lay_out(folder, files={header: "#define FRAME 1000\n", **(more or {})}, EXTRA=FRAME)
    api = folder / "api.h"
    api.write_text(f'#include "{Path(header).name if more else header}"\n{api.read_text()}')
    return folder


def keygen(kpqc, folder, more=""):
    ran = kpqc(f"{BENCH} {folder} {more}")
    assert ran.status == 0, ran.err
    return ran.row(operation="keygen")


@pytest.mark.parametrize("header", ["frame.h", "deep/down/frame.h"])
def test_a_change_counts_whatever_its_date(kpqc, header):
    folder = with_frame("mine/ref", header)
    before = keygen(kpqc, folder)
    assert keygen(kpqc, folder, "--resume") == before
    backdate(folder / header, "#define FRAME 9000\n")
    assert "outdated" in kpqc("report --schemes-from", folder).out
    after = keygen(kpqc, folder, "--resume")
    assert after["stack_bytes"] - before["stack_bytes"] == 8000
    assert after["provenance"]["source_digest"] != before["provenance"]["source_digest"]


def test_a_new_header_that_hides_another_counts(kpqc):
    folder = with_frame("mine/ref", "inc/frame.h", {"kpqc-bench.toml": 'include = ["inc"]'})
    before = keygen(kpqc, folder)
    backdate(folder / "frame.h", "#define FRAME 9000\n")
    assert keygen(kpqc, folder, "--resume")["stack_bytes"] - before["stack_bytes"] == 8000


def test_what_the_assembler_includes_counts(tmp_path):
    (tmp_path / "a.s").write_text('.data\n.include "value.i"\n')
    step = HOST_GCC.compile(tmp_path / "a.s", [f"-I{tmp_path}", "-g0"])
    for value in ("first", "other"):
        backdate(tmp_path / "value.i", f'.ascii "{value}"\n')
        graph.build([step])
        assert value.encode() in step.output.read_bytes()


def test_the_same_code_in_two_places_is_the_same_code(kpqc, tmp_path):
    checked = "extern int puts(const char *); if (sk[0] + sk[1] > 600) puts(__FILE__)"
    folders = [lay_out(f"{top}/mine/ref", EXTRA=checked) for top in ("a", "a-longer-name")]
    first, second = (keygen(kpqc, f, f"--results {i}") for i, f in enumerate(folders))
    assert first["provenance"]["source_digest"] == second["provenance"]["source_digest"]
    assert first["setup"] == second["setup"]
    assert kpqc("compare 0 1").status == 0
    assert "1 of 1 are already" in kpqc(f"{BENCH} {folders[1]} --results 0 --resume").err
    (folders[0] / "kem.c").write_text("not C")
    assert kpqc(f"{BENCH} {folders[0]} --results 0").status == 1
    for path in Path("0").iterdir():
        assert str(tmp_path) not in path.read_text()


def test_a_board_file_is_part_of_the_set_up(kpqc, toys, monkeypatch):
    board = Path(shutil.copytree(paths.HAL / "stm32f4discovery", "boards/mine")) / "board.toml"
    monkeypatch.setenv("KPQC_BOARDS", "boards")
    line = f"bench toy --impl clean -p mine-sim {QUICKLY} --resume"
    before = kpqc(line).rows[0]
    shutil.copytree("results", "before")
    backdate(board, board.read_text().replace("baud = 115200", "baud = 57600"))
    after = kpqc(line).rows[0]
    assert before["setup"]["board"] != after["setup"]["board"]
    assert before["provenance"]["source_digest"] == after["provenance"]["source_digest"]
    ran = kpqc("compare before results")
    assert ran.status == 2 and "board was" in ran.err


def test_the_model_has_an_identity_and_each_checkout_its_own_simulator(monkeypatch, tmp_path):
    digest, program = simulator.model_digest(), simulator.simulator().output
    monkeypatch.setattr(paths, "HOST", Path(shutil.copytree(paths.HOST, tmp_path / "host")))
    assert simulator.model_digest() == digest
    assert simulator.simulator().output != program
    backdate(paths.HOST / "simulator/main.c", "// another\n")
    assert simulator.model_digest() != digest


def test_the_cache_drops_only_its_own_unused_files(monkeypatch, tmp_path):
    monkeypatch.setenv("KPQC_BUILD_DIR", str(tmp_path))
    old = graph.Step(tmp_path / "old", ("touch", str(tmp_path / "old")))
    used = replace(old, output=tmp_path / "used", command=("touch", str(tmp_path / "used")))
    graph.build([old, used])
    (tmp_path / "mine").touch()
    then = time.time() - (cache.KEPT_DAYS + 1) * cache.DAY_SECONDS
    for path in tmp_path.iterdir():
        os.utime(path, (then, then))
    graph.build([used])
    cache.prune(tmp_path)
    assert [(tmp_path / name).exists() for name in ("old", "used", "mine")] == [False, True, True]
