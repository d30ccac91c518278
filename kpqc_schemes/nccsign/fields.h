// Coefficients as bit fields, least significant bit first. They go in runs of 8, which fill whole
// bytes; with a constant format, every shift in a run is a constant too.
//
// The three functions at the end are kernels. Each takes a multiple of RUN values, and touches no
// byte beyond their fields.
#ifndef NCCSIGN_FIELDS_H
#define NCCSIGN_FIELDS_H

#include "bytes.h"
#include "kernels.h"

#define RUN 8

// A value is offset + sign * field.
typedef struct {
    unsigned bits;
    int32_t offset, sign;
} field_format;

#define SECRET_FIELDS ((field_format){SECRET_BITS, 1, -1})
#define T0_FIELDS ((field_format){T0_BITS, 1 << (T0_BITS - 1), -1})
#define T1_FIELDS ((field_format){T1_BITS, 0, 1})
#define MASK_FIELDS ((field_format){MASK_BITS, GAMMA1, -1})
#define HIGH_FIELDS ((field_format){HIGH_BITS, 0, 1})

KPQC_INLINE uint32_t load24(const uint8_t *in) {
    return kpqc_load16(in) | (uint32_t)in[2] << 16;
}

// Returns value i of a run, for fields of 3 to 24 bits.
KPQC_INLINE int32_t value_in_run(const uint8_t *run, unsigned i, field_format format) {
    const unsigned bits = format.bits, last_word = bits < 4 ? 0 : bits - 4;
    const unsigned byte = i * bits / 8 < last_word ? i * bits / 8 : last_word;
    const uint32_t word = bits < 4 ? load24(run) : kpqc_load32(run + byte);
    const uint32_t field = word >> (i * bits - 8 * byte) & ((1u << bits) - 1);
    return format.offset + format.sign * (int32_t)field;
}

KPQC_INLINE void PORTABLE(unpack_fields)(int32_t *restrict values, const uint8_t *restrict in,
                                         size_t count, field_format format) {
    for (const int32_t *end = values + count; values < end; values += RUN, in += format.bits) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            values[i] = value_in_run(in, i, format);
        }
    }
}

KPQC_INLINE void PORTABLE(add_fields)(int32_t *restrict sums, const uint8_t *restrict in,
                                      size_t count, field_format format) {
    for (const int32_t *end = sums + count; sums < end; sums += RUN, in += format.bits) {
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            sums[i] += value_in_run(in, i, format);
        }
    }
}

// Writes each field mod 2^bits.
KPQC_INLINE void PORTABLE(pack_fields)(uint8_t *restrict out, const int32_t *restrict values,
                                       size_t count, field_format format) {
    const unsigned bits = format.bits;
    for (const int32_t *end = values + count; values < end; values += RUN) {
        uint32_t pending = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < RUN; i++) {
            const int32_t whole = format.sign * (values[i] - format.offset);
            const uint32_t field = (uint32_t)whole & ((1u << bits) - 1);
            const unsigned held = i * bits % 32;
            pending |= field << held;
            if (held + bits >= 32) {
                kpqc_store32(out, pending);
                out += 4;
                pending = field >> (32 - held);
            }
        }
        for (unsigned i = 0; i < bits % 4; i++, pending >>= 8) {
            *out++ = (uint8_t)pending;
        }
    }
}

#ifndef unpack_fields
#define unpack_fields PORTABLE(unpack_fields)
#endif
#ifndef add_fields
#define add_fields PORTABLE(add_fields)
#endif
#ifndef pack_fields
#define pack_fields PORTABLE(pack_fields)
#endif

__typeof__(PORTABLE(unpack_fields)) unpack_fields;
__typeof__(PORTABLE(add_fields)) add_fields;
__typeof__(PORTABLE(pack_fields)) pack_fields;

#endif
