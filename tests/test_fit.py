"""fit: its verdicts on made-up figures, and its measuring on the toy family."""

import json
import math
import random
import re
from dataclasses import replace
from pathlib import Path

import pytest

from mupq.bench import runner, verifying
from mupq.build import edge, probes
from mupq.build.elf import Footprint
from mupq.build.images import Image
from mupq.catalog.attempts import counted
from mupq.catalog.quantities import size
from mupq.fit.interval import interval
from mupq.results import calibration, store
from mupq.results.needs import MessageCost
from mupq.run.provenance import blank_row
from tests.support import SCHEMES, case, has_proven_depths

KIB = 1024
FIGURES = {
    "counter": "model",
    "raw_samples": [240_000] * 8,
    "stack_bytes": 1000,
    "static_bytes": 0,
    "heap_bytes": 0,
    "flash_bytes": 10_000,
    "flash_all_operations_bytes": 20_000,
}
HAETAE = "haetae2 --impl m4stack"
VERIFYING = f"{HAETAE} --role verify"
VERIFY_BUFFERS = 992 + 1474 + 59
OPEN_BUFFERS = VERIFY_BUFFERS + 59
ATTEMPTS = counted(SCHEMES["haetae2"], "sign")


class Lab:
    """Stands in for the simulator. `figures` go by set, implementation, operation or Keccak."""

    def __init__(self):
        self.figures = {}
        self.measured = []

    def run(self, sessions, settings, keep):
        for session in sessions:
            self.measured.append((session.scheme.name, session.implementation.name))
            keep([self._filled(blank_row(session, each)) for each in session.scheme.operations])

    def probe(self, image, _):
        figures = FIGURES | self.figures.get("verify", {})
        return Footprint(figures["flash_bytes"], 0), figures["stack_bytes"]

    def _filled(self, row):
        figures = FIGURES | {"counter_hz": row.setup.clock_hz}
        for name in (row.scheme, row.implementation, row.operation, row.provenance.keccak):
            figures |= self.figures.get(name, {})
        if figures["counter"] == "dwt":  # on silicon
            row = replace(row, setup=replace(row.setup, model=None))
        return replace(row, **figures)


@pytest.fixture
def lab(monkeypatch):
    made = Lab()
    monkeypatch.setattr(runner, "run", made.run)
    monkeypatch.setattr(Image, "footprint", lambda _, names: Footprint(7000 * len(names), 100))
    monkeypatch.setattr(edge.Edge, "deeper_in_export", lambda *_: {})
    monkeypatch.setattr(probes, "of_pair", lambda _: Footprint(18_000, 100))
    monkeypatch.setattr(probes, "of_functions", made.probe)
    monkeypatch.setattr(verifying, "message_cost", lambda _: MessageCost(75, 75))
    monkeypatch.setattr(calibration, "worst_error", lambda _: 0.2)
    return made


@pytest.fixture
def fit(kpqc):
    return lambda line: kpqc(f"fit --format json --check {line}")


def margins(ran, memory):
    (row,) = ran.rows
    assert ran.status == (not row["fits"])
    return row["fits"], row[f"{memory}_headroom_bytes"], row[f"{memory}_shortfall_bytes"]


either_side = pytest.mark.parametrize(
    ("margin", "expected"), [(4, (True, 4, 0)), (0, (True, 0, 0)), (-4, (False, 0, 4))]
)


@either_side
def test_a_budget_is_right_at_its_limit(lab, fit, margin, expected):
    lab.figures["verify"] = {"static_bytes": 200, "heap_bytes": 30}
    need = 1230 + VERIFY_BUFFERS
    assert margins(fit(f"{VERIFYING} --ram {need + margin}"), "ram") == expected
    assert (
        margins(fit(f"{VERIFYING} --ram 32K --reserve {32 * KIB - need - margin}"), "ram")
        == expected
    )
    assert margins(fit(f"{VERIFYING} --reserve {192 * KIB - need - margin}"), "ram") == expected
    assert margins(fit(f"{VERIFYING} --flash {10_000 + margin}"), "flash") == expected
    assert (
        margins(fit(f"{VERIFYING} --flash {11_024 + margin} --reserve-flash 1K"), "flash")
        == expected
    )


