"""The boards under QEMU count instructions exactly, and never pass them off as cycles or time."""

import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from mupq import report
from mupq.catalog.boards import load_boards
from mupq.report import plots
from mupq.report.dataset import Dataset
from mupq.report.views import VIEWS
from mupq.run.sampler import sample_all
from tests import stored, toy
from tests.support import QUICK_SETS, case, covering, session_of

BOARDS = [board.name for board in load_boards() if board.keys.counts_instructions]
PLOTS = ("cycles", "pareto", "ram", "signing")
NO_EXTRAS = "-i 1 --nohashing --nosize --format json"


def boards(*quick):
    return pytest.mark.parametrize("board", [case(name, quick=name in quick) for name in BOARDS])


def counts_of_spinning(board, turns, iterations):
    session = session_of(toy.toy_spinning(turns), "lowstack", board)
    sampler = sample_all(session, session.image, iterations, timed=True)
    return next(own.cycles for each, own in sampler.samples.items() if each.name == "encaps")


@boards("microbit", "mps2-an386")
def test_a_loop_of_known_length_is_counted_exactly(toys, board):
    """Nanoseconds wrap at 2^22 instructions."""
    (short,) = set(counts_of_spinning(board, 1, 3))
    assert counts_of_spinning(board, 5_000_001, 3) == [short + 10_000_000] * 3


@pytest.mark.full
@boards()
def test_the_count_outlasts_the_timer(toys, board):
    """The slowest to wrap does so at 524 million instructions."""
    (short,), (long,) = (counts_of_spinning(board, turns, 1) for turns in (1, 300_000_001))
    assert long - short == 600_000_000


@boards("microbit", "mps2-an386")
def test_each_kind_of_core_tells_an_overflow_from_a_crash(kpqc, toys, board):
    ran = kpqc(f"bench toy-recurses toy-traps --impl lowstack -p {board} {NO_EXTRAS}")
    overflow = ran.row(scheme="toy-recurses", operation="encaps")["reason"]
    assert re.search("does not fit|endless recursion", overflow)
    assert "crashed in misbehave" in ran.row(scheme="toy-traps", operation="encaps")["reason"]


QUICK = [("smaugt1", "lowstack", "microbit"), ("smaugt1", "m4stack", "mps2-an505")]
SMALL_SETS = sorted(QUICK_SETS | {"ml-kem-512", "ml-dsa-44"})
SUITED = [
    *product(["clean", "lowstack"], ["microbit", "mps2-an385"]),
    *product(["m4speed", "m4stack"], ["mps2-an500", "mps2-an505"]),
]


def matrix():
    """Each small set on each core, and in each implementation."""
    rows = [(name, *build) for name in SMALL_SETS for build in SUITED]
    return covering(
        [*QUICK, *rows], lambda name, code, board: [(name, code), (name, board)], QUICK.__contains__
    )


@pytest.mark.parametrize(("name", "implementation", "board"), matrix())
def test_schemes_agree_with_the_host_on_each_core(kpqc, name, implementation, board):
    ran = kpqc(f"bench {name} --impl {implementation} -p {board} {NO_EXTRAS}")
    assert ran.status == 0 and len(ran.rows) == 3
    for row in ran.rows:
        assert row["checked_by"] == "host parity" or (board, row["fits"]) == ("microbit", False)
        assert (row["counter"], row["origin"]) == ("instructions", "emulated")
        assert row["mean"] > 100_000 and row["milliseconds"] is row["setup"]["clock_hz"] is None
        assert 0 < row["stack_bytes"] <= row["stack_bound_bytes"]


@pytest.mark.full
@pytest.mark.parametrize("implementation", ["clean", "lowstack"])
@pytest.mark.parametrize("name", ["ntruplus768", "smaugt1", "haetae2", "aimer3-128f"])
def test_portable_c_has_no_cliff_on_a_small_core(kpqc, name, implementation):
    ran = kpqc(
        f"bench {name} --impl {implementation} -p microbit,mps2-an385,mps2-an386 {NO_EXTRAS}"
    )
    assert len(ran.rows) == 9
    for row in ran.rows:
        assert row["mean"] <= 5 * ran.row(platform="mps2-an386", operation=row["operation"])["mean"]


