// Prints what the mask's kernels make of `candidates`, `sums` and `magnitudes`, which
// test_haetae.py defines.
#include <string.h>

#include "check.h"
#include "gauss.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

#ifdef KPQC_KERNELS_AVX2
#include "avx2/candidates.h"

// Deals the candidates out to the four streams, in the even or the odd places of a group.
static size_t place_of(size_t i, size_t count) {
    return i / WAYS * 2 + count % 2;
}

// The coarse part shows only in the magnitude.
static void check_group(const uint8_t *bytes, const uint8_t *coarse, size_t count) {
    words lanes[GROUP_LANES] = {{0}};
    candidate_group group;
    for (size_t byte = 0; byte < count * CANDIDATE_BYTES; byte++) {
        const size_t i = byte / CANDIDATE_BYTES;
        const size_t at = place_of(i, count) * CANDIDATE_BYTES + byte % CANDIDATE_BYTES;
        lanes[at / 8][i % WAYS] |= (uint64_t)bytes[byte] << (at % 8 * 8);
    }
    const unsigned rounding = round_upwards();
    judge_group(&group, lanes);
    _mm_setcsr(rounding);
    for (size_t i = 0; i < count; i++, bytes += CANDIDATE_BYTES) {
        const size_t row = place_of(i, count), way = i % WAYS;
        wide square = {{0}};
        const uint64_t accepted = PORTABLE(gauss_judge)(&square, coarse + i, bytes, 1);
        const uint64_t high =
            (uint64_t)square.limb[2] << 36 | (uint64_t)square.limb[1] << 4 | square.limb[0] >> 28;
        CHECK(group.accepted[row][way] == 0 - accepted);
        CHECK(group.magnitude[row][way] == candidate_magnitude(bytes, coarse[i]));
        CHECK(!accepted || group.square_high[row][way] == high);
        CHECK(!accepted || group.square_low[row][way] == square.limb[0] % (1u << 28));
    }
}
#endif

static void print_candidates(const uint8_t *bytes, size_t count) {
    uint8_t coarse[32];
    wide squares = {{0}};
    gauss_search(coarse, bytes, count);
#ifdef KPQC_KERNELS_AVX2
    check_group(bytes, coarse, count);
#endif
    print_hex("coarse", coarse, count);
    print_number("accepted", gauss_judge(&squares, coarse, bytes, count));
    print_hex("squares", &squares, sizeof squares);
    for (size_t i = 0; i < count; i++) {
        print_number("magnitude", candidate_magnitude(bytes + i * CANDIDATE_BYTES, coarse[i]));
    }
}

// The Cortex-M4 searches a full batch in another way, which must meet every candidate too.
static void check_full_batch(const uint8_t *bytes) {
    uint8_t together[32], alone[32];
    gauss_search(together, bytes, 32);
    for (size_t i = 0; i < 32; i++) {
        gauss_search(alone + i, bytes + i * CANDIDATE_BYTES, 1);
    }
    CHECK(memcmp(together, alone, sizeof alone) == 0);
}

void test_main(void) {
    const size_t total = sizeof candidates / CANDIDATE_BYTES;
    for (size_t done = 0; done < total; done += 32) {
        check_full_batch(candidates + smaller(done, total - 32) * CANDIDATE_BYTES);
    }
    for (size_t done = 0, batch = 1; done < total; done += batch, batch = batch % 32 + 1) {
        print_candidates(candidates + done * CANDIDATE_BYTES, smaller(batch, total - done));
    }
    for (size_t i = 0; i < COUNT(sums); i++) {
        wide scale;
        int32_t y[COUNT(magnitudes)];
        mask_scale(&scale, &sums[i]);
        print_hex("scale", &scale, sizeof scale);
        print_number("norm", scale_samples(y, magnitudes, SIGNS, COUNT(magnitudes), &scale));
        print_hex("y", y, sizeof y);
    }
}