@pytest.mark.parametrize("key", ["stack_bytes", "heap_bytes", "heap_taken_bytes"])
@pytest.mark.parametrize(("excess", "shortfall"), [(-4, 0), (0, 0), (4, 4), (22 * KIB, 22 * KIB)])
def test_no_part_spans_blocks_that_do_not_adjoin(lab, fit, key, excess, shortfall):
    lab.figures["verify"] = {key: 128 * KIB + excess}
    (row,) = fit(VERIFYING).rows
    assert (row["fits"], row["ram_shortfall_bytes"]) == (not shortfall, shortfall)
    assert shortfall or row["placement"]["buffers"] == "ccm"
    assert fit(f"{VERIFYING} --ram 192K").status == 0
    assert fit(f"{VERIFYING} -p nucleo-l4r5zi").status == 0


@pytest.mark.parametrize(
    ("line", "ram", "flash", "milliseconds"),
    [
        ("haetae2 --role verify", 1000 + VERIFY_BUFFERS, 10_000, 10),
        ("haetae2 --role client", 1000 + OPEN_BUFFERS, 10_000, 10),
        ("haetae2 --role server", 9000 + 1408 + 1474 + 2 * 59, 10_000, 10),
        ("haetae2", 9000 + 1408 + 1474 + 2 * 59, 20_000, 30),
        ("smaugt1 --role client", 1000 + 100 + 672 + 832 + 32, 14_000, 20),
        ("smaugt1 --role server", 9000 + 672 + 672 + 32, 10_000, 10),
    ],
)
def test_a_role_pays_for_its_own_operations(lab, fit, line, ram, flash, milliseconds):
    lab.figures = {name: {"stack_bytes": 9000} for name in ("sign", "encaps")}
    (row,) = fit(f"{line} --impl m4stack").rows
    assert (row["total_ram_bytes"], row["flash_bytes"], row["milliseconds"]) == (
        ram,
        flash,
        milliseconds,
    )


def test_a_key_in_flash_counts_as_flash(lab, fit, kpqc):
    lab.figures["verify"] = {"keys": "flash", "key_flash_bytes": 300 * KIB, "buffer_bytes": 259}
    ran = fit(f"{VERIFYING} --flash 256K")
    assert margins(ran, "flash") == (False, 0, 44 * KIB + 10_000)
    assert ran.rows[0]["total_ram_bytes"] == 1200
    assert "m4stack (keys in flash)" in kpqc(f"fit {VERIFYING}").out


@pytest.mark.parametrize(
    ("line", "changes", "verdict"),
    [
        ("--max-ms 12.51", {}, "fits"),  # the model may be 20 % wrong
        ("--max-ms 12.49", {}, "unknown"),
        ("--max-ms 8.34", {}, "unknown"),
        ("--max-ms 8.33", {}, "does-not-fit"),
        ("--max-ms 10", {"counter": "dwt", "platform": "stm32f4discovery"}, "fits"),
        ("--max-ms 12.51", {"raw_samples": [240_000]}, "fits"),  # it never retries
        ("--max-ms 25.1 --mhz 12", {}, "fits"),
        ("--max-ms 16 --mhz 12", {}, "does-not-fit"),
        ("--max-ms 5.1 --mhz 120", {"mean_upper_bound": 480_000}, "fits"),
        ("--max-ms 4.9 --mhz 120", {"mean_upper_bound": 480_000}, "unknown"),
        ("--max-ms 50 --mhz 400", {}, "unknown"),
        ("--max-ms 5 --clock fast", {}, "unknown"),
        ("--max-ms 1 --clock fast", {}, "does-not-fit"),
        ("--max-ms 5 --clock fast", {"counter": "dwt", "platform": "stm32f4discovery"}, "fits"),
        ("--clock fast", {}, "fits"),
        ("--max-ms 50", {"keys": "streamed"}, "unknown"),
        ("--max-ms 50", {"status": "does-not-fit", "raw_samples": []}, "unknown"),
        ("", {"status": "does-not-fit", "stack_bytes": None}, "unknown"),
        ("--ram 2K", {"status": "does-not-fit", "stack_bytes": None}, "does-not-fit"),
        ("", {"status": "failed", "reason": "it crashed"}, "failed"),
    ],
)
def test_what_is_not_known_is_not_a_yes(lab, fit, kpqc, line, changes, verdict):
    lab.figures["verify"] = changes
    ran = fit(f"{VERIFYING} {line}")
    assert (ran.rows[0]["verdict"], ran.status) == (verdict, verdict != "fits")
    ran = kpqc(f"fit {VERIFYING} {line}")
    assert ("fastest that fits" in ran.out, ran.status) == (verdict == "fits", verdict == "failed")


SIGNING = f"{HAETAE} --role server"


