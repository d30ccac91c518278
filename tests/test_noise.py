"""What keeps a busy machine out of host figures, on made-up samples."""

import random
from types import SimpleNamespace

from mupq.bench import on_host
from mupq.bench.noise import noise_percent
from mupq.bench.sampler import Samples


def test_retries_and_shared_slowdowns_are_no_noise():
    generator = random.Random(1)
    work = [generator.choice((1, 1, 2, 9)) * (1 + i // 50) for i in range(100)]
    assert noise_percent([300 * w for w in work], [[100 * w for w in work]]) == 0


def test_a_slowdown_of_one_side_is_noise():
    steady, disturbed = [100] * 100, [100] * 80 + [150] * 20
    assert noise_percent(disturbed, [steady]) == 25.2  # 2.776 * 0.1 / 1.1
    assert noise_percent(steady, [disturbed, steady]) == 0


def test_noise_is_unknown_without_enough_to_compare():
    assert noise_percent([100] * 50, []) is None
    assert noise_percent([100] * 4, [[100] * 4]) is None


def test_timing_again_mends_interrupted_calls_and_keeps_slow_ones():
    true = [100] * 99 + [900]
    samples = Samples(cycles=[*true[:7], 5000, *true[8:]])

    def run(iterations, **_):
        samples.cycles += [true[iteration] + (iteration != 7) for iteration in iterations]

    on_host._time_slowest_again(SimpleNamespace(samples={"sign": samples}, run=run))
    assert samples.cycles == true
