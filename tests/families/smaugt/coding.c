// Holds packing and message coding against their definitions, for every coefficient value.
#include <stdlib.h>

#include "bits.h"
#include "check.h"
#include "message.h"

static void check_packing(unsigned bits) {
    _Alignas(4) smaugt_coefficient poly[SMAUGT_N];
    _Alignas(4) smaugt_coefficient unpacked[SMAUGT_N];
    uint8_t buffer[SMAUGT_Q_BYTES + 2];
    uint8_t *packed = buffer + 1;
    const size_t length = SMAUGT_N / 8 * bits;
    const uint32_t step = 1u << (SMAUGT_Q_BITS - bits);
    for (uint32_t first = 0; first < 1u << SMAUGT_Q_BITS; first += SMAUGT_N) {
        for (uint32_t n = 0; n < SMAUGT_N; n++) {
            // An odd factor mixes the values, and the bits above the modulus must not count.
            poly[n] = (uint16_t)((first + n) * 717 + (test_random() << SMAUGT_Q_BITS));
        }
        packed[length] = 0xA5;
        smaugt_round_pack(packed, poly, bits);
        CHECK(packed[length] == 0xA5);
        smaugt_unpack(unpacked, packed, SMAUGT_N, bits);
        for (size_t n = 0; n < SMAUGT_N; n++) {
            CHECK(get_field(packed, n, bits) == (poly[n] + step / 2) / step % (1u << bits));
            CHECK(get_field(packed, n, bits) == unpacked[n]);
        }
        smaugt_round_pack((uint8_t *)poly, poly, bits);
        for (size_t i = 0; i < length; i++) {
            CHECK(((uint8_t *)poly)[i] == packed[i]);
        }
    }
}

#define P (1 << SMAUGT_U_BITS)

#ifdef SMAUGT_TIMER
#define DECODING_INPUTS (P * P)
// Ties occur only on the edge of a decryption failure, so no known answer has one.
static bool is_one(int input) {
    const int first = input % P, second = input / P;
    const int distance = abs(first - P / 2) + abs(second - P / 2);
    return distance < P / 2 || (distance == P / 2 && first < P / 2 && second < P / 2);
}
#else
#define DECODING_INPUTS P
static bool is_one(int input) {
    return P / 4 <= input && input < 3 * P / 4;
}
#endif

static void check_decoding(void) {
    const int bits = 8 * SMAUGT_MESSAGE_BYTES;
    for (int first = 0; first < DECODING_INPUTS; first += bits) {
        _Alignas(4) smaugt_coefficient poly[SMAUGT_N];
        uint8_t message[SMAUGT_MESSAGE_BYTES];
        for (int n = 0; n < SMAUGT_N; n++) {
            const int input = first + n % bits;
            poly[n] = (uint16_t)((uint32_t)(n < bits ? input % P : input / P) + P * test_random());
        }
        smaugt_decode_message(message, poly);
        for (int n = 0; n < bits; n++) {
            CHECK(get_field(message, (size_t)n, 1) == is_one(first + n));
        }
    }
}

static void check_encoding(void) {
    _Alignas(4) smaugt_coefficient poly[SMAUGT_N];
    uint8_t message[SMAUGT_MESSAGE_BYTES];
    test_random_bytes(message, sizeof message);
    smaugt_encode_message(poly, message);
    for (size_t n = 0; n < SMAUGT_N; n++) {
        CHECK(poly[n] == get_field(message, n % (8 * sizeof message), 1) * SMAUGT_ENCODED_ONE);
    }
}

void test_main(void) {
    check_packing(SMAUGT_Q_BITS);
    check_packing(SMAUGT_U_BITS);
    check_packing(SMAUGT_V_BITS);
    check_encoding();
    check_decoding();
}
