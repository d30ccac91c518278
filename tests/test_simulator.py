"""The simulator is strict, and the traps of Unicorn 2.1.4 are closed."""

import re

import pytest

from mupq.build import elf
from mupq.platforms import find_platform
from mupq.platforms.base import BoardSetup
from mupq.platforms.simulator import Simulator
from tests.support import PROGRAMS, SIMULATOR, build_program, execute

UNALIGNED, NO_COPROCESSOR, UNDEFINED = 1 << 24, 1 << 19, 1 << 16


def run(
    code,
    *options,
    platform=SIMULATOR,
    clock="benchmark",
    preserving=None,
):
    board = find_platform(platform).board
    simulator = Simulator(board, BoardSetup(clock), options)
    program = build_program(PROGRAMS / "machine.c", simulator, own_flags=[f"-DCODE={code}"])
    addresses = {symbol.name: symbol.address for symbol in elf.symbols(program.elf.output)}
    result = execute(
        program, simulator, after=[f"--preserve={addresses[preserving]:x}"] if preserving else []
    )
    return result.stdout + result.stderr


def assembly(text, offset=0):
    clobbers = '"r2", "r3", "s0", "s1", "cc"'
    return f'__asm__ volatile("{text}" : : "r"((uintptr_t)words + {offset}) : {clobbers})'


def test_the_core_is_a_cortex_m4():
    # LDA exists on the Cortex-M33, which UC_MODE_MCLASS would have chosen.
    assert f"FAULT status {UNDEFINED}\n" in run(assembly(r"mov r2, %0\n.inst.w 0xE8D23FAF"))


@pytest.mark.parametrize(
    "access",
    [
        "ldrd r2, r3, [%0]",
        "strd r2, r3, [%0]",
        "ldm %0, {r2, r3}",
        "vldr s0, [%0]",
        r"cmp r2, r2\nit eq\nldrdeq r2, r3, [%0]",
    ],
)
def test_unaligned_multiple_transfers_fault(access):
    assert f"FAULT status {UNALIGNED}\n" in run(assembly(access, offset=2))


# Each leaves r2 two bytes off, in the transfer's own block. It starts aligned, r3 two bytes off.
MISALIGNING = [
    "adds r2, #2",
    "add r2, %0, #6",
    "mov r2, r3",
    "add r2, r3, #4",
    "add r2, sp, #8; orr r2, #2",
    "ldrh r3, [r2], #2",
    "strh r3, [r2, #2]!",
    "push {r3}; pop {r2}",
    "str r3, [%0, #4]; ldrd r3, r2, [%0]",
    "str r3, [r2]; ldm r2, {r2, r3}",
    "vmov s0, r3; vmov r2, s0",
    "vmov s1, r3; vmov r3, r2, s0, s1",
    "mov r2, r3; cmp r2, r2; it ne; movne r2, %0",
    # The same block, once aligned and then not.
    "b 1f; 1: vldr s0, [r2]; cmp r2, r3; mov r2, r3; bne 1b; mov r2, %0",
    # Unicorn ends a block at each page, here inside the IT block.
    "b 1f; .ltorg; .balign 1024; .space 1018; 1: cmp r2, r2; ittt eq; moveq r2, r3; nopeq;"
    "ldrdeq r2, r3, [r2]; mov r2, %0",
]


@pytest.mark.parametrize("change", MISALIGNING)
def test_a_base_is_followed_through_its_block(change):
    start = "mov r2, %0; add r3, r2, #2; b 9f; 9: nop; nop; nop; nop"
    assert f"FAULT status {UNALIGNED}\n" in run(assembly(f"{start}; {change}; vldr s0, [r2]"))


def test_a_block_that_begins_in_an_it_block_runs_once_with_its_new_hooks():
    code = (
        "movs r2, #6; movs r3, #36; b 1f; .ltorg; .balign 1024; .space 1018; 1: cmp r2, r2;"
        "itete eq; addeq r3, #5; movne r3, #0; udiveq r2, r2, r2; movne r2, #0;"
        "add r3, r2; str r3, [%0]"
    )
    assert "survived 42\n" in run(assembly(code))


def test_what_silicon_allows_does_not_fault():
    skipped = r"cmp r2, r2\nit ne\nldrdne r2, r3, [%0]\nldr r2, [%0]"
    assert "failures 0" in run(assembly(skipped, offset=2))


