"""The mean and the percentiles of operations that retry."""

import math
import statistics
from dataclasses import replace

import pytest

from mupq.catalog.attempts import counted
from mupq.results.estimates import percentile, with_estimates
from mupq.results.rows import Provenance, Row, Setup
from mupq.results.student import student_quantile
from tests import attempt_table
from tests.support import SCHEMES, SIMULATOR, case

HAETAE = SCHEMES["haetae2"]
COUNTED = [name for name, scheme in SCHEMES.items() if attempt_table.counters(scheme)]


def signing(samples, message_bytes=59):
    setup = Setup("", "", "", "", None, None, message_bytes, "")
    provenance = Provenance("", "", "", "", None, "")
    return Row(
        "haetae2", "m4speed", SIMULATOR, "sign", "ok", "", setup, provenance, raw_samples=samples
    )


def on_the_line(count):
    return [500 + 1000 * attempts for attempts in counted(HAETAE, "sign").first[:count]]


def test_a_few_runs_give_the_mean_of_all_seeds():
    attempts = counted(HAETAE, "sign").of_every_seed
    row = with_estimates(HAETAE, signing(on_the_line(6)))
    assert (row.estimated_by, row.raw_samples) == ("attempts", on_the_line(6))
    assert row.expected_mean == pytest.approx(500 + 1000 * statistics.fmean(attempts))
    assert row.expected_mean_low < row.expected_mean < row.expected_mean_high
    assert row.expected_mean_high < 1.02 * row.expected_mean
    assert row.p99 == 500 + 1000 * attempts[9899]
    assert row.p99 - 2000 <= row.p99_low < row.p99_high <= row.p99 + 2000


@pytest.mark.parametrize(
    "row",
    [
        signing(on_the_line(4)),
        signing(on_the_line(50)[::-1]),
        signing(on_the_line(50), message_bytes=60),
        replace(signing(on_the_line(50)), keys="flash"),
    ],
    ids=["few", "poor fit", "other message", "one key"],
)
def test_otherwise_the_statistics_are_plain(row):
    row = with_estimates(HAETAE, row)
    assert (row.estimated_by, row.p99) == ("samples", None)
    assert row.expected_mean == pytest.approx(statistics.fmean(row.raw_samples), abs=0.1)


def test_what_never_retries_has_no_estimate():
    row = replace(signing([5, 6, 7]), operation="verify")
    assert with_estimates(HAETAE, row) == row


@pytest.mark.parametrize(
    ("count", "is_bounded"), [(1, False), (367, False), (368, True), (600, True)]
)
def test_the_interval_misses_the_true_percentile_as_rarely_as_it_says(count, is_bounded):
    """The samples are their own ranks, and the number below the percentile is binomial."""
    chances = [math.comb(count, k) * 0.99**k * 0.01 ** (count - k) for k in range(count + 1)]
    _, low, high = percentile(range(1, count + 1), 99, 0.95)
    assert sum(chances[: int(low)]) <= 0.025 < sum(chances[: int(low) + 1]) or low == count
    assert (high < math.inf) == is_bounded
    assert not is_bounded or sum(chances[high:]) <= 0.025 < sum(chances[high - 1 :])


def test_the_table_has_every_counted_operation():
    for name in COUNTED:
        for operation in attempt_table.counters(SCHEMES[name]):
            assert sum(counted(SCHEMES[name], operation).seeds) == attempt_table.SEEDS


@pytest.mark.parametrize(
    "name", [case(n, quick=n == "haetae2") for n in ("haetae2", "nccsign1", "ntruplus864")]
)
def test_the_table_is_current(name):
    for operation, taken in attempt_table.count(SCHEMES[name], 20, "lowstack").items():
        assert taken == counted(SCHEMES[name], operation).first[:20], "run `make attempts`"


def test_a_benchmark_stores_and_marks_the_estimates(kpqc):
    ran = kpqc(f"bench haetae2 --impl m4speed -p {SIMULATOR} -i 6 --nohashing --format json")
    row = ran.row(operation="sign")
    assert (row["estimated_by"], row["samples"]) == ("attempts", 6)
    assert row["expected_mean_high"] < 1.04 * row["expected_mean"] < row["p99"] / 3
    assert f"~{row['expected_mean']:,.0f}°" in kpqc("report").out


@pytest.mark.parametrize(
    ("freedom", "at_95", "at_99"),
    [
        (1, 12.706, 63.657),
        (2, 4.303, 9.925),
        (3, 3.182, 5.841),
        (7, 2.365, 3.499),
        (30, 2.042, 2.75),
    ],
)
def test_students_quantiles_are_those_of_the_tables(freedom, at_95, at_99):
    assert student_quantile(0.95, freedom) == pytest.approx(at_95, rel=0.002)
    assert student_quantile(0.99, freedom) == pytest.approx(at_99, rel=0.01)