def test_what_the_microbit_has_no_room_for_says_so_and_may_fit_other_sizes(kpqc, toys):
    choice = "toy-stack-50k --impl lowstack -p microbit"
    row = kpqc(f"bench {choice} -i 1 --nohashing --format json").row(operation="encaps")
    assert row["status"] == "does-not-fit" and row["mean"] > 0
    assert row["shortfall_bytes"] == row["total_ram_bytes"] - (16 << 10) > 33_000

    def verdict(sizes):
        (result,) = kpqc(f"fit {choice} {sizes} --format json").rows
        assert [value for key, value in result.items() if "milliseconds" in key and value] == []
        return result["verdict"]

    assert verdict("") == verdict("--ram 64K --flash 1K") == "does-not-fit"
    assert verdict("--ram 64K") == "fits"
    said = kpqc(f"fit {choice} --ram 64K").out
    assert "A Cortex-M0: " in said and "least RAM" in said and not re.search(r"\bms\b|MHz", said)
    for option in ("--max-ms 5", "--mhz 48", "--rank-by time"):
        ran = kpqc(f"fit {choice} {option}")
        assert ran.status == 2 and "QEMU tells no time" in ran.err


@pytest.mark.full
def test_the_microbit_says_that_it_has_no_heap(kpqc, toys):
    row = kpqc(f"bench toy-heap-5k --impl lowstack -p microbit {NO_EXTRAS}").row(operation="encaps")
    assert "needs a heap" in row["reason"] and row["heap_bytes"] == 5_100


def test_the_m0_has_no_choice_of_keccaks(kpqc):
    ran = kpqc("bench smaugt1 -p microbit --keccak compact")
    assert ran.status == 2 and "--keccak does not apply" in ran.err


def counted(platform, count):
    setup = replace(stored.SETUP, clock_hz=None, wait_states=None)
    changes = {"platform": platform, "counter": "instructions", "counter_hz": None, "setup": setup}
    return [
        row
        for name in ("ntruplus768", "haetae2")
        for implementation in ("clean", "m4speed")
        for row in stored.rows_of(name, implementation, [count] * 3, **changes)
    ]


def test_only_the_rows_and_their_own_view_show_instructions():
    """Whatever the counts are, nothing else changes."""

    def everything_else(count):
        data = Dataset([*stored.RUN, *counted("microbit", count)])
        views = report.render(data, "md", sorted(VIEWS.keys() - {"instructions"}))
        drawn = [report.render_plot(plots.sheet(data, name), "svg") for name in PLOTS]
        assert "microbit" in views
        return views, report.render(data, "pqm4"), drawn

    assert everything_else(777_777) == everything_else(9_999_999)


@pytest.mark.parametrize("format_name", report.SECTION_FORMAT_NAMES)
def test_instructions_are_named_wherever_they_stand(format_name):
    data = Dataset([*counted("microbit", 777_777), *counted("mps2-an385", 555_555)])
    for views in ([], ["instructions"]):
        said = report.render(data, format_name, views)
        assert re.search("777,?777", said) and re.search("555,?555", said)
        assert "instructions counted by QEMU" in said
        assert format_name == "csv" or not re.search("(?<!#)777,777", said)


def test_compare_names_instructions_also_from_a_csv_file(kpqc):
    stored.keep(*counted("microbit", 1000), folder="old")
    stored.keep(*counted("microbit", 2000), folder="new")
    Path("old.csv").write_text(stored.rendered(counted("microbit", 1000), "csv"))
    for old in ("old", "old.csv"):
        ran = kpqc(f"compare {old} new --format json")
        changed = {
            (c["figure"], c["percent"]) for c in json.loads(ran.out)["changes"] if c["percent"]
        }
        assert ran.status == 1 and changed == {("instructions", 100)}