def test_no_instruction_is_skipped_after_hooks_in_an_it_block():
    code = (
        r"movs r2, #6\ncmp r2, r2\nittt eq\nudiveq r2, r2, r2\nldmeq %0, {r2, r3}\nstreq r3, [%0]\n"
        r"b 1f\n1: adds r3, #40\nstr r3, [%0]"
    )
    assert "survived 42\n" in run(assembly(code))


@pytest.mark.parametrize(
    "store", ["str r2, [r2]", r"cmp r2, r2\nitt eq\nstreq r2, [r2]\nmoveq r2, r3"]
)
def test_the_stack_guard_reaches_the_handler(store):
    said = run(assembly(rf"ldr r2, =0x1FFFFFF0\n{store}"))
    assert f"FAULT address {0x1FFFFFF0}\n" in said
    assert "survived" not in said


def test_the_fpu_needs_cpacr():
    code = "REGISTER(0xE000ED88) = 0; " + assembly(r"isb\nvmov s0, %0")
    assert f"FAULT status {NO_COPROCESSOR}\n" in run(code)


@pytest.mark.parametrize(
    ("code", "depth"), [("leaf_with_unwritten_frame()", 400), ("frame_of_given_size(1000)", 1016)]
)
def test_the_lowest_stack_pointer_is_exact(code, depth):
    said = run(code, "--watch-stack=20000000:1b800")  # up to the main stack
    lowest = min(int(pointer, 16) for pointer in re.findall(r"lowest-sp (\w+)", said))
    assert int(re.search(r"^sp (\d+)", said)[1]) - lowest == depth


def test_a_spoilt_callee_saved_register_is_caught():
    assert "does not preserve s20" in run("spoil_register()", preserving="spoil_register")
    assert "failures 0" in run("frame_of_given_size(8)", preserving="frame_of_given_size")


@pytest.mark.parametrize(
    ("platform", "code", "words"),
    [
        (SIMULATOR, "REGISTER(0x40023840) = 0", "the UART is used without its clock"),
        (SIMULATOR, "words[0] = REGISTER(0x50060804)", "RNG is used without its clock"),
        (SIMULATOR, "REGISTER(0x40023C00) = 4", "4 flash wait states are too few at 168 MHz"),
        (SIMULATOR, "REGISTER(0x40023808) = 2", "APB1 is 168.00 MHz"),
        (SIMULATOR, "REGISTER(0x40023804) = 0", "configured while it is on"),
        (
            SIMULATOR,
            "REGISTER(0x40023808) = 0; REGISTER(0x40023800) = 1; "
            "REGISTER(0x40023804) = 0x07003004; REGISTER(0x40023800) = 0x01000001",
            "the PLL's input is 4.00 MHz",
        ),
        (SIMULATOR, "REGISTER(0x40004408) = 1094", "38391 baud, not 115200"),
        (SIMULATOR, "REGISTER(0x40020020) = 0", "pin 2 is not connected"),
        (SIMULATOR, "REGISTER(0x20020000) = 0", "write to 0x20020000, outside the memory map"),
        (SIMULATOR, "REGISTER(0x10010000) = 0", "write to 0x10010000, outside the memory map"),
        (SIMULATOR, "((void (*)(void))0x20000001)()", "jump to 0x20000000, outside the flash"),
        (SIMULATOR, "REGISTER(0x08000000) = 0", "which is flash"),
        (SIMULATOR, "REGISTER(0xE000EDFC) = 0; REGISTER(0xE0001000) = 1", "TRCENA is clear"),
        ("nucleo-l4r5zi-sim", "REGISTER(0x40007004) = 0", "IOSV is clear"),
        ("nucleo-l4r5zi-sim", "REGISTER(0x40007080) = 256", "without boost mode"),
        (
            "nucleo-l4r5zi-sim",
            "REGISTER(0x40021008) = 1; REGISTER(0x40021008) = 3",
            "without a step through AHB / 2",
        ),
        ("nucleo-l476rg-sim", "REGISTER(0x40022000) = 3", "too few at 80 MHz"),
    ],
)
def test_what_the_chip_forbids_stops_the_run(platform, code, words):
    said = run(code, platform=platform, clock="fast")
    assert words in said
    assert "survived" not in said


@pytest.mark.parametrize(
    ("part", "words"),
    [("crystal", "crystal does not start"), ("pll", "does not lock"), ("dwt", "does not count")],
)
def test_the_firmware_reports_a_dead_part_in_place_of_waiting(part, words):
    assert words in run("(void)0", f"--break={part}")
