"""Holds the harness's stack and heap figures against those of Valgrind's Massif."""

import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from mupq.build.graph import Step
from mupq.checks import replay, valgrind
from mupq.checks.metamorphic.loaded_call import LoadedCall
from mupq.checks.recorded_call import RecordedCall
from mupq.errors import CheckError
from mupq.platforms.valgrind import file_option
from mupq.run.api import SchemeApi

SLOWDOWN = 40
# Massif follows the stack pointer, and the harness finds the lowest byte written: a leaf may write
# 128 bytes below the pointer, and either program may lose 64 to alignment.
MOST_BYTES_MORE = 128 + 64
MOST_BYTES_FEWER = 256  # and 2 %, for the unwritten end of the deepest frame
RANDOMBYTES_STACK = 1280  # only Massif counts it
STACK = ("stacks", "--stacks=yes", "--heap=no")
HEAP = ("heap", "--ignore-fn=replay_allocate", "--heap-admin=0")


def _peak(
    program: Step, calls: Sequence[RecordedCall], timeout: float, part: str, *options: str
) -> int:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder) / "massif"
        output = file_option("massif-out-file", report)
        command = valgrind.command(
            program, "--tool=massif", "--peak-inaccuracy=0", output, *options
        )
        with replay.Replayer(command, timeout) as process:
            for call in calls:
                process.run(call)
        figures = re.findall(rf"^mem_{part}_B=(\d+)$", report.read_text(errors="replace"), re.M)
    return max(map(int, figures))


def compare(api: SchemeApi, program: Step, calls: Sequence[RecordedCall], timeout: float) -> str:
    """Code that may use the heap is not at fault if the figures differ, so they are only stated."""
    no_heap = api.scheme.contract.no_heap
    stacks, heaps = [], []
    for call in calls:
        ours, _ = LoadedCall(api, call).measure(call.seed, mark_stack=True)
        stack = _peak(program, [call], timeout, *STACK) - replay.DEPTH
        stacks.append(f"{ours.stack_bytes}/{stack}")
        fewer = RANDOMBYTES_STACK if ours.random_calls else MOST_BYTES_FEWER
        fewer += stack // 50
        agrees = -fewer <= ours.stack_bytes - stack <= MOST_BYTES_MORE
        if not no_heap:
            heaps.append(f"{ours.heap_bytes}/{_peak(program, [call], timeout, *HEAP)}")
        elif ours.heap_bytes:
            raise CheckError(f"{call.what} takes {ours.heap_bytes} bytes of heap")
        elif not agrees:
            raise CheckError(
                f"{call.what}: the harness's and Massif's figures differ, with {stacks[-1]} bytes"
                " of stack"
            )
    text = f"stack {' '.join(stacks)}"
    return f"{text}, heap {' '.join(heaps)}" if heaps else text
