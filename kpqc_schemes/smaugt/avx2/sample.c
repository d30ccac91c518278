// The AVX2 samplers. sample.c defines the distributions.
#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "distributions.h"
#include "vector.h"

// A lane's two bytes give the two bits of its code through their signs.
KPQC_INLINE void store_codes(uint8_t *ternary, size_t first, __m256i signs) {
    kpqc_store32(ternary + first / 4, (uint32_t)_mm256_movemask_epi8(signs));
}

KPQC_INLINE __m256i load_widened(const uint8_t *bytes) {
    return _mm256_cvtepu8_epi16(_mm_loadu_si128((const void *)bytes));
}

// ---- The secret s ----

// Two bits for each draw that is discarded, among those of the 16 coefficients from `first`.
KPQC_INLINE uint32_t find_discarded(__m256i draws, __m256i places, size_t first) {
    const __m256i shortfall =
        _mm256_subs_epu16(load_widened(excess + first), _mm256_mullo_epi16(draws, places));
    uint32_t discarded = (uint32_t)_mm256_movemask_epi8(_mm256_cmpgt_epi16(shortfall, splat(0)));
    // The draw that is kept is uniform however many went before it, so this says nothing about s.
    KPQC_DECLASSIFY(&discarded, sizeof discarded);
    return discarded;
}

// For each coefficient, a number below the count of places left. Fails if the extra draws run out.
static bool draw_picks(uint16_t picks[SMAUGT_N], const uint8_t *stream) {
    const __m256i lanes = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    size_t extras_used = 0;
    for (size_t first = 0; first < SMAUGT_N; first += LANES) {
        const __m256i places = _mm256_sub_epi16(splat(SMAUGT_N - (unsigned)first), lanes);
        __m256i draws = load(stream + 2 * first);
        uint32_t discarded;
        while ((discarded = find_discarded(draws, places, first)) != 0) {
            if (extras_used == SMAUGT_EXTRA_DRAWS) {
                return false;
            }
            const __m256i extra = splat(kpqc_load16(stream + 2 * (SMAUGT_N + extras_used++)));
            const __m256i lane = splat((unsigned)__builtin_ctz(discarded) / 2);
            draws = _mm256_blendv_epi8(draws, extra, _mm256_cmpeq_epi16(lanes, lane));
        }
        store(picks + first, _mm256_mulhi_epu16(draws, places));
    }
    return true;
}

// zeros - (pick < zeros). Each step waits for the last, so it is held to two instructions.
KPQC_INLINE uint32_t count_down(uint32_t zeros, uint32_t pick) {
    __asm__("cmp %0, %1; sbb $0, %0" : "+r"(zeros) : "r"(pick) : "cc");
    return zeros;
}

bool KPQC_NAME(sample_secret_avx2)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                   const uint8_t stream[SMAUGT_SECRET_STREAM_BYTES]) {
    const uint8_t *signs = stream + 2 * (SMAUGT_N + SMAUGT_EXTRA_DRAWS);
    struct {
        uint16_t picks[SMAUGT_N];
        uint8_t zeros[SMAUGT_N]; // still to place, at each coefficient
    } work;
    const bool drawn = draw_picks(work.picks, stream);
    if (drawn) {
        uint32_t zeros = SMAUGT_N - SMAUGT_WEIGHT;
        KPQC_UNROLL
        for (size_t n = 0; n < SMAUGT_N; n++) {
            work.zeros[n] = (uint8_t)zeros;
            zeros = count_down(zeros, work.picks[n]);
        }
        for (size_t n = 0; n < SMAUGT_N; n += LANES) {
            const __m256i is_zero =
                _mm256_cmpgt_epi16(load_widened(work.zeros + n), load(work.picks + n));
            const __m256i plus =
                _mm256_and_si256(load_widened(signs + n / 128 * 16), splat(1u << n / 16 % 8));
            const __m256i minus = _mm256_slli_epi16(_mm256_cmpeq_epi16(plus, splat(0)), 8);
            store_codes(ternary, n, _mm256_blendv_epi8(minus, splat(0x00FF), is_zero));
        }
    }
    kpqc_wipe(&work, sizeof work);
    return drawn;
}

