"""The built-in schemes, through the commands: known answers, RAM targets, repeatable counts."""

import csv
import math
import re
from pathlib import Path

import pytest

from mupq.catalog.vectors import load_vectors
from mupq.checks import effort
from mupq.checks.answers import kat
from tests.support import (
    QUICK_SETS,
    SCHEMES,
    SIMULATOR,
    case,
    has_proven_depths,
    require,
    scheme_cases,
)

with (Path(__file__).parent / "fixtures" / "ram_targets.csv").open() as table:
    RAM_TARGETS = {(r["scheme"], r["operation"]): int(r["bytes"]) for r in csv.DictReader(table)}
CLEARING_BYTES = 64  # that the API's edge may take beyond a target
OTHER_COMPILER_BYTES = 8  # the targets are for the compiler of stack.toml

HEAVY_FAMILIES = {"aimer", "mqsign", "paloma"}
EACH_FAMILY = QUICK_SETS | {"ml-kem-512", "ml-dsa-44", "mqsign-rr-72-46", "paloma128"}
LIGHT_SETS = EACH_FAMILY | {
    n for n, scheme in SCHEMES.items() if scheme.family not in HEAVY_FAMILIES
}
# Streaming has its quick tests on the simulator too.
ON_HOST = scheme_cases("clean", "avx2", quick=EACH_FAMILY, most_cycles=math.inf)
ON_HOST += scheme_cases("lowstack", quick={"ntruplus768", "haetae2", "ml-dsa-44"})


def passing(kpqc, line):
    ran = kpqc(line)
    assert ran.status == 0, ran.out + ran.err
    assert not ran.out.endswith("skipped\n")
    return ran.out


def has_all_quick_cases(name, out):
    required = [each for each in load_vectors(SCHEMES[name]).cases if not kat.is_slow(each)]
    return int(re.search(r"(\d+) of \d+ cases", out)[1]) >= len(required)


@pytest.mark.parametrize(
    ("name", "implementation"),
    [each for each in ON_HOST if each.values[0] in LIGHT_SETS],
)
def test_every_digest_and_case_on_the_host(kpqc, name, implementation):
    require(implementation)
    out = passing(
        kpqc, f"test {name} --impl {implementation} -p host --full --checks functional,kat"
    )
    assert re.search(r"100 of 100 records, (\d+) of \1 cases", out)


@pytest.mark.parametrize(
    ("name", "implementation"),
    [each for each in ON_HOST if each.values[0] not in LIGHT_SETS],
)
def test_the_first_record_and_the_cases_of_a_heavy_set_on_the_host(kpqc, name, implementation):
    require(implementation)
    passing(kpqc, f"test {name} --impl {implementation} -p host --checks kat -i 1")


@pytest.mark.parametrize(
    ("name", "implementation"), scheme_cases("m4speed") + scheme_cases("m4stack", quick=EACH_FAMILY)
)
def test_the_first_record_and_the_rejections_on_the_simulator(kpqc, name, implementation):
    out = passing(kpqc, f"test {name} --impl {implementation} -p {SIMULATOR} --checks kat -i 1")
    assert name not in LIGHT_SETS or has_all_quick_cases(name, out)


def test_a_large_key_does_not_use_up_the_budget(kpqc, monkeypatch):
    monkeypatch.setattr(effort, "BOARD_CYCLES", 50_000_000)  # a third of one key generation
    out = passing(
        kpqc, f"test mqsign-rr-72-46 --impl m4speed -p {SIMULATOR} --checks functional,kat"
    )
    assert "5 of 5 properties; in enlarged RAM" in out
    assert has_all_quick_cases("mqsign-rr-72-46", out)


@pytest.mark.parametrize(("name", "implementation"), scheme_cases("m4stack", quick=EACH_FAMILY))
def test_m4stack_meets_its_ram_targets(kpqc, name, implementation):
    ran = kpqc(
        f"bench {name} --impl {implementation} -p {SIMULATOR} -i 1 --nohashing --format json"
    )
    assert (ran.status, len(ran.rows)) == (0, 3)
    for row in ran.rows:
        # The harness keeps the state of a streamed key in static data.
        assert row["heap_bytes"] == 0 and (row["static_bytes"] == 0 or row["keys"] == "streamed")
        # The firmware's own mark, against the simulator's exact stack pointer.
        assert 0 <= row["stack_pointer_bytes"] - row["stack_bytes"] <= 16
        allowed = 0 if row["operation"] == "verify" else CLEARING_BYTES
        allowed += OTHER_COMPILER_BYTES if has_proven_depths(name) else 0
        assert row["stack_pointer_bytes"] <= RAM_TARGETS[name, row["operation"]] + allowed


@pytest.mark.parametrize("name", ["haetae2", "aimer3-128f"])
def test_streaming_ram_does_not_grow_with_the_message(kpqc, name):
    line = f"bench {name} --impl lowstack -p host -i 1 --nohashing --format json --message-bytes"
    short, long = ([row["ram_bytes"] for row in kpqc(line, n).rows] for n in (59, 20_000))
    assert long == short


@pytest.mark.parametrize(
    "options", ["--lto", *(case(f"-o {o}", quick=False) for o in ("size", "debug"))]
)
@pytest.mark.parametrize(
    "name",
    [
        case(n, quick=n == "ntruplus768")
        for n in ("ntruplus768", "smaugt1", "haetae2", "aimer3-128f")
    ],
)
def test_other_optimisations_give_the_same_answers(kpqc, name, options):
    assert kpqc(f"test {name} --impl clean,m4stack --checks kat -i 1 {options}").status == 0


def test_the_merged_table_and_repeatable_counts(kpqc):
    first, second = (kpqc("bench ntruplus768 -i 3 --format json").rows for _ in range(2))
    assert {(row["platform"], row["implementation"]) for row in first} >= {
        ("host", "clean"),
        *((SIMULATOR, name) for name in ("clean", "m4speed", "m4stack")),
    }

    def counts(rows):
        return [(r["mean"], r["min"], r["max"], r["hashing_percent"]) for r in rows if r["fits"]]

    assert len(counts(first)) == 9
    assert counts(first) == counts(second)
