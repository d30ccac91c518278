// Decapsulation. Nothing is declassified, and the rejection's error is always computed.
#include "ct.h"
#include "decode.h"
#include "family_api.h"
#include "hash.h"
#include "shuffle.h"

static KPQC_NOINLINE uint32_t has_tag(const paloma_vector *error, const uint8_t *ct) {
    uint8_t tag[PALOMA_SEED_BYTES];
    paloma_hash_tag(tag, error);
    const uint32_t differs = kpqc_ct_mask_differ(tag, ct, sizeof tag);
    kpqc_wipe(tag, sizeof tag);
    return ~differs;
}

static KPQC_NOINLINE void replace_unless(uint32_t accepted, paloma_vector *error,
                                         const uint8_t *rejection_seed) {
    paloma_vector other;
    paloma_error_positions(other.positions, rejection_seed);
    paloma_vector_from_positions(&other);
    for (size_t i = 0; i < sizeof other.words / sizeof *other.words; i++) {
        error->words[i] = kpqc_ct_select(accepted, error->words[i], other.words[i]);
    }
    kpqc_wipe(&other, sizeof other);
}

int family_dec(uint8_t *ss, const uint8_t *ct, const uint8_t *sk) {
    paloma_vector error;
    uint32_t accepted = paloma_decode(error.positions, ct + PALOMA_CT_SYNDROME, sk);
    accepted &= paloma_permute(error.positions, sk + PALOMA_SK_ORDER_SEED, sk + PALOMA_SK_SUPPORT);
    paloma_vector_from_positions(&error);
    paloma_vector_scatter(&error, ct);
    accepted &= has_tag(&error, ct);
    replace_unless(accepted, &error, sk + PALOMA_SK_REJECTION_SEED);
    paloma_hash_secret(ss, &error, ct);
    kpqc_wipe(&error, sizeof error);
    return 0;
}
