// Expands two seeds with the four-way Keccak, which is quicker than two single permutations.
#include "ct.h"
#include "format.h"
#include "randombytes.h"
#include "sha3_x4.h"
#include "symmetric.h"

#define RATE KPQC_SHAKE256_RATE

int draw_two_ternaries(uint8_t first[TERNARY_BYTES], uint8_t second[TERNARY_BYTES]) {
    if (kpqc_randombytes(first, SEED_BYTES) != 0 || kpqc_randombytes(second, SEED_BYTES) != 0) {
        return 1;
    }
    uint8_t *const ternaries[2] = {first, second};
    kpqc_keccak_x4 state;
    kpqc_x4_clear(&state);
    for (unsigned way = 0; way < 2; way++) {
        kpqc_x4_xor(&state, way, 0, ternaries[way], SEED_BYTES);
        kpqc_x4_pad(&state, way, SEED_BYTES, RATE, KPQC_SHAKE_SUFFIX);
    }
    for (size_t done = 0; done < TERNARY_BYTES; done += RATE) {
        const size_t length = TERNARY_BYTES - done < RATE ? TERNARY_BYTES - done : RATE;
        kpqc_x4_permute(&state);
        for (unsigned way = 0; way < 2; way++) {
            kpqc_x4_read(&state, way, 0, ternaries[way] + done, length);
        }
    }
    kpqc_wipe(&state, sizeof state);
    for (unsigned way = 0; way < 2; way++) {
        to_coefficient_order(ternaries[way]);
        to_coefficient_order(ternaries[way] + PLANE_BYTES);
    }
    return 0;
}
