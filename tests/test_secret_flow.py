"""The simulator's rule for each instruction, against what Unicorn computes from other secrets."""

import random
import re
from contextlib import closing

import pytest

from mupq.checks.secrets.flow import NO_BUDGET, Follower, simulated
from tests.m4_secrets import outside_session

TRIALS = 60
STATE_WORDS = 19  # r0 to r5, s0 to s3, 8 words of memory and the flags
STATE_BYTES = 4 * STATE_WORDS


def each(names, *shapes):
    return [shape.replace("@", name) for name in names.split() for shape in shapes]


# R and S are any registers, N a shift and K a constant. In these forms, an output bit is marked
# exactly when the one secret input bit changes it.
EXACT = [
    *each("and bic orr orn eor", "@ r0, r1, r2", "@s r0, r1, r2, lsl N", "@ R, R, K"),
    *each("and bic orr orn eor", "@s r1, r1, r2, ror N", "@ r2, r1, r2, asr N"),
    *each("and bic orr eor", "@s r0, r1", "cmp r6, #2; it eq; @eq r0, r1"),
    *each("mov mvn", "@ R, R", "@s R, R", "@ R, K", "@s R, #7", "@s R, R, lsr N"),
    *each("lsl lsr asr ror", "@s R, R, N", "@ R, R, N", "@s R, R, r6", "@s R, r6"),
    *each("lsr asr", "@s R, R, #32"),
    *each("rrx rrxs rev rev16 rbit", "@ R, R"),
    *each("uxtb uxth sxtb sxth uxtb16", "@ R, R", "@ R, R, ror #8", "@ R, R, ror #24"),
    *each("ubfx sbfx bfi", "@ R, R, #3, #9", "@ R, R, #0, #32", "@ R, R, #31, #1"),
    *["bfc R, #4, #20", "movw R, #77", "movt R, #77", "eors r0, r0", "subs r1, r2, r2", "nop"],
    *["pkhbt R, R, R", "pkhbt R, R, R, lsl N", "pkhtb R, R, R", "pkhtb R, R, R, asr N"],
    *["pkhtb R, R, R, asr #32", "vmov S, R", "vmov R, S", "vmov S, S", "vmov.f32 S, #1.0"],
    *["vmov r0, r3, d1", "vmov d0, R, R", "vmov s1, s2, R, R", "vmov r4, r1, s1, s2"],
    *each("ldr ldrb ldrh ldrsb ldrsh str strb strh", "@ R, [r7, #4]", "@ R, [r7, #-3]"),
    *each("ldr ldrb ldrsh str strh", "@ R, [r7, r6]", "@ R, [r7, r6, lsl #2]"),
    *each("ldr ldrsb str strh", "@ R, [r7], #-4", "@ R, [r7], #5", "@ R, [r7, #-6]!"),
    *each("ldrd strd", "@ r3, r0, [r7, #-8]", "@ r1, r2, [r7], #8", "@ r4, r1, [r7, #4]!"),
    *each("ldm ldmdb stm stmdb", "@ r7, {r0, r2, r5}", "@ r7!, {r1-r4}"),
    *each("vldr vstr", "@ S, [r7, #-12]", "@ d1, [r7, #4]"),
    *each("vldmia vldmdb vstmia vstmdb", "@ r7!, {s1-s3}", "@ r7!, {d0-d1}"),
    *["push {r0, r1}; pop {r3, r4}", "vpush {d0}; pop {r0, r1}", "push {r2}; vpop {s3}"],
    *["str r0, [sp, #-8]!; ldr r1, [sp], #8", "ldr R, 1f; bx lr; .align 2; 1: .word 5"],
    *["adr R, 1f; bx lr; .align 2; 1:", "pld [r7, #4]", "mrs r0, apsr; bic r0, #0x08000000"],
    *["cmp r6, #2; ite ne; ldrne r0, [r7]; moveq r1, r2", "cmp r6, #3; itt eq; moveq R, R; nopeq"],
]
SIMD = " ".join(
    prefix + operation
    for prefix in ("s", "u", "q", "uq", "sh", "uh")
    for operation in ("add8", "add16", "sub8", "sub16", "asx", "sax")
)
CONDITIONS = "eq ne cs cc mi pl vs vc hi ls ge lt gt le"
# In these, more may be marked.
SAFE = [
    *each("add adc sub sbc rsb", "@ R, R, R", "@s R, R, R", "@s R, R, K", "@ R, R, R, lsr N"),
    *each("add adc sub sbc", "@s r0, r1", "@s r2, r2, r2", "@ R, R, R, rrx"),
    *each("and orr", "@s R, R, R, rrx", "@s R, R, R", "@s R, R, K", "@s R, R, #5"),
    *each("cmp cmn tst teq", "@ R, R", "@ R, K", "@ R, #9", "@ R, R, lsl N"),
    *each("lsl lsr asr ror", "@s R, R, R", "@s r0, r1", "and r1, #63; @s r0, r0, r1"),
    *["addw R, R, #999", "subw R, R, #999", "negs R, R", "muls r0, r1, r0", "add R, R"],
    *each(f"{SIMD} qadd qsub qdadd qdsub sel mul usad8 udiv sdiv", "@ R, R, R"),
    *each("smulbb smulbt smultb smultt smulwb smulwt smmul smmulr", "@ R, R, R"),
    *each("smuad smuadx smusd smusdx", "@ R, R, R"),
    *each("mla mls smlabb smlabt smlatb smlatt smlawb smlawt usada8", "@ R, R, R, R"),
    *each("smlad smladx smlsd smlsdx smmla smmlar smmls smmlsr", "@ R, R, R, R"),
    *each("umull smull umlal smlal umaal smlalbb smlalbt smlaltb smlaltt", "@ r0, r1, R, R"),
    *each("smlald smlaldx smlsld smlsldx", "@ r3, r2, R, R"),
    *each("uxtab uxtah sxtab sxtah uxtab16 sxtab16", "@ R, R, R", "@ R, R, R, ror #16"),
    *each("clz revsh sxtb16", "@ R, R"),
    *each("ssat usat", "@ R, #9, R", "@ R, #9, R, asr N", "@16 R, #9, R"),
    *each("vadd vsub vmul vnmul vdiv vmla vmls vnmla vnmls vfma vfms vfnma vfnms", "@.f32 S, S, S"),
    *each("vabs.f32 vneg.f32 vsqrt.f32 vcvt.s32.f32 vcvt.f32.u32 vcvtr.s32.f32", "@ S, S"),
    *each("vcmp vcmpe", "@.f32 S, S; vmrs APSR_nzcv, fpscr", "@.f32 S, #0; vmrs APSR_nzcv, fpscr"),
    *each("nzcvq g nzcvqg", "msr apsr_@, R"),
    *each(CONDITIONS, "it @; mov@ R, R", "itt @; adds@ R, R, R; add@ r0, r1", "it @; cmp@ R, R"),
    *["ite lo; movlo r0, #1; movhs r1, #0", "itete eq; cmpeq R, R; movne R, R; moveq R, R; nopne"],
    *["it mi; umullmi r0, r1, r2, r3", "it cs; uadd8cs R, R, R", "it vs; qaddvs R, R, R"],
    *["it eq; vmoveq S, R", "it eq; vcmpeq.f32 S, S; vmrs APSR_nzcv, fpscr"],
]


