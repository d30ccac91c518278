// The fast strategy: transform each secret once, and sum a whole row of products before reducing.
#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "fast/expansion.h"
#include "strategy.h"

typedef struct {
    struct {
        _Alignas(POLY_ALIGNMENT) poly vector[MLKEM_RANK]; // the transform of s, y or u
        poly sum;
        kpqc_sponge sponge;
        uint8_t message[MLKEM_SEED_BYTES];
        uint8_t coins[MLKEM_SEED_BYTES];
        uint8_t rejection[MLKEM_SEED_BYTES];
    } secret;
    _Alignas(POLY_ALIGNMENT) row_buffer row; // public, but for s in decryption
    expansion streams;
} workspace;

KPQC_INLINE void wipe_workspace(workspace *work) {
    wipe_expansion(&work->streams);
    kpqc_wipe(&work->secret, sizeof work->secret);
}

// Ends the input of the workspace's sponge, and takes 32 bytes.
static void end_hash(workspace *work, uint8_t *out, const uint8_t *in, size_t length) {
    absorb_beside(&work->streams, &work->secret.sponge, in, length);
    finish_beside(&work->streams, &work->secret.sponge);
    kpqc_sponge_squeeze(&work->secret.sponge, out, MLKEM_SEED_BYTES);
}

static void sample_vector(workspace *work) {
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        sample_transformed(&work->secret.vector[i], noise_stream(&work->streams, i));
    }
}

// The sum becomes the inverse transform of row . vector.
static void multiply_row(workspace *work, const poly *row) {
    inner_product(&work->secret.sum, row, work->secret.vector);
    inverse_ntt(&work->secret.sum);
}

static void multiply_packed(workspace *work, const uint8_t *packed) {
    unpack(work->row.values, packed, MLKEM_RANK * MLKEM_N);
    multiply_row(work, work->row.entries);
}

void complete_keys(uint8_t *pk, uint8_t *sk) {
    workspace work;
    expansion *streams = &work.streams;
    poly *t = &work.secret.sum;
    start_expansion(streams, pk + MLKEM_PK_RHO, true);
    seed_noise(streams, sk + MLKEM_SK_DIGEST);
    sample_vector(&work);
    kpqc_sha3_256_init(&work.secret.sponge);
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        pack(sk + MLKEM_SK_S(i), &work.secret.vector[i]);
        sample_transformed(t, noise_stream(streams, MLKEM_RANK + i));
        add_inner_product(t, matrix_row(streams, i, &work.row), work.secret.vector);
        pack(pk + MLKEM_PK_T(i), t);
        absorb_beside(streams, &work.secret.sponge, pk + MLKEM_PK_T(i), MLKEM_POLY_BYTES);
    }
    end_hash(&work, sk + MLKEM_SK_DIGEST, pk + MLKEM_PK_RHO, MLKEM_SEED_BYTES);
    memcpy(sk + MLKEM_SK_PK, pk, MLKEM_PK_BYTES);
    wipe_workspace(&work);
}

// The hash G, which gives the shared secret and the coins.
static void derive(workspace *work, uint8_t *ss, const uint8_t digest[MLKEM_SEED_BYTES]) {
    kpqc_sponge *sponge = &work->secret.sponge;
    kpqc_sha3_512_init(sponge);
    kpqc_sponge_absorb(sponge, work->secret.message, MLKEM_SEED_BYTES);
    end_hash(work, ss, digest, MLKEM_SEED_BYTES);
    kpqc_sponge_squeeze(sponge, work->secret.coins, MLKEM_SEED_BYTES);
    seed_noise(&work->streams, work->secret.coins);
}

// The next two take y in the vector.
static void compute_u(workspace *work, uint8_t *out, size_t i) {
    multiply_row(work, matrix_row(&work->streams, i, &work->row));
    add_error(&work->secret.sum, noise_stream(&work->streams, MLKEM_RANK + i));
    compress_u(out, &work->secret.sum);
}

static void compute_v(workspace *work, uint8_t *out, const uint8_t *pk) {
    multiply_packed(work, pk);
    add_error(&work->secret.sum, noise_stream(&work->streams, 2 * MLKEM_RANK));
    add_message(&work->secret.sum, work->secret.message);
    compress_v(out, &work->secret.sum);
}

int encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    workspace work;
    uint8_t digest[MLKEM_SEED_BYTES];
    memcpy(work.secret.message, ss, MLKEM_SEED_BYTES);
    start_expansion(&work.streams, pk + MLKEM_PK_RHO, false);
    kpqc_sha3_256_init(&work.secret.sponge);
    end_hash(&work, digest, pk, MLKEM_PK_BYTES);
    derive(&work, ss, digest);

    sample_vector(&work);
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        compute_u(&work, ct + MLKEM_CT_U(i), i);
    }
    compute_v(&work, ct + MLKEM_CT_V, pk);
    KPQC_DECLASSIFY(ct, MLKEM_CT_BYTES); // it is sent
    wipe_workspace(&work);
    return 0;
}

// It leaves s in the row, which compute_v overwrites.
static void decrypt(workspace *work, const uint8_t *ct, const uint8_t *sk) {
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        decompress_u(&work->secret.vector[i], ct + MLKEM_CT_U(i));
        ntt(&work->secret.vector[i]);
    }
    multiply_packed(work, sk);
    subtract_v(&work->secret.sum, ct + MLKEM_CT_V); // the sign does not change the message
    compress_message(work->secret.message, &work->secret.sum);
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    const uint8_t *pk = sk + MLKEM_SK_PK;
    workspace work;
    decrypt(&work, ct, sk);
    start_expansion(&work.streams, pk + MLKEM_PK_RHO, false);
    derive(&work, ss, sk + MLKEM_SK_DIGEST);
    kpqc_shake256_init(&work.secret.sponge);
    kpqc_sponge_absorb(&work.secret.sponge, sk + MLKEM_SK_Z, MLKEM_SEED_BYTES);
    end_hash(&work, work.secret.rejection, ct, MLKEM_CT_BYTES);

    uint8_t *expected = (uint8_t *)&work.secret.sum;
    uint32_t mismatch = 0;
    sample_vector(&work);
    for (size_t i = 0; i < MLKEM_RANK; i++) {
        compute_u(&work, expected, i);
        mismatch |= differ(expected, ct + MLKEM_CT_U(i), MLKEM_U_BYTES);
    }
    compute_v(&work, expected, pk);
    mismatch |= differ(expected, ct + MLKEM_CT_V, MLKEM_V_BYTES);
    kpqc_ct_copy_if(kpqc_ct_mask_nonzero(mismatch), ss, work.secret.rejection, MLKEM_SEED_BYTES);
    wipe_workspace(&work);
    return 0;
}