def test_a_deadline_holds_the_99th_percentile(lab, fit, kpqc):
    lab.figures["sign"] = {"raw_samples": [24_000 * attempts for attempts in ATTEMPTS.first[:8]]}
    (row,) = fit(f"{SIGNING} --max-ms 10").rows
    assert (row["verdict"], row["held_milliseconds"]) == (
        "does-not-fit",
        ATTEMPTS.of_every_seed[9899],
    )
    assert (row["attempt_limit"], row["attempt_limit_milliseconds"]) == (512, pytest.approx(640))
    for percentile in ("mean", "50"):
        assert fit(f"{SIGNING} --max-ms 10 --percentile {percentile}").status == 0
    assert fit(f"{SIGNING} --max-ms 40").status == 0
    assert fit(f"{SIGNING} --max-ms 40 --percentile 99.9").status == 1
    said = " ".join(kpqc(f"fit {SIGNING} --max-ms 10 --percentile mean").out.split())
    assert "the slowest runs took" in said and "gives up after 512 attempts, within 1 s" in said
    assert len(lab.measured) == 1


def test_too_few_runs_for_the_percentile_are_measured_further_and_else_unknown(lab, fit):
    lab.figures["sign"] = {"raw_samples": [120_000, 360_000] * 4}
    ran = fit(f"{SIGNING} --max-ms 1000")
    (row,) = ran.rows
    assert (ran.status, row["verdict"], row["samples"], len(lab.measured)) == (1, "unknown", 8, 2)
    assert row["milliseconds_interval"][0] < row["milliseconds"] == 10
    assert "8 runs do not tell" in row["reasons"][0] and row["held_milliseconds"] is None
    assert fit(f"{SIGNING} --max-ms 40 --percentile mean").status == 0
    lab.figures["sign"]["raw_samples"] *= 70
    assert fit(f"{SIGNING} --max-ms 19").status == 0


def test_an_image_takes_time_and_no_ram(lab, fit, kpqc):
    (row,) = fit(f"{VERIFYING} --image 4G --ram 4K").rows
    assert (row["fits"], row["total_ram_bytes"]) == (True, 1000 + 992 + 1474 + 216)
    assert row["milliseconds"] == pytest.approx(10 + (2**32 - 59) * 75 / 24_000)
    assert fit(f"{VERIFYING} --image 400K --max-ms 1000").rows[0]["verdict"] == "does-not-fit"
    said = " ".join(kpqc(f"fit {VERIFYING}").out.split())
    assert "message has 59 bytes" in said and "~3.20 ms for each further KB" in said


def test_a_proven_stack_counts_and_a_measured_one_is_named(lab, fit):
    lab.figures["sign"] = {"stack_bound_bytes": 1040}
    (row,) = fit(SIGNING).rows
    assert (row["stack_bytes"], row["stack_is_proven"], row["remarks"]) == (1040, True, [])
    lab.figures["sign"] = {"why_no_stack_bound": "f is recursive"}
    (row,) = fit(f"{SIGNING} --results others").rows
    assert (row["stack_bytes"], row["stack_is_proven"]) == (1000, False)
    assert row["remarks"] == ["its stack is only the peak of its runs, as f is recursive"]


@pytest.mark.parametrize("count", [1, 3, 8, 32, 200])
def test_the_interval_holds_the_mean_of_a_scheme_that_retries(count):
    generator, attempts = random.Random(count), 6

    def signing():
        return 1 + int(math.log(generator.random()) / math.log(1 - 1 / attempts))

    bounds = [interval([signing() for _ in range(count)]) for _ in range(1000)]
    assert sum(low <= attempts <= high for low, high in bounds) >= 970


def test_it_ranks_what_fits_and_never_recommends_a_broken_set(lab, fit, kpqc):
    lab.figures = {"aimer128f": {"raw_samples": [1]}, "m4speed": {"stack_bytes": 6000}}
    lab.figures["haetae2"] = {"raw_samples": [5]}
    line = "aimer128f aimer3-128f haetae2 --impl m4speed,m4stack --ram 10K"
    assert [(r["scheme"], r["rank"], r["recommended"], r["fits"]) for r in fit(line).rows] == [
        ("haetae2", 1, True, True),
        ("haetae2", 2, False, True),
        ("aimer3-128f", 3, False, True),
        ("aimer128f", None, False, True),
        ("aimer128f", None, False, False),
        ("aimer3-128f", None, False, False),
    ]
    by_ram = [row["scheme"] for row in fit(f"{line} --rank-by ram").rows]
    assert by_ram[:3] == ["haetae2", "aimer3-128f", "haetae2"]
    assert "none is recommended" in kpqc("fit aimer128f --impl m4stack").out


