// The streaming strategy: one polynomial of sums and one sponge at a time. Public operands go into
// the sums a block at a time, from the sponge or from where they lie. Nothing is hashed twice.
#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "kernels.h"
#include "keypair.h"
#include "message.h"
#include "seeds.h"
#include "sha3.h"

#define SUMS_BYTES ((SMAUGT_N + SMAUGT_SPILL) * sizeof(smaugt_coefficient))
#define SUMS_ALIGNMENT 4
#define BLOCK_BYTES(bits) (SMAUGT_BLOCK / 8 * (bits))

typedef struct {
    _Alignas(SUMS_ALIGNMENT) smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL];
    uint8_t r[SMAUGT_RANK * SMAUGT_TERNARY_BYTES];
} encryptor;

_Static_assert(SUMS_BYTES + SUMS_ALIGNMENT - 1 <= SMAUGT_PK_BYTES &&
                   SMAUGT_SECRET_STREAM_BYTES <= SMAUGT_PK_BYTES &&
                   SMAUGT_ERROR_STREAM_BYTES <= SMAUGT_Q_BYTES,
               "key generation's scratch must fit in its outputs");
_Static_assert(BLOCK_BYTES(SMAUGT_Q_BITS) <= SMAUGT_SPILL * sizeof(smaugt_coefficient),
               "a packed block must fit in the spill");

// The spill is free between block products. It holds the next block of A, or the message.
KPQC_INLINE uint8_t *spill(smaugt_coefficient *sums) {
    return (uint8_t *)(sums + SMAUGT_N);
}

// ---- Hashing ----

// Readies a fresh sponge to give SHAKE(seed || nonce). The nonce has one or two bytes, low first.
KPQC_NOINLINE static void start_stream(kpqc_sponge *sponge, const uint8_t seed[SMAUGT_SEED_BYTES],
                                       uint16_t nonce, size_t nonce_length) {
    kpqc_sponge_absorb(sponge, seed, SMAUGT_SEED_BYTES);
    kpqc_sponge_absorb(sponge, (const uint8_t *)&nonce, nonce_length);
    kpqc_sponge_finish(sponge);
}

KPQC_NOINLINE static void expand_secret(uint8_t *out, size_t length,
                                        const uint8_t seed[SMAUGT_SEED_BYTES], uint16_t nonce,
                                        size_t nonce_length) {
    kpqc_sponge sponge;
    kpqc_shake256_init(&sponge);
    start_stream(&sponge, seed, nonce, nonce_length);
    kpqc_sponge_squeeze(&sponge, out, length);
    kpqc_wipe(&sponge, sizeof sponge);
}

KPQC_INLINE uint16_t two_bytes(size_t first, size_t second) {
    return (uint16_t)(first | second << 8);
}

// out = SHAKE256(secret || SHA3-256(text)): the coins, then a key.
KPQC_INLINE void derive(uint8_t out[2 * SMAUGT_SEED_BYTES], const uint8_t *secret,
                        size_t secret_length, const uint8_t *text, size_t text_length) {
    memcpy(out, secret, secret_length);
    kpqc_sha3_256(out + secret_length, text, text_length);
    kpqc_shake256(out, 2 * SMAUGT_SEED_BYTES, out, secret_length + SMAUGT_SEED_BYTES);
}

// ---- Inner products ----

// sums += vector . secret, for SMAUGT_RANK consecutive polynomials of each.
KPQC_NOINLINE static void add_packed_product(smaugt_coefficient *sums, const uint8_t *vector,
                                             unsigned bits, const uint8_t *secret) {
    for (size_t j = 0; j < SMAUGT_RANK; j++, secret += SMAUGT_TERNARY_BYTES) {
        for (size_t first = 0; first < SMAUGT_N; first += SMAUGT_BLOCK) {
            smaugt_add_block_product(sums, vector, bits, first, secret);
            vector += BLOCK_BYTES(bits);
        }
    }
}

// sums += A[row][column] * secret
KPQC_INLINE void add_entry_product(smaugt_coefficient *sums, const uint8_t rho[SMAUGT_SEED_BYTES],
                                   size_t row, size_t column, const uint8_t *secret) {
    kpqc_sponge sponge;
    kpqc_shake128_init(&sponge);
    start_stream(&sponge, rho, two_bytes(row, column), 2);
    for (size_t first = 0; first < SMAUGT_N; first += SMAUGT_BLOCK) {
        kpqc_sponge_squeeze(&sponge, spill(sums), BLOCK_BYTES(SMAUGT_Q_BITS));
        smaugt_add_block_product(sums, spill(sums), SMAUGT_Q_BITS, first, secret);
    }
}

KPQC_NOINLINE static void add_row_product(smaugt_coefficient *sums, const uint8_t *rho, size_t row,
                                          const uint8_t *s) {
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        add_entry_product(sums, rho, row, j, s + j * SMAUGT_TERNARY_BYTES);
    }
}

KPQC_NOINLINE static void add_column_product(smaugt_coefficient *sums, const uint8_t *rho,
                                             size_t column, const uint8_t *r) {
    for (size_t j = 0; j < SMAUGT_RANK; j++) {
        add_entry_product(sums, rho, j, column, r + j * SMAUGT_TERNARY_BYTES);
    }
}

// ---- Key generation ----