def filled(form, generator):
    choices = {
        "R": [f"r{i}" for i in range(6)],
        "S": [f"s{i}" for i in range(4)],
        "N": [f"#{i}" for i in range(1, 32)],
        "K": ["#0xFF000000", "#0x00AB00AB", "#0x3FC", "#1"],
    }
    return re.sub(r"\b[RSNK]\b", lambda found: generator.choice(choices[found[0]]), form)


def state_and_mask(generator, trial):
    """Random words or edge values, and one secret bit in each word in turn."""
    edges = [0, 1, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x7FFF8000, 0x3F800000]
    words = [generator.choice([generator.getrandbits(32)] * 9 + edges) for _ in range(STATE_WORDS)]
    word = trial % (STATE_WORDS + 1)
    bit = generator.randrange(32)
    if word >= STATE_WORDS - 1:
        word, bit = STATE_WORDS - 1, generator.choice([31, 30, 29, 29, 28, 27, 16, 19])
    state = b"".join(value.to_bytes(4, "little") for value in words)
    return state, (1 << 32 * word + bit).to_bytes(STATE_BYTES, "little")


def xor(a, b):
    return (int.from_bytes(a, "big") ^ int.from_bytes(b, "big")).to_bytes(len(a), "big")


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    """For each trial: whether its form is exact, its code, the marked bits and the changed bits."""
    generator = random.Random(1)
    forms = [(form in EXACT, filled(form, generator)) for form in 2 * (EXACT + SAFE)]
    trials = [state_and_mask(generator, trial) for _ in forms for trial in range(TRIALS)]
    states, mask = (b"".join(parts) for parts in zip(*trials, strict=True))
    listing = "".join(f'FORM({i}, "{code}")\n' for i, (_, code) in enumerate(forms))
    session = outside_session(
        tmp_path_factory.mktemp("forms"),
        "forms",
        {"forms.h": listing},
        TRIALS=TRIALS,
        ALL_STATE_BYTES=len(states),
    )
    with closing(Follower(*simulated(session), NO_BUDGET)) as follower:
        first, second = (
            follower.follow(
                lambda api, sk=sk: api.decaps(b"0", sk), {"sk": mask, "plain": bytes(len(sk))}
            )
            for sk in (states, xor(states, mask))
        )
    changed = xor(first.answer.outputs["ss"], second.answer.outputs["ss"])
    return [
        (
            *forms[at // STATE_BYTES // TRIALS],
            *(int.from_bytes(bits[at : at + STATE_BYTES], "little") for bits in pair),
        )
        for pair in ((first.masks["plain"], changed), (second.masks["plain"], changed))
        for at in range(0, len(states), STATE_BYTES)
    ]


def test_every_bit_that_a_secret_changes_is_marked(outcomes):
    assert sum(changed != 0 for *_, changed in outcomes) > len(outcomes) // 2
    assert {code for _, code, marked, changed in outcomes if changed & ~marked} == set()


def test_moves_logic_and_transfers_mark_no_other_bit(outcomes):
    without_flags = (1 << 32 * (STATE_WORDS - 1)) - 1
    assert {
        code
        for exact, code, marked, changed in outcomes
        if exact and marked & ~changed & without_flags
    } == set()
