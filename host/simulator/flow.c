#include "flow.h"

#include "decode.h"
#include "machine.h"

bool flow_as_cortex_m3;

// By a condition's code without its lowest bit, which only inverts it.
static const uint32_t flags_of_condition[8] = {
    FLAG_Z, FLAG_C, FLAG_N, FLAG_V, FLAG_C | FLAG_Z, FLAG_N | FLAG_V, FLAG_N | FLAG_V | FLAG_Z, 0};

// An instruction's registers and constants in the order written. A double register counts as two.
typedef struct {
    const cs_arm *detail;
    uint8_t places[MOST_TRANSFERRED + 1];
    unsigned count;
} operands;

static uint8_t place_of(int reg) {
    if (reg >= ARM_REG_S0 && reg <= ARM_REG_S31) {
        return (uint8_t)(PLACE_S0 + reg - ARM_REG_S0);
    }
    const uint8_t number = decode_register_number(reg);
    return number == NO_REGISTER ? PLACE_CONSTANT : number;
}

static operands list_operands(const cs_arm *detail) {
    operands listed = {.detail = detail};
    for (unsigned i = 0; i < detail->op_count && detail->operands[i].type != ARM_OP_MEM; i++) {
        const cs_arm_op *operand = &detail->operands[i];
        const int reg = operand->type == ARM_OP_REG ? operand->reg : ARM_REG_INVALID;
        if (reg < ARM_REG_D0 || reg > ARM_REG_D15) {
            listed.places[listed.count++] = place_of(reg);
            continue;
        }
        for (int half = 0; half < 2; half++) {
            if (operand->vector_index < 0 || operand->vector_index == half) {
                listed.places[listed.count++] = (uint8_t)(PLACE_S0 + 2 * (reg - ARM_REG_D0) + half);
            }
        }
    }
    return listed;
}

static const cs_arm_op *last_of(const operands *in, unsigned back) {
    return &in->detail->operands[in->detail->op_count - 1 - back];
}

// The last operand, with its shift, is `second`.
static void unary(flow_rule rule, const operands *in, flow *out) {
    static const uint8_t shifts[] = {[ARM_SFT_ASR] = SHIFT_ASR,
                                     [ARM_SFT_LSR] = SHIFT_LSR,
                                     [ARM_SFT_ROR] = SHIFT_ROR,
                                     [ARM_SFT_RRX] = SHIFT_RRX};
    const cs_arm_op *last = last_of(in, 0);
    out->rule = rule;
    out->result = in->places[0];
    out->second = in->places[in->count - 1];
    out->constant = last->type == ARM_OP_IMM ? (uint32_t)last->imm : 0;
    out->shift = shifts[last->shift.type];
    out->amount = (uint8_t)last->shift.value;
}

// With two operands the result is also the first input.
static void binary(flow_rule rule, const operands *in, flow *out) {
    unary(rule, in, out);
    out->first = in->places[in->count - 2];
}

// x ^ x and x - x depend on nothing.
static void cancelling(flow_rule rule, const operands *in, flow *out) {
    binary(rule, in, out);
    if (out->first == out->second && out->shift == SHIFT_LSL && out->amount == 0) {
        out->first = out->second = PLACE_CONSTANT;
    }
}

static void shift(flow_shift kind, const operands *in, flow *out) {
    binary(last_of(in, 0)->type == ARM_OP_IMM ? RULE_XOR : RULE_SHIFT, in, out);
    out->shift = kind;
    out->amount = (uint8_t)out->constant;
    out->second = out->first;
    out->first = in->places[in->count - 1];
}

// The inputs are the operands from position `from` on.
static void combine(flow_rule rule, const operands *in, unsigned from, flow *out) {
    uint8_t *const inputs[] = {&out->first, &out->second, &out->more[0], &out->more[1]};
    out->rule = rule;
    out->result = in->places[0];
    for (unsigned i = from; i < in->count; i++) {
        *inputs[i - from] = in->places[i];
    }
}

static void with_field(flow_rule rule, uint32_t field, const operands *in, flow *out) {
    (in->count == 2 ? unary : binary)(rule, in, out);
    out->field = field;
}

// The last two operands are the lowest bit and the width.
static void bit_field(flow_rule rule, const operands *in, flow *out) {
    const bool inserts = rule == RULE_INSERT;
    out->rule = rule;
    out->result = in->places[0];
    out->first = inserts ? out->result : PLACE_CONSTANT;
    out->second = in->places[1];
    out->shift = inserts ? SHIFT_LSL : SHIFT_LSR;
    out->amount = (uint8_t)last_of(in, 1)->imm;
    out->field = UINT32_MAX >> (32 - last_of(in, 0)->imm) << (inserts ? out->amount : 0);
}