KPQC_INLINE void make_keys(uint8_t *pk, uint8_t *sk, uint8_t sigma[SMAUGT_SEED_BYTES]) {
    // The copy of the public key comes last, and overwrites all of this.
    uint8_t *scratch = sk + SMAUGT_SK_PK;
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        uint8_t attempt = 0; // each fails with probability 2^-335
        do {
            expand_secret(scratch, SMAUGT_SECRET_STREAM_BYTES, sigma,
                          two_bytes(SMAUGT_KEY_NONCE(i), attempt++), 2);
        } while (!smaugt_sample_secret(sk + SMAUGT_SK_S(i), scratch));
    }

    // b = e - A s = -(A s - e). The stream of e_i lies where b_i will.
    smaugt_coefficient *sums = (void *)(scratch + (0u - (uintptr_t)scratch) % SUMS_ALIGNMENT);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        uint8_t *b = pk + SMAUGT_PK_B(i);
        expand_secret(b, SMAUGT_ERROR_STREAM_BYTES, sigma, (uint16_t)SMAUGT_KEY_NONCE(i), 1);
        smaugt_sample_error(sums, b);
        smaugt_negate(sums);
        add_row_product(sums, pk, i, sk);
        smaugt_negate(sums);
        smaugt_round_pack(b, sums, SMAUGT_Q_BITS);
    }
    KPQC_DECLASSIFY(pk, SMAUGT_PK_BYTES); // the finished public key
    memcpy(scratch, pk, SMAUGT_PK_BYTES);
    kpqc_wipe(sigma, SMAUGT_SEED_BYTES);
}

// ---- Encapsulation and decapsulation ----

// Turns the message in the spill into r and the shared secret, and leaves v, not yet rounded, in
// the sums.
KPQC_NOINLINE static void start_encryption(encryptor *state, uint8_t *ss, const uint8_t *pk) {
    const uint8_t *message = spill(state->sums);
    // The sums are free until the message is encoded, which overwrites these.
    uint8_t *derived = (uint8_t *)state->sums;
    uint8_t *stream = derived + 2 * SMAUGT_SEED_BYTES;
    derive(derived, message, SMAUGT_MESSAGE_BYTES, pk, SMAUGT_PK_BYTES);
    memcpy(ss, derived + SMAUGT_SEED_BYTES, SMAUGT_SEED_BYTES);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        expand_secret(stream, SMAUGT_EPHEMERAL_STREAM_BYTES, derived, (uint16_t)i, 1);
        smaugt_sample_ephemeral(state->r + i * SMAUGT_TERNARY_BYTES, stream);
    }
    smaugt_encode_message(state->sums, message);
    add_packed_product(state->sums, pk + SMAUGT_PK_B(0), SMAUGT_Q_BITS, state->r);
}

// Leaves u_i, not yet rounded, in the sums.
KPQC_INLINE void compute_u(encryptor *state, const uint8_t *pk, size_t i) {
    memset(state->sums, 0, sizeof state->sums);
    add_column_product(state->sums, pk, i, state->r);
}

// Takes a state that has only the message, and wipes it.
KPQC_INLINE void encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk, encryptor *state) {
    start_encryption(state, ss, pk);
    smaugt_round_pack(ct + SMAUGT_CT_V, state->sums, SMAUGT_V_BITS);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        compute_u(state, pk, i);
        smaugt_round_pack(ct + SMAUGT_CT_U(i), state->sums, SMAUGT_U_BITS);
    }
    KPQC_DECLASSIFY(ct, SMAUGT_CT_BYTES); // it is sent
    kpqc_wipe(state, sizeof *state);
}

int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    encryptor state;
    if (!smaugt_draw_message(spill(state.sums), ct, ss)) {
        return -1;
    }
    encapsulate(ct, ss, pk, &state);
    return 0;
}

int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    encryptor state;
    memcpy(spill(state.sums), coins, SMAUGT_MESSAGE_BYTES);
    encapsulate(ct, ss, pk, &state);
    return 0;
}

// Rounds and packs the sums in place. Returns a mask of ones unless that gives `expected`.
KPQC_INLINE uint32_t mask_mismatch(smaugt_coefficient *sums, const uint8_t *expected,
                                   unsigned bits) {
    uint8_t *packed = (uint8_t *)sums;
    smaugt_round_pack(packed, sums, bits);
    return kpqc_ct_mask_differ(packed, expected, SMAUGT_N / 8 * bits);
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    const uint8_t *pk = sk + SMAUGT_SK_PK;
    encryptor state;
    smaugt_coefficient *sums = state.sums;
    smaugt_lift_v(sums, ct);
    add_packed_product(sums, ct, SMAUGT_U_BITS, sk);
    smaugt_decode_message(spill(sums), sums);

    start_encryption(&state, ss, pk);
    uint32_t reject = mask_mismatch(sums, ct + SMAUGT_CT_V, SMAUGT_V_BITS);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        compute_u(&state, pk, i);
        reject |= mask_mismatch(sums, ct + SMAUGT_CT_U(i), SMAUGT_U_BITS);
    }

    uint8_t *derived = (uint8_t *)sums;
    derive(derived, sk + SMAUGT_SK_D, SMAUGT_SEED_BYTES, ct, SMAUGT_CT_BYTES);
    kpqc_ct_copy_if(reject, ss, derived + SMAUGT_SEED_BYTES, SMAUGT_SEED_BYTES);
    kpqc_wipe(&state, sizeof state);
    return 0;
}
