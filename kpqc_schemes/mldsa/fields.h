// Coefficients as bit fields, least significant bit first. They go in runs that fill whole words;
// with a constant format, every shift in a run is a constant too.
//
// The two functions at the end are kernels. Each takes QUARTER or N values, though the fast
// strategy unpacks only N. They touch no byte beyond the fields.
#ifndef MLDSA_FIELDS_H
#define MLDSA_FIELDS_H

#include "bytes.h"
#include "kernels.h"

// A value is offset + sign * field.
typedef struct {
    unsigned bits;
    int32_t offset, sign;
} field_format;

#define PLAIN_FIELDS(bits) ((field_format){bits, 0, 1})
#define SECRET_FIELDS ((field_format){SECRET_BITS, ETA, -1})
#define T0_FIELDS ((field_format){T0_BITS, 1 << (T0_BITS - 1), -1})
#define MASK_FIELDS ((field_format){MASK_BITS, GAMMA1, -1})

KPQC_INLINE unsigned run_length(unsigned bits) {
    return bits % 4 == 0 ? 8 : bits % 2 == 0 ? 16 : 32;
}

// A field that lies across two words is in the word between them, in all of our widths.
KPQC_INLINE int32_t field_in_run(const uint8_t *run, unsigned i, unsigned bits) {
    const unsigned first = i * bits, byte = first / 32 * 4 + (first % 32 + bits > 32 ? 2 : 0);
    return (int32_t)(kpqc_load32(run + byte) >> (first - 8 * byte) & ((1u << bits) - 1));
}

// Takes the fields of a run in order, each below 2^bits. `pending` starts as 0.
KPQC_INLINE void put_in_run(uint8_t *run, unsigned i, unsigned bits, uint32_t field,
                            uint32_t *pending) {
    const unsigned held = i * bits % 32;
    KPQC_ASSERT(field >> bits == 0);
    *pending |= field << held;
    if (held + bits >= 32) {
        kpqc_store32(run + i * bits / 32 * 4, *pending);
        *pending = held + bits == 32 ? 0 : field >> (32 - held);
    }
}

KPQC_INLINE void PORTABLE(unpack_fields)(int32_t *restrict values, const uint8_t *restrict in,
                                         size_t count, field_format format) {
    const unsigned run = run_length(format.bits);
    KPQC_ROLLED
    for (const int32_t *end = values + count; values < end; values += run) {
        KPQC_UNROLL
        for (unsigned i = 0; i < run; i++) {
            values[i] = format.offset + format.sign * field_in_run(in, i, format.bits);
        }
        in += run * format.bits / 8;
    }
}

// Each value must have a field.
KPQC_INLINE void PORTABLE(pack_fields)(uint8_t *restrict out, const int32_t *restrict values,
                                       size_t count, field_format format) {
    const unsigned run = run_length(format.bits);
    KPQC_ROLLED
    for (const int32_t *end = values + count; values < end; values += run) {
        uint32_t pending = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < run; i++) {
            const int32_t field = format.sign * (values[i] - format.offset);
            put_in_run(out, i, format.bits, (uint32_t)field, &pending);
        }
        out += run * format.bits / 8;
    }
}

#ifndef unpack_fields
#define unpack_fields PORTABLE(unpack_fields)
#endif
#ifndef pack_fields
#define pack_fields PORTABLE(pack_fields)
#endif

__typeof__(PORTABLE(unpack_fields)) unpack_fields;
__typeof__(PORTABLE(pack_fields)) pack_fields;

#endif