static void transfer(flow_rule rule, unsigned width, const operands *in, unsigned from, flow *out) {
    out->rule = rule;
    out->width = (uint8_t)width;
    for (unsigned i = from; i < in->count; i++) {
        out->transferred[out->count++] = in->places[i];
    }
}

// Writing the base back adds a constant to it, which is public unless the access is a finding.
static void access_at(flow_rule rule, unsigned width, const operands *in, flow *out) {
    const cs_arm_op *memory = last_of(in, last_of(in, 0)->type != ARM_OP_MEM);
    transfer(rule, width, in, 0, out);
    out->first = place_of((int)memory->mem.base);
    out->second = place_of((int)memory->mem.index);
    out->amount = (uint8_t)memory->shift.value;
    out->constant = (uint32_t)memory->mem.disp;
}

static void access_list(flow_rule rule, bool on_stack, bool below, const operands *in, flow *out) {
    transfer(rule, 4, in, on_stack ? 0 : 1, out);
    out->first = on_stack ? SP : in->places[0];
    out->constant = below ? 0u - 4u * out->count : 0;
}

// Two registers at once go by RULE_XOR's `high_result`.
static void move_fpu(const operands *in, flow *out) {
    out->rule = RULE_XOR;
    out->result = in->places[0];
    out->second = in->places[in->count / 2];
    if (in->count == 4) {
        out->high_result = in->places[1];
        out->more[0] = in->places[3];
    }
}

static void copy_flags(uint8_t from, uint32_t field, flow *out) {
    out->rule = RULE_INSERT;
    out->result = out->first = PLACE_FLAGS;
    out->second = from;
    out->field = field;
}

// The flags, and the HAL's switch of stacks.
static bool move_special(bool writes, const operands *in, flow *out) {
    const int special = in->detail->operands[!writes].reg;
    if (special == ARM_SYSREG_CONTROL || special == ARM_SYSREG_PSP) {
        out->rule = RULE_XOR;
        out->result = writes ? SP : in->places[0];
        out->second = writes ? in->places[1] : PLACE_CONSTANT;
    } else if (special < ARM_SYSREG_APSR || special > ARM_SYSREG_APSR_NZCVQG) {
        return false;
    } else if (writes) {
        const bool ge = special == ARM_SYSREG_APSR_G || special == ARM_SYSREG_APSR_NZCVQG;
        const uint32_t others = special == ARM_SYSREG_APSR_G ? 0 : FLAGS_NZCV | FLAG_Q;
        copy_flags(in->places[1], others | (ge ? FLAGS_GE : 0), out);
    } else {
        unary(RULE_XOR, in, out);
        out->second = PLACE_FLAGS;
    }
    return true;
}

// clang-format off
#define I(name) case ARM_INS_##name:
#define FALL_THROUGH __attribute__((fallthrough))

// Those that can set flags. Returns which, or 0 for another instruction.
static uint32_t describe_arithmetic(unsigned id, const operands *in, flow *out) {
    const uint32_t logical = FLAG_N | FLAG_Z | FLAG_C;
    out->flags_read = id == ARM_INS_ADC || id == ARM_INS_SBC ? FLAG_C : 0;
    switch (id) {
    I(MOV) I(MOVS) I(MOVW) I(MVN) I(ADR) unary(RULE_XOR, in, out); return logical;
    I(RRX) unary(RULE_XOR, in, out); out->shift = SHIFT_RRX; return logical;
    I(EOR) I(TEQ) cancelling(RULE_XOR, in, out); return logical;
    I(AND) I(TST) binary(RULE_AND, in, out); return logical;
    I(BIC) binary(RULE_BIC, in, out); return logical;
    I(ORR) binary(RULE_ORR, in, out); return logical;
    I(ORN) binary(RULE_ORN, in, out); return logical;
    I(LSL) shift(SHIFT_LSL, in, out); return logical;
    I(LSR) shift(SHIFT_LSR, in, out); return logical;
    I(ASR) shift(SHIFT_ASR, in, out); return logical;
    I(ROR) shift(SHIFT_ROR, in, out); return logical;
    I(ADD) I(ADDW) I(ADC) I(CMN) binary(RULE_CARRY, in, out); return FLAGS_NZCV;
    I(SUB) I(SUBW) I(SBC) I(RSB) I(CMP) cancelling(RULE_CARRY, in, out); return FLAGS_NZCV;
    I(MUL) I(MLA) I(MLS) combine(RULE_CARRY, in, 1, out); return FLAG_N | FLAG_Z;
    default: return 0;
    }
}

