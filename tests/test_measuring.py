"""The rules of docs/measuring.md, on the toy family."""

from platform import machine

import pytest

from tests.support import HOST, SIMULATOR, case

pytestmark = pytest.mark.usefixtures("toys")
everywhere = pytest.mark.parametrize("platform", [HOST, SIMULATOR])


@pytest.fixture
def encaps(kpqc):
    """The row of the planted operation, once the other two are seen to be unharmed."""

    def measure(scheme, platform=SIMULATOR, more="-i 2 --nohashing", status=0):
        ran = kpqc(f"bench {scheme} --impl lowstack -p {platform} --format json {more}")
        assert ran.status == status, ran.err
        assert [ran.row(operation=name)["status"] for name in ("keygen", "decaps")] == ["ok"] * 2
        return ran.row(operation="encaps")

    return measure


@everywhere
def test_an_unwritten_gap_does_not_hide_stack(encaps, platform):
    assert 50_000 <= encaps("toy-stack-50k", platform)["stack_bytes"] <= 50_300


@everywhere
def test_heap_and_static_data_are_the_operations_own(kpqc, platform):
    ran = kpqc(f"bench toy-heap-5k toy-static-5k --impl lowstack -p {platform} -i 1 --format json")
    assert ran.row(scheme="toy-heap-5k", operation="encaps")["heap_bytes"] == 5_100
    assert 5_000 <= ran.row(scheme="toy-static-5k", operation="encaps")["static_bytes"] <= 5_032
    others = [row for row in ran.rows if row["operation"] != "encaps"]
    assert {(row["heap_bytes"], row["static_bytes"]) for row in others} == {(0, 0)}


def test_randombytes_costs_the_scheme_neither_cycles_nor_stack(encaps):
    few, many = encaps("toy-draws-1"), encaps("toy-draws-64")
    assert (few["mean"], few["stack_bytes"]) == (many["mean"], many["stack_bytes"])
    assert 0 < few["mean"] - encaps("toy")["mean"] < 30  # the call itself


def test_figures_add_up(encaps):
    row = encaps("toy", more="-i 3")
    assert (row["counter"], row["samples"], row["fits"]) == ("model", 3, True)
    assert row["milliseconds"] == pytest.approx(row["mean"] / 24_000, rel=1e-4)
    assert row["total_ram_bytes"] == row["stack_bytes"] + 3 * 32
    assert 95 < row["hashing_percent"] < 100  # one permutation, and two copies of 32 bytes
    assert 8_000 < row["flash_bytes"] < row["flash_all_operations_bytes"] < 12_000


@pytest.mark.parametrize("clock", ["benchmark", case("fast", quick=False)])
def test_a_span_beyond_32_bits_is_counted_whole(encaps, clock):
    row = encaps("toy-long", more=f"-i 1 --nohashing --timeout 600 --clock {clock}")
    assert row["mean"] > 2**32
    assert row["mean"] == pytest.approx(310_000 * 14_000, rel=0.002)


@pytest.mark.parametrize(
    ("scheme", "placement"), [("toy-stack-120k", "sram1+2"), ("toy-stack-130k", "sram1+2+ccm")]
)
def test_the_first_placement_with_room_is_taken(encaps, scheme, placement):
    row = encaps(scheme)
    assert (row["status"], row["provenance"]["placement"]) == ("ok", placement)


def test_a_forced_placement_is_recorded_and_judged_by(encaps):
    assert encaps("toy", more="-i 1 --placement ccm")["setup"]["placement"] == "ccm"
    row = encaps("toy-stack-120k", more="-i 1 --placement ccm")
    assert row["shortfall_bytes"] == row["total_ram_bytes"] - 65_536


def test_150_kb_of_stack_do_not_fit_192_kb_of_ram(encaps):
    row = encaps("toy-stack-150k")
    assert (row["status"], row["fits"], row["mean"]) == ("does-not-fit", False, None)
    assert row["shortfall_bytes"] == row["stack_pointer_bytes"] - 131_072
    assert f"short by {row['shortfall_bytes']} bytes" in row["reason"]


def test_a_frame_of_megabytes_is_measured_and_proven(encaps):
    """GCC gets to this size by way of -16 MiB."""
    row = encaps("toy-stack-2m")
    assert 2_750_596 <= row["stack_bytes"] == row["stack_bound_bytes"] < 2_751_000


def test_too_much_heap_does_not_fit(encaps):
    row = encaps("toy-heap-200k")
    assert 200_100 - 131_072 <= row["shortfall_bytes"] == row["heap_taken_bytes"] - 131_072


def test_too_much_static_data_does_not_fit(kpqc):
    ran = kpqc(f"bench toy-static-200k --impl lowstack -p {SIMULATOR} -i 1 --format json")
    assert ran.status == 0
    row = ran.row(operation="encaps")
    assert row["shortfall_bytes"] == row["total_ram_bytes"] - 131_072


@pytest.mark.parametrize(
    ("scheme", "platform", "reason"),
    [
        ("toy-traps", HOST, "illegal instruction" if machine() == "x86_64" else "trap"),
        case("toy-traps", SIMULATOR, "crashed in misbehave", quick=False),
        case("toy-wild", HOST, "segmentation fault at address 0x70000000", quick=False),
        ("toy-wild", SIMULATOR, "write to 0x70000000, outside the memory map) in misbehave"),
        case("toy-recurses", HOST, "stack overflowed", quick=False),
        ("toy-recurses", SIMULATOR, "endless recursion"),
        case("toy-refuses", HOST, "returned 7", quick=False),
        ("toy-refuses", SIMULATOR, "returned 7"),
        case("toy-wrong", HOST, "differs from that of clean on the host", quick=False),
        ("toy-wrong", SIMULATOR, "differs from that of clean on the host"),
    ],
)
def test_a_faulty_operation_fails_alone_and_gets_no_cycles(encaps, scheme, platform, reason):
    row = encaps(scheme, platform, "-i 40 --nohashing --nosize", status=1)
    assert (row["status"], row["mean"], row["fits"]) == ("failed", None, None)
    assert reason in row["reason"]


@everywhere
def test_an_endless_loop_is_stopped_and_located(encaps, platform):
    row = encaps("toy-loops", platform, "-i 1 --nohashing --timeout 2", status=1)
    assert "timed out after 2 s in misbehave" in row["reason"]


def test_switched_off_measurements_are_empty(encaps):
    row = encaps("toy", more="--nospeed --nostack --nohashing --nosize")
    empty = ("mean", "samples", "stack_bytes", "hashing_percent", "flash_bytes", "total_ram_bytes")
    assert (row["status"], row["counter"]) == ("ok", "none")
    assert [row[key] for key in empty] == [None] * len(empty)
