#include "fast/expand.h"

#include <string.h>

#include "ct.h"
#include "sha3.h"

typedef struct {
    smaugt_hash_job jobs[SMAUGT_MAX_HASH_JOBS];
    size_t count;
} batch;

static smaugt_hash_job *add_shake256(batch *work, uint8_t *out, size_t out_length,
                                     const uint8_t *in, size_t in_length) {
    KPQC_ASSERT(work->count < SMAUGT_MAX_HASH_JOBS);
    smaugt_hash_job *job = &work->jobs[work->count++];
    *job = (smaugt_hash_job){.out = out,
                             .out_length = (uint16_t)out_length,
                             .in = in,
                             .in_length = (uint16_t)in_length,
                             .rate = KPQC_SHAKE256_RATE,
                             .suffix = KPQC_SHAKE_SUFFIX};
    return job;
}

static void append_nonce(smaugt_hash_job *job, size_t byte) {
    job->nonce[job->nonce_length++] = (uint8_t)byte;
}

// SHAKE256(seed || nonce)
static smaugt_hash_job *add_stream(batch *work, uint8_t *out, size_t length,
                                   const uint8_t seed[SMAUGT_SEED_BYTES], size_t nonce) {
    smaugt_hash_job *job = add_shake256(work, out, length, seed, SMAUGT_SEED_BYTES);
    append_nonce(job, nonce);
    return job;
}

static void add_matrix(batch *work, smaugt_matrix *a, const uint8_t rho[SMAUGT_SEED_BYTES]) {
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        for (size_t j = 0; j < SMAUGT_RANK; j++) {
            smaugt_hash_job *job = add_stream(work, a->entries[i][j], SMAUGT_Q_BYTES, rho, i);
            append_nonce(job, j);
            job->rate = KPQC_SHAKE128_RATE;
        }
    }
}

static void add_secret_stream(batch *work, uint8_t out[SMAUGT_SECRET_STREAM_BYTES],
                              const uint8_t sigma[SMAUGT_SEED_BYTES], size_t i, uint8_t attempt) {
    append_nonce(add_stream(work, out, SMAUGT_SECRET_STREAM_BYTES, sigma, SMAUGT_KEY_NONCE(i)),
                 attempt);
}

// `joined` holds the secret and the digest until the batch has run. Returns the job that writes
// `out`.
static const smaugt_hash_job *add_derivation(batch *work, smaugt_derived *out,
                                             uint8_t joined[2 * SMAUGT_SEED_BYTES],
                                             const uint8_t *secret, size_t secret_length,
                                             const uint8_t *text, size_t text_length) {
    memcpy(joined, secret, secret_length);
    smaugt_hash_job *digest =
        add_shake256(work, joined + secret_length, SMAUGT_SEED_BYTES, text, text_length);
    digest->suffix = KPQC_SHA3_SUFFIX; // SHA3-256 has the rate of SHAKE256
    smaugt_hash_job *job =
        add_shake256(work, (uint8_t *)out, sizeof *out, joined, secret_length + SMAUGT_SEED_BYTES);
    job->after = digest;
    return job;
}

void smaugt_expand_key(smaugt_matrix *a, uint8_t s[SMAUGT_RANK * SMAUGT_TERNARY_BYTES],
                       uint8_t error_streams[SMAUGT_RANK][SMAUGT_ERROR_STREAM_BYTES],
                       const uint8_t sigma[SMAUGT_SEED_BYTES],
                       const uint8_t rho[SMAUGT_SEED_BYTES]) {
    uint8_t streams[SMAUGT_RANK][SMAUGT_SECRET_STREAM_BYTES];
    batch work;
    work.count = 0;
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        add_secret_stream(&work, streams[i], sigma, i, 0);
    }
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        add_stream(&work, error_streams[i], SMAUGT_ERROR_STREAM_BYTES, sigma, SMAUGT_KEY_NONCE(i));
    }
    add_matrix(&work, a, rho);
    smaugt_hash_batch(work.jobs, work.count);

    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        // An attempt fails with probability 2^-335.
        for (uint8_t next = 1; !smaugt_sample_secret(s + SMAUGT_SK_S(i), streams[i]); next++) {
            work.count = 0;
            add_secret_stream(&work, streams[i], sigma, i, next);
            smaugt_hash_batch(work.jobs, work.count);
        }
    }
    kpqc_wipe(streams, sizeof streams);
}

void smaugt_expand_message(smaugt_matrix *a, smaugt_ephemeral *ephemeral,
                           const uint8_t message[SMAUGT_MESSAGE_BYTES], const uint8_t *pk,
                           const uint8_t *d, const uint8_t *ct) {
    uint8_t joined[2][2 * SMAUGT_SEED_BYTES];
    uint8_t streams[SMAUGT_RANK][SMAUGT_EPHEMERAL_STREAM_BYTES];
    batch work;
    work.count = 0;
    const smaugt_hash_job *coins = add_derivation(&work, &ephemeral->accepted, joined[0], message,
                                                  SMAUGT_MESSAGE_BYTES, pk, SMAUGT_PK_BYTES);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        smaugt_hash_job *job =
            add_stream(&work, streams[i], sizeof streams[i], ephemeral->accepted.coins, i);
        job->after = coins;
    }
    if (d != NULL) {
        add_derivation(&work, &ephemeral->rejected, joined[1], d, SMAUGT_SEED_BYTES, ct,
                       SMAUGT_CT_BYTES);
    }
    add_matrix(&work, a, pk);
    smaugt_hash_batch(work.jobs, work.count);

    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        smaugt_sample_ephemeral(ephemeral->r + i * SMAUGT_TERNARY_BYTES, streams[i]);
    }
    kpqc_wipe(joined, sizeof joined);
    kpqc_wipe(streams, sizeof streams);
}
