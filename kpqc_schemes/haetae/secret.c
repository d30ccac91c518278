#include "secret.h"

#include "ct.h"
#include "kernels.h"
#include "xof.h"

#define DIGITS_PER_BYTE 5

// Writes the lowest base-3 digits of a byte, with 2 standing for -1.
KPQC_INLINE void write_digits(int16_t *out, uint32_t byte, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const uint32_t third = (byte * 171) >> 9; // exact below 512
        const int32_t digit = (int32_t)(byte - 3 * third);
        out[i] = (int16_t)((digit & 1) - (digit >> 1));
        byte = third;
    }
}

void draw_ternary(poly *secret, const uint8_t seed[LONG_SEED_BYTES], unsigned number) {
    kpqc_sponge sponge;
    uint8_t bytes[8];
    start_secret_stream(&sponge, seed, number);
    for (size_t done = 0; done < N;) {
        kpqc_sponge_squeeze(&sponge, bytes, sizeof bytes);
        for (size_t i = 0; i < sizeof bytes && done < N; i++) {
            uint32_t usable = kpqc_ct_mask_negative(bytes[i] - 243);
            // A skipped byte is independent of those that are used.
            KPQC_DECLASSIFY(&usable, sizeof usable);
            if (usable) {
                const size_t count = smaller(DIGITS_PER_BYTE, N - done);
                write_digits(secret->at + done, bytes[i], count);
                done += count;
            }
        }
    }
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
KPQC_INLINE void pack_secret(uint8_t *packed, const poly *secret, unsigned bits) {
    for (size_t first = 0; first < N; first += 8) {
        uint32_t fields = 0;
        KPQC_UNROLL
        for (size_t i = 0; i < 8; i++) {
            fields += (uint32_t)secret_flip(secret->at[first + i], bits) << (bits * i);
        }
        for (size_t i = 0; i < bits; i++) {
            *packed++ = (uint8_t)(fields >> (8 * i));
        }
    }
}

void store_secret(uint8_t *sk, size_t index, const poly *secret) {
    if (secret_bits(index) == S1_BITS) {
        pack_secret(sk + secret_offset(index), secret, S1_BITS);
    } else {
        pack_secret(sk + secret_offset(index), secret, S2_BITS);
    }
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
