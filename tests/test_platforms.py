"""Every board's start-up code runs somewhere, and every platform gives the same answers."""

import os

import pytest

from tests.support import SIMULATOR, case

SIMULATED = [SIMULATOR, "nucleo-l476rg-sim", "nucleo-l4r5zi-sim"]
OPENCM3_DIR = os.environ.get("OPENCM3_DIR")
every_board = pytest.mark.parametrize("platform", SIMULATED)
both_clocks = pytest.mark.parametrize("clock", ["benchmark", "fast"])


@every_board
@both_clocks
def test_clocks_uart_and_generator_start(kpqc, toys, platform, clock):
    ran = kpqc(f"test toy --impl clean -p {platform} --clock {clock} --checks functional,kat")
    assert ran.out.endswith("2 passed, 0 failed\n"), ran.out


@pytest.mark.parametrize(
    ("platform", "counter"), [("mps2-an386", "instructions"), ("aarch64-qemu", "none")]
)
def test_qemu_gives_answers_and_memory_but_no_time(kpqc, toys, platform, counter):
    ran = kpqc(f"test toy --impl clean -p {platform} --checks functional,kat,memory -i 1")
    assert ran.out.endswith("3 passed, 0 failed\n"), ran.out
    choice = f"toy-stack-150k toy-heap-200k --impl lowstack -p {platform}"
    ran = kpqc(f"bench {choice} -i 1 --nohashing --format json")
    told = {(row["status"], row["counter"], row["milliseconds"]) for row in ran.rows}
    assert told == {("ok", counter, None)}
    assert 150_000 < ran.row(scheme="toy-stack-150k", operation="encaps")["stack_bytes"] < 150_400
    assert ran.row(scheme="toy-heap-200k", operation="encaps")["heap_bytes"] == 200_100


@pytest.mark.parametrize(
    ("platform", "implementation"),
    [case("mps2-an386", "m4speed", quick=False), ("aarch64-qemu", "clean")],
)
def test_a_real_scheme_under_qemu(kpqc, platform, implementation):
    ran = kpqc(f"test ntruplus768 --impl {implementation} -p {platform} --checks kat -i 1")
    assert ran.out.endswith("1 passed, 0 failed\n"), ran.out


def test_a_wrong_opencm3_dir_is_named(kpqc, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENCM3_DIR", str(tmp_path))
    ran = kpqc("bench ntruplus768")
    assert ran.status == 2
    assert "has no lib/libopencm3_stm32f4.a" in ran.err


@pytest.mark.skipif(not OPENCM3_DIR, reason="OPENCM3_DIR names no built libopencm3")
@every_board
@both_clocks
def test_libopencm3_gives_the_same_answers_and_cycles(kpqc, monkeypatch, platform, clock):
    choice = f"ntruplus768 --impl m4speed -p {platform} --clock {clock}"
    ours = kpqc(f"bench {choice} -i 3 --nohashing --format json").rows
    monkeypatch.setenv("OPENCM3_DIR", OPENCM3_DIR)
    theirs = kpqc(f"bench {choice} -i 3 --nohashing --format json").rows
    assert {row["setup"]["hal"] for row in theirs} == {"libopencm3"}
    assert [row["mean"] for row in theirs] == pytest.approx([r["mean"] for r in ours], rel=0.001)
    assert kpqc(f"test {choice} -i 1 --checks functional,kat").status == 0
