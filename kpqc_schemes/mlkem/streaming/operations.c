// The streaming strategy: one polynomial of sums and one sponge at a time. The matrix goes into the
// sums as it is sampled, and meets its partner a quarter at a time. Nothing is hashed twice.
#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "noise.h"
#include "strategy.h"
#include "symmetric.h"

#define BATCH (2 * UNIFORM_STEP_VALUES)
#define BATCH_BYTES (2 * UNIFORM_STEP_BYTES)
#define Y_BYTES (MLKEM_RANK * PACKED_NOISE_BYTES)

typedef struct {
    poly sums;
    int16_t quarter[QUARTER];
    int16_t batch[BATCH + 2]; // of the other factor; a value may be left from the last batch
} workspace;

typedef struct {
    workspace work;
    kpqc_sponge sponge;
    uint8_t coins[MLKEM_SEED_BYTES];
    uint8_t message[MLKEM_SEED_BYTES];
} encryptor;

_Static_assert(sizeof(workspace) + _Alignof(workspace) - 1 <= MLKEM_PK_BYTES,
               "key generation's workspace must fit in its output");
_Static_assert(MLKEM_ERROR_STREAM_BYTES <= QUARTER * sizeof(int16_t) &&
                   PACKED_NOISE_BYTES <= QUARTER * sizeof(int16_t),
               "the quarter also holds noise");

// ---- Products ----

// sums += an entry of A, times packed noise or a packed transform.
KPQC_INLINE void add_entry_product(workspace *work, kpqc_sponge *sponge, const uint8_t *rho,
                                   uint32_t nonce, const uint8_t *factor, bool is_noise) {
    uint8_t *bytes = (uint8_t *)work->batch + sizeof work->batch - BATCH_BYTES;
    start_entry(sponge, rho, nonce);
    size_t done = 0, waiting = 0;
    while (done < MLKEM_N) {
        // A step too many could cost a permutation.
        const bool is_ending = done + waiting + UNIFORM_STEP_VALUES >= MLKEM_N;
        const size_t length = is_ending ? UNIFORM_STEP_BYTES : BATCH_BYTES;
        kpqc_sponge_squeeze(sponge, bytes, length);
        waiting += sample_uniform(work->batch + waiting, bytes, length);
        const int16_t *next = work->batch;
        while (waiting >= 2 && done < MLKEM_N) {
            const size_t place = done % QUARTER;
            if (place == 0 && is_noise) {
                transform_quarter(work->quarter, factor, done / QUARTER);
            } else if (place == 0) {
                unpack(work->quarter, factor + done / 2 * 3, QUARTER);
            }
            const size_t count = waiting < QUARTER - place ? waiting & ~1u : QUARTER - place;
            add_products(&work->sums, next, work->quarter + place, done, count);
            next += count;
            done += count;
            waiting -= count;
        }
        work->batch[0] = *next;
    }
}

// sums += t . y
KPQC_INLINE void add_t_times_y(workspace *work, const uint8_t *t, const uint8_t *y) {
    KPQC_ROLLED
    for (size_t j = 0; j < MLKEM_RANK; j++, y += PACKED_NOISE_BYTES) {
        KPQC_ROLLED
        for (size_t first = 0; first < MLKEM_N; first += BATCH, t += BATCH_BYTES) {
            if (first % QUARTER == 0) {
                transform_quarter(work->quarter, y, first / QUARTER);
            }
            unpack(work->batch, t, BATCH);
            add_products(&work->sums, work->batch, work->quarter + first % QUARTER, first, BATCH);
        }
    }
}

// ---- Noise and hashing ----

// The stream passes through the sums.
KPQC_INLINE void sample_noise(uint8_t *packed, workspace *work, kpqc_sponge *sponge,
                              const uint8_t *seed, size_t nonce) {
    uint8_t *stream = (uint8_t *)&work->sums;
    start_noise(sponge, seed, nonce);
    kpqc_sponge_squeeze(sponge, stream, MLKEM_NOISE_STREAM_BYTES);
    pack_noise(packed, stream);
}

