"""Bad news stands, and a short run does not replace a long one."""

from dataclasses import replace
from pathlib import Path

import pytest

from mupq.results import standing
from mupq.results.checks import ALL_THE_WAY, CheckRow
from tests.fixtures.outside import lay_out, replace_in
from tests.stored import ROW, SETUP
from tests.support import SIMULATOR

WRONG = replace(ROW, status="failed", raw_samples=[], iterations=30)
CHECK = CheckRow("a", "clean", "host", "kat", "failed", "", "2026-01", "code", SETUP, reach=10)


def later(row, code="source", **changes):
    provenance = replace(row.provenance, measured_at="2026-02-01", source_digest=code)
    return replace(row, provenance=provenance, **changes)


@pytest.mark.parametrize(
    ("other", "stands"),
    [
        (later(ROW, iterations=29), True),
        (later(ROW, iterations=30), False),
        (later(ROW, "edited", iterations=1), False),
        (later(WRONG, inconclusive=True), True),
        (later(ROW, iterations=99, setup=replace(SETUP, flags="-Os")), True),
    ],
)
def test_a_wrong_answer_yields_only_to_as_long_a_run_or_other_code(other, stands):
    assert (WRONG in standing.answers([WRONG, other])) == stands


def test_a_short_run_or_a_time_out_does_not_replace_a_long_run():
    long = replace(ROW, iterations=200)
    for other in (later(ROW, iterations=1), later(WRONG, inconclusive=True)):
        assert standing.answers([long, other]) == [long]
    assert standing.answers([long, later(ROW, iterations=200)]) != [long]


@pytest.mark.parametrize(
    ("changes", "stands"),
    [
        ({}, False),
        ({"reach": ALL_THE_WAY}, False),
        ({"source_digest": "edited", "reach": 0}, False),
        ({"reach": 9}, True),
        ({"status": "not run"}, True),
        ({"inputs": "another file"}, True),
        ({"setup": replace(SETUP, flags="-Os")}, True),
    ],
)
def test_a_failed_check_yields_only_to_the_same_check_or_other_code(changes, stands):
    passed = replace(CHECK, **{"status": "passed", "measured_at": "2026-02"} | changes)
    assert (standing.outcomes([CHECK, passed]) == [CHECK]) == stands


def test_fit_never_recommends_code_that_failed_elsewhere(kpqc, toys):
    quickly = "toy-wrong --impl lowstack"
    assert kpqc(f"bench {quickly} -p host -i 40 --nohashing --nosize -o size").status == 1
    ran = kpqc(f"bench {quickly} -p {SIMULATOR} -i 1")
    assert ran.status == 0 and "an earlier failure of toy-wrong lowstack stands" in ran.err
    ran = kpqc(f"fit {quickly} -i 1 --format json")
    assert (ran.status, ran.rows[0]["verdict"], ran.rows[0]["recommended"]) == (1, "failed", False)


def test_a_failed_check_bars_the_code_until_it_changes(kpqc):
    folder = lay_out("mine/ref", EXTRA="pk[32] = 0")
    fit = "fit --schemes-from mine/ref -i 1 --check"
    assert kpqc("test --schemes-from mine/ref -p host --checks functional").status == 1
    assert "the functional check failed on host" in " ".join(kpqc(fit).out.split())
    (folder / "kpqc-bench.toml").write_text('name = "Mended"\nlevel = 3')
    assert kpqc(fit).status == 1
    replace_in(folder, "pk[32] = 0", "pk[31] = 0")
    assert kpqc(fit).status == 0


def test_a_time_out_or_a_users_wrong_file_says_nothing_of_the_code(kpqc, toys):
    fields = "".join(f"{name} = {'00' * 32}\n" for name in ("pk", "sk", "ct", "ss"))
    Path("wrong.rsp").write_text(f"count = 0\nseed = {'00' * 48}\n{fields}")
    assert kpqc("test toy --impl clean -p host --kat wrong.rsp").status == 1
    assert kpqc("fit toy --impl clean -i 1 --check").status == 0
    ran = kpqc("bench toy-loops --impl lowstack -p host -i 1 --timeout 0.2 --format json")
    assert ran.row(operation="encaps")["inconclusive"]
