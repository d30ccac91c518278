// Encapsulation with the key in pieces of every kind, and each way to misuse the stream. Any string
// is a public key. Under Valgrind the error is secret.
#include <string.h>

#include "api.h"
#include "check.h"
#include "ct.h"
#include "hash.h"

static uint8_t room[1 + CRYPTO_PUBLICKEYBYTES];
static const uint8_t *const pk = room + 1;
static crypto_pk_stream stream;
static uint8_t ct[CRYPTO_CIPHERTEXTBYTES], ss[CRYPTO_BYTES];

static int is_zero(const void *bytes, size_t length) {
    uint8_t any = 0;
    for (size_t i = 0; i < length; i++) {
        any |= ((const uint8_t *)bytes)[i];
    }
    return any == 0;
}

// The syndrome by its definition, and the secret, for a stream that has just begun.
static void expect(uint8_t *expected_ct, uint8_t *expected_ss) {
    paloma_vector selection = stream.error;
    paloma_hash_tag(expected_ct, &stream.error);
    KPQC_DECLASSIFY(expected_ct, PALOMA_SEED_BYTES);
    KPQC_DECLASSIFY(&selection, sizeof selection);
    paloma_vector_gather(&selection, expected_ct);
    uint8_t *const syndrome = expected_ct + PALOMA_CT_SYNDROME;
    for (size_t i = 0; i < PALOMA_N / 32; i++) {
        const uint32_t bits = paloma_vector_word(&selection, i);
        if (i < PALOMA_R / 32) {
            memcpy(syndrome + 4 * i, &bits, 4);
            continue;
        }
        for (size_t c = 0; c < 32; c++) {
            for (size_t k = 0; bits >> c & 1 && k < PALOMA_COLUMN_BYTES; k++) {
                syndrome[k] ^= pk[(32 * i + c - PALOMA_R) * PALOMA_COLUMN_BYTES + k];
            }
        }
    }
    paloma_hash_secret(expected_ss, &stream.error, expected_ct);
    KPQC_DECLASSIFY(expected_ss, CRYPTO_BYTES);
}

// Pieces have from `least` to `most` bytes.
static void check_pieces(size_t least, size_t most) {
    uint8_t expected_ct[sizeof ct], expected_ss[sizeof ss];
    CHECK(crypto_kem_enc_begin(&stream) == 0);
    expect(expected_ct, expected_ss);
    for (size_t done = 0, length; done < CRYPTO_PUBLICKEYBYTES; done += length) {
        length = least + test_random() % (most - least + 1);
        length = length < CRYPTO_PUBLICKEYBYTES - done ? length : CRYPTO_PUBLICKEYBYTES - done;
        CHECK(crypto_pk_stream_feed(&stream, pk + done, length) == 0);
    }
    CHECK(crypto_pk_stream_feed(&stream, NULL, 0) == 0);
    CHECK(crypto_kem_enc_finish(&stream, ct, ss) == 0 && is_zero(&stream, sizeof stream));
    KPQC_DECLASSIFY(ss, sizeof ss);
    CHECK(memcmp(ct, expected_ct, sizeof ct) == 0 && memcmp(ss, expected_ss, sizeof ss) == 0);
}

static void check_finish_fails(void) {
    memset(ct, 1, sizeof ct);
    memset(ss, 1, sizeof ss);
    CHECK(crypto_kem_enc_finish(&stream, ct, ss) != 0);
    CHECK(is_zero(ct, sizeof ct) && is_zero(ss, sizeof ss) && is_zero(&stream, sizeof stream));
}

static void check_misuse(void) {
    CHECK(crypto_pk_stream_feed(&stream, pk, CRYPTO_PUBLICKEYBYTES) != 0); // already finished
    check_finish_fails();

    CHECK(crypto_kem_enc_begin(&stream) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, CRYPTO_PUBLICKEYBYTES - 1) == 0);
    check_finish_fails();

    CHECK(crypto_kem_enc_begin(&stream) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, CRYPTO_PUBLICKEYBYTES) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, 1) != 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, 0) != 0);
    check_finish_fails();

    CHECK(crypto_kem_enc_begin(&stream) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, 1) == 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, SIZE_MAX) != 0);
    check_finish_fails();

    fail_randombytes_after(0);
    CHECK(crypto_kem_enc_begin(&stream) != 0);
    CHECK(crypto_pk_stream_feed(&stream, pk, CRYPTO_PUBLICKEYBYTES) != 0);
    check_finish_fails();
}

void test_main(void) {
    test_random_bytes(room, sizeof room);
    check_pieces(CRYPTO_PUBLICKEYBYTES, CRYPTO_PUBLICKEYBYTES);
    check_pieces(PALOMA_COLUMN_BYTES, PALOMA_COLUMN_BYTES);
    check_pieces(0, 40);
    check_pieces(0, 70 * PALOMA_COLUMN_BYTES);
    check_misuse();
}
