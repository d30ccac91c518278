#include "secret.h"

#include "ct.h"
#include "kernels.h"
#include "multiply.h"
#include "xof.h"

#define THIRD (UINT32_MAX / 3 + 1)

// Writes the lowest base-3 digits of a byte, with 2 standing for -1. They come from the top, as the
// whole parts of 3 times a fraction; a third more turns 2, 0, 1 into 0, 1, 2. The fraction starts
// less than 2^-24 too high, which five digits cannot make matter.
KPQC_INLINE void write_digits(int16_t *out, uint32_t byte, size_t count) {
    uint32_t fraction = byte * (UINT32_MAX / 243 + 1);
    const uint32_t three = kpqc_ct_barrier(3); // GCC would spell the product as additions
    KPQC_UNROLL
    for (size_t i = DIGITS_PER_BYTE; i-- > 0;) {
        const uint64_t product = kpqc_multiply_unsigned(fraction + THIRD, three);
        if (i < count) {
            out[i] = (int16_t)((product >> 32) - 1);
        }
        fraction = (uint32_t)product;
    }
}

void PORTABLE(spell_ternary)(poly *secret, const uint8_t bytes[TERNARY_BYTES]) {
    int16_t *out = secret->at;
    for (size_t i = 0; i < N / DIGITS_PER_BYTE; i++, out += DIGITS_PER_BYTE) {
        write_digits(out, bytes[i], DIGITS_PER_BYTE);
    }
    write_digits(out, bytes[N / DIGITS_PER_BYTE], N % DIGITS_PER_BYTE);
}

void draw_ternary(poly *secret, const uint8_t seed[LONG_SEED_BYTES], unsigned number) {
    kpqc_sponge sponge;
    uint8_t bytes[TERNARY_BYTES + 4]; // mostly enough at the first try
    start_secret_stream(&sponge, seed, number);
    for (uint8_t *kept = bytes, *end = bytes + sizeof bytes; kept < bytes + TERNARY_BYTES;) {
        kpqc_sponge_squeeze(&sponge, kept, (size_t)(end - kept));
        for (const uint8_t *drawn = kept; drawn < end; drawn++) {
            bool usable = KPQC_CT_BELOW(*drawn, 243);
            // A skipped byte is independent of those that are used.
            KPQC_DECLASSIFY(&usable, sizeof usable);
            if (usable) {
                *kept++ = *drawn;
            }
        }
    }
    spell_ternary(secret, bytes);
    kpqc_wipe(&sponge, sizeof sponge);
    kpqc_wipe(bytes, sizeof bytes);
}

void PORTABLE(draw_secrets)(poly secrets[WIDTH - 1], const uint8_t seed[LONG_SEED_BYTES],
                            unsigned first) {
    for (unsigned i = 0; i < WIDTH - 1; i++) {
        draw_ternary(&secrets[i], seed, first + i);
    }
}

// Eight fields fill `bits` bytes.
KPQC_INLINE void write_fields(uint8_t *packed, const poly *secret, unsigned bits) {
    for (size_t first = 0; first < N; first += 8) {
        uint32_t fields = bits == 2 ? 0x5555 : 022222222; // those of zeros
        KPQC_UNROLL
        for (size_t i = 0; i < 8; i++) {
            fields -= (uint32_t)secret->at[first + i] << (bits * i);
        }
        for (size_t i = 0; i < bits; i++) {
            *packed++ = (uint8_t)(fields >> (8 * i));
        }
    }
}

void PORTABLE(pack_secret)(uint8_t *packed, const poly *secret, unsigned bits) {
    if (bits == S1_BITS) {
        write_fields(packed, secret, S1_BITS);
    } else {
        write_fields(packed, secret, S2_BITS);
    }
}

void store_secret(uint8_t *sk, size_t index, const poly *secret) {
    pack_secret(sk + secret_offset(index), secret, secret_bits(index));
}

KPQC_INLINE void unpack_secret(poly *secret, const uint8_t *packed, unsigned bits) {
    for (size_t quad = 0; quad < N / 4; quad++) {
        const uint32_t fields = secret_quad(packed, bits, quad);
        KPQC_UNROLL
        for (size_t i = 0; i < 4; i++) {
            secret->at[4 * quad + i] = (int16_t)secret_coefficient(fields, bits, i);
        }
    }
}

void load_secret(poly *secret, const uint8_t *sk, size_t index) {
    if (secret_bits(index) == S1_BITS) {
        unpack_secret(secret, sk + secret_offset(index), S1_BITS);
    } else {
        unpack_secret(secret, sk + secret_offset(index), S2_BITS);
    }
}
