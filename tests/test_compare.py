"""compare, and our own figures against their baseline."""

import json
import random
from dataclasses import replace
from pathlib import Path

import pytest

from tests import baseline
from tests.stored import ON_HOST, ROW, SETUP, keep


@pytest.fixture
def compare(kpqc):
    def run(old, new, more=""):
        keep(*old, folder="a")
        keep(*new, folder="b")
        return kpqc(f"compare a b {more}")

    return run


def verdicts(ran):
    return {change["figure"]: change["verdict"] for change in json.loads(ran.out)["changes"]}


@pytest.mark.parametrize(
    ("changes", "figure", "verdict"),
    [
        ({"raw_samples": [204_000, 224_400, 306_000]}, "cycles", "worse"),
        ({"raw_samples": [204_000, 224_400, 306_001]}, "cycles", "regression"),
        ({"raw_samples": [199_999, 220_000]}, "cycles", "better"),
        ({"raw_samples": [200_000]}, "cycles", "same"),  # a shorter run of the same work
        ({"stack_bytes": 1024}, "RAM", "worse"),
        ({"heap_bytes": 55}, "RAM", "regression"),
        ({"buffer_bytes": 100}, "RAM", "regression"),
        ({"flash_bytes": 9181}, "flash", "regression"),
        ({"key_flash_bytes": 5000}, "flash", "regression"),
        ({"status": "does-not-fit", "raw_samples": []}, "status", "regression"),
    ],
)
def test_it_fails_only_past_the_threshold(compare, changes, figure, verdict):
    ran = compare([ROW], [replace(ROW, **changes)], "--format json")
    assert verdicts(ran).pop(figure) == verdict
    assert {v for name, v in verdicts(ran).items() if name != figure} == {"same"}
    assert ran.status == (verdict == "regression")


@pytest.mark.parametrize("name", ["table", "md"])
def test_the_table_has_what_changed_and_nothing_else(compare, name):
    slower = replace(ROW, raw_samples=[2 * sample for sample in ROW.raw_samples])
    ran = compare([ROW, replace(ROW, scheme="gone")], [slower], f"--threshold 100% --format {name}")
    assert ran.status == 0
    for words in ("~240,000", "~480,000", "+100.0%", "modelled", "Only in the old results: gone"):
        assert words in ran.out
    assert "flash" not in ran.out


def host_row(seed, factor=1.0, count=200, **changes):
    """The same uneven work each time, with jitter and some interrupted calls."""
    work, noise = random.Random(0), random.Random(seed)
    samples = [
        round(
            factor * work.choice([1, 2, 5]) * noise.gauss(1e5, 2e3) + 1e7 * (noise.random() < 0.03)
        )
        for _ in range(count)
    ]
    return replace(ROW, **ON_HOST, raw_samples=samples, **changes)


@pytest.mark.parametrize(
    ("new", "verdict"),
    [
        (host_row(2), "noise"),
        (host_row(2, 1.06), "noise"),
        (host_row(2, 1.3), "regression"),
        (host_row(2, 0.7), "better"),
        (host_row(2, 1.3, noise_percent=35), "noise"),
        (host_row(2, 3, count=2), "noise"),
        (
            replace(
                host_row(2),
                raw_samples=host_row(2, 1.5).raw_samples[:150] + host_row(2).raw_samples[150:],
            ),
            "noise",
        ),
    ],
)
def test_noise_on_the_host_is_not_a_change(compare, new, verdict):
    assert verdicts(compare([host_row(1)], [new], "--format json"))["cycles"] == verdict


def test_unlike_set_ups_are_never_compared_silently(compare, kpqc):
    other = replace(ROW, setup=replace(SETUP, compiler="gcc 14"))
    ran = compare([ROW], [other])
    assert (ran.status, ran.out) == (2, "")
    assert "compiler was 'gcc 12' and is 'gcc 14'" in ran.err
    ran = kpqc("compare a b --allow-unlike")
    assert ran.status == 0
    assert "compiler was 'gcc 12' and is 'gcc 14'" in ran.out


def test_like_set_ups_find_each_other(compare):
    small = replace(ROW, setup=replace(SETUP, flags="-Os"), raw_samples=[900_000])
    quick = replace(ROW, setup=replace(SETUP, skipped="hashing"))
    assert compare([ROW], [small, quick]).status == 0


def test_nothing_in_common_or_a_damaged_file_is_no_pass(compare, kpqc):
    assert compare([ROW], [replace(ROW, scheme="other")]).status == 2
    assert "does not exist" in kpqc("compare a c").err
    keep(ROW, folder="b")
    Path("b/bad.json").write_text("{")
    ran = kpqc("compare a b")
    assert ran.status == 1
    assert "bad.json" in ran.err


def test_simulated_figures_keep_to_the_baseline(kpqc):
    assert kpqc(baseline.RUN).status == 0
    found = json.loads(kpqc("compare --allow-unlike --format json", baseline.FILE, "results").out)
    assert found["only_old"] == found["only_new"] == []
    ran = kpqc("compare --allow-unlike", baseline.FILE, "results")
    if any(each["what"] == "compiler" for each in found["unlike"]):
        pytest.skip(f"the baseline is from another compiler, so it binds nothing:\n{ran.out}")
    assert {each["what"] for each in found["unlike"]} <= {"harness", "board", "model"}
    assert ran.status == 0, f"{ran.out}If that is meant: make baseline"
