#include "decode.h"

#include "machine.h"

#define FIRST_WIDE_ENCODING 0xE800

static csh disassembler;
static cs_insn *scratch;

void decode_init(void) {
    if (cs_open(CS_ARCH_ARM, CS_MODE_THUMB | CS_MODE_MCLASS, &disassembler) != CS_ERR_OK) {
        machine_stop("Capstone cannot decode Thumb code");
    }
    cs_option(disassembler, CS_OPT_DETAIL, CS_OPT_ON);
    scratch = cs_malloc(disassembler);
}

uint8_t decode_register_number(int reg) {
    if (reg >= ARM_REG_R0 && reg <= ARM_REG_R12) {
        return (uint8_t)(reg - ARM_REG_R0);
    }
    return reg == ARM_REG_SP ? SP : reg == ARM_REG_LR ? LR : reg == ARM_REG_PC ? PC : NO_REGISTER;
}

static uint8_t core_register(const cs_arm *detail, unsigned position) {
    const cs_arm_op *operand = &detail->operands[position];
    return position < detail->op_count && operand->type == ARM_OP_REG
               ? decode_register_number(operand->reg)
               : NO_REGISTER;
}

static uint8_t words_in(const cs_arm_op *operand) {
    return operand->reg >= ARM_REG_D0 && operand->reg <= ARM_REG_D31 ? 2 : 1;
}

static uint16_t loaded_among_many(const cs_arm *detail, unsigned position, instruction_kind kind) {
    return kind == KIND_LOAD_MANY ? register_bit(core_register(detail, position)) : 0;
}

// LDR, STR, LDRD, STRD, VLDR and their kin: registers, then a memory operand.
static void describe_access(const cs_arm *detail, instruction_kind kind, instruction *out) {
    out->kind = kind;
    for (unsigned i = 0; i < detail->op_count; i++) {
        const cs_arm_op *operand = &detail->operands[i];
        if (operand->type == ARM_OP_REG) {
            out->words += words_in(operand);
            out->changes_alignment |= loaded_among_many(detail, i, kind);
        } else if (operand->type == ARM_OP_MEM) {
            out->base = decode_register_number(operand->mem.base);
            out->index = decode_register_number(operand->mem.index);
            out->index_shift = (uint8_t)operand->shift.value;
            out->offset = operand->mem.disp;
        }
    }
}

// Only the wide encodings with an 8-bit offset can write a base register back.
static int32_t written_back(uint16_t first, uint16_t second) {
    if ((first & 0xFE60) == 0xE860) { // LDRD or STRD with W set
        return (first & BIT(7) ? 4 : -4) * (second & 0xFF);
    }
    if ((first & 0xFE80) == 0xF800 && (second & 0x0900) == 0x0900) {
        return (second & BIT(9) ? 1 : -1) * (second & 0xFF);
    }
    return 0;
}

// LDM, STM and their kin. With `implicit_base` the base is SP and every operand is transferred.
static void describe_list(const cs_arm *detail, instruction_kind kind, bool implicit_base,
                          int direction, instruction *out) {
    out->kind = kind;
    out->needs_alignment = true;
    out->base = implicit_base ? SP : core_register(detail, 0);
    for (unsigned i = implicit_base ? 0 : 1; i < detail->op_count; i++) {
        out->words += words_in(&detail->operands[i]);
        out->writes_pc |= core_register(detail, i) == PC;
        out->changes_alignment |= loaded_among_many(detail, i, kind);
    }
    if (out->base == SP && (implicit_base || detail->writeback)) {
        out->sp_change = 4 * direction * out->words;
    }
}

static void describe_arithmetic(unsigned id, const cs_arm *detail, instruction *out) {
    const bool adds = id == ARM_INS_ADD || id == ARM_INS_ADDW;
    const bool subtracts = id == ARM_INS_SUB || id == ARM_INS_SUBW;
    const cs_arm_op *last = &detail->operands[detail->op_count - 1];
    uint8_t moved = NO_REGISTER; // by a constant
    if ((adds || subtracts) && last->type == ARM_OP_IMM) {
        moved = core_register(detail, detail->op_count - 2u);
        out->aligned_like = last->imm % 4 == 0 ? moved : NO_REGISTER;
    } else if (id == ARM_INS_MOV && last->shift.type == ARM_SFT_INVALID) {
        const uint8_t copied = core_register(detail, 1);
        out->aligned_like = copied == PC ? NO_REGISTER : copied;
    }
    out->writes_pc = out->target == PC;
    if (out->target != SP) {
        return;
    }
    if (moved == SP) {
        out->sp_change = adds ? last->imm : -last->imm;
    } else {
        out->sp_unknown = true;
    }
}

