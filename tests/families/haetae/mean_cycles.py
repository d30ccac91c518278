"""Mean modelled cycles of the operations that retry, without thousands of simulated runs.

    .venv/bin/python -m tests.families.haetae.mean_cycles haetae2 m4speed m4stack

Cycles are a fixed part plus a cost per attempt. A few simulated runs give that line, and many runs
on the host give the mean number of attempts, which is the same in every implementation.
"""

import argparse
import statistics
from pathlib import Path

from tests.support import HOST, SIMULATOR, run_program

OPERATIONS = {"keygen": "key_is_acceptable", "sign": "mask_is_inside"}


def measure(scheme, implementation, platform, runs):
    """For each operation, the attempts and the cycles of every run."""
    wraps = [f"-Wl,--wrap=kpqc_{scheme}_{counted}" for counted in OPERATIONS.values()]
    lines = run_program(
        Path(__file__).parent / "attempts.c",
        platform,
        scheme=scheme,
        implementation=implementation,
        flags=("-O3", *wraps),
        own_flags=[f"-DRUNS={runs}"],
    )
    numbers = {op: [int(value) for name, value in lines if name == op] for op in OPERATIONS}
    return {op: (values[0::2], values[1::2]) for op, values in numbers.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scheme")
    parser.add_argument("implementations", nargs="+")
    parser.add_argument("--counter", default="clean", help="the implementation for the host")
    parser.add_argument("--host-runs", type=int, default=4000)
    parser.add_argument("--simulated-runs", type=int, default=4)
    options = parser.parse_args()
    counted = measure(options.scheme, options.counter, HOST, options.host_runs)
    for implementation in options.implementations:
        timed = measure(options.scheme, implementation, SIMULATOR, options.simulated_runs)
        for operation, (attempts, _) in counted.items():
            each, fixed = statistics.linear_regression(*timed[operation])
            mean = statistics.fmean(attempts)
            total = fixed + each * mean
            margin = 1.96 * each * statistics.stdev(attempts) / len(attempts) ** 0.5
            print(
                f"{options.scheme} {implementation} {operation}: {fixed:,.0f} + {each:,.0f} x"
                f" {mean:.2f} attempts = {total:,.0f} modelled cycles ±{margin / total:.1%}"
            )


if __name__ == "__main__":
    main()
