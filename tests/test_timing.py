"""Each rule of docs/timing-model.md as a small loop."""

import pytest

from mupq.platforms import find_platform
from tests.support import PROGRAMS, SIMULATOR, build_program, execute

CLOSING_CYCLES = 3  # SUBS, and a taken BNE with a refill of 1
NARROW = "movs r2, #1; "
WIDE = "mov.w r2, #1; "
LOAD = "ldr r2, [r0]; "
STORE = "str r0, [r0]; "

# Each maps a name to (assembly, cycles). timing.c says what the registers hold.
# These follow from section 3.3 and table 7-1 of Arm's Cortex-M4 Technical Reference Manual.
FROM_MANUAL = {
    "empty": ("", 0),
    "arithmetic": (WIDE + NARROW + "eor r2, r2, r3, ror #7", 3),
    "multiplications": ("mla r2, r3, r3, r2; umaal r2, r3, r5, r7; smlad r2, r3, r5, r2", 3),
    "load": (LOAD, 2),
    "literal": ("ldr r2, =0x12345678", 2),
    "two_loads": (LOAD + "ldr r3, [r4]", 3),
    "three_loads": ("ldr r2, [r0, r1]; ldr r3, [r4]; ldr r5, [r0, #4]", 4),
    "load_used_at_once": (LOAD + "adds r2, #1", 3),
    "load_gives_address": (LOAD + "ldr r3, [r2]", 4),
    "computed_base": ("adds r2, r0, #4; ldr r3, [r2]", 4),
    "computed_index": ("movs r2, #4; ldr r3, [r0, r2]", 4),
    "computed_in_high_half": ("umull r2, r3, r1, r1; ldr r5, [r0, r3]", 4),
    "computed_store_address": ("mov r2, r0; str r0, [r2]", 3),
    "computed_early": ("adds r2, r0, #4; movs r5, #0; ldr r3, [r2]", 4),
    "compared_address": ("cmp r0, #0; " + LOAD, 3),
    "stores": (STORE * 3, 3),
    "indexed_stores": ("str r0, [r0, r1]; " * 2, 4),
    "load_then_indexed_store": ("ldr r2, [r0, r1]; str r0, [r4, r1]", 3),
    "double_loads": ("ldrd r2, r3, [r0]; " * 2, 6),
    "double_after_single": (LOAD + "ldrd r2, r3, [r0]", 5),
    "double_store": ("strd r0, r1, [r0]", 3),
    "word_in_halves": ("ldr r2, [r0, #2]", 3),
    "word_in_three_pieces": ("ldr r2, [r0, #3]", 4),
    "odd_halfword": ("ldrh r2, [r0, #1]; ldrh r3, [r0, #2]; ldrb r5, [r0, #3]", 4 + 1),
    "unaligned_store": ("str r0, [r0, #25]", 3),
    "unaligned_as_a_block_begins": ("adds r2, r0, #1; b 1f; 1: ldr r3, [r2]", 3 + 4),
    "aligned_again": ("adds r2, r0, #5; b 1f; 1: ldr r3, [r2, #-1]", 3 + 2),
    "unaligned_index": ("movs r2, #1; movs r3, #0; ldr r3, [r0, r2, lsl #1]", 2 + 3),
    "unaligned_sum": ("movs r2, #2; add r2, r0; movs r3, #0; ldr r3, [r2]", 3 + 3),
    "moved_after_the_access": ("ldr r2, [r0], #2; subs r0, #2; movs r3, #0", 2 + 2),
    "moved_before_the_access": ("ldr r2, [r0, #2]!; subs r0, #2; movs r3, #0", 3 + 2),
    "each_alignment_in_turn": (
        "mov r2, r0; movs r3, #4; b 1f; nop; 1: ldr.w r5, [r2], #1; subs r3, #1; bne 1b",
        4 + 4 * 5 - 1 + (0 + 2 + 1 + 2),
    ),
    "lists": ("push {r0-r7}; pop {r0-r7}", 18),
    "it_folded": ("cmp r1, #0; it eq; moveq r2, #1", 2),
    "it_after_wide": ("cmp.w r1, #0; it eq; moveq r2, #1", 3),
    "branch_not_taken": ("cmp r1, #0; bne 1f; " + NARROW + "1:", 3),
    "branch_taken": ("cmp r1, #0; beq 1f; nop; 1:", 3),
    "branch_to_next": ("b 1f; 1:", 2),
    "branch_to_wide": ("b 1f; nop; 1: " + WIDE, 3),
    "branch_to_straddler": ("b 1f; 1: " + WIDE, 4),
    "call_and_return": ("bl 1f; b 2f; 1: bx lr; 2:", 2 + 3 + 2),
    "return_by_pop": ("bl 1f; b 2f; 1: push {r4, lr}; pop {r4, pc}; 2:", 2 + 3 + 5 + 2),
    "load_into_pc": ("ldr.w pc, 1f; 1: .word 2f + 1; 2:", 5),
    "table_branch": ("tbb [pc, r1]; .byte 1, 0", 6),
    "quickest_division": ("udiv r2, r1, r0", 2),
    "slowest_division": ("mov.w r2, #-1; movs r3, #1; udiv r2, r2, r3", 2 + 12),
    "fpu_move_of_two": ("vmov r2, r3, s0, s1", 2),
    "system_register": ("mrs r2, control", 2),
    "fpu_transfers": ("vldr s0, [r0]; vstr s0, [r0]; vldm r0, {s0-s3}", 2 + 2 + 5),
    "fpu_multiply_add": ("vmla.f32 s0, s1, s2", 3),
    "fpu_division": ("vdiv.f32 s0, s1, s2", 14),
}

