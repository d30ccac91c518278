// The kernels for rows. Where a last vector reaches back, its part of the sum is read before the
// others are written, so that the bytes that they share come out the same.
#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "vector.h"

const factor *mqsign_make_factors(factor *room, const uint8_t *elements, size_t count) {
    size_t done = 0;
    for (; done + 16 <= count; done += 16) {
        make_16_factors(room + done, load_twice(elements + done));
    }
    if (done < count) {
        uint8_t rest[16] = {0};
        memcpy(rest, elements + done, count - done);
        make_16_factors(room + done, load_twice(rest));
        kpqc_wipe(rest, sizeof rest);
    }
    return room;
}

void mqsign_scale(uint8_t *product, const uint8_t *row, uint8_t element, size_t length) {
    const pair tables = tables_for(each_byte(element));
    for (size_t at = 0; at + 32 < length; at += 32) {
        store(product + at, multiply(tables, nibbles_of(load(row + at))));
    }
    store(product + length - 32, multiply(tables, nibbles_of(load(row + length - 32))));
}

// ---- Long rows: a few at a time from end to end, which the prefetcher can follow

#define GROUP 4

KPQC_INLINE vector group_sum(const pair *tables, size_t count, const uint8_t *rows, size_t stride) {
    vector sum = _mm256_setzero_si256();
    KPQC_UNROLL
    for (size_t i = 0; i < count; i++) {
        sum ^= multiply(tables[i], nibbles_of(load(rows + i * stride)));
    }
    return sum;
}

KPQC_INLINE void combine_group(uint8_t *sum, const factor *factors, size_t count,
                               const uint8_t *rows, size_t stride, size_t length) {
    pair tables[GROUP];
    KPQC_UNROLL
    for (size_t i = 0; i < count; i++) {
        tables[i] = tables_of(factors + i);
    }
    const size_t last = length - 32;
    const vector last_sum = load(sum + last);
    for (size_t at = 0; at < last; at += 32) {
        store(sum + at, load(sum + at) ^ group_sum(tables, count, rows + at, stride));
    }
    store(sum + last, last_sum ^ group_sum(tables, count, rows + last, stride));
}

// ---- Columns: in chunks of 16 bytes, which waste less, with the sums in registers
//
// A chunk's low nibbles go in the first lane and its high ones in the second, so that one shuffle
// applies both of a factor's tables.

#define CHUNKS ((O + 15) / 16)

KPQC_INLINE size_t chunk_start(size_t chunk) {
    return chunk + 1 < CHUNKS ? 16 * chunk : O - 16;
}

KPQC_INLINE vector split_chunk(const uint8_t *column, size_t chunk) {
    const vector shifts = _mm256_setr_epi32(0, 0, 0, 0, 4, 4, 4, 4);
    return _mm256_srlv_epi32(load_twice(column + chunk_start(chunk)), shifts) & each_byte(0x0F);
}

KPQC_INLINE void add_chunks(uint8_t *sum, const vector chunks[CHUNKS]) {
    __m128i totals[CHUNKS];
    KPQC_UNROLL
    for (size_t c = 0; c < CHUNKS; c++) {
        totals[c] = load_lane(sum + chunk_start(c)) ^ _mm256_castsi256_si128(chunks[c]) ^
                    _mm256_extracti128_si256(chunks[c], 1);
    }
    KPQC_UNROLL
    for (size_t c = 0; c < CHUNKS; c++) {
        store_lane(sum + chunk_start(c), totals[c]);
    }
}

static void combine_columns(uint8_t *sum, const factor *factors, size_t count,
                            const uint8_t *columns, size_t stride) {
    vector chunks[CHUNKS] = {{0}};
    for (size_t i = 0; i < count; i++) {
        KPQC_UNROLL
        for (size_t c = 0; c < CHUNKS; c++) {
            chunks[c] ^= look_up(load(factors + i), split_chunk(columns + i * stride, c));
        }
    }
    add_chunks(sum, chunks);
}

void mqsign_combine(uint8_t *sum, const factor *factors, size_t count, const uint8_t *rows,
                    size_t stride, size_t length) {
    if (length == O) {
        combine_columns(sum, factors, count, rows, stride);
        return;
    }
    size_t i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        combine_group(sum, factors + i, GROUP, rows + i * stride, stride, length);
    }
    for (; i < count; i++) {
        combine_group(sum, factors + i, 1, rows + i * stride, stride, length);
    }
}

// The columns are split once, and each load of a chunk serves two sums.
void mqsign_combine_each(uint8_t *sums, const factor *factors, size_t count, const uint8_t *columns,
                         size_t stride) {
    vector split[V][CHUNKS];
    for (size_t i = 0; i < count; i++) {
        KPQC_UNROLL
        for (size_t c = 0; c < CHUNKS; c++) {
            split[i][c] = split_chunk(columns + i * stride, c);
        }
    }
    for (size_t a = 0; a < O; a += 2) {
        vector first[CHUNKS] = {{0}}, second[CHUNKS] = {{0}};
        for (size_t i = 0; i < count; i++) {
            KPQC_UNROLL
            for (size_t c = 0; c < CHUNKS; c++) {
                first[c] ^= look_up(load(factors + a * V + i), split[i][c]);
                second[c] ^= look_up(load(factors + (a + 1) * V + i), split[i][c]);
            }
        }
        add_chunks(sums + a * O, first);
        add_chunks(sums + (a + 1) * O, second);
    }
    kpqc_wipe(split, count * sizeof *split);
}

// ---- Buckets

#define PREFETCH_BYTES 4096 // the processor's own prefetching stops at the end of each page

KPQC_INLINE void add_to_bucket(bucket to, const uint8_t *column) {
    enum { WHOLE = O / 32 * 32 };
    _Static_assert(O - WHOLE <= 16, "the rest of a column fits one lane");
    uint8_t *sum = (uint8_t *)to;
    KPQC_UNROLL
    for (size_t at = 0; at < WHOLE; at += 32) {
        store(sum + at, load(sum + at) ^ load(column + at));
    }
#if MQSIGN_O % 32 != 0
    const __m128i rest = _mm_srli_si128(load_lane(column + O - 16), 16 - (O - WHOLE));
    store_lane(sum + WHOLE, load_lane(sum + WHOLE) ^ rest);
#endif
}

// Labels are read eight at a time and a turn early. A load may have to wait until the stores before
// it know their addresses, and these then know them at once.
void mqsign_add_to_buckets(bucket *buckets, const uint8_t *labels, size_t count,
                           const uint8_t *columns) {
    uint64_t next = kpqc_load64(labels);
    for (; count >= 8; count -= 8) {
        const uint64_t eight = next;
        labels += 8;
        next = kpqc_load64(labels);
        KPQC_UNROLL
        for (size_t at = 0; at < 8 * O; at += 64) {
            __builtin_prefetch((const void *)((uintptr_t)columns + PREFETCH_BYTES + at));
        }
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++, columns += O) {
            add_to_bucket(buckets[eight >> 8 * i & 0xFF], columns);
        }
    }
    for (; count > 0; count--, next >>= 8, columns += O) {
        add_to_bucket(buckets[next & 0xFF], columns);
    }
}
