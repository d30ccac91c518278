// AIM3 key generation draws again when an S-box has a zero input. That never happens by chance, so
// this solves for such a secret and feeds it to its own copy of key generation.
#include <string.h>

#include "bits.h"
#include "check.h"
#include "family_api.h"
#include "hashes.h"

#undef family_keypair
#undef family_keypair_derand
#define family_keypair scripted_keypair
#define kpqc_randombytes scripted_randombytes
#include "keygen.c"

static uint8_t script[4][AIMER_BYTES];
static size_t draws, available;

int scripted_randombytes(uint8_t *out, size_t length) {
    if (length != AIMER_BYTES || draws == available) {
        return -1;
    }
    memcpy(out, script[draws++], length);
    return 0;
}

static void add_row_part(uint8_t *x, const uint8_t *row, unsigned from, unsigned to) {
    for (unsigned j = from; j < to; j++) {
        x[j / 8] ^= (uint8_t)(get_bit(row, j) << j % 8);
    }
}

// The p with L(U(p)) = b for one S-box, by substituting forwards and then backwards.
static void solve(uint8_t p[AIMER_BYTES], const uint8_t iv[AIMER_BYTES], size_t box) {
    uint8_t stream[AIMER_STREAM_BYTES];
    kpqc_sponge sponge;
    aimer_xof(&sponge, iv, AIMER_BYTES);
    kpqc_sponge_squeeze(&sponge, stream, sizeof stream);
    const uint8_t *rows = stream + box * AIMER_MAP_BYTES;
    memcpy(p, stream + AIMER_MAPS * AIMER_MAP_BYTES + box * AIMER_BYTES, AIMER_BYTES);
    for (unsigned k = 0; k < AIMER_BITS; k++) {
        if (get_bit(p, k)) {
            add_row_part(p, rows + k * AIMER_BYTES, k + 1, AIMER_BITS);
        }
    }
    for (unsigned k = AIMER_BITS; k-- > 0;) {
        if (get_bit(p, k)) {
            add_row_part(p, rows + k * AIMER_BYTES, 0, k);
        }
    }
}

static int generate(uint8_t *pk, uint8_t *sk, size_t first_draw, size_t end) {
    draws = first_draw;
    available = end;
    return scripted_keypair(pk, sk);
}

void test_main(void) {
    static const uint8_t zeros[CRYPTO_SECRETKEYBYTES];
    uint8_t pk[CRYPTO_PUBLICKEYBYTES], sk[CRYPTO_SECRETKEYBYTES], expected[CRYPTO_SECRETKEYBYTES];
    for (size_t box = 0; box < AIMER_BOXES; box++) {
        test_random_bytes(script, sizeof script);
        solve(script[0], script[1], box);

        CHECK(generate(pk, expected, 2, 4) == 0);
        CHECK(generate(pk, sk, 0, 4) == 0 && draws == 4);
        CHECK(memcmp(sk, expected, sizeof sk) == 0);
        CHECK(memcmp(pk, expected + AIMER_SK_PK, sizeof pk) == 0);

        CHECK(generate(pk, sk, 0, 3) != 0);
        CHECK(memcmp(sk, zeros, sizeof sk) == 0 && memcmp(pk, zeros, sizeof pk) == 0);
    }
}
