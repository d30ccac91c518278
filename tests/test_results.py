"""Stored results, their statistics, and the report formats."""

import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest

from mupq import report
from mupq.results import store
from mupq.results.rows import Provenance, Row, Setup

SETUP = Setup("1", "a board", "gcc 12", "-O3", 24_000_000, 0, None, "")
ROW = Row(
    scheme="ntruplus768",
    implementation="m4speed",
    platform="stm32f4discovery-sim",
    operation="encaps",
    status="ok",
    security_status="benchmark only: it is broken",
    setup=SETUP,
    provenance=Provenance("2026-01-01T00:00:00", "0.1.0", "source", "build", "sram1", "seeds"),
    counter="model",
    counter_hz=24_000_000,
    raw_samples=[200_000, 220_000, 300_000],
    stack_bytes=1000,
    static_bytes=200,
    heap_bytes=30,
    buffer_bytes=4,
    flash_bytes=9000,
)


def keep(*rows):
    Path("results").mkdir(exist_ok=True)
    for row in rows:
        store.save(Path("results"), [row])


def later(row, **changes):
    return replace(row, provenance=replace(row.provenance, measured_at="2026-02-01T00"), **changes)


def test_statistics():
    summary = ROW.summary()
    expected = {"samples": 3, "mean": 240_000, "median": 220_000, "min": 200_000, "max": 300_000}
    expected |= {"milliseconds": 10, "ram_bytes": 1230, "total_ram_bytes": 1234, "fits": True}
    assert {key: summary[key] for key in expected} == expected
    assert summary["mean_ci95"] == pytest.approx(4.303 * 52_915 / 3**0.5, rel=1e-4)
    assert replace(ROW, raw_samples=[5]).summary()["mean_ci95"] is None


def test_a_row_comes_back_as_it_was_stored():
    keep(ROW)
    assert store.load(Path("results")) == ([ROW], [])


def test_the_newest_of_like_results_counts_and_unlike_ones_stay_apart(kpqc):
    smaller = replace(ROW, setup=replace(SETUP, flags="-Os"), raw_samples=[2])
    keep(later(ROW, raw_samples=[1]), ROW, smaller)
    rows = kpqc("report --format json").rows
    assert {row["setup"]["flags"]: row["mean"] for row in rows} == {"-O3": 1, "-Os": 2}
    assert "-Os" in kpqc("report").out


@pytest.mark.parametrize("name", report.FORMAT_NAMES)
def test_every_format_tells_modelled_from_measured_and_gives_the_status(name):
    modelled = report.render([ROW], name)
    measured = report.render([replace(ROW, counter="dwt", platform="stm32f4discovery")], name)
    assert "modelled" in modelled
    assert "modelled" not in measured
    assert "benchmark only" in modelled
    if name in ("table", "md"):
        assert "~240,000" in modelled
        assert "~" not in measured


def test_a_modelled_time_with_wait_states_is_a_lower_bound():
    assert ">~10.00" in report.render([replace(ROW, setup=replace(SETUP, wait_states=5))], "table")


@pytest.mark.parametrize("width", [80, 100])
def test_the_table_keeps_within_the_terminal(width):
    text = report.render([replace(ROW, raw_samples=[12_345_678_901])], "table", width)
    assert max(map(len, text.splitlines())) <= width
    assert "12,345,678,901" in text


def test_text_stays_text():
    row = replace(ROW, scheme="=1+1|<b>[red]\x1b[2J", status="failed", reason="a\n# b")
    (flat,) = csv.DictReader(io.StringIO(report.render([row], "csv")))
    assert (flat["scheme"], flat["reason"]) == (f"'{row.scheme}", row.reason)
    assert r"=1+1\|\<b\>\[red\]" in report.render([row], "md")
    assert "=1+1|<b>[red]?[2J" in report.render([row], "table")


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:50], "is left out"),
        (lambda text: "[]", "not a results file"),
        (lambda text: "[" * 100_000, "is left out"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "format 2"),
        (lambda text: text.replace("220000", '"x"'), "'raw_samples' has a wrong value"),
        (lambda text: text.replace("220000", "NaN"), "'raw_samples' has a wrong value"),
        (lambda text: text.replace('"scheme":', '"other":'), "scheme"),
        (lambda text: report.render([ROW], "json"), "it is a report"),
    ],
)
def test_a_damaged_file_is_named_and_hides_no_other(kpqc, damage, words):
    keep(ROW)
    (good,) = Path("results").iterdir()
    Path("results/bad.json").write_text(damage(good.read_text()))
    ran = kpqc("report --format json")
    assert (ran.status, len(ran.rows)) == (1, 1)
    assert "bad.json" in ran.err
    assert words in ran.err


def test_output_goes_to_the_file(kpqc):
    keep(ROW)
    assert kpqc("report --format json --output all.json").out == ""
    assert json.loads(Path("all.json").read_text())["format"] == 1


def test_results_of_format_1_still_open_whole(kpqc):
    """Never regenerate these files: they stand for what users have stored."""
    folder = Path(__file__).parent / "fixtures" / "results-format-1"
    stored = [row for path in folder.iterdir() for row in json.loads(path.read_text())["results"]]
    ran = kpqc("report --format json --results", folder)
    assert (ran.status, len(ran.rows), len(stored)) == (0, 9, 9)
    for old in stored:
        row = ran.row(**{key: old[key] for key in ("scheme", "platform", "operation")})
        assert row["max"] == max(old.pop("raw_samples"), default=None)
        for part in ("setup", "provenance"):
            assert old.pop(part).items() <= row[part].items()
        assert old.items() <= row.items()
