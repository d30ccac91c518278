// Fields, eight at a time. Those take `bits` bytes. With a constant width, the loops that fill
// `order` and `shifts` become constant vectors.
#include "fields.h"

#include <string.h>

#include "rounding.h"
#include "vector.h"

// Each half of the vector takes 16 bytes that have its four fields. They start with those or, so
// that nothing beyond the fields is read, end with them.
KPQC_INLINE __m256i load_fields(const uint8_t *in, int bits, bool backwards) {
    const int starts[2] = {backwards ? (bits + 1) / 2 - 16 : 0, backwards ? bits - 16 : bits / 2};
    int32_t order[LANES], shifts[LANES];
    KPQC_UNROLL
    for (int i = 0; i < LANES; i++) {
        order[i] = 0x03020100 + 0x01010101 * (i * bits / 8 - starts[i / 4]);
        shifts[i] = i * bits % 8;
    }
    const __m256i words =
        _mm256_shuffle_epi8(load_halves(in + starts[0], in + starts[1]), load(order));
    return _mm256_srlv_epi32(words, load(shifts)) & splat((1 << bits) - 1);
}

KPQC_INLINE void unpack(int32_t *values, const uint8_t *in, int bits, field_format format) {
    const __m256i offset = splat(format.offset), sign = splat(format.sign);
    KPQC_UNROLL
    for (size_t half = 0; half < 2; half++) {
        UNROLL_BY_4
        for (size_t i = 0; i < N / 2; i += LANES, values += LANES, in += bits) {
            store(values, add(offset, _mm256_sign_epi32(load_fields(in, bits, half), sign)));
        }
    }
}

// Moves pair 2 half + parity of the fields to its bytes, counted from `start`.
KPQC_INLINE __m256i place_pairs(__m256i pairs, int bits, int parity, int start_of_upper) {
    int8_t order[32];
    KPQC_UNROLL
    for (int i = 0; i < 32; i++) {
        const int first = (i / 16 * 2 + parity) * 2 * bits / 8 - i / 16 * start_of_upper;
        const int byte = i % 16 - first;
        order[i] = (int8_t)(byte >= 0 && byte < 8 ? 8 * parity + byte : -1);
    }
    return _mm256_shuffle_epi8(pairs, load(order));
}

KPQC_INLINE void store_bytes(uint8_t *out, __m128i bytes, size_t count, bool may_overrun) {
    memcpy(out, &bytes, may_overrun ? sizeof bytes : count);
}

// For widths above 8; those above 16 must be even. An overrun stays within the next eight fields.
KPQC_INLINE void store_fields(uint8_t *out, __m256i fields, int bits, bool may_overrun) {
    const int start_of_upper = bits > 16 ? bits / 2 : 0;
    const __m256i shifts = _mm256_setr_epi64x(0, 2 * bits % 8, 4 * bits % 8, 6 * bits % 8);
    const __m256i odd = _mm256_slli_epi64(_mm256_srli_epi64(fields, 32), bits);
    const __m256i even = _mm256_blend_epi32(fields, _mm256_setzero_si256(), 0xAA);
    const __m256i pairs = _mm256_sllv_epi64(even | odd, shifts);
    const __m256i halves =
        place_pairs(pairs, bits, 0, start_of_upper) | place_pairs(pairs, bits, 1, start_of_upper);
    const __m128i lower = _mm256_castsi256_si128(halves);
    const __m128i upper = _mm256_extracti128_si256(halves, 1);
    if (bits > 16) {
        store_bytes(out, lower, (size_t)bits / 2, may_overrun);
        store_bytes(out + bits / 2, upper, (size_t)bits / 2, may_overrun);
    } else {
        store_bytes(out, lower | upper, (size_t)bits, may_overrun);
    }
}

KPQC_INLINE __m256i fields_of(const int32_t *values, field_format format) {
    return _mm256_sign_epi32(subtract(load(values), splat(format.offset)), splat(format.sign));
}

KPQC_INLINE void pack(uint8_t *out, const int32_t *values, size_t count, int bits,
                      field_format format) {
    for (; count > LANES; count -= LANES, values += LANES, out += bits) {
        store_fields(out, fields_of(values, format), bits, true);
    }
    store_fields(out, fields_of(values, format), bits, false);
}

void unpack_fields(int32_t *values, const uint8_t *in, size_t count, field_format format) {
    KPQC_ASSERT(count == N);
    switch (format.bits) {
    case MASK_BITS:
        unpack(values, in, MASK_BITS, format);
        break;
    case T0_BITS:
        unpack(values, in, T0_BITS, format);
        break;
    case T1_BITS:
        unpack(values, in, T1_BITS, format);
        break;
    case SECRET_BITS:
        unpack(values, in, SECRET_BITS, format);
        break;
    default:
        unpack(values, in, HIGH_BITS, format);
    }
}

void pack_fields(uint8_t *out, const int32_t *values, size_t count, field_format format) {
    switch (format.bits) {
    case MASK_BITS:
        pack(out, values, count, MASK_BITS, format);
        break;
    case T0_BITS:
        pack(out, values, count, T0_BITS, format);
        break;
    case T1_BITS:
        pack(out, values, count, T1_BITS, format);
        break;
    default:
        KPQC_ASSERT(format.bits == 1);
        for (size_t i = 0; i < count / LANES; i++) {
            out[i] = (uint8_t)signs(_mm256_slli_epi32(fields_of(values + i * LANES, format), 31));
        }
    }
}

// As `split` of rounding.h. Of u and u + q, the one in [0, q) is the smaller without its sign.
KPQC_INLINE __m256i split_vector(int32_t *w, __m256i reciprocal, __m256i step) {
    const __m256i shifted = add(load(w), splat(GAMMA2));
    const __m256i u = _mm256_min_epu32(shifted, add(shifted, splat(Q)));
    const __m256i rounded_up = _mm256_srli_epi32(add(u, splat((1 << STEP_ZEROS) - 1)), STEP_ZEROS);
    const __m256i high = _mm256_srli_epi32(_mm256_mullo_epi32(rounded_up, reciprocal), 26);
    store(w, subtract(u, _mm256_mullo_epi32(high, step)));
    return high;
}

// Sixteen high parts are joined in pairs, and those in pairs again.
void split_commitment(uint8_t *highs, int32_t *w, size_t count) {
    const __m256i reciprocal = hidden_splat(STEP_RECIPROCAL), step = hidden_splat(STEP);
    const __m128i order = HIGH_BITS == 4
                              ? _mm_setr_epi8(0, 1, 8, 9, 4, 5, 12, 13, 0, 0, 0, 0, 0, 0, 0, 0)
                              : _mm_setr_epi8(0, 1, 2, 8, 9, 10, 4, 5, 6, 12, 13, 14, 0, 0, 0, 0);
    for (size_t i = 0; i < count; i += 2 * LANES, highs += 2 * HIGH_BITS) {
        const __m256i halfwords = _mm256_packus_epi32(
            split_vector(w + i, reciprocal, step), split_vector(w + i + LANES, reciprocal, step));
        const __m256i pairs = _mm256_madd_epi16(halfwords, splat(1 | 1 << (16 + HIGH_BITS)));
        const __m128i narrow =
            _mm_packus_epi32(_mm256_castsi256_si128(pairs), _mm256_extracti128_si256(pairs, 1));
        const __m128i fours = _mm_madd_epi16(narrow, _mm_set1_epi32(1 | 1 << (16 + 2 * HIGH_BITS)));
        store_bytes(highs, _mm_shuffle_epi8(fours, order), 2 * HIGH_BITS, false);
    }
}