// ---- The error e ----

#define PLANES (MAGNITUDE_PLANES + 1)
#define HALF (SMAUGT_N / 2)

// In: a bit of each plane, at the bottom of a lane.
KPQC_INLINE __m256i error_of(__m256i planes) {
    const __m256i draw = _mm256_and_si256(planes, splat((1 << MAGNITUDE_PLANES) - 1));
    const __m256i minus_magnitude =
        _mm256_add_epi16(_mm256_add_epi16(_mm256_cmpgt_epi16(draw, splat(REACHES_ONE - 1)),
                                          _mm256_cmpgt_epi16(draw, splat(REACHES_TWO - 1))),
                         _mm256_cmpgt_epi16(draw, splat(REACHES_THREE - 1)));
    const __m256i is_plus =
        _mm256_cmpeq_epi16(_mm256_and_si256(planes, splat(1 << MAGNITUDE_PLANES)), splat(0));
    return _mm256_sub_epi16(_mm256_xor_si256(minus_magnitude, is_plus), is_plus);
}

void KPQC_NAME(sample_error_avx2)(smaugt_coefficient poly[SMAUGT_N],
                                  const uint8_t stream[SMAUGT_ERROR_STREAM_BYTES]) {
    // The sign bits of a group's bytes are one coefficient's planes. Word n starts with those of
    // coefficient n, and ends with those of n + HALF.
    uint32_t words[HALF];
    for (size_t first = 0; first < HALF; first += 8, stream += PLANES) {
        __m256i bytes = load_halves(stream, stream + HALF / 8 * PLANES - (16 - PLANES));
        KPQC_UNROLL
        for (size_t n = 0; n < 8; n++) {
            words[first + 7 - n] = (uint32_t)_mm256_movemask_epi8(bytes);
            bytes = _mm256_add_epi8(bytes, bytes);
        }
    }
    for (size_t n = 0; n < HALF; n += 8) {
        const __m256i both = load(words + n);
        const __m256i low = _mm256_and_si256(both, _mm256_set1_epi32(0xFFFF));
        const __m256i planes = _mm256_packus_epi32(low, _mm256_srli_epi32(both, 32 - PLANES));
        const __m256i errors = _mm256_permute4x64_epi64(error_of(planes), 0xD8);
        _mm256_storeu2_m128i((void *)(poly + HALF + n), (void *)(poly + n), errors);
    }
    kpqc_wipe(words, sizeof words);
}

// ---- The ephemeral secret r ----

// Lane n of a table by field, with the code's low bit on top of a byte and its high bit below that.
KPQC_INLINE unsigned table_lane(unsigned n, unsigned fields) {
    const unsigned even = (unsigned)ephemeral_codes(2 * n % fields),
                   odd = (unsigned)ephemeral_codes((2 * n + 1) % fields);
    return (even & 1) << 7 | (even & 2) << 5 | (odd & 1) << 15 | (odd & 2) << 13;
}

void KPQC_NAME(sample_ephemeral_avx2)(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                      const uint8_t stream[SMAUGT_EPHEMERAL_STREAM_BYTES]) {
    const __m256i table = EACH_LANE(table_lane, 1 << SMAUGT_COIN_BITS);
    uint8_t padded[SMAUGT_EPHEMERAL_STREAM_BYTES + 16] = {0};
    memcpy(padded, stream, SMAUGT_EPHEMERAL_STREAM_BYTES);
    for (size_t n = 0; n < SMAUGT_N; n += LANES) {
        const __m256i fields = unpack16(padded + n / 8 * SMAUGT_COIN_BITS, SMAUGT_COIN_BITS);
        const __m256i entries = _mm256_shuffle_epi8(table, _mm256_or_si256(fields, splat(0x8000)));
        store_codes(ternary, n, _mm256_or_si256(entries, _mm256_slli_epi16(entries, 9)));
    }
    kpqc_wipe(padded, sizeof padded);
}