static void describe_bits(unsigned id, const operands *in, flow *out) {
    switch (id) {
    I(SXTB) I(SXTAB) out->is_signed = true; FALL_THROUGH;
    I(UXTB) I(UXTAB) with_field(RULE_EXTEND, 0xFF, in, out); break;
    I(SXTH) I(SXTAH) out->is_signed = true; FALL_THROUGH;
    I(UXTH) I(UXTAH) with_field(RULE_EXTEND, 0xFFFF, in, out); break;
    I(UXTB16) I(UXTAB16) with_field(RULE_EXTEND, 0x00FF00FF, in, out); break;
    I(SBFX) out->is_signed = true; FALL_THROUGH;
    I(UBFX) bit_field(RULE_EXTEND, in, out); break;
    I(BFI) I(BFC) bit_field(RULE_INSERT, in, out); break;
    I(MOVT) binary(RULE_INSERT, in, out); out->field = 0xFFFF0000; break;
    I(PKHBT) with_field(RULE_INSERT, 0xFFFF0000, in, out); break;
    I(PKHTB) with_field(RULE_INSERT, 0x0000FFFF, in, out); break;
    I(RBIT) with_field(RULE_PERMUTE, 31, in, out); break;
    I(REV) with_field(RULE_PERMUTE, 24, in, out); break;
    I(REV16) with_field(RULE_PERMUTE, 8, in, out); break;
    default: break;
    }
}

static void describe_mixing(unsigned id, const operands *in, flow *out) {
    switch (id) {
    I(SADD8) I(SADD16) I(SSUB8) I(SSUB16) I(SASX) I(SSAX)
    I(UADD8) I(UADD16) I(USUB8) I(USUB16) I(UASX) I(USAX)
        out->flags_written = FLAGS_GE; FALL_THROUGH;
    I(QADD) I(QSUB) I(QDADD) I(QDSUB) I(SSAT) I(USAT) I(SSAT16) I(USAT16)
    I(QADD8) I(QADD16) I(QSUB8) I(QSUB16) I(QASX) I(QSAX)
    I(UQADD8) I(UQADD16) I(UQSUB8) I(UQSUB16) I(UQASX) I(UQSAX)
    I(SHADD8) I(SHADD16) I(SHSUB8) I(SHSUB16) I(SHASX) I(SHSAX)
    I(UHADD8) I(UHADD16) I(UHSUB8) I(UHSUB16) I(UHASX) I(UHSAX)
    I(SMULBB) I(SMULBT) I(SMULTB) I(SMULTT) I(SMULWB) I(SMULWT)
    I(SMLABB) I(SMLABT) I(SMLATB) I(SMLATT) I(SMLAWB) I(SMLAWT)
    I(SMUAD) I(SMUADX) I(SMUSD) I(SMUSDX) I(SMLAD) I(SMLADX) I(SMLSD) I(SMLSDX)
    I(SMMUL) I(SMMULR) I(SMMLA) I(SMMLAR) I(SMMLS) I(SMMLSR)
    I(USAD8) I(USADA8) I(CLZ) I(REVSH) I(SXTB16) I(SXTAB16)
    I(VADD) I(VSUB) I(VMUL) I(VNMUL) I(VABS) I(VNEG) I(VCVT) I(VCVTR)
        combine(RULE_MIX, in, 1, out); break;
    I(SEL) combine(RULE_MIX, in, 1, out); out->flags_read = FLAGS_GE; break;
    I(VMLA) I(VMLS) I(VNMLA) I(VNMLS) I(VFMA) I(VFMS) I(VFNMA) I(VFNMS)
        combine(RULE_MIX, in, 0, out); break;
    I(VCMP) I(VCMPE) combine(RULE_MIX, in, 0, out); out->result = PLACE_FPU_FLAGS; break;
    I(UMULL) I(SMULL) combine(RULE_MIX, in, 2, out); out->high_result = in->places[1]; break;
    I(UMLAL) I(UMAAL) I(SMLAL) I(SMLALBB) I(SMLALBT) I(SMLALTB) I(SMLALTT)
    I(SMLALD) I(SMLALDX) I(SMLSLD) I(SMLSLDX)
        combine(RULE_MIX, in, 0, out); out->high_result = in->places[1]; break;
    I(UDIV) I(SDIV) I(VDIV) I(VSQRT) combine(RULE_DIVIDE, in, 1, out); break;
    default: break;
    }
}

