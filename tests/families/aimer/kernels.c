// Each assembly kernel against its portable twin. Whole buffers are compared, with a margin, so a
// stray store shows too.
#include <string.h>

#include "check.h"
#include "kernels.h"

#define MARGIN 32

// Dense patterns come first: they give the integer products their longest carries.
static const uint8_t fills[] = {0xFF, 0x11, 0x88, 0xF0, 0x00};
#define SAMPLES (sizeof fills + 3)

static void sample(void *out, size_t length, size_t index) {
    if (index < sizeof fills) {
        memset(out, fills[index], length);
    } else {
        test_random_bytes(out, length);
    }
}

// Runs both versions on copies of a random `out`, which the arguments may name.
#define COMPARE(kernel, ...)                                                                       \
    do {                                                                                           \
        const __typeof__(out) before = out;                                                        \
        KPQC_NAME(kernel##_portable)(__VA_ARGS__);                                                 \
        const __typeof__(out) expected = out;                                                      \
        out = before;                                                                              \
        KPQC_NAME(kernel##_m4)(__VA_ARGS__);                                                       \
        CHECK(memcmp(&out, &expected, sizeof out) == 0);                                           \
    } while (0)

static void test_elements(size_t first, size_t second) {
    struct {
        uint64_t pair[2];
        gf x;
        uint8_t margin[MARGIN];
    } out;
    test_random_bytes(&out, sizeof out);
    sample(&out.pair[0], sizeof out.pair[0], first);
    sample(&out.pair[1], sizeof out.pair[1], second);
    COMPARE(gf_multiply_limbs, out.pair);
    sample(&out.x, sizeof out.x, first);
    COMPARE(gf_square, &out.x, second);
}

static void test_chunks(size_t first, size_t second) {
    enum { STRIDE = 3, MOST = 2 };
    struct {
        gf slots[STRIDE * MOST + 1];
    } out;
    _Alignas(4) uint8_t unaligned[1 + AIMER_CHUNK_ROWS * AIMER_BYTES];
    sample(unaligned, sizeof unaligned, second);
    for (unsigned row = 0; row < AIMER_BITS; row += AIMER_CHUNK_ROWS) {
        const size_t count = test_random() % (MOST + 1);
        sample(&out, sizeof out, first);
        COMPARE(aimer_upper_chunk, &out.slots[1], STRIDE, count, unaligned + 1, row);
        COMPARE(aimer_lower_chunk, &out.slots[0], &out.slots[2], STRIDE, count, unaligned + 1, row);
    }
}

static void test_slices(size_t first, size_t second) {
    struct {
        aimer_tables tables;
        aimer_slice sum[AIMER_SEGMENT + AIMER_BITS + MARGIN];
    } out;
    _Alignas(4) aimer_slice x[AIMER_SEGMENT];
    gf_matrix picks;
    test_random_bytes(&out, sizeof out);
    sample(x, sizeof x, first);
    sample(&picks, sizeof picks, second);
    COMPARE(aimer_tabulate_subsets, &out.tables, x);
    COMPARE(aimer_add_subsets, out.sum, &out.tables, (const uint8_t *)&picks + AIMER_BYTES - 4);
    COMPARE(aimer_tabulate_multiples, &out.tables, x);
    COMPARE(aimer_add_multiples, out.sum, &out.tables, &picks.rows[0]);
}

void test_main(void) {
    for (size_t first = 0; first < SAMPLES; first++) {
        for (size_t second = 0; second < SAMPLES; second++) {
            test_elements(first, second);
            test_chunks(first, second);
            test_slices(first, second);
        }
    }
}
