// Holds the samplers against their definitions, on streams that SHAKE would hardly ever give.
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "ternary.h"

static void check_every_error(void) {
    for (uint32_t first = 0; first < 1024; first += SMAUGT_N) {
        uint8_t stream[SMAUGT_ERROR_STREAM_BYTES] = {0};
        _Alignas(4) smaugt_coefficient poly[SMAUGT_N];
        for (size_t n = 0; n < SMAUGT_N; n++) {
            for (size_t plane = 0; plane < 10; plane++) {
                set_field(stream + n / 8 * 10 + plane, n % 8, 1, (uint32_t)(first + n) >> plane);
            }
        }
        smaugt_sample_error(poly, stream);
        for (uint32_t n = 0; n < SMAUGT_N; n++) {
            const uint32_t draw = (first + n) % 512;
            const int magnitude = (draw >= 191) + (draw >= 438) + (draw >= 505);
            CHECK((int16_t)poly[n] == (first < 512 ? magnitude : -magnitude));
        }
    }
}

static int ephemeral_of(uint32_t field) {
    const int f0 = field & 1, f1 = field >> 1 & 1, f2 = field >> 2 & 1, f3 = field >> 3 & 1;
    const int by_width[] = {f0 - f1, (f0 & f1) * (1 - 2 * f2), ((f0 | f1) & f2) * (1 - 2 * f3)};
    return by_width[SMAUGT_COIN_BITS - 2];
}

static void check_every_ephemeral(void) {
    for (uint32_t shift = 0; shift < 1u << SMAUGT_COIN_BITS; shift++) {
        uint8_t stream[SMAUGT_EPHEMERAL_STREAM_BYTES] = {0};
        uint8_t ternary[SMAUGT_TERNARY_BYTES];
        for (uint32_t n = 0; n < SMAUGT_N; n++) {
            set_field(stream, n, SMAUGT_COIN_BITS, n + n / 16 + shift);
        }
        smaugt_sample_ephemeral(ternary, stream);
        for (size_t n = 0; n < SMAUGT_N; n++) {
            CHECK(get_ternary(ternary, n) == ephemeral_of(get_field(stream, n, SMAUGT_COIN_BITS)));
        }
    }
}

// Returns whether the stream had enough extra draws.
static bool check_secret(const uint8_t stream[SMAUGT_SECRET_STREAM_BYTES]) {
    uint8_t ternary[SMAUGT_TERNARY_BYTES];
    const bool sampled = smaugt_sample_secret(ternary, stream);
    const uint8_t *signs = stream + SMAUGT_SECRET_STREAM_BYTES - SMAUGT_N / 8;
    uint32_t zeros = SMAUGT_N - SMAUGT_WEIGHT;
    size_t extras_used = 0;
    for (uint32_t n = 0, places = SMAUGT_N; n < SMAUGT_N; n++, places--) {
        uint32_t draw = get_field(stream, n, 16);
        while (draw * places % 65536 < 65536 % places) {
            if (extras_used == SMAUGT_EXTRA_DRAWS) {
                CHECK(!sampled);
                return false;
            }
            draw = get_field(stream, SMAUGT_N + extras_used++, 16);
        }
        int expected = get_field(signs + n / 128 * 16 + n % 16, n / 16 % 8, 1) ? 1 : -1;
        if (draw * places / 65536 < zeros) {
            expected = 0;
            zeros--;
        }
        CHECK(!sampled || get_ternary(ternary, n) == expected);
    }
    CHECK(sampled && zeros == 0);
    return true;
}

// A draw of 0 is discarded unless the number of places is a power of two; 0xFFFF never is.
static bool check_with_discards(size_t discards) {
    uint8_t stream[SMAUGT_SECRET_STREAM_BYTES];
    memset(stream, 0xFF, sizeof stream);
    set_field(stream, 1, 16, 0);
    memset(stream + 2 * SMAUGT_N, 0, 2 * (discards - 1));
    return check_secret(stream);
}

// At every place, the draw nearest to the limit on the given side of it.
static void check_at_the_limit(bool discarded) {
    uint8_t stream[SMAUGT_SECRET_STREAM_BYTES];
    for (uint32_t first = 0; first < SMAUGT_N; first += 32) {
        test_random_bytes(stream, sizeof stream);
        for (uint32_t n = first; n < first + 32; n++) {
            const uint32_t places = SMAUGT_N - n;
            const uint32_t grain = places & (0u - places); // every scaled draw is a multiple of it
            const uint32_t target = (65536 % places - (discarded ? grain : 0)) % 65536;
            uint32_t scaled = target;
            while (scaled % places != 0) {
                scaled += 65536;
            }
            set_field(stream, n, 16, scaled / places);
        }
        CHECK(check_secret(stream));
    }
}

void test_main(void) {
    check_every_error();
    check_every_ephemeral();
    check_at_the_limit(false);
    check_at_the_limit(true);
    CHECK(check_with_discards(SMAUGT_EXTRA_DRAWS));
    CHECK(!check_with_discards(SMAUGT_EXTRA_DRAWS + 1));
}
