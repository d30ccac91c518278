// Four unrelated jobs in the four ways, against the single sponge.
#include <string.h>

#include "check.h"
#include "sha3_x4.h"

#define BLOCK KPQC_SHAKE128_RATE

static void check_one_batch(kpqc_keccak_x4 *state) {
    static const unsigned rates[4] = {KPQC_SHAKE128_RATE, KPQC_SHAKE256_RATE, KPQC_SHA3_512_RATE,
                                      KPQC_SHAKE128_RATE};
    uint8_t in[BLOCK], expected[4][BLOCK], got[4][BLOCK + 1] = {{0}};
    for (unsigned way = 0; way < 4; way++) {
        const uint8_t suffix = way == 2 ? KPQC_SHA3_SUFFIX : KPQC_SHAKE_SUFFIX;
        const size_t length = test_random() % rates[way], cut = test_random() % (length + 1);
        test_random_bytes(in, length);
        kpqc_x4_clear_way(state, way);
        kpqc_x4_xor(state, way, 0, in, cut);
        kpqc_x4_xor(state, way, cut, in + cut, length - cut);
        kpqc_x4_pad(state, way, length, rates[way], suffix);

        kpqc_sponge sponge;
        kpqc_sponge_init(&sponge, rates[way], suffix);
        kpqc_sponge_absorb(&sponge, in, length);
        kpqc_sponge_finish(&sponge);
        kpqc_sponge_squeeze(&sponge, expected[way], rates[way]);
    }
    if (test_random() % 2) {
        kpqc_x4_permute(state);
    } else {
        for (unsigned way = 0; way < 4; way++) {
            kpqc_x4_permute_way(state, way);
        }
    }

    const size_t shared = test_random() % (KPQC_SHA3_512_RATE + 1);
    kpqc_x4_read_all(state, (uint8_t *const[]){got[0], got[1], got[2], got[3]}, shared);
    for (unsigned way = 0; way < 4; way++) {
        CHECK(got[way][shared] == 0);
        kpqc_x4_read(state, way, shared, got[way] + shared, rates[way] - shared);
        CHECK(memcmp(got[way], expected[way], rates[way]) == 0 && got[way][rates[way]] == 0);
    }
}

void test_main(void) {
    kpqc_keccak_x4 state;
    kpqc_x4_clear(&state);
    for (int i = 0; i < 500; i++) {
        check_one_batch(&state);
    }
}