// Ends the sponge's input, and takes 32 bytes.
KPQC_INLINE void end_hash(kpqc_sponge *sponge, uint8_t *out, const uint8_t *in, size_t length) {
    kpqc_sponge_absorb(sponge, in, length);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, out, MLKEM_SEED_BYTES);
}

// ---- Key generation ----

KPQC_NOINLINE static void sample_into_sums(workspace *work, kpqc_sponge *sponge,
                                           const uint8_t *sigma, size_t nonce) {
    uint8_t *packed = (uint8_t *)work->quarter;
    sample_noise(packed, work, sponge, sigma, nonce);
    transform_noise(&work->sums, packed);
}

void complete_keys(uint8_t *pk, uint8_t *sk) {
    // The copy of the public key comes last, and overwrites the workspace.
    uint8_t *copy = sk + MLKEM_SK_PK;
    workspace *work = (void *)(copy + (0u - (uintptr_t)copy) % _Alignof(workspace));
    const uint8_t *sigma = sk + MLKEM_SK_DIGEST;
    kpqc_sponge sponge;
    KPQC_ROLLED
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        sample_into_sums(work, &sponge, sigma, i);
        pack(sk + MLKEM_SK_S(i), &work->sums);
    }
    KPQC_ROLLED
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        sample_into_sums(work, &sponge, sigma, MLKEM_RANK + i);
        KPQC_ROLLED
        for (size_t j = 0; j < MLKEM_RANK; j++) {
            add_entry_product(work, &sponge, pk + MLKEM_PK_RHO, ENTRY_NONCE(i, j),
                              sk + MLKEM_SK_S(j), false);
        }
        pack(pk + MLKEM_PK_T(i), &work->sums);
    }
    memcpy(copy, pk, MLKEM_PK_BYTES);
    kpqc_sha3_256_init(&sponge); // which also wipes it
    end_hash(&sponge, sk + MLKEM_SK_DIGEST, pk, MLKEM_PK_BYTES);
}

// ---- Encryption ----

// Moves the message from `ss` into the state, and derives the shared secret, the coins and y.
KPQC_INLINE void start_encryption(encryptor *state, uint8_t *ss, uint8_t *y,
                                  const uint8_t *digest) {
    memcpy(state->message, ss, MLKEM_SEED_BYTES);
    kpqc_sha3_512_init(&state->sponge);
    kpqc_sponge_absorb(&state->sponge, state->message, MLKEM_SEED_BYTES);
    end_hash(&state->sponge, ss, digest, MLKEM_SEED_BYTES);
    kpqc_sponge_squeeze(&state->sponge, state->coins, MLKEM_SEED_BYTES);
    KPQC_ROLLED
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        sample_noise(y + i * PACKED_NOISE_BYTES, &state->work, &state->sponge, state->coins, i);
    }
}

KPQC_INLINE void finish_sums(encryptor *state, size_t nonce) {
    uint8_t *stream = (uint8_t *)state->work.quarter;
    inverse_ntt(&state->work.sums);
    start_noise(&state->sponge, state->coins, nonce);
    kpqc_sponge_squeeze(&state->sponge, stream, MLKEM_ERROR_STREAM_BYTES);
    add_error(&state->work.sums, stream);
}

// The next two leave their polynomial in the sums, not yet compressed.
KPQC_INLINE void compute_u(encryptor *state, const uint8_t *pk, const uint8_t *y, size_t i) {
    memset(&state->work.sums, 0, sizeof state->work.sums);
    KPQC_ROLLED
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        add_entry_product(&state->work, &state->sponge, pk + MLKEM_PK_RHO, ENTRY_NONCE(j, i),
                          y + j * PACKED_NOISE_BYTES, true);
    }
    finish_sums(state, MLKEM_RANK + i);
}

KPQC_INLINE void compute_v(encryptor *state, const uint8_t *pk, const uint8_t *y) {
    memset(&state->work.sums, 0, sizeof state->work.sums);
    add_t_times_y(&state->work, pk, y);
    finish_sums(state, 2 * MLKEM_RANK);
    add_message(&state->work.sums, state->message);
}

