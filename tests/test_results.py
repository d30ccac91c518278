"""Stored results, and their statistics."""

import errno
import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from mupq.results import checks, decoding, store
from mupq.results.summary import summarised
from tests.stored import ROW, SETUP, keep, rendered


def later(row, **changes):
    return replace(row, provenance=replace(row.provenance, measured_at="2026-02-01T00"), **changes)


def test_statistics():
    (summary,) = json.loads(rendered([ROW], "json"))["results"]
    expected = {"samples": 3, "mean": 240_000, "median": 220_000, "min": 200_000, "max": 300_000}
    expected |= {"milliseconds": 10, "ram_bytes": 1230, "total_ram_bytes": 1234, "fits": True}
    assert {key: summary[key] for key in expected} == expected
    assert summary["mean_ci95"] == pytest.approx(4.303 * 52_915 / 3**0.5, rel=1e-4)
    assert summarised(replace(ROW, raw_samples=[5])).mean_ci95 is None


def test_a_row_comes_back_as_it_was_stored():
    keep(ROW)
    assert store.load(Path("results")) == ([ROW], [])


def test_whole_numbers_may_have_a_point():
    keep(ROW)
    (path,) = Path("results").iterdir()
    path.write_text(path.read_text().replace("220000", "220000.0").replace("9000", "9e3"))
    assert store.load(path) == ([ROW], [])


def test_the_newest_of_like_results_counts_and_unlike_ones_stay_apart(kpqc):
    smaller = replace(ROW, setup=replace(SETUP, flags="-Os"), raw_samples=[2])
    keep(later(ROW, raw_samples=[1]), ROW, smaller)
    rows = kpqc("report --format json").rows
    assert {row["setup"]["flags"]: row["mean"] for row in rows} == {"-O3": 1, "-Os": 2}
    assert "-Os" in kpqc("report").out


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda text: text[:50], "is left out"),
        (lambda text: "[]", "not a results file"),
        (lambda text: "[" * 100_000, "is left out"),
        (lambda text: text.replace('"format": 2', '"format": 3'), "format 3"),
        (lambda text: text.replace("220000", '"x"'), "raw_samples.1: it should"),
        (lambda text: text.replace("220000", "NaN"), "raw_samples.1: it should"),
        (lambda text: text.replace("220000", "-1"), "raw_samples.1: it should"),
        (lambda text: text.replace("9000", "1e999"), "flash_bytes: it should"),
        (lambda text: text.replace('"sizes": null', '"sizes": {"pk": "x"}'), "sizes.pk: it should"),
        (lambda text: text.replace('"scheme":', '"other":'), "scheme"),
        (lambda text: rendered([ROW], "json"), "it is a report"),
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


def test_a_file_past_the_limit_is_refused_unread(kpqc):
    keep(ROW)
    with Path("results/huge.json").open("wb") as file:
        file.truncate(1 << 36)
    ran = kpqc("report --format json")
    assert (ran.status, len(ran.rows)) == (1, 1)
    assert "huge.json is larger than the limit of 64 MiB" in ran.err


def test_output_goes_to_the_file(kpqc):
    keep(ROW)
    assert kpqc("report --format json --output all.json").out == ""
    assert json.loads(Path("all.json").read_text())["format"] == 1


def test_a_failed_write_leaves_the_earlier_file(kpqc, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    keep(ROW)
    Path("all.json").write_text("earlier")
    monkeypatch.setattr(os, "fsync", full_disk)
    ran = kpqc("report --format json --output all.json")
    assert (ran.status, Path("all.json").read_text()) == (2, "earlier")
    assert "No space left" in ran.err


@pytest.mark.parametrize("version", decoding.READABLE_FORMATS)
def test_results_of_every_format_still_open_whole(kpqc, version):
    """Never regenerate these files: they stand for what users have stored."""
    folder = Path(__file__).parent / "fixtures" / f"results-format-{version}"
    files = [json.loads(path.read_text()) for path in folder.iterdir()]
    stored = [row for file in files for row in file.get("results", [])]
    ran = kpqc("report --format json --results", folder)
    assert (ran.status, len(ran.rows), len(stored)) == (0, len(stored), {1: 9, 2: 15}[version])
    for old in stored:
        row = ran.row(**{key: old[key] for key in ("scheme", "platform", "operation")})
        assert row["max"] == max(old.pop("raw_samples"), default=None)
        for part in ("setup", "provenance"):
            assert old.pop(part).items() <= row[part].items()
        assert old.items() <= row.items()
    outcomes = [outcome for file in files for outcome in file.get("checks", [])]
    assert len(checks.load([folder])[0]) == len(outcomes)
