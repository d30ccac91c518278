#include "sums.h"

#include <string.h>

#include "fields.h"
#include "generated/quarter_weights.h"
#include "hints.h"
#include "sample.h"

// Where GCC knows that a factor is not negative, it makes two multiplications of this one.
KPQC_INLINE int64_t weighted(int32_t weight, const uint8_t *run, unsigned i, unsigned bits) {
    return kpqc_multiply_signed(weight, kpqc_in_register(field_in_run(run, i, bits)));
}

// The top two layers of the transform, for one quarter of its result. The fields are summed as they
// are, and their offset is made up for at the end.
KPQC_INLINE void fold_fields(int32_t *restrict f, const uint8_t *restrict in,
                             const int32_t weights[4], field_format format) {
    const unsigned bits = format.bits, run = run_length(bits);
    const int32_t w1 = format.sign * weights[1], w2 = format.sign * weights[2],
                  w3 = format.sign * weights[3];
    const int32_t total = weights[1] + weights[2] + weights[3];
    const int32_t offset = format.offset + montgomery(kpqc_multiply_signed(total, format.offset));
    KPQC_ROLLED
    for (const int32_t *end = f + QUARTER; f < end; f += run, in += run * bits / 8) {
        KPQC_UNROLL_PRODUCTS
        for (unsigned i = 0; i < run; i++) {
            const int64_t sum = weighted(w1, in + QUARTER_BYTES(bits), i, bits) +
                                weighted(w2, in + 2 * QUARTER_BYTES(bits), i, bits) +
                                weighted(w3, in + 3 * QUARTER_BYTES(bits), i, bits);
            f[i] = offset + format.sign * field_in_run(in, i, bits) + montgomery(sum);
        }
    }
}

KPQC_NOINLINE void PORTABLE(fold_mask)(int32_t f[QUARTER], const uint8_t *packed,
                                       const int32_t weights[4]) {
    fold_fields(f, packed, weights, MASK_FIELDS);
}

KPQC_NOINLINE void PORTABLE(fold_t1)(int32_t f[QUARTER], const uint8_t *packed,
                                     const int32_t weights[4]) {
    fold_fields(f, packed, weights, PLAIN_FIELDS(T1_BITS));
}

// These need no reduction: the result is at most 4 + 3 * 4 q / 2 in size. Each load takes eight
// fields, and more of the key follows the last.
static KPQC_NOINLINE void fold_secret(int32_t f[QUARTER], const uint8_t *packed,
                                      const int32_t weights[4]) {
    const int32_t w1 = montgomery(weights[1]), w2 = montgomery(weights[2]),
                  w3 = montgomery(weights[3]);
    const int32_t offset = ETA * (1 + w1 + w2 + w3);
    const uint32_t field = (1 << SECRET_BITS) - 1;
    KPQC_ROLLED
    for (const int32_t *end = f + QUARTER; f < end; f += 8, packed += SECRET_BITS) {
        uint32_t x[4];
        KPQC_UNROLL
        for (size_t k = 0; k < 4; k++) {
            x[k] = kpqc_load32(packed + k * QUARTER_BYTES(SECRET_BITS));
        }
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++) {
            const unsigned shift = i * SECRET_BITS;
            f[i] = offset - (int32_t)(x[0] >> shift & field) -
                   w1 * (int32_t)(x[1] >> shift & field) - w2 * (int32_t)(x[2] >> shift & field) -
                   w3 * (int32_t)(x[3] >> shift & field);
        }
    }
}

// Of -2^13 c. At most four terms meet, so the result is below 3 q in size.
static KPQC_NOINLINE void fold_challenge(int32_t f[QUARTER], const challenge *c,
                                         const int32_t weights[4]) {
    memset(f, 0, QUARTER * sizeof *f);
    KPQC_ROLLED
    for (size_t term = 0; term < TAU; term++) {
        const int32_t scale = term < c->positives ? -(1 << T0_BITS) : 1 << T0_BITS;
        const size_t place = c->places[term];
        f[place % QUARTER] += montgomery(kpqc_multiply_signed(weights[place / QUARTER], scale));
    }
}

static KPQC_NOINLINE void write_reduced(quarter_sums *sums, const int32_t f[QUARTER]) {
    UNROLL_BY_4
    for (size_t i = 0; i < QUARTER; i++) {
        set_sum(sums, i, reduce(f[i]));
    }
}

KPQC_NOINLINE void read_quarter(int32_t f[QUARTER], const quarter_sums *sums) {
    UNROLL_BY_4
    for (size_t i = 0; i < QUARTER; i++) {
        f[i] = get_sum(sums, i);
    }
}

