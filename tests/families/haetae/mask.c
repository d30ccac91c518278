// Prints what the mask's kernels make of `candidates`, `sums` and `magnitudes`, which
// test_haetae.py defines.
#include "check.h"
#include "gauss.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))

static void print_candidates(const uint8_t *bytes, size_t count) {
    uint8_t coarse[32];
    wide squares = {{0}};
    gauss_search(coarse, bytes, count);
    print_hex("coarse", coarse, count);
    print_number("accepted", gauss_judge(&squares, coarse, bytes, count));
    print_hex("squares", &squares, sizeof squares);
    for (size_t i = 0; i < count; i++) {
        print_number("magnitude", candidate_magnitude(bytes + i * CANDIDATE_BYTES, coarse[i]));
    }
}

void test_main(void) {
    const size_t total = sizeof candidates / CANDIDATE_BYTES;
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
