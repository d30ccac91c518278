"""The analyses, on figures that are easy to check by hand."""

import json
from dataclasses import replace

import pytest

from mupq.report.views import VIEWS, tls
from tests.stored import ROW, RUN, SETUP, keep, keep_checks, rows_of
from tests.support import SCHEMES, SIMULATOR


@pytest.fixture
def view(kpqc):
    keep(*RUN)

    def table(name, title, *keys, more=""):
        tables = json.loads(kpqc(f"report --format json --view {name} {more}").out)["views"][name]
        (found,) = (each for each in tables if each["title"] == title)
        return [tuple(row.get(key) for key in keys) for row in found["rows"]]

    return table


def test_rankings_go_by_level_and_take_each_sets_fastest(view):
    keys = ("level", "rank", "scheme", "implementation", "of first", "marks")
    assert view("rankings", f"KEMs, decaps: {SIMULATOR}", *keys, more="--reference")[:4] == [
        ("1-2", 1, "ntruplus768", "m4stack", 1, "modelled"),
        ("1-2", 2, "ml-kem-512", "m4fspeed", round(428_167 / 120_000, 6), "modelled, published"),
        ("1-2", 3, "smaugt1", "m4speed", 6, "modelled"),
        ("3", 1, "ml-kem-768", "m4fspeed", 1, "published"),
    ]


def test_unlike_set_ups_are_ranked_apart(view):
    keep(*rows_of("smaugt1", "m4speed", [1, 1, 1], setup=replace(SETUP, flags="-Os")))
    assert view("rankings", f"KEMs, keygen: {SIMULATOR}, -Os", "cycles") == [(1,)]
    others = view("rankings", f"KEMs, keygen: {SIMULATOR}, -O3", "cycles")
    assert others == [(240_000,), (720_000,)]


def test_memory_shares_and_gains(view):
    title, named = f"KEMs: {SIMULATOR}", "smaugt1"
    assert view("memory", title, "encaps", "peak", "ROM", more=named) == [(9230, 9234, 20_000)]
    assert view("shares", title, "keygen", "encaps", "decaps hash")[0] == (25, 50, 50)
    assert view("speedup", "KEMs: host", "keygen", "encaps", "decaps") == [(4, 3, 2.5)]


def test_the_board_beside_the_desktop(view):
    keys = ("scheme", "operation", "M4 ms", "desktop ms", "ratio")
    lines = view("platforms", f"{SIMULATOR} beside host", *keys)
    assert len(lines) == 6
    assert ("haetae2", "sign", 1000, 0.5, 2000) in lines


def test_a_handshake_with_the_client_on_the_board(view):
    title = f"Handshakes: client on {SIMULATOR}, server on host"
    keys = ("KEM", "signature", "client cycles", "server cycles", "both ms", "wire bytes")
    wire = 1152 + 1152 + 992 + 1474
    assert view("tls", title, *keys) == [
        ("ntruplus768", "haetae2", 240_000 + 240_000 + 720_000, 1_020_000, 50.51, wire)
    ]


def test_any_pairing_can_be_had(view, monkeypatch):
    monkeypatch.setattr(tls, "MOST_PAIRINGS", 4)
    title = f"Handshakes: both on {SIMULATOR}"
    assert ("smaugt1", "haetae5") not in view("tls", title, "KEM", "signature")
    assert ("smaugt1", "haetae5") in view("tls", title, "KEM", "signature", more="smaugt1 haetae5")
    assert view("tls", title, "KEM", "signature", more="ML-KEM-768 haetae2 --reference") == [
        ("ml-kem-768", "haetae2")
    ]


def test_a_ratio_to_a_published_figure_says_what_else_is_in_it(kpqc):
    keep(*RUN)
    for name in ("rankings", "ratios"):
        tables = json.loads(kpqc(f"report smaugt1 --view {name} --format json --reference").out)
        rows = [row for table in tables["views"][name] for row in table["rows"]]
        mixed = [row for row in rows if row["marks"] == "modelled, published"]
        assert mixed and all("includes the difference between" in row["notes"] for row in mixed)