static void describe_transfer(unsigned id, const operands *in, flow *out) {
    switch (id) {
    I(LDRSB) out->is_signed = true; FALL_THROUGH;
    I(LDRB) access_at(RULE_LOAD, 1, in, out); break;
    I(LDRSH) out->is_signed = true; FALL_THROUGH;
    I(LDRH) access_at(RULE_LOAD, 2, in, out); break;
    I(LDR) I(LDRD) I(VLDR) I(PLD) access_at(RULE_LOAD, 4, in, out); break;
    I(STRB) access_at(RULE_STORE, 1, in, out); break;
    I(STRH) access_at(RULE_STORE, 2, in, out); break;
    I(STR) I(STRD) I(VSTR) access_at(RULE_STORE, 4, in, out); break;
    I(POP) I(VPOP) access_list(RULE_LOAD, true, false, in, out); break;
    I(PUSH) I(VPUSH) access_list(RULE_STORE, true, true, in, out); break;
    I(LDM) I(VLDMIA) access_list(RULE_LOAD, false, false, in, out); break;
    I(LDMDB) I(VLDMDB) access_list(RULE_LOAD, false, true, in, out); break;
    I(STM) I(VSTMIA) access_list(RULE_STORE, false, false, in, out); break;
    I(STMDB) I(VSTMDB) access_list(RULE_STORE, false, true, in, out); break;
    I(PLI) access_at(RULE_DECLASSIFY, 0, in, out); break;
    I(TBB) I(TBH) access_at(RULE_BRANCH, 0, in, out); break;
    I(BL) I(BLX) out->is_call = true; FALL_THROUGH;
    I(B) I(BX) I(CBZ) I(CBNZ) out->rule = RULE_BRANCH; out->first = in->places[0]; break;
    I(VMOV) I(FCONSTS) move_fpu(in, out); break;
    I(FMSTAT) copy_flags(PLACE_FPU_FLAGS, FLAGS_NZCV, out); break;
    default: break;
    }
}

static bool describe_rest(unsigned id, const operands *in, flow *out) {
    switch (id) {
    I(NOP) I(HINT) I(ISB) I(DSB) I(DMB) return true;
    I(MRS) I(MSR) return move_special(id == ARM_INS_MSR, in, out);
    default:
        describe_bits(id, in, out);
        describe_mixing(id, in, out);
        describe_transfer(id, in, out);
        return out->rule != RULE_NOTHING;
    }
}
// clang-format on

// There MLA and MLS take two cycles, and the long ones three to seven.
static void multiply_as_cortex_m3(unsigned id, flow *out) {
    const bool is_long =
        id == ARM_INS_UMULL || id == ARM_INS_SMULL || id == ARM_INS_UMLAL || id == ARM_INS_SMLAL;
    out->rule = is_long ? RULE_DIVIDE : out->rule;
    out->is_slow |= is_long || id == ARM_INS_MLA || id == ARM_INS_MLS;
}

void flow_describe(uint32_t address, unsigned condition, flow *out) {
    *out = (flow){.result = PLACE_NOWHERE,
                  .high_result = PLACE_NOWHERE,
                  .first = PLACE_CONSTANT,
                  .second = PLACE_CONSTANT,
                  .more = {PLACE_CONSTANT, PLACE_CONSTANT},
                  .condition = flags_of_condition[condition / 2]};
    instruction plain;
    if (!decode(address, &plain)) {
        machine_stop("secrets cannot be followed through the undefined instruction at 0x%08x",
                     address);
    }
    out->size = plain.size;
    if (plain.kind == KIND_IT) {
        out->rule = RULE_IT;
        out->count = plain.it_length;
        out->constant = decode_halfword(address) >> 4 & 0xF;
        return;
    }
    const cs_insn *found = decode_last_disassembly();
    const cs_arm *detail = &found->detail->arm;
    const operands in = list_operands(detail);
    const uint32_t flags = describe_arithmetic(found->id, &in, out);
    if (!flags && !describe_rest(found->id, &in, out)) {
        machine_stop("secrets cannot be followed through `%s %s` at 0x%08x", found->mnemonic,
                     found->op_str, address);
    }
    out->is_slow = out->rule >= RULE_LOAD || (plain.kind != KIND_PLAIN && plain.kind != KIND_NOP);
    if (flow_as_cortex_m3) {
        multiply_as_cortex_m3(found->id, out);
    }
    if (detail->cc != ARM_CC_AL && detail->cc != ARM_CC_INVALID) {
        out->condition = flags_of_condition[(detail->cc - ARM_CC_EQ) / 2];
    }
    // Capstone does not see the IT block, and takes every wide ADC and SBC to set the flags.
    const bool sets_flags = plain.size == 4 ? decode_halfword(address) & BIT(4)
                                            : detail->update_flags && condition == FLOW_OUTSIDE_IT;
    const bool compares = found->id == ARM_INS_CMP || found->id == ARM_INS_CMN ||
                          found->id == ARM_INS_TST || found->id == ARM_INS_TEQ;
    out->flags_written |= sets_flags || compares ? flags : 0;
    out->result = compares ? PLACE_NOWHERE : out->result;
}
