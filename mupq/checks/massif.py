"""Holds the harness's stack and heap figures against those of Valgrind's Massif."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mupq.build.graph import Step
from mupq.checks import replay, valgrind
from mupq.checks.api import CheckError, SchemeApi
from mupq.checks.calls import Call
from mupq.checks.resident import Resident

SLOWDOWN = 40
# Massif follows the stack pointer, and the harness finds the lowest byte written: a leaf may write
# 128 bytes below the pointer, and either program may lose 64 to alignment.
MOST_BYTES_MORE = 128 + 64
MOST_BYTES_FEWER = 256  # and 2 %, for the unwritten end of the deepest frame
RANDOMBYTES_STACK = 1280  # only Massif counts it
STACK = ("stacks", "--stacks=yes", "--heap=no")
HEAP = ("heap", "--ignore-fn=replay_allocate", "--heap-admin=0")


def _peak(program: Step, calls: Sequence[Call], timeout: float, part: str, *options: str) -> int:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "massif"
        output = valgrind.file_option("massif-out-file", report)
        command = valgrind.command(
            program, "--tool=massif", "--peak-inaccuracy=0", output, *options
        )
        with replay.Replayer(command, timeout) as process:
            for call in calls:
                process.run(call)
        figures = re.findall(rf"^mem_{part}_B=(\d+)$", report.read_text(errors="replace"), re.M)
    return max(map(int, figures))


def compare(api: SchemeApi, program: Step, calls: Sequence[Call], timeout: float) -> str:
    """Outside code is not at fault if the figures differ, so then they are only stated."""
    stacks, heaps = [], []
    for call in calls:
        ours, _ = Resident(api, call).measure(call.seed, mark_stack=True)
        stack = _peak(program, [call], timeout, *STACK) - replay.DEPTH
        stacks.append(f"{ours.stack_bytes}/{stack}")
        fewer = RANDOMBYTES_STACK if ours.random_calls else MOST_BYTES_FEWER
        fewer += stack // 50
        agrees = -fewer <= ours.stack_bytes - stack <= MOST_BYTES_MORE
        if ours.heap_bytes or api.scheme.is_outside:
            heap = _peak(program, [call], timeout, *HEAP)
            heaps.append(f"{ours.heap_bytes}/{heap}")
            agrees &= heap == ours.heap_bytes
        if not agrees and not api.scheme.is_outside:
            raise CheckError(
                f"{call.what}: the harness's and Massif's figures differ, with {stacks[-1]} bytes"
                f" of stack and {(heaps or ['0/0'])[-1]} of heap"
            )
    return f"stack {' '.join(stacks)}" + f", heap {' '.join(heaps)}" * bool(heaps)
