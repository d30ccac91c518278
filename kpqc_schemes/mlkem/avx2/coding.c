// The AVX2 kernels that pack and compress. Their contracts are in kernels.h.
#include "bytes.h"
#include "fields.h"

// In: any. The quotient's estimate is one too small at worst, and then the remainder is q.
KPQC_INLINE vector canonical_values(vector x) {
    const vector quotient =
        _mm256_srai_epi16(_mm256_mulhi_epi16(x, multiplier((1 << 26) / Q + 1)), 10);
    const vector remainder = _mm256_sub_epi16(x, _mm256_mullo_epi16(quotient, multiplier(Q)));
    return _mm256_min_epu16(remainder, _mm256_sub_epi16(remainder, multiplier(Q)));
}

// x 2^bits / q, rounded. In: 2q. The estimate leaves a remainder between -q / 4 and 5q / 4.
KPQC_INLINE vector rounded_quotient(vector x, int bits) {
    const vector estimate =
        _mm256_mulhi_epi16(_mm256_add_epi16(x, x), multiplier((1 << (15 + bits)) / Q));
    const vector remainder =
        _mm256_sub_epi16(_mm256_slli_epi16(x, bits), _mm256_mullo_epi16(estimate, multiplier(Q)));
    return _mm256_sub_epi16(estimate, _mm256_cmpgt_epi16(remainder, _mm256_set1_epi16(Q / 2)));
}

KPQC_INLINE void compress(uint8_t *out, const poly *p, int bits) {
    assert_bound(p->values, MLKEM_N, 2 * Q);
    const vector mask = _mm256_set1_epi16((int16_t)((1 << bits) - 1));
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        const vector fields = _mm256_and_si256(rounded_quotient(load_values(p, i), bits), mask);
        write_vector(out, i, fields, bits);
    }
}

KPQC_INLINE vector decompressed(const uint8_t *in, size_t i, int bits) {
    const vector mask = _mm256_set1_epi16((int16_t)(0x8000 - (0x8000 >> bits)));
    const vector fraction = _mm256_and_si256(_mm256_srli_epi16(read_vector(in, i, bits), 1), mask);
    return _mm256_mulhrs_epi16(fraction, multiplier(Q));
}

void pack(uint8_t out[MLKEM_POLY_BYTES], const poly *p) {
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        write_vector(out, i, canonical_values(load_values(p, i)), 12);
    }
}

void unpack(int16_t *values, const uint8_t *in, size_t count) {
    for (size_t i = 0; i < count; i += 32, in += 48) {
        store(values + i, _mm256_srli_epi16(read_fields(in, 12, false), 4));
        store(values + i + 16, _mm256_srli_epi16(read_fields(in + 24, 12, true), 4));
    }
}

KPQC_INLINE uint32_t any_bit(vector x) {
    return ~(uint32_t)_mm256_movemask_epi8(_mm256_cmpeq_epi8(x, _mm256_setzero_si256()));
}

uint32_t out_of_range(const uint8_t *packed) {
    vector largest = _mm256_setzero_si256();
    for (const uint8_t *in = packed; in < packed + MLKEM_RANK * MLKEM_POLY_BYTES; in += 48) {
        largest = _mm256_max_epu16(largest, read_fields(in, 12, false));
        largest = _mm256_max_epu16(largest, read_fields(in + 24, 12, true));
    }
    return any_bit(_mm256_cmpgt_epi16(_mm256_srli_epi16(largest, 4), _mm256_set1_epi16(Q - 1)));
}

void compress_u(uint8_t out[MLKEM_U_BYTES], const poly *p) {
    compress(out, p, MLKEM_U_BITS);
}

void compress_v(uint8_t out[MLKEM_V_BYTES], const poly *p) {
    compress(out, p, MLKEM_V_BITS);
}

void compress_message(uint8_t out[MLKEM_SEED_BYTES], const poly *p) {
    assert_bound(p->values, MLKEM_N, 2 * Q);
    for (size_t i = 0; i < VECTORS; i += 2) {
        const vector first = _mm256_slli_epi16(rounded_quotient(load_values(p, i), 1), 15);
        const vector second = _mm256_slli_epi16(rounded_quotient(load_values(p, i + 1), 1), 15);
        const vector signs = _mm256_permute4x64_epi64(_mm256_packs_epi16(first, second), 0xD8);
        kpqc_store32(out + 2 * i, (uint32_t)_mm256_movemask_epi8(signs));
    }
}

void decompress_u(poly *p, const uint8_t in[MLKEM_U_BYTES]) {
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, decompressed(in, i, MLKEM_U_BITS));
    }
}

void subtract_v(poly *p, const uint8_t in[MLKEM_V_BYTES]) {
    KPQC_UNROLL
    for (size_t i = 0; i < VECTORS; i++) {
        store_values(p, i, _mm256_sub_epi16(load_values(p, i), decompressed(in, i, MLKEM_V_BITS)));
    }
}

void add_message(poly *p, const uint8_t in[MLKEM_SEED_BYTES]) {
    const vector own_bit = _mm256_setr_epi16(1, 2, 4, 8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x200,
                                             0x400, 0x800, 0x1000, 0x2000, 0x4000, INT16_MIN);
    for (size_t i = 0; i < VECTORS; i++) {
        const vector bits = _mm256_set1_epi16((int16_t)kpqc_load16(in + 2 * i));
        const vector is_set = _mm256_cmpeq_epi16(_mm256_and_si256(bits, own_bit), own_bit);
        const vector halves = _mm256_and_si256(is_set, multiplier((Q + 1) / 2));
        store_values(p, i, _mm256_add_epi16(load_values(p, i), halves));
    }
}

uint32_t differ(const uint8_t *a, const uint8_t *b, size_t length) {
    vector difference = _mm256_setzero_si256();
    for (size_t i = 0; i < length; i += sizeof difference) {
        difference = _mm256_or_si256(difference, _mm256_xor_si256(load(a + i), load(b + i)));
    }
    return any_bit(difference);
}