// clang-format off
static void describe(unsigned id, const cs_arm *detail, instruction *out) {
    switch (id) {
    case ARM_INS_LDR: case ARM_INS_LDRB: case ARM_INS_LDRH: case ARM_INS_LDRSB: case ARM_INS_LDRSH:
    case ARM_INS_LDREX: case ARM_INS_LDREXB: case ARM_INS_LDREXH:
        describe_access(detail, KIND_LOAD, out);
        out->writes_pc = out->target == PC;
        out->sp_unknown = out->target == SP;
        break;
    case ARM_INS_STR: case ARM_INS_STRB: case ARM_INS_STRH:
        describe_access(detail, KIND_STORE, out);
        break;
    case ARM_INS_LDRD: case ARM_INS_STRD:
        describe_access(detail, id == ARM_INS_LDRD ? KIND_LOAD_MANY : KIND_STORE_MANY, out);
        out->needs_alignment = true;
        break;
    case ARM_INS_VLDR: case ARM_INS_VSTR:
        describe_access(detail, id == ARM_INS_VLDR ? KIND_FPU_LOAD : KIND_FPU_STORE, out);
        out->needs_alignment = true;
        break;
    case ARM_INS_POP: case ARM_INS_VPOP:
        describe_list(detail, KIND_LOAD_MANY, true, 1, out);
        break;
    case ARM_INS_PUSH: case ARM_INS_VPUSH:
        describe_list(detail, KIND_STORE_MANY, true, -1, out);
        break;
    case ARM_INS_LDM: case ARM_INS_VLDMIA:
        describe_list(detail, KIND_LOAD_MANY, false, 1, out);
        break;
    case ARM_INS_LDMDB: case ARM_INS_VLDMDB:
        describe_list(detail, KIND_LOAD_MANY, false, -1, out);
        break;
    case ARM_INS_STM: case ARM_INS_VSTMIA:
        describe_list(detail, KIND_STORE_MANY, false, 1, out);
        break;
    case ARM_INS_STMDB: case ARM_INS_VSTMDB:
        describe_list(detail, KIND_STORE_MANY, false, -1, out);
        break;
    case ARM_INS_UDIV: case ARM_INS_SDIV:
        out->kind = id == ARM_INS_UDIV ? KIND_DIVIDE : KIND_SIGNED_DIVIDE;
        out->base = core_register(detail, 1);
        out->index = core_register(detail, 2);
        break;
    case ARM_INS_CBZ: case ARM_INS_CBNZ:
        out->always = false;
        // fall through
    case ARM_INS_B: case ARM_INS_BL:
        out->kind = KIND_BRANCH;
        // fall through
    case ARM_INS_BX: case ARM_INS_BLX:
        out->writes_pc = true;
        break;
    case ARM_INS_TBB: case ARM_INS_TBH:
        out->kind = KIND_TABLE_BRANCH;
        out->writes_pc = true;
        break;
    case ARM_INS_ISB:
        out->kind = KIND_FLUSH;
        break;
    case ARM_INS_MRS: case ARM_INS_MSR:
        out->kind = KIND_SYSTEM_REGISTER;
        break;
    case ARM_INS_VMOV:
        out->kind = detail->op_count > 2 ? KIND_FPU_MOVE_PAIR : KIND_PLAIN;
        break;
    case ARM_INS_VMLA: case ARM_INS_VMLS: case ARM_INS_VNMLA: case ARM_INS_VNMLS:
    case ARM_INS_VFMA: case ARM_INS_VFMS: case ARM_INS_VFNMA: case ARM_INS_VFNMS:
        out->kind = KIND_FPU_MULTIPLY_ADD;
        break;
    case ARM_INS_VDIV: case ARM_INS_VSQRT:
        out->kind = KIND_FPU_DIVIDE;
        break;
    case ARM_INS_MOV: case ARM_INS_ADD: case ARM_INS_ADDW: case ARM_INS_SUB: case ARM_INS_SUBW:
    case ARM_INS_AND: case ARM_INS_BIC:
        describe_arithmetic(id, detail, out);
        break;
    case ARM_INS_NOP: case ARM_INS_HINT:
        out->kind = KIND_NOP;
        break;
    default:
        break;
    }
}

