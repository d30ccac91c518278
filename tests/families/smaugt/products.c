// Holds the multiplier of the strategy being built against schoolbook multiplication. The known
// answers cannot: they never come near the operands that would overflow a lane or a modulus.
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "ternary.h"

static uint8_t *operands, *secrets;
#define SECRETS_BYTES (SMAUGT_RANK * SMAUGT_TERNARY_BYTES)

#ifdef KPQC_STREAMING
static void add_inner_product(smaugt_coefficient *sums, unsigned bits) {
    const size_t block_bytes = SMAUGT_BLOCK / 8 * bits;
    const uint8_t *block = operands;
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        for (size_t first = 0; first < SMAUGT_N; first += SMAUGT_BLOCK, block += block_bytes) {
            const bool in_spill = test_random() & 1;
            const uint8_t *source = in_spill ? memcpy(sums + SMAUGT_N, block, block_bytes) : block;
            smaugt_add_block_product(sums, source, bits, first, secrets + SMAUGT_SK_S(j));
        }
    }
}
#else
static void add_inner_product(smaugt_coefficient *sums, unsigned bits) {
    static const smaugt_multiplier wiped;
    smaugt_multiplier multiplier;
    test_random_bytes(&multiplier, sizeof multiplier);
    smaugt_load_secrets(&multiplier, secrets);
    smaugt_add_inner_product(sums, &multiplier, operands, SMAUGT_N / 8 * bits, bits);
    smaugt_wipe_multiplier(&multiplier);
    CHECK(memcmp(&multiplier, &wiped, sizeof wiped) == 0);
}
#endif

// The same through the portable kernels, which are the twins of the tuned ones.
static void add_portably(smaugt_coefficient *sums, unsigned bits) {
#ifdef KPQC_STREAMING
    for (size_t n = 0; n < SMAUGT_RANK * SMAUGT_N; n += SMAUGT_BLOCK) {
        PORTABLE(add_block_product)(sums, operands + n / 8 * bits, bits, n % SMAUGT_N,
                                    secrets + SMAUGT_SK_S(n / SMAUGT_N));
    }
#else
    smaugt_multiplier_portable multiplier;
    PORTABLE(load_secrets)(&multiplier, secrets);
    PORTABLE(add_inner_product)(sums, &multiplier, operands, SMAUGT_N / 8 * bits, bits);
#endif
}

static void check_product(unsigned bits, bool full_sums) {
    _Alignas(4) smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL];
    uint16_t expected[2 * SMAUGT_N] = {0};
    test_random_bytes(sums, sizeof sums);
    if (full_sums) {
        memset(sums, 0xFF, sizeof sums);
    }
    memcpy(expected, sums, SMAUGT_N * sizeof *sums);
    for (size_t j = 0; j < SMAUGT_RANK * SMAUGT_N; j += SMAUGT_N) {
        int8_t secret[SMAUGT_N];
        for (size_t n = 0; n < SMAUGT_N; n++) {
            secret[n] = (int8_t)get_ternary(secrets, j + n);
        }
        for (size_t m = 0; m < SMAUGT_N; m++) {
            const int operand = (int)get_field(operands, j + m, bits);
            for (size_t n = 0; n < SMAUGT_N; n++) {
                expected[m + n] = (uint16_t)(expected[m + n] + operand * secret[n]);
            }
        }
    }
    _Alignas(4) smaugt_coefficient twin[SMAUGT_N + SMAUGT_SPILL];
    add_portably(memcpy(twin, sums, sizeof twin), bits);
    add_inner_product(sums, bits);
    for (size_t n = 0; n < SMAUGT_N; n++) {
        CHECK((uint32_t)(expected[n] - expected[SMAUGT_N + n] - sums[n]) % (1u << bits) == 0);
        CHECK((uint32_t)(twin[n] - sums[n]) % (1u << bits) == 0);
    }
}

static void check_width(unsigned bits, uint32_t top_code) {
    // Each ends where its array does, for the sanitizer, and starts at an odd address.
    static _Alignas(4) uint8_t operand_space[1 + SMAUGT_RANK * SMAUGT_Q_BYTES];
    static _Alignas(4) uint8_t secret_space[1 + SECRETS_BYTES];
    const size_t operands_bytes = SMAUGT_RANK * SMAUGT_N / 8 * bits;
    operands = operand_space + sizeof operand_space - operands_bytes;
    secrets = secret_space + 1;

    const uint32_t half = 1u << (bits - 1);
    const uint32_t extremes[] = {0, half - 1, half, 2 * half - 1};
    for (size_t i = 0; i < sizeof extremes / sizeof *extremes; i++) {
        for (size_t n = 0; n < SMAUGT_RANK * SMAUGT_N; n++) {
            set_field(operands, n, bits, extremes[i]);
        }
        memset(secrets, 0, SECRETS_BYTES);
        check_product(bits, true);
        memset(secrets, (int)(0x55 * top_code), SECRETS_BYTES);
        check_product(bits, true);
    }
    for (unsigned round = 0; round < 3; round++) {
        test_random_bytes(operands, operands_bytes);
        for (size_t n = 0; n < SMAUGT_RANK * SMAUGT_N; n++) {
            set_field(secrets, n, 2, test_random() % (top_code + 1));
        }
        check_product(bits, false);
    }
}

void test_main(void) {
    check_width(SMAUGT_Q_BITS, 2);
    check_width(SMAUGT_U_BITS, 3); // decryption also meets damaged secret keys
}