# The manual is silent, vague or at odds with measurements on these; see docs/timing-model.md.
FROM_ELSEWHERE = {
    "load_then_store": (LOAD + STORE, 2),
    "store_then_load": (STORE + LOAD, 4),
    "nop_after_load": (LOAD + "nop", 2),
    "nop_after_indexed_store": ("str r0, [r0, r1]; nop", 2),
    "loads_move_one_base": ("ldr r2, [r0], #4; ldr r3, [r0], #-4", 4),
    "stores_move_one_base": ("str r4, [r0], #4; str r4, [r0], #-4", 3),
    "loads_move_two_bases": ("ldr r2, [r0], #4; ldr r3, [r4], #4; subs r0, #4; subs r4, #4", 5),
    "two_straddlers": (NARROW + WIDE * 2, 3),
    "three_straddlers": (NARROW + WIDE * 3, 5),
    "two_runs_of_straddlers": ((NARROW + WIDE * 3 + NARROW) * 2, 12),
    "straddler_after_branch_not_taken": ("cbnz r1, 1f; " + WIDE + "1:", 3),
    "fpu_moves_of_one": ("vmov s0, r2; vmov r2, s0", 2),
    "table_in_flash": ("movw r2, #0; movt r2, #0x800; movs r3, #0; ldr r3, [r2]", 5),
    "flush": ("isb", 3),
    "signed_division": ("mov.w r2, #-1; movs r3, #1; sdiv r2, r2, r3", 2 + 5),
    # Unicorn cuts these into several blocks.
    "long_run_of_straddlers": (NARROW + ".rept 1500; " + WIDE + ".endr", 1502),
    "long_run_of_loads": (".rept 1500; " + LOAD + ".endr", 1501),
    # Stores to fresh pages in an IT block, after which Unicorn must not skip the branch.
    "stores_in_it_blocks": (
        "mov r2, sp; movs r3, #8; 1: sub r2, #1024;"
        "cmp r1, #0; ite eq; streq r1, [r2]; movne r3, #1;"
        "b 2f; 2: subs r3, #1; bne 1b",
        2 + 8 * 9 - 1,
    ),
}
LOOPS = FROM_MANUAL | FROM_ELSEWHERE

IN_SLOW_RAM = {"load": 3, "three_loads": 5, "double_loads": 7, "literal": 2, "stores": 3}
IN_SLOW_RAM |= {"table_in_flash": 5, "load_gives_address": 5}


@pytest.fixture(scope="module")
def measure(tmp_path_factory):
    folder = tmp_path_factory.mktemp("timing")
    lines = [f'LOOP({name}, "{body}")\n' for name, (body, _) in LOOPS.items()]
    (folder / "loops.h").write_text("".join(lines))
    simulator = find_platform(SIMULATOR)
    program = build_program(PROGRAMS / "timing.c", simulator, own_flags=[f"-I{folder}"])

    def cycles(*options):
        result = execute(program, simulator, after=options)
        assert result.stdout.endswith("failures 0\n"), result.stdout + result.stderr
        printed = dict(line.split() for line in result.stdout.splitlines())
        return {name: int(printed[name]) - CLOSING_CYCLES for name in LOOPS}

    return cycles


def test_loops_take_their_known_cycles(measure):
    assert measure() == {name: cycles for name, (_, cycles) in LOOPS.items()}


def test_slow_ram_delays_the_first_read_of_a_run(measure):
    cycles = measure("--slow-reads=20000000:1c000")
    assert {name: cycles[name] for name in IN_SLOW_RAM} == IN_SLOW_RAM


def test_only_the_slow_block_is_slow(measure):
    assert measure("--slow-reads=10000000:10000") == measure()


def test_the_l4r5_is_slower_with_its_stack_in_sram3(kpqc, toys):
    def mean(placement):
        choice = f"toy --impl clean -p nucleo-l4r5zi-sim --placement {placement}"
        ran = kpqc(f"bench {choice} -i 1 --nohashing --nosize --nostack --format json")
        return ran.row(operation="encaps")["mean"]

    assert mean("sram1") < mean("sram1+2+3")