static uint8_t bytes_of_single(unsigned id) {
    switch (id) {
    case ARM_INS_LDR: case ARM_INS_STR:
        return 4;
    case ARM_INS_LDRH: case ARM_INS_LDRSH: case ARM_INS_STRH:
        return 2;
    default:
        return 1; // or it faults unless it is aligned
    }
}

// How many of the first operands are results.
static unsigned count_results(unsigned id, const instruction *described) {
    switch (id) {
    case ARM_INS_CMP: case ARM_INS_CMN: case ARM_INS_TST: case ARM_INS_TEQ:
    case ARM_INS_CBZ: case ARM_INS_CBNZ: case ARM_INS_BX: case ARM_INS_BLX:
        return 0;
    case ARM_INS_UMULL: case ARM_INS_UMLAL: case ARM_INS_UMAAL: case ARM_INS_SMULL:
    case ARM_INS_SMLAL: case ARM_INS_SMLALBB: case ARM_INS_SMLALBT: case ARM_INS_SMLALTB:
    case ARM_INS_SMLALTT: case ARM_INS_SMLALD: case ARM_INS_SMLALDX: case ARM_INS_SMLSLD:
    case ARM_INS_SMLSLDX:
        return 2;
    case ARM_INS_VMOV:
        return described->target == NO_REGISTER ? 0 : described->kind == KIND_PLAIN ? 1 : 2;
    default:
        return described->kind != KIND_STORE && described->kind != KIND_STORE_MANY &&
               described->kind != KIND_LOAD_MANY;
    }
}
// clang-format on

// The image is followed by padding, so a second halfword can always be read.
uint16_t decode_halfword(uint32_t address) {
    const uint8_t *code = machine.image + (address - machine.image_start);
    return (uint16_t)(code[0] | code[1] << 8);
}

const cs_insn *decode_last_disassembly(void) {
    return scratch;
}

bool decode(uint32_t address, instruction *decoded) {
    const uint32_t offset = address - machine.image_start;
    if (offset >= machine.image_size) {
        return false;
    }
    const uint16_t first = decode_halfword(address), second = decode_halfword(address + 2);
    *decoded = (instruction){.size = 2};
    decoded->target = decoded->base = decoded->index = decoded->aligned_like = NO_REGISTER;

    // Capstone would remember an IT, and apply it to whatever it is shown next.
    if ((first & 0xFF00) == 0xBF00 && (first & 0xF) != 0) {
        decoded->kind = KIND_IT;
        decoded->it_length = (uint8_t)(LONGEST_IT_BLOCK - __builtin_ctz(first & 0xFu));
        return true;
    }
    const uint8_t *code = machine.image + offset;
    size_t available = 4;
    uint64_t at = address;
    if (!cs_disasm_iter(disassembler, &code, &available, &at, scratch)) {
        return false;
    }
    const cs_arm *detail = &scratch->detail->arm;
    decoded->size = (uint8_t)scratch->size;
    decoded->always = detail->cc == ARM_CC_AL || detail->cc == ARM_CC_INVALID;
    decoded->uses_fpu = (first & 0xEC00) == 0xEC00 && (second & 0x0E00) == 0x0A00;
    decoded->target = core_register(detail, 0);
    describe(scratch->id, detail, decoded);
    for (unsigned i = 0; i < count_results(scratch->id, decoded); i++) {
        decoded->results |= register_bit(core_register(detail, i));
    }
    decoded->bytes = bytes_of_single(scratch->id);
    decoded->step = written_back(first, second);
    decoded->writes_back = decoded->step != 0;
    if (decoded->writes_back && decoded->bytes > 1) {
        decoded->offset = second & BIT(10) ? decoded->step : 0; // before the access, or after it
    }
    decoded->changes_alignment |= decoded->results;
    if (decoded->step % 4 != 0) {
        decoded->changes_alignment |= register_bit(decoded->base);
    }
    if (decoded->base == SP && decoded->sp_change == 0) {
        decoded->sp_change = decoded->step;
    }
    return true;
}
