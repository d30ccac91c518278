// A damaged key that leans the way of one mask, so that streaming's 32-bit correlation wraps.
#include "check.h"
#include "sign.h"

// The attempt's steps are private to this file, so the test takes a copy of it.
#undef find_signature
#define find_signature copy_of_find_signature
#include "streaming/sign.c"

static uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES];
static const sign_request request = {.seed = {1}};
static scratch space;
static raw_mask raw;
static int32_t y[WIDTH][N];

static void draw_whole_mask(void) {
    wide scale;
    draw_mask(&raw, &(mask_source){.seed = request.seed});
    mask_scale(&scale, &raw.squares);
    for (size_t index = 0; index < WIDTH; index++) {
        for (size_t i = 0; i < N; i++) {
            scale_samples(&y[index][i], &raw.magnitudes[index][i], bitmap_get(raw.signs[index], i),
                          1, &scale);
        }
    }
}

// Coefficient i of X^-t y
static int64_t turned(size_t index, size_t i, size_t t) {
    return i + t < N ? y[index][i + t] : -y[index][i + t - N];
}

static int64_t exact_correlation(size_t t) {
    int64_t sum = y[0][t];
    for (size_t index = 1; index < WIDTH; index++) {
        poly secret;
        load_secret(&secret, sk, index);
        for (size_t i = 0; i < N; i++) {
            sum += turned(index, i, t) * secret.at[i];
        }
    }
    return sum;
}

static void lean_towards_mask(size_t t) {
    for (size_t index = COLUMNS; index < WIDTH; index++) {
        poly secret;
        for (size_t i = 0; i < N; i++) {
            secret.at[i] = turned(index, i, t) < 0 ? -5 : 2;
        }
        store_secret(sk, index, &secret);
    }
}

void test_main(void) {
    attempt a = {.request = &request, .sk = sk, .space = &space};
    CHECK(crypto_sign_keypair(pk, sk) == 0 && !key_is_heavy(sk));
    draw_whole_mask();
    is_accepted(&a); // for the challenge, which does not depend on the secret
    size_t first_one = 0;
    while (first_one < N - 1 && !bitmap_get(a.challenge, first_one)) {
        first_one++;
    }
    lean_towards_mask(first_one);
    CHECK(exact_correlation(first_one) > INT32_MAX);

    a.heavy_key = key_is_heavy(sk);
    is_accepted(&a);
    int64_t cross = 0;
    for (size_t t = 0; t < N; t++) {
        cross += bitmap_get(a.challenge, t) * exact_correlation(t);
    }
    CHECK(a.norms.cross == (a.coins & COIN_NEGATE ? -cross : cross));
}
