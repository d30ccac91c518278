// The portable kernels that pack and compress. Their contracts are in kernels.h.
#include "bytes.h"
#include "ct.h"
#include "field.h"
#include "kernels.h"

#define GROUP 8 // values that fill whole bytes at any width

// The field that stands for x. Twelve bits hold it whole.
KPQC_INLINE uint32_t encode(int16_t x, unsigned bits) {
    if (bits == 12) {
        return canonical(x);
    }
    KPQC_ASSERT(x >= -2 * Q && x <= 2 * Q);
    const uint32_t rounded = fraction_of(x) + (1u << (31 - bits));
    return bits == 1 ? KPQC_CT_TOP_BIT(rounded) : rounded >> (32 - bits);
}

KPQC_INLINE void write_fields(uint8_t *out, const poly *p, unsigned bits) {
    for (size_t first = 0; first < MLKEM_N; first += GROUP) {
        uint32_t waiting = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < GROUP; i++) {
            // The barrier keeps GCC from vectorising the loop, for which it spills kilobytes.
            waiting |= kpqc_ct_barrier(encode(p->values[first + i], bits)) << (i * bits % 8);
            for (unsigned byte = i * bits / 8; byte < (i + 1) * bits / 8; byte++) {
                *out++ = (uint8_t)waiting;
                waiting >>= 8;
            }
        }
    }
}

// Field i of a group.
KPQC_INLINE uint32_t read_field(const uint8_t *group, unsigned i, unsigned bits) {
    const uint8_t *in = group + i * bits / 8;
    const unsigned shift = i * bits % 8;
    uint32_t bytes = in[0];
    if (shift + bits > 8) {
        bytes |= (uint32_t)in[1] << 8;
    }
    if (shift + bits > 16) {
        bytes |= (uint32_t)in[2] << 16;
    }
    return bytes >> shift & ((1u << bits) - 1);
}

KPQC_INLINE int16_t decompress(uint32_t field, unsigned bits) {
    return (int16_t)((field * Q + (1u << (bits - 1))) >> bits);
}

void PORTABLE(pack)(uint8_t out[MLKEM_POLY_BYTES], const poly *p) {
    write_fields(out, p, 12);
}

void PORTABLE(unpack)(int16_t *values, const uint8_t *in, size_t count) {
    for (size_t i = 0; i < count; i += 2, in += 3) {
        const uint32_t low = read_field(in, 0, 12), high = read_field(in, 1, 12);
        values[i] = (int16_t)low;
        values[i + 1] = (int16_t)high;
    }
}

// Adding 2^12 - q to two fields carries out of the first that is too large.
KPQC_INLINE uint32_t carries_of(uint32_t fields) {
    const uint32_t slack = (4096 - Q) * 0x001001;
    return (fields + slack) ^ fields ^ slack;
}

uint32_t PORTABLE(out_of_range)(const uint8_t *packed) {
    uint32_t carries = 0;
    for (const uint8_t *in = packed; in < packed + MLKEM_RANK * MLKEM_POLY_BYTES; in += 12) {
        const uint32_t a = kpqc_load32(in), b = kpqc_load32(in + 4), c = kpqc_load32(in + 8);
        carries |= carries_of(a) | carries_of(a >> 24 | b << 8) | carries_of(b >> 16 | c << 16) |
                   carries_of(c >> 8);
    }
    return carries & 0x001001u << 12;
}

void PORTABLE(compress_u)(uint8_t out[MLKEM_U_BYTES], const poly *p) {
    write_fields(out, p, MLKEM_U_BITS);
}

void PORTABLE(compress_v)(uint8_t out[MLKEM_V_BYTES], const poly *p) {
    write_fields(out, p, MLKEM_V_BITS);
}

void PORTABLE(compress_message)(uint8_t out[MLKEM_SEED_BYTES], const poly *p) {
    write_fields(out, p, 1);
}

void PORTABLE(decompress_u)(poly *p, const uint8_t in[MLKEM_U_BYTES]) {
    for (size_t first = 0; first < MLKEM_N; first += GROUP, in += MLKEM_U_BITS) {
        KPQC_UNROLL
        for (unsigned i = 0; i < GROUP; i++) {
            p->values[first + i] = decompress(read_field(in, i, MLKEM_U_BITS), MLKEM_U_BITS);
        }
    }
}

KPQC_INLINE void add_decompressed(poly *p, const uint8_t *in, unsigned bits, int sign) {
    for (size_t first = 0; first < MLKEM_N; first += GROUP, in += bits) {
        KPQC_UNROLL
        for (unsigned i = 0; i < GROUP; i++) {
            // Clang would otherwise take a message bit for a choice of constants, and branch.
            const uint32_t field = kpqc_ct_barrier(read_field(in, i, bits));
            p->values[first + i] += (int16_t)(sign * decompress(field, bits));
        }
    }
}

void PORTABLE(subtract_v)(poly *p, const uint8_t in[MLKEM_V_BYTES]) {
    add_decompressed(p, in, MLKEM_V_BITS, -1);
}

void PORTABLE(add_message)(poly *p, const uint8_t in[MLKEM_SEED_BYTES]) {
    add_decompressed(p, in, 1, 1);
}

uint32_t PORTABLE(differ)(const uint8_t *a, const uint8_t *b, size_t length) {
    return kpqc_ct_mask_differ(a, b, length);
}
