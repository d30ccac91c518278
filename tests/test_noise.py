"""Host timings on a made-up machine, whose neighbours and clock are known."""

import random

import pytest

from mupq.bench.noise import Conditions, Timing
from mupq.platforms import pinning
from mupq.protocol.commands import Probe
from tests.stored import ON_HOST, rendered, rows_of

WORK = [100_000 * (1 + iteration % 3) for iteration in range(50)]  # some seeds retry


def timings(busy_share, passes=16):
    """The clock changes from pass to pass, and a neighbour slows some calls."""
    generator = random.Random(0)
    for in_pass in range(passes):
        clock = 1 + 0.04 * (in_pass % 4)
        for iteration, work in enumerate(WORK):
            company = generator.uniform(1.1, 1.9) if generator.random() < busy_share else 1
            probe = Probe(round(4000 * clock), round(3000 * clock * company))
            yield Timing(iteration, in_pass, round(work * clock * company), probe, probe)


@pytest.mark.parametrize("busy_share", [0, 0.5])
def test_neighbours_and_a_changing_clock_leave_each_seed_its_own_time(busy_share):
    run = list(timings(busy_share))
    machine = Conditions.seen_in(run)
    assert machine.samples(run) == pytest.approx(WORK, rel=0.001)
    assert machine.noise_percent(run) < 1


def test_a_row_that_never_had_the_core_to_itself_is_noisy():
    machine = Conditions.seen_in(list(timings(0.5)))
    assert machine.noise_percent(list(timings(1))) > 3


def test_one_pass_tells_no_noise_and_is_flagged_even_alone():
    run = list(timings(0, passes=1))
    assert Conditions.seen_in(run).noise_percent(run) is None
    for noise, flagged in ((None, True), (3.1, True), (0.4, False)):
        rows = rows_of("smaugt1", "avx2", [1, 2, 3], **ON_HOST, passes=2, noise_percent=noise)
        assert ("(noisy)" in rendered(rows, "table")) == flagged


def test_all_of_a_run_is_timed_in_passes_on_a_recorded_core(kpqc, toys):
    ran = kpqc("bench toy toy-draws-1 --impl clean -p host -i 10 --nosize --format json")
    assert {(row["samples"], row["passes"] > 1) for row in ran.rows} == {(10, True)}
    assert {row["provenance"]["core"] for row in ran.rows} == {pinning.best_core()}


@pytest.mark.parametrize(
    ("files", "best", "slow"),
    [
        ({}, 3, []),
        ({"cpu_atom/cpus": "2-3"}, 1, [2, 3]),
        (
            {f"system/cpu/cpu{n}/cpu_capacity": "1024" if n == 2 else "400" for n in range(4)},
            2,
            [0, 1, 3],
        ),
    ],
)
def test_a_performance_core_is_preferred(monkeypatch, tmp_path, files, best, slow):
    for name, text in (files | {"system/cpu/online": "0-3"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    monkeypatch.setattr(pinning, "DEVICES", tmp_path)
    monkeypatch.setattr(pinning.os, "sched_getaffinity", lambda _: {0, 1, 2, 3}, raising=False)
    assert pinning.best_core() == best
    assert list(filter(pinning.is_efficiency_core, range(4))) == slow
