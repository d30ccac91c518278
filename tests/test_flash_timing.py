"""Each rule of docs/timing-model.md for wait states, and the bound on them."""

import functools
import json

import pytest

from mupq.platforms import find_platform
from mupq.platforms.base import BoardSetup
from tests.support import PROGRAMS, SIMULATOR, build_program, case, execute

L476 = "nucleo-l476rg-sim"
FLASH_CONTROL = {SIMULATOR: 0x40023C00, L476: 0x40022000}
PREFETCH, CODE_CACHE, DATA_CACHE = 1 << 8, 1 << 9, 1 << 10
FLASH = "mov.w r3, #0x08000000; cmp r1, #0; "


def repeated(count, instruction):
    return f".rept {count}; {instruction}; .endr"


def reads(lines, form="ldr.w r2, [r3, #{}]"):
    return FLASH + "; ".join(form.format(32 * line) for line in range(lines))


LOOPS = {
    "in_cache": repeated(128, "mov.w r2, #1"),  # half of it, which leaves room for the caller
    "wide": repeated(400, "mov.w r2, #1"),
    "more_wide": repeated(800, "mov.w r2, #1"),
    "narrow": repeated(800, "movs r2, #1"),
    "more_narrow": repeated(1600, "movs r2, #1"),
    "eight_lines": reads(8),
    "nine_lines": reads(9),
    "nine_in_it_blocks": reads(9, "it eq; ldreq.w r2, [r3, #{}]") + "; b 1f; 1: movs r2, #1",
    "nine_skipped": reads(9, "it ne; ldrne.w r2, [r3, #{}]") + "; b 1f; 1: movs r2, #1",
    # It traps unless an unaligned read gives the right bytes.
    "unaligned": "adr r3, 1f; ldr r2, [r3, #3]; movw r3, #0x0201; cmp r2, r3; beq 2f; udf;"
    ".balign 4; 1: .byte 9, 9, 9, 1, 2, 0, 0, 9; 2:",
}


@pytest.fixture(scope="module")
def measure(tmp_path_factory):
    folder = tmp_path_factory.mktemp("flash")
    lines = [f'LOOP({name}, "{body}")\n' for name, body in LOOPS.items()]
    (folder / "loops.h").write_text("".join(lines))

    @functools.cache
    def cycles(wait_states, off=0, platform=SIMULATOR):
        simulator = find_platform(platform, BoardSetup(wait_states=wait_states))
        macros = [f"-DFLASH_CONTROL={FLASH_CONTROL[platform]}", f"-DSWITCHED_OFF={off}"]
        program = build_program(
            PROGRAMS / "timing.c", simulator, own_flags=[f"-I{folder}", *macros]
        )
        result = execute(program, simulator)
        printed = dict(line.split() for line in result.stdout.splitlines() if line.count(" ") == 1)
        assert set(LOOPS) < set(printed), result.stdout + result.stderr
        return {name: int(printed[name]) for name in LOOPS}

    return cycles


def test_code_and_data_in_the_caches_wait_for_nothing(measure):
    for name in ("in_cache", "eight_lines", "nine_skipped"):
        assert measure(5)[name] == measure(0)[name], name


def test_a_ninth_line_of_data_makes_every_read_miss(measure):
    for name in ("nine_lines", "nine_in_it_blocks"):
        assert measure(5)[name] == measure(0)[name] + 9 * 5, name


@pytest.mark.parametrize(
    ("wait_states", "platform", "wide", "narrow"),
    [
        (5, SIMULATOR, 600, 800),  # the prefetch keeps up with 16-bit instructions
        case(7, SIMULATOR, 800, 800, quick=False),
        case(4, L476, 1000, 1000, quick=False),  # which reads 8 bytes at a time
    ],
)
def test_code_beyond_the_cache_comes_at_the_rate_of_the_flash(
    measure, wait_states, platform, wide, narrow
):
    """The cycles for 1,600 bytes more."""
    cycles = measure(wait_states, platform=platform)
    assert cycles["more_wide"] - cycles["wide"] == wide
    assert cycles["more_narrow"] - cycles["narrow"] == narrow


@pytest.mark.full
@pytest.mark.parametrize(
    ("off", "loop"), [(PREFETCH, "wide"), (CODE_CACHE, "in_cache"), (DATA_CACHE, "eight_lines")]
)
def test_what_the_firmware_leaves_off_does_not_help(measure, off, loop):
    assert measure(5, off)[loop] > measure(5)[loop]


def test_rows_bound_their_waits_and_repeat_exactly(kpqc):
    def row(clock):
        choice = f"smaugt1 --impl m4speed -p {SIMULATOR} --clock {clock}"
        ran = kpqc(f"bench {choice} -i 2 --nohashing --nosize --format json")
        return json.loads(ran.out)["results"][0]

    slow, fast, again = row("benchmark"), row("fast"), row("fast")
    assert slow["mean_upper_bound"] == slow["mean"] < fast["mean"]
    assert fast["mean"] < fast["mean_upper_bound"] < 1.1 * fast["mean"]
    assert (again["mean"], again["mean_upper_bound"]) == (fast["mean"], fast["mean_upper_bound"])


@pytest.mark.parametrize("platform", [SIMULATOR, L476, "nucleo-l4r5zi-sim"])
def test_the_table_of_wait_states_agrees_with_the_clocks(platform):
    board = find_platform(platform).board
    for clock in board.keys.clocks.values():
        assert board.wait_states_at(clock.hz) == clock.wait_states
    assert board.wait_states_at(board.keys.hz_per_wait_state + 1) == 1
    assert board.wait_states_at(board.keys.clocks["fast"].hz + 1) is None
