// A run of fields in a vector. Each half of it is loaded or stored as 16 bytes, which reach beyond
// the run, so the last runs of a string go through a buffer.
#include "../fields.h"

#include <stdbool.h>
#include <string.h>

#include "vector.h"

// How far from its start the accesses of a run may reach.
#define REACH 32

KPQC_INLINE void unpack(int32_t *values, const uint8_t *in, size_t count, field_format format,
                        bool adding) {
    const int32_t bits = (int32_t)format.bits, second_half = bits / 2;
    const vector starts = (vector){0, 1, 2, 3, 4, 5, 6, 7} * bits;
    const vector bytes = (starts >> 3) - (vector){0, 0, 0, 0, 1, 1, 1, 1} * second_half;
    const __m256i gather = (__m256i)(bytes * 0x01010101 + 0x03020100);
    const int32_t *const end = values + count;
    uint8_t last[2 * REACH] = {0};
    size_t left = count / RUN * format.bits;
    for (; values < end; values += RUN, in += bits, left -= format.bits) {
        if (left < REACH) {
            in = memcpy(last, in, left);
            left = SIZE_MAX;
        }
        const vector words = (vector)_mm256_shuffle_epi8(load_halves(in, in + second_half), gather);
        const vector fields = words >> (starts & 7) & ((1 << bits) - 1);
        const vector before = adding ? *(unaligned_vector *)values : in_all_lanes(0);
        *(unaligned_vector *)values = before + format.offset + format.sign * fields;
    }
    kpqc_wipe(last, sizeof last);
}

void unpack_fields(int32_t *restrict values, const uint8_t *restrict in, size_t count,
                   field_format format) {
    unpack(values, in, count, format, false);
}

void add_fields(int32_t *restrict sums, const uint8_t *restrict in, size_t count,
                field_format format) {
    unpack(sums, in, count, format, true);
}

// Joins the fields in pairs, and the pairs within each half. With an odd width the second half
// starts in the middle of a byte, and takes along the first half's last four bits.
KPQC_INLINE void pack_run(uint8_t *out, const int32_t values[RUN], field_format format) {
    const int64_t bits = format.bits, shared = bits % 2 * 4, none = 64;
    const vector whole = (*(const unaligned_vector *)values - format.offset) * format.sign;
    const wide_vector fields = (wide_vector)(whole & ((1 << bits) - 1));
    const __m256i pairs = (__m256i)((fields & UINT32_MAX) | fields >> 32 << bits);
    const __m256i firsts = _mm256_sllv_epi64(pairs, _mm256_setr_epi64x(0, none, shared, none));
    const __m256i seconds = _mm256_sllv_epi64(
        _mm256_srli_si256(pairs, 8), _mm256_setr_epi64x(2 * bits, none, 2 * bits + shared, none));
    const __m256i carried = _mm256_srlv_epi64(
        _mm256_permute4x64_epi64(pairs, 0xD4),
        _mm256_setr_epi64x(none, 64 - 2 * bits, 2 * bits - shared, 64 - 2 * bits - shared));
    const __m256i packed = firsts | seconds | carried;
    _mm_storeu_si128((__m128i *)out, _mm256_castsi256_si128(packed));
    _mm_storeu_si128((__m128i *)(out + bits / 2), _mm256_extracti128_si256(packed, 1));
}

void pack_fields(uint8_t *restrict out, const int32_t *restrict values, size_t count,
                 field_format format) {
    uint8_t last[2 * REACH] = {0};
    size_t left = count / RUN * format.bits;
    for (; left >= REACH; values += RUN, out += format.bits, left -= format.bits) {
        pack_run(out, values, format);
    }
    for (size_t done = 0; done < left; values += RUN, done += format.bits) {
        pack_run(last + done, values, format);
    }
    memcpy(out, last, left);
    kpqc_wipe(last, sizeof last);
}
