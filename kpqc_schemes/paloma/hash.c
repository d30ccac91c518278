#include "hash.h"

#include "bytes.h"
#include "ct.h"
#include "lsh.h"

#define PREFIX_BYTES 8

static KPQC_NOINLINE void hash(uint8_t *out, const char *prefix, const paloma_vector *error,
                               const uint8_t *ct) {
    kpqc_lsh512 state;
    uint8_t piece[8];
    kpqc_lsh512_init(&state);
    kpqc_lsh512_absorb(&state, (const uint8_t *)prefix, PREFIX_BYTES);
    for (size_t i = 0; i < PALOMA_N / 32; i += 2) {
        kpqc_store32(piece, paloma_vector_word(error, i));
        kpqc_store32(piece + 4, paloma_vector_word(error, i + 1));
        kpqc_lsh512_absorb(&state, piece, sizeof piece);
    }
    if (ct) {
        kpqc_lsh512_absorb(&state, ct, PALOMA_CT_BYTES);
    }
    kpqc_lsh512_finish(&state, out, PALOMA_SEED_BYTES);
    kpqc_wipe(piece, sizeof piece);
}

void paloma_hash_tag(uint8_t tag[PALOMA_SEED_BYTES], const paloma_vector *error) {
    hash(tag, "PALOMAGG", error, NULL);
}

void paloma_hash_secret(uint8_t ss[PALOMA_SEED_BYTES], const paloma_vector *error,
                        const uint8_t ct[PALOMA_CT_BYTES]) {
    hash(ss, "PALOMAHH", error, ct);
}
