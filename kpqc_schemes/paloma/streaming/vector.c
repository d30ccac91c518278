// A vector stays a list of positions, and each word of bits is made when it is needed.
#include "vector.h"
#include "ct.h"
#include "shuffle.h"

void paloma_vector_from_positions(paloma_vector *vector) {
    (void)vector;
}

uint32_t paloma_vector_word(const paloma_vector *vector, size_t index) {
    uint32_t bits = 0;
    for (size_t k = 0; k < PALOMA_T; k++) {
        const uint32_t offset = vector->positions[k] ^ (uint32_t)(32 * index);
        bits |= kpqc_ct_barrier((offset - 32) >> 31) << (offset & 31);
    }
    return bits;
}

void paloma_vector_gather(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]) {
    paloma_unpermute(vector->positions, PALOMA_T, PALOMA_N, tag, NULL);
}

void paloma_vector_scatter(paloma_vector *vector, const uint8_t tag[PALOMA_SEED_BYTES]) {
    paloma_permute(vector->positions, tag, NULL);
}