def test_sizes_need_no_results_and_are_ranked(kpqc):
    def lines(words):
        views = json.loads(kpqc(f"report --format json {words}").out)["views"]
        return {row["scheme"]: row for own in views.values() for t in own for row in t["rows"]}

    sizes = lines("--view sizes")
    assert {name.split()[0] for name in sizes} > set(SCHEMES)
    assert [*sizes["ml-dsa-65"].values()][3:7] == [1952, 4032, 3309, 1952 + 3309]
    for name in ("fn-dsa-512", "slh-dsa-128s", "hqc-128", "bike-l1", "mceliece348864", "redog-128"):
        assert sizes[f"{name} †"]["marks"] == "published"
        assert "the sizes are those of" in sizes[f"{name} †"]["notes"]
    certificates = lines("haetae ml-dsa-44 falcon --view x509")
    assert [(name, row["rank"]) for name, row in certificates.items()] == [
        *[("fn-dsa-512 †", 1), ("haetae2", 2), ("ml-dsa-44", 3)],
        *[("haetae3", 1), ("fn-dsa-1024 †", 1), ("haetae5", 2)],
    ]
    assert [*certificates["haetae2"].values()][3:9] == [
        2466 + more for more in (0, 129, 193, 265, 512, 768)
    ]
    assert lines("--view sizes --no-reference").keys() < sizes.keys()
    assert "run `bench` first" in kpqc("report --view sizes,rankings").err


def test_outside_code_has_the_sizes_that_were_stored(view):
    keep(replace(ROW, scheme="mine", security_status="", sizes=SCHEMES["smaugt1"].sizes))
    assert ("mine", None, 672) in view("sizes", "KEMs", "scheme", "level", "ciphertext")


def test_the_matrix_of_checks_tells_of_other_sources(view, kpqc):
    keep_checks(
        ("kat", "passed", "10 records", "source"),
        ("functional", "failed", "a flipped bit was accepted", "source"),
        ("memory", "passed", "", "older"),
    )
    keys = ("scheme", "kat", "functional", "memory")
    assert view("checks", SIMULATOR, *keys) == [("haetae2", "passed", "FAILED [1]", "passed [2]")]
    assert "[2] The check ran on other sources" in kpqc("report --view checks").out


def test_naming_a_set_keeps_its_published_peers(kpqc):
    keep(*RUN)

    def published(words):
        rows = json.loads(kpqc(f"report --format json {words} --reference").out)["published"]
        return {row["scheme"] for row in rows}

    assert len(published("")) == 6
    assert published("haetae2") == {"ml-dsa-44"}
    assert published("haetae2 ml-kem") == {"ml-kem-512", "ml-kem-768", "ml-kem-1024"}
    assert published("--exclude ml-kem ml-dsa-44") == {"ml-dsa-65", "ml-dsa-87"}


BLANK = dict.fromkeys(["stack_bytes", "static_bytes", "heap_bytes", "flash_bytes", "counter_hz"])


@pytest.mark.parametrize(
    "changes",
    [
        {"status": "failed", "reason": "it crashed", "raw_samples": [], **BLANK},
        {"status": "does-not-fit", "reason": "short", "raw_samples": [], "stack_bytes": 10**7},
        {"raw_samples": [0, 0], "counter_hz": 0, "stack_bytes": 0},
        {"raw_samples": [1, 2**63], "buffer_bytes": 2**60, "sizes": {}},
        {"operation": "other", "counter": "other", "keys": "other", "platform": "other"},
        {"operation": "other", "sizes": {"sig": 1}},
    ],
)
def test_odd_rows_break_no_format(kpqc, changes):
    for scheme in ("haetae2", "outside"):
        keep(*(replace(row, scheme=scheme, **changes) for row in rows_of("haetae2", "x", [1] * 3)))
    for name in ("table", "csv", "pqm4", "html", "latex"):
        ran = kpqc(f"report --format {name}")
        assert (ran.status, ran.err) == (0, "")
    assert kpqc("report --view all").out.count("\n\n") > len(VIEWS)
