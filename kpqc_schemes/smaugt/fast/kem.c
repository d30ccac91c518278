// The fast strategy: expand everything first, transform each secret once, and add up products in
// the transform domain.
#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "family_api.h"
#include "fast/expand.h"
#include "kernels.h"
#include "keypair.h"
#include "message.h"
#include "seeds.h"

// A polynomial, and the secret vector whose inner products are added to it.
typedef struct {
    smaugt_multiplier multiplier;
    smaugt_coefficient poly[SMAUGT_N];
} workspace;

static void add_inner_product(workspace *work, const uint8_t *vector, size_t stride,
                              unsigned bits) {
    smaugt_add_inner_product(work->poly, &work->multiplier, vector, stride, bits);
}

static void wipe_workspace(workspace *work) {
    smaugt_wipe_multiplier(&work->multiplier);
    kpqc_wipe(work->poly, sizeof work->poly);
}

static void load_negated(workspace *work, const uint8_t *s) {
    uint8_t negated[SMAUGT_RANK * SMAUGT_TERNARY_BYTES];
    for (size_t i = 0; i < sizeof negated; i += 4) {
        kpqc_store32(negated + i, 0xAAAAAAAAu - kpqc_load32(s + i)); // code c becomes 2 - c
    }
    smaugt_load_secrets(&work->multiplier, negated);
    kpqc_wipe(negated, sizeof negated);
}

// b = e - A s
KPQC_NOINLINE static void compute_b(uint8_t *pk, const smaugt_matrix *a, const uint8_t *s,
                                    uint8_t error_streams[][SMAUGT_ERROR_STREAM_BYTES]) {
    workspace work;
    load_negated(&work, s);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        smaugt_sample_error(work.poly, error_streams[i]);
        add_inner_product(&work, (const uint8_t *)a->entries[i], SMAUGT_Q_BYTES, SMAUGT_Q_BITS);
        smaugt_round_pack(pk + SMAUGT_PK_B(i), work.poly, SMAUGT_Q_BITS);
    }
    wipe_workspace(&work);
}

KPQC_NOINLINE static void encrypt(uint8_t *ct, const uint8_t *message, const uint8_t *pk,
                                  const smaugt_matrix *a, const uint8_t *r) {
    workspace work;
    smaugt_load_secrets(&work.multiplier, r);
    for (size_t i = 0; i < SMAUGT_RANK; i++) {
        const uint8_t *column = (const uint8_t *)a + i * SMAUGT_Q_BYTES;
        memset(work.poly, 0, sizeof work.poly);
        add_inner_product(&work, column, sizeof a->entries[0], SMAUGT_Q_BITS);
        smaugt_round_pack(ct + SMAUGT_CT_U(i), work.poly, SMAUGT_U_BITS);
    }
    smaugt_encode_message(work.poly, message);
    add_inner_product(&work, pk + SMAUGT_PK_B(0), SMAUGT_Q_BYTES, SMAUGT_Q_BITS);
    smaugt_round_pack(ct + SMAUGT_CT_V, work.poly, SMAUGT_V_BITS);
    wipe_workspace(&work);
}

KPQC_NOINLINE static void decrypt(uint8_t *message, const uint8_t *ct, const uint8_t *s) {
    workspace work;
    smaugt_load_secrets(&work.multiplier, s);
    smaugt_lift_v(work.poly, ct);
    add_inner_product(&work, ct, SMAUGT_U_BYTES, SMAUGT_U_BITS);
    smaugt_decode_message(message, work.poly);
    wipe_workspace(&work);
}

KPQC_INLINE void make_keys(uint8_t *pk, uint8_t *sk, uint8_t sigma[SMAUGT_SEED_BYTES]) {
    smaugt_matrix a;
    uint8_t error_streams[SMAUGT_RANK][SMAUGT_ERROR_STREAM_BYTES];
    smaugt_expand_key(&a, sk, error_streams, sigma, pk);
    compute_b(pk, &a, sk, error_streams);
    KPQC_DECLASSIFY(pk, SMAUGT_PK_BYTES); // the finished public key
    memcpy(sk + SMAUGT_SK_PK, pk, SMAUGT_PK_BYTES);

    kpqc_wipe(sigma, SMAUGT_SEED_BYTES);
    kpqc_wipe(error_streams, sizeof error_streams);
}

// Wipes the message.
KPQC_INLINE void encapsulate(uint8_t *ct, uint8_t *ss, const uint8_t *pk,
                             uint8_t message[SMAUGT_MESSAGE_BYTES]) {
    smaugt_matrix a;
    smaugt_ephemeral ephemeral;
    smaugt_expand_message(&a, &ephemeral, message, pk, NULL, NULL);
    encrypt(ct, message, pk, &a, ephemeral.r);
    KPQC_DECLASSIFY(ct, SMAUGT_CT_BYTES); // it is sent
    memcpy(ss, ephemeral.accepted.key, SMAUGT_SEED_BYTES);

    kpqc_wipe(message, SMAUGT_MESSAGE_BYTES);
    kpqc_wipe(&ephemeral, sizeof ephemeral);
}

int family_enc(uint8_t *ct, uint8_t *ss, const uint8_t *pk) {
    uint8_t message[SMAUGT_MESSAGE_BYTES];
    if (!smaugt_draw_message(message, ct, ss)) {
        return -1;
    }
    encapsulate(ct, ss, pk, message);
    return 0;
}

int family_enc_derand(uint8_t *ct, uint8_t *ss, const uint8_t *pk, const uint8_t *coins) {
    uint8_t message[SMAUGT_MESSAGE_BYTES];
    memcpy(message, coins, sizeof message);
    encapsulate(ct, ss, pk, message);
    return 0;
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    const uint8_t *pk = sk + SMAUGT_SK_PK;
    uint8_t message[SMAUGT_MESSAGE_BYTES];
    uint8_t expected[SMAUGT_CT_BYTES];
    smaugt_matrix a;
    smaugt_ephemeral ephemeral;
    decrypt(message, ct, sk);
    smaugt_expand_message(&a, &ephemeral, message, pk, sk + SMAUGT_SK_D, ct);
    encrypt(expected, message, pk, &a, ephemeral.r);

    kpqc_ct_copy_if(kpqc_ct_mask_differ(expected, ct, SMAUGT_CT_BYTES), ephemeral.accepted.key,
                    ephemeral.rejected.key, SMAUGT_SEED_BYTES);
    memcpy(ss, ephemeral.accepted.key, SMAUGT_SEED_BYTES);

    kpqc_wipe(message, sizeof message);
    kpqc_wipe(expected, sizeof expected);
    kpqc_wipe(&ephemeral, sizeof ephemeral);
    return 0;
}