def test_a_client_must_hold_a_kem_and_a_signature_at_once(lab, fit):
    def together(flash):
        ran = fit(f"smaugt1 {HAETAE} --role client --flash {flash}")
        assert all(row["fits"] for row in ran.rows)
        return json.loads(ran.out)["together"]

    assert together(18_000)["total_ram_bytes"] == 1000 + 100 + OPEN_BUFFERS
    assert together(17_996) is None


@pytest.mark.full
def test_a_level_picks_the_lowest_sufficient_set_of_each_family(lab, fit):
    sets = {row["scheme"] for row in fit("--level 3 --impl m4stack").rows}
    assert sets == {"ntruplus864", "smaugt3", "haetae3", "ml-kem-768", "ml-dsa-65", "aimer3-192f"}
    assert sets < {row["scheme"] for row in fit("--impl m4stack").rows}  # as they are stored now


def test_a_level_leaves_out_what_is_below_it(lab, fit):
    assert [row["scheme"] for row in fit(f"smaugt1 {HAETAE} --level 2").rows] == ["haetae2"]
    ran = fit(f"{HAETAE} --level 3")
    assert (ran.status, ran.rows) == (1, [])


@pytest.mark.parametrize(
    ("part", "changes", "again"),
    [
        ("setup", {"skipped": "hashing"}, False),
        ("setup", {"skipped": "stack"}, True),
        ("setup", {"flags": "-Os"}, True),
        ("setup", {"harness": None}, True),  # as in format 1
        ("setup", {"harness": "older"}, True),
        ("setup", {"board": "older"}, True),
        ("setup", {"model": "older"}, True),
        ("provenance", {"toolchain_digest": "older"}, True),
        ("provenance", {"source_digest": "older"}, True),
    ],
)
def test_it_measures_only_what_it_lacks(lab, fit, part, changes, again):
    fit(f"{HAETAE} --results first")
    rows, _ = store.load(Path("first"))
    store.prepare(Path("results"))
    store.save(
        Path("results"), [replace(r, **{part: replace(getattr(r, part), **changes)}) for r in rows]
    )
    assert fit(HAETAE).status == 0
    assert len(lab.measured) == 1 + again


@pytest.mark.full
def test_a_linked_pair_has_its_hashing_once(fit):
    ran = fit(f"smaugt1 {HAETAE} --role client -i 1")
    parts = [row["flash_bytes"] for row in ran.rows]
    assert max(parts) < json.loads(ran.out)["together"]["flash_bytes"] < sum(parts) - 2000


def proven_in_export(kpqc, line):
    assert kpqc(f"export {line} exported").status == 0
    section = Path("exported/README.md").read_text().partition("## Proven stack")[2]
    bounds = re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", section, re.MULTILINE)
    return {name: int(bound.replace(",", "")) for name, bound in bounds}


KEM_FUNCTIONS = ["crypto_kem_keypair", "crypto_kem_enc", "crypto_kem_dec"]
STREAMING_FUNCTIONS = ["crypto_kem_enc_begin", "crypto_pk_stream_feed", "crypto_kem_enc_finish"]


@pytest.mark.parametrize(
    ("code", "question", "functions"),
    [
        case("smaugt1 --impl m4stack", "", KEM_FUNCTIONS, quick=True),
        case("smaugt1 --impl m4speed --keccak dense", "", KEM_FUNCTIONS, quick=False),
        case(HAETAE, "--role server", ["crypto_sign"], quick=False),
        case(
            "paloma128 --impl m4stack",
            "--role server --keys streamed",
            STREAMING_FUNCTIONS,
            quick=False,
        ),
    ],
)
def test_the_stack_is_the_one_that_an_export_proves(fit, kpqc, code, question, functions):
    (row,) = fit(f"{code} {question} -i 1").rows
    proven = max(map(proven_in_export(kpqc, code).__getitem__, functions))
    assert row["stack_is_proven"] and proven <= row["stack_bytes"]
    # A streamed call is charged the most that any of its steps clears deeper in an export. Under
    # another compiler, that need not be the deepest step.
    if "streamed" not in question or not has_proven_depths(row["scheme"]):
        assert row["stack_bytes"] <= proven + 32  # the frame of the harness's caller


@pytest.fixture
def keccaks(lab, monkeypatch):
    flash = {"unrolled": 10_000, "dense": 4000, "compact": 2000}
    stack = {"unrolled": 1000, "dense": 1468, "compact": 1628}
    lab.figures = {
        name: {"flash_bytes": flash[name], "stack_bytes": stack[name], "raw_samples": [stack[name]]}
        for name in flash
    }
    monkeypatch.setattr(Image, "footprint", lambda image, _: Footprint(flash[image.keccak], 0))
    monkeypatch.setattr(probes, "of_pair", lambda p: Footprint(flash[p[0][0].keccak] + 500, 0))
    return lab


