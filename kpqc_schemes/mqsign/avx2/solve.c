// The elimination of solve.c, on columns padded to whole vectors.
//
// Of the rows that a pivot's row would take in, only the last is added: the others are zero in the
// pivot's column, and leaving them out changes neither the verdict nor the solution.
#include "solve.h"

#include <string.h>

#include "ct.h"
#include "vector.h"

#define VECTORS ((O + 31) / 32)
#define BATCH 16 // columns whose factors are made together

typedef vector column[VECTORS];

// Two vectors of each column hold every row that can give the pivot.
typedef struct {
    size_t first;
    vector masks[2];
} taken_rows;

KPQC_INLINE vector row_numbers(size_t index) {
    const vector counting = _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908,
                                               0x1716151413121110, 0x1F1E1D1C1B1A1918);
    return counting | each_byte(32 * index);
}

// Row i, and the first row of its window that is not zero in this column.
KPQC_INLINE taken_rows choose_rows(const column pivot_column, size_t i) {
    const size_t first = VECTORS > 2 && i >= 32, shift = i - 32 * first;
    uint64_t zeros = 0;
    KPQC_UNROLL
    for (size_t v = 0; v < 2; v++) {
        const vector is_zero = _mm256_cmpeq_epi8(pivot_column[first + v], _mm256_setzero_si256());
        zeros |= (uint64_t)(uint32_t)_mm256_movemask_epi8(is_zero) << 32 * v;
    }
    // If there is none, this names the window's last row, and the pivot is zero.
    const uint64_t last = (uint64_t)1 << (window_end(i) - 1 - i);
    const vector chosen = each_byte(i + _tzcnt_u64(~zeros >> shift | last));
    taken_rows taken = {.first = first};
    KPQC_UNROLL
    for (size_t v = 0; v < 2; v++) {
        const vector rows = row_numbers(first + v);
        taken.masks[v] = _mm256_cmpeq_epi8(rows, chosen) | _mm256_cmpeq_epi8(rows, each_byte(i));
    }
    return taken;
}

KPQC_INLINE vector taken_entries(const column c, const taken_rows *taken) {
    return (c[taken->first] & taken->masks[0]) ^ (c[taken->first + 1] & taken->masks[1]);
}

// Interleaves two vectors in units of `bits`, and adds the halves of the result.
#define FOLD(bits, x, y) (_mm256_unpacklo_epi##bits(x, y) ^ _mm256_unpackhi_epi##bits(x, y))

// Byte a of both lanes is the sum of the taken entries of column a.
KPQC_INLINE vector pivot_row(const column *columns, const taken_rows *taken) {
    vector fours[4];
    KPQC_UNROLL
    for (size_t k = 0; k < 4; k++) {
        const column *c = columns + 4 * k;
        const vector front = FOLD(8, taken_entries(c[0], taken), taken_entries(c[1], taken));
        const vector back = FOLD(8, taken_entries(c[2], taken), taken_entries(c[3], taken));
        fours[k] = FOLD(16, front, back);
    }
    const vector front = FOLD(32, fours[0], fours[1]), back = FOLD(32, fours[2], fours[3]);
    return add_lanes(FOLD(64, front, back));
}

// The sum of all bytes, in each.
KPQC_INLINE vector add_across(vector x) {
    x ^= _mm256_alignr_epi8(x, x, 8);
    x ^= _mm256_alignr_epi8(x, x, 4);
    x ^= _mm256_alignr_epi8(x, x, 2);
    return add_lanes(x ^ _mm256_alignr_epi8(x, x, 1));
}

// Of an element that fills a vector. Every line of the table is read.
KPQC_INLINE vector invert(vector element) {
    const pair nibbles = nibbles_of(element);
    vector inverse = _mm256_setzero_si256();
    KPQC_UNROLL
    for (unsigned line = 0; line < 8; line++) {
        const vector highs =
            _mm256_setr_m128i(_mm_set1_epi8((char)(2 * line)), _mm_set1_epi8((char)(2 * line + 1)));
        inverse |=
            look_up(load(inverses[line]), nibbles.low) & _mm256_cmpeq_epi8(nibbles.high, highs);
    }
    return add_lanes(inverse);
}

// Returns a mask of ones if there is no pivot.
KPQC_INLINE vector eliminate(column *columns, factor *factors, size_t i) {
    const taken_rows taken = choose_rows(columns[i], i);
    const vector pivot = add_across(taken_entries(columns[i], &taken));
    const pair inverse = tables_for(invert(pivot));
    for (size_t a = i + 1; a <= O; a += BATCH) {
        make_16_factors(factors + a, pivot_row(columns + a, &taken));
    }

    vector is_row_i[VECTORS];
    pair multipliers[VECTORS];
    KPQC_UNROLL
    for (size_t v = 0; v < VECTORS; v++) {
        is_row_i[v] = _mm256_cmpeq_epi8(row_numbers(v), each_byte(i));
        const vector entries = (~is_row_i[v] & columns[i][v]) | (is_row_i[v] & each_byte(1));
        multipliers[v] = nibbles_of(multiply(inverse, nibbles_of(entries)));
    }
    for (size_t a = i + 1; a <= O; a++) {
        const pair tables = tables_of(factors + a);
        KPQC_UNROLL
        for (size_t v = 0; v < VECTORS; v++) {
            columns[a][v] =
                _mm256_andnot_si256(is_row_i[v], columns[a][v]) ^ multiply(tables, multipliers[v]);
        }
    }
    return _mm256_cmpeq_epi8(pivot, _mm256_setzero_si256());
}

bool mqsign_solve(uint8_t system[(O + 1) * O]) {
    struct {
        column columns[O + BATCH];
        factor factors[O + BATCH];
    } work;
    memset(work.columns, 0, sizeof work.columns);
    for (size_t a = 0; a <= O; a++) {
        memcpy(work.columns[a], system + a * O, O);
    }
    vector missing = _mm256_setzero_si256();
    for (size_t i = 0; i < O; i++) {
        missing |= eliminate(work.columns, work.factors, i);
    }
    memcpy(system + O * O, work.columns[O], O);
    kpqc_wipe(&work, sizeof work);
    int discarded = _mm256_movemask_epi8(missing);
    // A discarded try is independent of the one that is kept.
    KPQC_DECLASSIFY(&discarded, sizeof discarded);
    return !discarded;
}
