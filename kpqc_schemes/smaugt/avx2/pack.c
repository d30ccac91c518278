// The AVX2 packing kernels. Vectors overlap and overrun, so they work on a padded copy.
#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "vector.h"

#define PADDING 16

KPQC_INLINE void unpack_width(smaugt_coefficient *out, const uint8_t *in, size_t count,
                              unsigned bits) {
    uint8_t padded[SMAUGT_Q_BYTES + PADDING];
    memcpy(padded, in, count / 8 * bits);
    memset(padded + count / 8 * bits, 0, PADDING);
    for (size_t n = 0; n < count; n += LANES) {
        store(out + n,
              _mm256_and_si256(unpack16(padded + n / 8 * bits, bits), splat((1u << bits) - 1)));
    }
}

void KPQC_NAME(unpack_avx2)(smaugt_coefficient *out, const uint8_t *in, size_t count,
                            unsigned bits) {
    KPQC_ASSERT(count <= SMAUGT_N);
    if (bits == SMAUGT_Q_BITS) {
        unpack_width(out, in, count, SMAUGT_Q_BITS);
    } else if (bits == SMAUGT_U_BITS) {
        unpack_width(out, in, count, SMAUGT_U_BITS);
    } else {
        unpack_width(out, in, count, SMAUGT_V_BITS);
    }
}

// Shuffle indices for lane n, which move the 64-bit word at byte `from` of each half to byte `to`.
KPQC_INLINE unsigned moved_word(unsigned n, unsigned from, unsigned to) {
    const unsigned low = n % 8 * 2 - to, high = low + 1;
    return (low < 8 ? from + low : 0x80) | (high < 8 ? from + high : 0x80) << 8;
}

// In: [0, 2^bits). Out: `bits` bytes at the start of each half.
KPQC_INLINE __m256i pack16(__m256i fields, unsigned bits) {
    const __m256i twos = _mm256_madd_epi16(fields, _mm256_set1_epi32(1 | 1 << (16 + bits)));
    const __m256i raised = _mm256_sllv_epi32(twos, _mm256_set1_epi64x(32 - 2 * bits));
    const __m256i fours = _mm256_srli_epi64(raised, 32 - 2 * (int)bits);
    const long long nibble = 4 * (bits % 2); // the second four may start within a byte
    const __m256i placed = _mm256_sllv_epi64(fours, _mm256_setr_epi64x(0, nibble, 0, nibble));
    return _mm256_or_si256(_mm256_shuffle_epi8(placed, EACH_LANE(moved_word, 0, 0)),
                           _mm256_shuffle_epi8(placed, EACH_LANE(moved_word, 8, bits / 2)));
}

KPQC_INLINE void round_pack_width(uint8_t *out, const smaugt_coefficient *poly, unsigned bits) {
    const int dropped = SMAUGT_Q_BITS - (int)bits;
    uint8_t padded[SMAUGT_Q_BYTES + PADDING];
    for (size_t n = 0; n < SMAUGT_N; n += LANES) {
        const __m256i raised = _mm256_add_epi16(load(poly + n), splat(1u << dropped >> 1));
        const __m256i rounded =
            _mm256_and_si256(_mm256_srli_epi16(raised, dropped), splat((1u << bits) - 1));
        const __m256i packed = pack16(rounded, bits);
        uint8_t *at = padded + n / 8 * bits;
        _mm_storeu_si128((void *)at, _mm256_castsi256_si128(packed));
        _mm_storeu_si128((void *)(at + bits), _mm256_extracti128_si256(packed, 1));
    }
    for (size_t i = 0; i < SMAUGT_N / 8 * bits; i += sizeof(__m256i)) {
        store(out + i, load(padded + i));
    }
    kpqc_wipe(padded, sizeof padded);
}

void KPQC_NAME(round_pack_avx2)(uint8_t *out, const smaugt_coefficient poly[SMAUGT_N],
                                unsigned bits) {
    if (bits == SMAUGT_Q_BITS) {
        round_pack_width(out, poly, SMAUGT_Q_BITS);
    } else if (bits == SMAUGT_U_BITS) {
        round_pack_width(out, poly, SMAUGT_U_BITS);
    } else {
        round_pack_width(out, poly, SMAUGT_V_BITS);
    }
}

void KPQC_NAME(encode_message_avx2)(smaugt_coefficient poly[SMAUGT_N],
                                    const uint8_t message[SMAUGT_MESSAGE_BYTES]) {
    const __m256i lane_bits = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                                4096, 8192, 16384, INT16_MIN);
    for (size_t n = 0; n < SMAUGT_N; n += LANES) {
        const __m256i bits = splat(kpqc_load16(message + n / 8 % SMAUGT_MESSAGE_BYTES));
        const __m256i is_one = _mm256_cmpeq_epi16(_mm256_and_si256(bits, lane_bits), lane_bits);
        store(poly + n, _mm256_and_si256(is_one, splat(SMAUGT_ENCODED_ONE)));
    }
}

// Each of these leaves the message bits in the signs of the lanes.
#ifdef SMAUGT_TIMER
// The distance from 2^(U_BITS - 1) - 1/4, in quarters. That point breaks ties as message.c does.
KPQC_INLINE __m256i distance_from_one(const smaugt_coefficient *at) {
    const __m256i quarters =
        _mm256_and_si256(_mm256_slli_epi16(load(at), 2), splat((4 << SMAUGT_U_BITS) - 1));
    return _mm256_abs_epi16(_mm256_sub_epi16(quarters, splat((2 << SMAUGT_U_BITS) - 1)));
}

KPQC_INLINE __m256i decode16(const smaugt_coefficient *at) {
    const __m256i distance =
        _mm256_add_epi16(distance_from_one(at), distance_from_one(at + SMAUGT_N / 2));
    return _mm256_sub_epi16(distance, splat((2 << SMAUGT_U_BITS) - 1));
}
#else
KPQC_INLINE __m256i decode16(const smaugt_coefficient *at) {
    return _mm256_add_epi16(_mm256_slli_epi16(load(at), 16 - SMAUGT_U_BITS), splat(1 << 14));
}
#endif

void KPQC_NAME(decode_message_avx2)(uint8_t message[SMAUGT_MESSAGE_BYTES],
                                    const smaugt_coefficient poly[SMAUGT_N]) {
    for (size_t n = 0; n < 8 * SMAUGT_MESSAGE_BYTES; n += 2 * LANES) {
        const __m256i signs = _mm256_packs_epi16(decode16(poly + n), decode16(poly + n + LANES));
        kpqc_store32(message + n / 8,
                     (uint32_t)_mm256_movemask_epi8(_mm256_permute4x64_epi64(signs, 0xD8)));
    }
}
