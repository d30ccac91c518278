"""The default run's one screen."""

import json
import shlex
from dataclasses import replace

import pytest

from mupq.bench import runner
from tests.stored import ON_HOST, RUN, keep, keep_checks, rows_of

NO_ROOM = {"status": "does-not-fit", "reason": "short", "raw_samples": [], "stack_bytes": 300_000}


@pytest.fixture
def summary(kpqc):
    def table():
        (found,) = json.loads(kpqc("report --view summary --format json").out)["views"]["summary"]
        return {(r["scheme"], r["operation"]): r for r in found["rows"]}, " ".join(found["notes"])

    return table


def test_it_has_the_fastest_and_smallest_code_of_each_familys_lowest_set(summary):
    keep(*RUN, *rows_of("ml-dsa-44", "m4speed", [1, 2_400_000, 1_200_000], stack_bytes=40_000))
    keep(*rows_of("ntruplus576", "m4speed", [1, 1, 1]), *rows_of("nccsign1", "m4speed", [1, 1, 1]))
    rows, words = summary()
    assert {name for name, _ in rows} == {
        *("ntruplus768", "smaugt1", "haetae2", "ml-dsa-44", "nccsign1", "aimer128f ‡")
    }
    figures = "fastest kcycles", "fastest ms", "fastest RAM KB", "smallest ms", "desktop ms"
    decapsulation = rows["ntruplus768", "decaps"]
    assert [decapsulation[key] for key in figures] == [240, 10, round(3234 / 1024, 3), 5, 0.01]
    assert decapsulation["marks"] == "modelled"
    for part in (  # aimer128f needs less RAM and nccsign1 less time, but neither is recommended
        "What fits the 192 KB of the STM32F4 Discovery (STM32F407VG): all of these sets.",
        "The fastest code needs up to 39.3 KB (ml-dsa-44).",
        "ntruplus768 is fastest over its three operations (~40.00 ms)",
        "smaugt1 sends the fewest bytes (1,344)",
        "ml-dsa-44 signs fastest (~100 ms); haetae2 verifies fastest (~30.00 ms), needs the least",
        "fastest is m4speed (m4stack for aimer128f)",
    ):
        assert part in words


def test_what_failed_or_has_no_room_is_said_and_never_best(summary):
    keygen, *others = rows_of("smaugt1", "m4speed", [1, 1, 1])
    keep(*(row for row in RUN if row.scheme != "smaugt1"), replace(keygen, **NO_ROOM), *others)
    keep_checks(("kat", "failed", "record 3", "source"))
    rows, words = summary()
    assert rows["smaugt1", "keygen"]["fastest kcycles"] == "no room"
    assert "What did not run in it: smaugt1 (keygen)." in words
    assert "ntruplus768 is fastest" in words
    assert "Left out, as it failed: haetae2 m4speed." in words
    assert ("haetae2", "sign") not in rows


@pytest.fixture
def measured(monkeypatch):
    """The default run's sessions, with made-up figures as wide as the real ones."""

    def run(sessions, settings, keep_rows):
        for each in sessions:
            where = ON_HOST if each.platform.name == "host" else {"stack_bytes": 115_000}
            keep_rows(
                rows_of(each.scheme.name, each.implementation.name, [71 * 10**6] * 3, **where)
            )

    monkeypatch.setattr(runner, "run", run)
    monkeypatch.delenv("COLUMNS", raising=False)


def test_the_default_run_prints_one_screen_and_commands_that_work(kpqc, measured):
    ran = kpqc("bench --results", "my results")
    lines = (ran.err + ran.out).splitlines()
    assert len(lines) <= 60
    assert max(len(line) for line in lines if "report.html" not in line) <= 100
    for word in ("192 KB", "ml-kem-512", "ml-dsa-44", "best KEM", "best signature", "modelled"):
        assert word in ran.out
    assert "†" not in ran.out
    fit, report = (shlex.split(line)[1:] for line in lines if "kpqc-bench " in line)
    assert fit[0] == "fit" and fit[-2:] == ["--results", "my results"]
    assert "m4stack verify" in kpqc("", *report).out
    assert "m4stack verify" in kpqc("bench haetae2").out
