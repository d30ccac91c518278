// The ring's kernels and the key score's limits, against plain arithmetic on extreme and random
// input.
#include <string.h>

#include "check.h"
#include "kernels.h"
#include "modular.h"
#include "secret.h"

#define PATTERNS 6
#define TERMS 7

static int congruent(int64_t a, int64_t b) {
    return (a - b) % Q == 0;
}

static void fill(poly *p, unsigned pattern) {
    for (size_t i = 0; i < N; i++) {
        const int16_t choices[] = {INT16_MIN, INT16_MAX, test_random() % 2 ? INT16_MIN : INT16_MAX};
        p->at[i] = pattern < 3 ? choices[pattern] : (int16_t)test_random();
    }
}

static void check_reductions(void) {
    int right = 1;
    for (int32_t x = -(1 << 17); x <= 1 << 17; x++) {
        right &= canonical(x) == (x + 3 * Q) % Q;
        right &= (reduce(x) - x) % Q == 0 && -32257 <= reduce(x) && reduce(x) <= 32256;
    }
    CHECK(right);
    for (int32_t factor = 0; factor < Q; factor++) {
        right &= congruent(multiply_fraction(66574, FRACTION(factor)), INT64_C(66574) * factor);
        right &= congruent(multiply_fraction(-66574, FRACTION(factor)), INT64_C(-66574) * factor);
        const int64_t products = (INT64_C(1) << 33) - 1 - factor;
        right &= congruent(reduce_products(products), products);
        right &= congruent(reduce_products(-products), -products);
    }
    CHECK(right);
}

static uint32_t evaluate(const poly *p, size_t slot) {
    uint32_t point = 426, power = 426 * 426 % Q, value = 0;
    for (size_t bit = N / 2; bit > 0; bit /= 2, power = power * power % Q) {
        point = slot & bit ? point * power % Q : point;
    }
    for (size_t i = N; i-- > 0;) {
        value = (value * point + (uint32_t)(p->at[i] + Q)) % Q;
    }
    return value;
}

static void check_transforms(unsigned pattern) {
    poly input;
    fill(&input, pattern);
    poly forward = input, backward = input;
    ntt(&forward);
    inverse_ntt(&backward);
    for (size_t slot = 0; slot < N; slot++) {
        CHECK(congruent(forward.at[slot], evaluate(&input, slot)));
        CHECK(congruent(input.at[slot], evaluate(&backward, slot)));
    }
}

static void check_products(unsigned pattern) {
    poly a[TERMS], b[TERMS], dot;
    for (size_t j = 0; j < TERMS; j++) {
        fill(&a[j], pattern);
        fill(&b[j], pattern & ~1u);
    }
    poly product = a[0], sum = a[1];
    slots_multiply(&product, &product, &b[0]);
    slots_multiply_add(sum.at + 1, a[0].at + 1, b[0].at + 1, N - 2 - pattern);
    slots_dot(&dot, a, b, TERMS);
    for (size_t i = 0; i < N; i++) {
        int64_t expected = 0;
        for (size_t j = 0; j < TERMS; j++) {
            expected += a[j].at[i] * b[j].at[i];
        }
        const int in_range = 1 <= i && i < N - 1 - pattern;
        CHECK(congruent(dot.at[i], expected));
        CHECK(congruent(product.at[i], a[0].at[i] * b[0].at[i]));
        CHECK(congruent(sum.at[i], a[1].at[i] + in_range * product.at[i]));
    }
}

static void check_uniform_limits(void) {
    int16_t draws[] = {(int16_t)Q, 0, -1, (int16_t)(Q - 1), INT16_MAX, INT16_MIN};
    CHECK(keep_uniform(draws, 6) == 4);
    CHECK(congruent(draws[0], 0) && congruent(draws[1], Q - 1));
    CHECK(congruent(draws[2], 32767) && congruent(draws[3], 32768));
}

#ifdef KPQC_STREAMING
// Random bytes give every field value, as a damaged key may.
static void check_correlation(size_t index, size_t first) {
    static uint8_t sk[CRYPTO_SECRETKEYBYTES];
    uint32_t before[N], after[N];
    int32_t y[4];
    poly secret;
    test_random_bytes(sk, sizeof sk);
    test_random_bytes(before, sizeof before);
    test_random_bytes(y, sizeof y);
    memcpy(after, before, sizeof after);
    load_secret(&secret, sk, index);
    correlate(after, y, first, sk + secret_offset(index), secret_bits(index));
    for (size_t t = 0; t < N; t++) {
        uint32_t expected = before[t];
        for (size_t i = first; i < first + 4; i++) {
            const int32_t shifted = i >= t ? secret.at[i - t] : -secret.at[i + N - t];
            expected += (uint32_t)y[i - first] * (uint32_t)shifted;
        }
        CHECK(after[t] == expected);
    }
}
#endif

static uint32_t score_of_constant(int16_t value) {
    static uint8_t sk[CRYPTO_SECRETKEYBYTES];
    poly secret;
    for (size_t i = 0; i < N; i++) {
        secret.at[i] = value;
    }
    for (size_t index = 1; index < WIDTH; index++) {
        store_secret(sk, index, &secret);
    }
    return key_score(sk, 1 << 30);
}

void test_main(void) {
    check_reductions();
    check_uniform_limits();
    for (unsigned pattern = 0; pattern < PATTERNS; pattern++) {
        check_transforms(pattern);
        check_products(pattern);
    }
#ifdef KPQC_STREAMING
    for (size_t first = 0; first < N; first += 36) { // 0 to 252
        check_correlation(1, first);
        check_correlation(WIDTH - 1, first);
    }
#endif
    // All energies of zero tie for last place; those of a constant overflow.
    CHECK(score_of_constant(0) == (N / TAU + 1) * (N % TAU));
    CHECK(score_of_constant(1) == INT32_MAX);
}
