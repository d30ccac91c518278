"""Measures the Cortex-M4's Keccak permutations, and rewrites docs/figures/keccak.csv."""

import csv
import functools
from dataclasses import replace

from mupq import paths
from mupq.build import graph, library
from mupq.build.stack_bound import StackProver
from mupq.catalog.back_ends import back_ends, keccak_names
from mupq.platforms import find_platform
from mupq.platforms.base import BoardSetup
from tests.support import OPTIMISED, PROGRAMS, SIMULATOR, build_program, execute, output_of

M4 = back_ends()["m4"]
L476 = "nucleo-l476rg-sim"


def board(wait_states, name=SIMULATOR):
    return find_platform(name, BoardSetup(wait_states=wait_states))


def _program(keccak, where):
    return build_program(PROGRAMS / "keccak_cycles.c", where, flags=OPTIMISED, keccak=keccak)


@functools.cache
def cycles(keccak, wait_states, name=SIMULATOR):
    where = board(wait_states, name)
    return int(execute(_program(keccak, where), where).stdout.split()[1])


def permutation(keccak):
    target = replace(board(0).targets()[0], keccak=keccak)
    step = library.common_objects(target, M4, OPTIMISED)[-1]
    graph.build([step])
    return step.output


def flash_bytes(keccak):
    return int(output_of("arm-none-eabi-size", permutation(keccak)).split()[6])


def _figures(keccak):
    prover = StackProver(_program(keccak, board(0)).elf.output)
    return {
        "Name": keccak,
        "Flash, bytes": flash_bytes(keccak),
        "Stack, bytes": prover.bound("kpqc_keccak_permute_m4"),
        "Modelled cycles at 24 MHz": cycles(keccak, 0),
        "At 168 MHz": cycles(keccak, 5),
        "On an STM32L476 at 80 MHz": cycles(keccak, 4, L476),
    }


if __name__ == "__main__":
    lines = [_figures(name) for name in keccak_names()]
    with (paths.ROOT / "docs/figures/keccak.csv").open("w", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([lines[0], *map(dict.values, lines)])
