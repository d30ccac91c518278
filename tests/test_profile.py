import json
import re
from pathlib import Path

import pytest

from tests.fixtures.outside import lay_out
from tests.support import HOST, SIMULATOR, case


def views():
    content = json.loads(Path("p.json").read_text())
    names = [frame["name"] for frame in content["shared"]["frames"]]
    for view in content["profiles"]:
        assert sum(view["weights"]) == view["endValue"]
        assert "kpqc_randombytes" not in {names[i] for sample in view["samples"] for i in sample}
    return content["profiles"]


@pytest.mark.parametrize("platform", [HOST, SIMULATOR])
def test_calls_are_counted_exactly(kpqc, platform):
    ran = kpqc(f"profile ntruplus768 --impl clean -p {platform} -i 2 --output p.json")
    assert ran.status == 0, ran.err
    calls = re.findall(r"^kpqc_keccak_permute_\w+ +\S+ +\S+ +(\S+)", ran.out, re.MULTILINE)
    assert calls == ["13", "21", "12"]  # the permutations that NTRU+768 needs
    assert len(re.findall(r"^crypto_kem_\w+ +\S+ +100.0% +1 ", ran.out, re.MULTILINE)) == 3
    assert len(views()) == 3


def test_the_simulators_profile_adds_up_to_the_benchmark(kpqc):
    choice = f"ntruplus768 --impl m4stack -p {SIMULATOR} -i 1"
    rows = kpqc(f"bench {choice} --nohashing --format json").rows
    out = kpqc(f"profile {choice} --output p.json").out
    totals = [view["endValue"] for view in views()]
    assert totals == pytest.approx([row["mean"] for row in rows], abs=25)  # the adapter, the draws
    assert len(re.findall(r"deepest stack, \d+ bytes: crypto_kem_\w+ > family_\w+ > ", out)) == 3
    depths = re.findall(r"with the clearing of secrets, ([\d,]+) bytes", out)
    assert depths == [f"{row['stack_pointer_bytes']:,}" for row in rows]
    assert " ".join(out.split()).count("modelled cycles (mean of 1)") == 3


@pytest.mark.full
def test_the_host_is_profiled_with_the_chosen_compiler(kpqc):
    def instructions(option):
        assert (
            kpqc(f"profile ntruplus768 --impl clean -p host --output p.json {option}").status == 0
        )
        return [view["endValue"] for view in views()]

    assert instructions("--cc clang") != instructions("")


def test_a_platform_that_cannot_be_profiled(kpqc):
    ran = kpqc("profile ntruplus768 -p mps2-an386")
    assert ran.status == 2
    assert "host or a simulator" in ran.err


# It has no size. Two bytes into a word, the loop's wide instructions lie across two words.
LOOP = """.syntax unified
.thumb
.global spin
.balign 4
.thumb_func
spin: movs r0, #100
again: add.w r1, r1, #1
add.w r2, r2, #1
subs.w r0, r0, #1
bne.w again
bx lr
"""
CALLER = """void spin(void);
static volatile int count;
static inline __attribute__((always_inline)) void tucked(void) { count++; spin(); }
void work(void) { tucked(); tucked(); count++; }
"""


@pytest.fixture
def annotate(kpqc):
    files = {"spin.S": LOOP, "work.c": CALLER}
    lay_out("tree/crypto_kem/pair/m4", files=files, EXTRA="void work(void); work()")
    return lambda more: kpqc(f"profile --schemes-from tree --annotate sp?n {more}")


def test_cycles_reach_inlined_code_unsized_symbols_and_single_instructions(annotate):
    ran = annotate("--format json")
    assert ran.status == 0, ran.err
    shown = json.loads(ran.out)["views"]
    functions = {row["function"]: row for row in shown["profile"][0]["rows"]}
    spin, tucked = functions["spin"], functions["tucked (inlined)"]
    assert spin["calls"] == 2 and spin["own cycles"] == 2 * spin["each call"]
    assert tucked["own cycles"] > 0 and tucked["inclusive"] > spin["inclusive"]
    lines, instructions = (table["rows"] for table in shown["annotations"])
    for rows in (lines, instructions):
        assert sum(row["cycles"] for row in rows) == spin["own cycles"]
    assert [row["runs"] for row in instructions] == [2, 200, 200, 200, 200, 2]
    assert (lines[0]["line"], lines[0]["source"]) == ("spin.S:7", "again: add.w r1, r1, #1")
    first = instructions[1]
    assert first["instruction"] == "add.w r1, r1, #1" and first["marks"] == "modelled"
    assert first["cycles"] == 200 + 2 * 198
    assert first["stall"] == "+0.99 refill after a branch, +0.99 straddler"


@pytest.mark.parametrize(
    "form", [case(f, quick=f == "html") for f in ("md", "csv", "html", "latex")]
)
def test_annotations_as_a_document(annotate, form):
    assert annotate(f"--format {form} --output doc").status == 0
    assert "add.w r2" in Path("doc").read_text() and "modelled" in Path("doc").read_text()


@pytest.mark.full
def test_a_function_that_never_ran_cannot_be_annotated(annotate):
    ran = annotate("--annotate spim")
    assert ran.status == 2 and "the nearest is 'spin'" in ran.err


def test_annotations_need_a_simulator(kpqc):
    ran = kpqc("profile ntruplus768 -p host --annotate ntt")
    assert ran.status == 2 and "needs a simulator" in ran.err