// y lies in the part of u that is written last. At rank 4 it reaches into the first 32 bytes of v,
// so those wait in the place of the message, which v has used up.
int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    _Static_assert(Y_BYTES <= MLKEM_U_BYTES + MLKEM_SEED_BYTES, "y must fit in the ciphertext");
    encryptor state;
    uint8_t *y = ct + MLKEM_CT_U(MLKEM_RANK - 1);
    uint8_t *bytes = (uint8_t *)&state.work.sums;
    kpqc_sha3_256_init(&state.sponge);
    end_hash(&state.sponge, bytes, pk, MLKEM_PK_BYTES);
    start_encryption(&state, ss, y, bytes);

    compute_v(&state, pk, y);
    compress_v(bytes, &state.work.sums);
    memcpy(state.message, bytes, MLKEM_SEED_BYTES);
    memcpy(ct + MLKEM_CT_V + MLKEM_SEED_BYTES, bytes + MLKEM_SEED_BYTES,
           MLKEM_V_BYTES - MLKEM_SEED_BYTES);
    KPQC_ROLLED
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        compute_u(&state, pk, y, i);
        compress_u(ct + MLKEM_CT_U(i), &state.work.sums);
    }
    memcpy(ct + MLKEM_CT_V, state.message, MLKEM_SEED_BYTES);
    KPQC_DECLASSIFY(ct, MLKEM_CT_BYTES); // it is sent
    kpqc_wipe(&state, sizeof state);
    return 0;
}

// ---- Decapsulation ----

KPQC_NOINLINE static void decrypt(uint8_t *message, const uint8_t *ct, const uint8_t *sk) {
    struct {
        poly sums, u;
        int16_t batch[BATCH]; // of s
    } work;
    memset(&work.sums, 0, sizeof work.sums);
    KPQC_ROLLED
    for (size_t j = 0; j < MLKEM_RANK; j++) {
        decompress_u(&work.u, ct + MLKEM_CT_U(j));
        ntt(&work.u);
        KPQC_ROLLED
        for (size_t first = 0; first < MLKEM_N; first += BATCH, sk += BATCH_BYTES) {
            unpack(work.batch, sk, BATCH);
            add_products(&work.sums, work.batch, work.u.values + first, first, BATCH);
        }
    }
    inverse_ntt(&work.sums);
    subtract_v(&work.sums, ct + MLKEM_CT_V); // the sign does not change the message
    compress_message(message, &work.sums);
    kpqc_wipe(&work, sizeof work);
}

// Turns the message in `ss` into the shared secret, or into the secret of implicit rejection.
KPQC_NOINLINE static int confirm(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    const uint8_t *pk = sk + MLKEM_SK_PK;
    encryptor state;
    _Alignas(4) uint8_t y[Y_BYTES];
    uint8_t *bytes = (uint8_t *)&state.work.sums;
    start_encryption(&state, ss, y, sk + MLKEM_SK_DIGEST);

    compute_v(&state, pk, y);
    compress_v(bytes, &state.work.sums);
    uint32_t mismatch = differ(bytes, ct + MLKEM_CT_V, MLKEM_V_BYTES);
    KPQC_ROLLED
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        compute_u(&state, pk, y, i);
        compress_u(bytes, &state.work.sums);
        mismatch |= differ(bytes, ct + MLKEM_CT_U(i), MLKEM_U_BYTES);
    }
    kpqc_shake256_init(&state.sponge);
    kpqc_sponge_absorb(&state.sponge, sk + MLKEM_SK_Z, MLKEM_SEED_BYTES);
    end_hash(&state.sponge, bytes, ct, MLKEM_CT_BYTES);
    kpqc_ct_copy_if(kpqc_ct_mask_nonzero(mismatch), ss, bytes, MLKEM_SEED_BYTES);
    kpqc_wipe(y, sizeof y);
    kpqc_wipe(&state, sizeof state);
    return 0;
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    decrypt(ss, ct, sk);
    return confirm(ss, ct, sk); // a tail call, so that this frame is gone
}