ENCAPSULATING = "smaugt1 --impl m4stack --role server"
ENCAPS_BUFFERS = 672 + 672 + 32


@pytest.mark.parametrize(
    ("line", "keccak", "fits", "runs"),
    [
        ("--flash 10000", "unrolled", True, 1),
        ("--flash 9999", "dense", True, 3),
        ("--flash 9999 --rank-by flash", "compact", True, 3),
        ("--flash 3000", "compact", True, 2),
        ("--flash 3000 --keccak unrolled", "unrolled", False, 1),
        ("--flash 1000", "unrolled", False, 1),
        (f"--flash 3000 --ram {1627 + ENCAPS_BUFFERS}", "compact", False, 2),
        (f"-o size --ram {1000 + ENCAPS_BUFFERS}", "unrolled", True, 2),
        ("-o size --ram 1K", "compact", False, 1),
    ],
)
def test_it_tries_the_keccaks_that_could_fit(keccaks, fit, line, keccak, fits, runs):
    for _ in range(2):  # the second answer comes from stored rows
        (row,) = fit(f"{ENCAPSULATING} {line}").rows
        assert (row["keccak"], row["fits"], len(keccaks.measured)) == (keccak, fits, runs)
        assert (f"export with --keccak {keccak}" in row["remarks"]) == (keccak != "unrolled")


def test_a_pair_takes_another_keccak_where_each_part_fits_without(keccaks, fit):
    ran = fit(f"haetae2 {ENCAPSULATING} --flash 10000")
    assert [(row["keccak"], row["fits"]) for row in ran.rows] == [("unrolled", True)] * 2
    pair = json.loads(ran.out)["together"]
    assert [part["keccak"] for part in pair["parts"]] == ["dense", "dense"]
    assert (pair["flash_bytes"], pair["remarks"][0]) == (4500, "export with --keccak dense")


@pytest.mark.full
def test_a_verifier_fits_less_flash_with_another_keccak(fit, kpqc):
    (usual,) = fit(f"{VERIFYING} -i 1").rows
    line = f"{VERIFYING} -i 1 --flash {usual['flash_bytes'] - 7000}"
    (row,) = fit(line).rows
    assert (row["fits"], row["keccak"]) == (True, "compact")
    assert row["stack_bytes"] > usual["stack_bytes"]
    assert "export with --keccak compact" in " ".join(kpqc(f"fit {line}").out.split())


def test_a_real_150_kb_stack_does_not_fit_192_kb(toys, kpqc):
    line = "fit toy-stack-150k --impl lowstack -i 1"
    (row,) = kpqc(f"{line} --format json").rows
    assert 150_000 <= row["stack_bytes"] == 128 * KIB + row["ram_shortfall_bytes"]
    ran = kpqc(f"{line} --check")
    assert (ran.status, ran.err) == (1, "")
    assert "the largest run of RAM has 131,072 bytes" in ran.out
    assert f"short by {row['ram_shortfall_bytes']} bytes of RAM" in " ".join(ran.out.split())
    assert kpqc(f"{line} --check --ram 192K").status == 0
    (client,) = kpqc(f"{line} --format json --role client").rows
    assert 1000 < client["flash_bytes"] <= row["flash_bytes"]


@pytest.mark.parametrize(
    "word", ["196608", "196,608", "192K", "192k", "192KB", "192 kB", "192KiB", "0x30000", "0X30000"]
)
def test_sizes_as_people_type_them(word):
    assert size(word) == 192 * KIB


@pytest.mark.parametrize(
    "word", ["", "K", "-1", "1.5", "1,5M", "1,024K", "192Kbit", "9" * 5000, "5G"]
)
def test_what_is_no_size(word):
    assert size("1.5M") == 1536 * KIB and size("0x1B") == 27
    with pytest.raises(ValueError, match="not a size"):
        size(word)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("smaugt1 --role verify", "needs a signature scheme"),
        ("--role clinet", "'client'"),
        ("--image 400K", "needs --role verify"),
        ("--percentile 90", "needs --max-ms"),
        ("--max-ms 5 --percentile 100", "from 1 to 99.9"),
        ("-p host", "unknown board"),
        ("--max-ms 0", "not a positive number"),
    ],
)
def test_a_wrong_call_is_named(kpqc, line, words):
    ran = kpqc(f"fit {line}")
    assert ran.status == 2
    assert words in ran.err
