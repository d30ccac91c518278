// The field and the maps against their definitions, computed bit by bit.
#include <string.h>

#include "bits.h"
#include "check.h"
#include "hashes.h"
#include "kernels.h"
#include "maps.h"

#define MODULUS_TAIL (AIMER_BITS == 256 ? 0x425 : 0x87)
#define EXTREMES 8
#define SAMPLES 12

static void flip(gf *x, unsigned k) {
    x->bytes[k / 8] ^= (uint8_t)(1 << k % 8);
}

static int equal(const gf *a, const gf *b) {
    return memcmp(a, b, sizeof *a) == 0;
}

// Dense patterns come first: they give the integer products their longest carries.
static gf sample(unsigned index) {
    static const uint8_t fills[EXTREMES - 2] = {0xFF, 0x11, 0x88, 0xF0, 0x0F, 0x00};
    gf x = {{0}};
    if (index < sizeof fills) {
        memset(&x, fills[index], sizeof x);
    } else if (index < EXTREMES) {
        flip(&x, index % 2 ? AIMER_BITS - 1 : 0);
    } else {
        test_random_bytes(&x, sizeof x);
    }
    return x;
}

static gf slow_product(gf a, gf b) {
    gf product = {{0}};
    for (unsigned k = 0; k < AIMER_BITS; k++) {
        if (get_bit(b.bytes, k)) {
            gf_add(&product, &a);
        }
        uint64_t carry = get_bit(a.bytes, AIMER_BITS - 1) ? MODULUS_TAIL : 0;
        for (size_t i = 0; i < GF_LIMBS; i++) {
            const uint64_t limb = a.limbs[i];
            a.limbs[i] = limb << 1 ^ carry;
            carry = limb >> 63;
        }
    }
    return product;
}

static void test_products(void) {
    for (unsigned i = 0; i < SAMPLES; i++) {
        for (unsigned j = 0; j < SAMPLES; j++) {
            const gf a = sample(i), b = sample(j);
            gf sum = sample(SAMPLES), expected = slow_product(a, b);
            gf_add(&expected, &sum);
            gf_mul_add(&sum, &a, &b);
            CHECK(equal(&sum, &expected));
        }
        gf x = sample(i), expected = slow_product(x, x);
        gf_add(&expected, &x);
        gf_mul_add(&x, &x, &x);
        CHECK(equal(&x, &expected));
    }
}

static void test_powers(void) {
    const gf one = {{1}};
    for (unsigned i = 0; i < SAMPLES; i++) {
        const gf x = sample(i);
        gf expected = x;
        for (unsigned times = 0; times < 4; times++) {
            gf power = x;
            gf_square(&power, times);
            CHECK(equal(&power, &expected));
            expected = slow_product(expected, expected);
        }
        const unsigned e = 1 + i;
        gf conjugate = x, power = x;
        expected = one;
        for (unsigned k = 0; k < e; k++) {
            expected = slow_product(expected, conjugate);
            gf_square(&conjugate, 1);
        }
        gf_mersenne_power(&power, e);
        CHECK(equal(&power, &expected));
    }
    const gf zero = {{0}};
    CHECK(gf_mask_nonzero(&zero) == 0);
    for (unsigned k = 0; k < AIMER_BITS; k++) {
        gf x = zero;
        flip(&x, k);
        CHECK(gf_mask_nonzero(&x) == 0xFFFFFFFF);
    }
}

static void test_every_root_undoes_its_power(void) {
    for (unsigned e = 1; e < AIMER_BITS; e++) {
        for (unsigned ones = 1; ones < AIMER_BITS; ones++) {
            if (e * ones % AIMER_BITS == 1) {
                const gf x = sample(e % SAMPLES);
                gf root = x;
                gf_mersenne_power(&root, e);
                gf_mersenne_root(&root, ones);
                CHECK(equal(&root, &x));
            }
        }
    }
}

static gf slow_triangle(const uint8_t *rows, gf x, int upper) {
    gf image = x;
    for (unsigned k = 0; k < AIMER_BITS; k++) {
        for (unsigned j = 0; j < AIMER_BITS && get_bit(x.bytes, k); j++) {
            if ((upper ? j < k : j > k) && get_bit(rows + k * AIMER_BYTES, j)) {
                flip(&image, j);
            }
        }
    }
    return image;
}

// No cache, the smallest, one that ends inside a map, one that lacks only the offsets, and all.
static void test_maps_with_any_cache(void) {
    enum { PARTIES = 2, STRIDE = AIMER_SLOTS + 1 };
    const size_t rooms[] = {0, sizeof(kpqc_sponge) + AIMER_CHUNK_ROWS * AIMER_BYTES,
                            AIMER_MAP_BYTES * 3 / 2, AIMER_STREAM_BYTES - 1, AIMER_STREAM_BYTES};
    uint8_t pk[AIMER_PK_BYTES], stream[AIMER_STREAM_BYTES], buffer[1 + AIMER_STREAM_BYTES];
    kpqc_sponge sponge;
    test_random_bytes(pk, sizeof pk);
    aimer_xof(&sponge, pk, AIMER_BYTES);
    kpqc_sponge_squeeze(&sponge, stream, sizeof stream);

    gf shares[PARTIES][AIMER_WITNESS], expected[PARTIES][AIMER_MIXED] = {{{{0}}}};
    memset(shares[0], 0xFF, sizeof shares[0]);
    test_random_bytes(shares[1], sizeof shares[1]);
    for (size_t i = 0; i < PARTIES; i++) {
        for (size_t m = 0; m < AIMER_MAPS; m++) {
            const uint8_t *rows = stream + m * AIMER_MAP_BYTES;
            const gf image =
                slow_triangle(rows, slow_triangle(rows, shares[i][AIMER_MAP_SOURCE(m)], 1), 0);
            gf_add(&expected[i][AIMER_MAP_TARGET(m)], &image);
        }
    }
    gf_add_encoded(expected[1], stream + AIMER_MAPS * AIMER_MAP_BYTES, AIMER_MIXED);

    for (size_t r = 0; r < sizeof rooms / sizeof *rooms; r++) {
        aimer_maps maps = {.pk = pk};
        if (rooms[r] > 0) {
            // At the very end of the buffer, where the sanitizer sees an overrun.
            aimer_cache_maps(&maps, pk, buffer + sizeof buffer - rooms[r], rooms[r]);
        }
        gf slots[PARTIES * STRIDE];
        for (size_t i = 0; i < PARTIES; i++) {
            aimer_load_slots(slots + i * STRIDE, shares[i]);
        }
        aimer_apply_maps(&maps, slots, STRIDE, PARTIES, slots + STRIDE);
        for (size_t i = 0; i < PARTIES; i++) {
            CHECK(memcmp(slots + i * STRIDE, expected[i], sizeof expected[i]) == 0);
        }
    }
}

static void test_matrix(void) {
    gf_matrix matrix;
    test_random_bytes(&matrix, sizeof matrix);
    for (unsigned i = 0; i < SAMPLES; i++) {
        const gf x = sample(i);
        gf sum = sample(SAMPLES), expected = sum;
        for (unsigned k = 0; k < AIMER_BITS; k++) {
            if (get_bit(x.bytes, k)) {
                gf_add(&expected, &matrix.rows[k]);
            }
        }
        gf_matrix_add(&sum, &x, &matrix);
        CHECK(equal(&sum, &expected));
    }
}

void test_main(void) {
    test_products();
    test_powers();
    test_every_root_undoes_its_power();
    test_matrix();
    test_maps_with_any_cache();
}