KPQC_NOINLINE void start_with_key(row_sums *sums, const challenge *c, const uint8_t *t1) {
    int32_t f[QUARTER];
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        quarter_sums *part = &sums->quarters[quarter];
        fold_t1(f, t1, quarter_weights[quarter]);
        forward_quarter(f, quarter);
        write_reduced(part, f);
        fold_challenge(f, c, quarter_weights[quarter]);
        forward_quarter(f, quarter);
        for (size_t i = 0; i < QUARTER; i++) {
            set_sum(part, i, montgomery(kpqc_multiply_signed(get_sum(part, i), f[i])));
        }
    }
}

// The old sum goes through the reduction too, which keeps it within three bytes.
KPQC_NOINLINE void PORTABLE(add_products)(quarter_sums *sums, const int32_t f[QUARTER],
                                          const int32_t *a, size_t first) {
    KPQC_ROLLED
    for (size_t i = first; i < first + DRAWS_AT_ONCE; i++) {
        KPQC_ASSERT(f[i] > -11 * Q && f[i] < 11 * Q);
        const int64_t old = kpqc_multiply_signed(get_sum(sums, i), kpqc_in_register(RADIX_MOD_Q));
        set_sum(sums, i, montgomery(old + kpqc_multiply_signed(*a++, f[i])));
    }
}

KPQC_INLINE void add_row(row_sums *sums, const uint8_t *seed, size_t row, const uint8_t *vector,
                         unsigned bits) {
    kpqc_sponge stream;
    int32_t f[QUARTER], a[DRAWS_AT_ONCE];
    KPQC_ROLLED
    for (uint32_t entry = entry_number(row, 0); entry % 256 < COLUMNS; entry++) {
        start_entry(&stream, seed, entry);
        KPQC_ROLLED
        for (size_t quarter = 0; quarter < 4; quarter++) {
            if (bits == MASK_BITS) {
                fold_mask(f, vector, quarter_weights[quarter]);
            } else {
                fold_secret(f, vector, quarter_weights[quarter]);
            }
            forward_quarter(f, quarter);
            KPQC_ROLLED
            for (size_t first = 0; first < QUARTER; first += DRAWS_AT_ONCE) {
                draw_residues(a, DRAWS_AT_ONCE, &stream);
                add_products(&sums->quarters[quarter], f, a, first);
            }
        }
        vector += POLY_BYTES(bits);
    }
    kpqc_wipe(f, sizeof f);
}

KPQC_NOINLINE void add_row_times_secret(row_sums *sums, const uint8_t *seed, size_t row,
                                        const uint8_t *vector) {
    add_row(sums, seed, row, vector, SECRET_BITS);
}

KPQC_NOINLINE void add_row_times_mask(row_sums *sums, const uint8_t *seed, size_t row,
                                      const uint8_t *vector) {
    add_row(sums, seed, row, vector, MASK_BITS);
}

KPQC_NOINLINE void invert_sums(row_sums *sums) {
    int32_t f[QUARTER];
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        read_quarter(f, &sums->quarters[quarter]);
        inverse_quarter(f, quarter);
        write_reduced(&sums->quarters[quarter], f);
    }
    kpqc_wipe(f, sizeof f);
    for (size_t i = 0; i < QUARTER; i++) {
        int32_t column[4];
        KPQC_UNROLL
        for (size_t k = 0; k < 4; k++) {
            column[k] = get_sum(&sums->quarters[k], i);
        }
        inverse_top_column(column);
        KPQC_UNROLL
        for (size_t k = 0; k < 4; k++) {
            set_sum(&sums->quarters[k], i, column[k]);
        }
    }
}

KPQC_NOINLINE void hash_high_parts(kpqc_sponge *hash, const row_sums *sums, const uint8_t *sig,
                                   size_t row) {
    int32_t w[QUARTER];
    uint8_t highs[QUARTER_BYTES(HIGH_BITS)];
    KPQC_ROLLED
    for (size_t quarter = 0; quarter < 4; quarter++) {
        read_quarter(w, &sums->quarters[quarter]);
        split_commitment(highs, w, QUARTER);
        if (sig != NULL) {
            use_hints(highs, w, sig, row, quarter * QUARTER, QUARTER);
        }
        kpqc_sponge_absorb(hash, highs, sizeof highs);
    }
    kpqc_wipe(w, sizeof w);
    kpqc_wipe(highs, sizeof highs);
}
