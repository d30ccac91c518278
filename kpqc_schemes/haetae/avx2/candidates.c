#include "avx2/candidates.h"

#include "gauss.h"

#include "generated/avx2_threshold_tables.h"

#define SEARCH_LEVELS 8
#define LOW_BITS(count) ((UINT64_C(1) << (count)) - 1)

// Eight bytes of a candidate, from `offset` on.
KPQC_INLINE words field(const words *lanes, size_t index, size_t offset) {
    const size_t lane = (index * CANDIDATE_BYTES + offset) / 8;
    const size_t shift = (index * CANDIDATE_BYTES + offset) % 8 * 8;
    return shift == 0 ? lanes[lane] : lanes[lane] >> shift | lanes[lane + 1] << (64 - shift);
}

// digits[i] = byte offset + i of a row's 32 candidates, minus 128. In each half of a vector, the
// candidates of two streams alternate.
KPQC_INLINE void gather_bytes(vector *digits, const words *lanes, size_t offset, uint64_t mask) {
    vector rounds[5][ROW];
    KPQC_UNROLL
    for (size_t i = 0; i < ROW; i++) {
        rounds[0][i] = (vector)(field(lanes, i, offset) & mask);
    }
    KPQC_UNROLL
    for (size_t round = 0; round < 4; round++) {
        const vector *in = rounds[round];
        KPQC_UNROLL
        for (size_t i = 0; i < ROW / 2; i++) {
            rounds[round + 1][2 * i] = _mm256_unpacklo_epi8(in[i], in[i + ROW / 2]);
            rounds[round + 1][2 * i + 1] = _mm256_unpackhi_epi8(in[i], in[i + ROW / 2]);
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < smaller(8, U_BYTES - offset); i++) {
        digits[i] = rounds[4][i] ^ splat16(0x8080);
    }
}

// Byte n of the result is entry nodes[n] of a table with `parts` times 16 entries.
KPQC_INLINE vector look_up(const uint8_t *table, size_t parts, vector nodes) {
    vector entries = _mm256_setzero_si256();
    KPQC_UNROLL
    for (size_t part = 0; part < parts; part++) {
        // A node of another part gets its top bit set, which fetches zero.
        const vector place =
            _mm256_adds_epu8(nodes ^ _mm256_set1_epi8((char)(16 * part)), splat16(0x7070));
        entries |= _mm256_shuffle_epi8(load_twice(table + 16 * part), parts > 1 ? place : nodes);
    }
    return entries;
}

// A binary search, a byte a candidate. Shuffles fetch the thresholds, so no address is secret. The
// rows go side by side, as each comparison waits for the last.
KPQC_INLINE void search(candidate_group *group) {
    _Static_assert(GROUP_ROWS == 2, "`reaches` starts as ones in each row");
    const uint8_t *table = search_bytes;
    vector node[GROUP_ROWS] = {0};
    KPQC_UNROLL
    for (size_t level = 0; level < SEARCH_LEVELS; level++) {
        vector reaches[GROUP_ROWS] = {splat16(0xFFFF), splat16(0xFFFF)}; // threshold >= u
        KPQC_ROLLED
        for (size_t byte = 0; byte < U_BYTES; byte++, table += 16 * search_parts[level]) {
            KPQC_UNROLL
            for (size_t row = 0; row < GROUP_ROWS; row++) {
                const vector threshold = look_up(table, search_parts[level], node[row]);
                // Equal bytes keep the verdict of the lower ones, which is 0 or -1.
                reaches[row] = _mm256_cmpgt_epi8(
                    _mm256_subs_epi8(threshold, group->digits[row][byte]), reaches[row]);
            }
        }
        KPQC_UNROLL
        for (size_t row = 0; row < GROUP_ROWS; row++) {
            node[row] = _mm256_add_epi8(_mm256_add_epi8(node[row], node[row]) | splat16(0x0101),
                                        reaches[row]);
        }
    }
    KPQC_UNROLL
    for (size_t row = 0; row < GROUP_ROWS; row++) {
        group->coarse[row] = node[row];
    }
}

// Squares coarse * 2^72 + fraction in limbs of 26, 26 and 28 bits.
KPQC_INLINE void expand(candidate_group *group, const words *lanes, size_t row, size_t i) {
    const uint64_t pick = (~UINT64_C(0) << 8) + 2 * i;
    const words coarse = (words)_mm256_shuffle_epi8(
        group->coarse[row], (vector)(words){pick, pick + 1, pick, pick + 1});
    const words bottom = field(lanes, i, CANDIDATE_FRACTION);
    const words top = field(lanes, i, CANDIDATE_FRACTION + 1);
    group->magnitude[ROW * row + i] = (coarse << 56) + (((top >> 7) + 1) >> 1);

    const words a = bottom & LOW_BITS(26), b = (bottom >> 26) & LOW_BITS(26);
    const words c = top >> 44 | coarse << 20;
    words sum = (times(a, a) >> 26) + times(a + a, b);
    sum = (sum >> 26) + times(a + a, c) + times(b, b);
    sum = (sum >> 24) + times(b << 3, c);
    group->square_low[ROW * row + i] = sum & LOW_BITS(SQUARE_LOW_BITS);
    const words high = (sum >> SQUARE_LOW_BITS) + times(c, c);
    group->square_high[ROW * row + i] = high;

    // The last bit of a double from 16 to 32 is worth 2^-48.
    const words exponent = (high - (times(coarse, coarse) << 40) + 1) >> 1;
    const __m256d sixteen = _mm256_set1_pd(16);
    group->exponent[i] = (__m256d)(exponent | (words)sixteen) - sixteen;
}

// From 2^52 to 2^53 the doubles are the whole numbers, so adding this rounds to one.
#define WHOLE 0x1.8p52

// Returns WHOLE + ceil((sum - WHOLE) * x) + the coefficient in `term`. Rounding the product up
// takes it past no whole number, so this is exact. No value is subnormal, which alone could vary
// the time. As assembly, it cannot be rearranged or moved past round_upwards.
//
// Valgrind rounds to nearest instead, which changes one verdict in about 2^47.
KPQC_INLINE __m256d horner_step(__m256d sum, __m256d x, __m256d term) {
    __asm__ volatile("vsubpd %3, %0, %0; vmulpd %1, %0, %0; vaddpd %2, %0, %0"
                     : "+&x"(sum)
                     : "x"(x), "x"(term), "x"(_mm256_set1_pd(WHOLE)));
    return sum;
}

// negative_exp of gauss_kernels.c, with signs. Each step takes the whole row, to hide its latency.
KPQC_INLINE void find_limits(words limits[ROW], const __m256d exponents[ROW]) {
    __m256d sums[ROW];
    KPQC_UNROLL
    for (size_t step = 0; step < EXP_TERMS; step++) {
        const __m256d term = _mm256_set1_pd(WHOLE + (step % 2 ? -1 : 1) * (double)exp_sizes[step]);
        KPQC_UNROLL
        for (size_t i = 0; i < ROW; i++) {
            sums[i] = step == 0 ? term : horner_step(sums[i], exponents[i], term);
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < ROW; i++) {
        limits[i] = (words)sums[i] - (words)_mm256_set1_pd(WHOLE);
    }
}

static KPQC_NOINLINE void judge_row(candidate_group *group, const words *lanes, size_t row) {
    words limits[ROW];
    KPQC_UNROLL
    for (size_t i = 0; i < ROW; i++) {
        expand(group, lanes, row, i);
    }
    find_limits(limits, group->exponent);
    KPQC_UNROLL
    for (size_t i = 0; i < ROW; i++) {
        const words coin = field(lanes, i, CANDIDATE_COIN);
        // Zero comes with either sign, so the coin's last bit drops it half of the time.
        const words dropped = (words)((group->magnitude[ROW * row + i] | (coin & 1)) == 0);
        group->accepted[ROW * row + i] =
            where_below(coin & (LOW_BITS(48) - 1), limits[i]) & ~dropped;
    }
}

void judge_group(candidate_group *group, const words lanes[GROUP_LANES]) {
    KPQC_ROLLED
    for (size_t row = 0; row < GROUP_ROWS; row++) {
        const words *own = lanes + row * LANES_OF(ROW);
        gather_bytes(group->digits[row], own, 0, UINT64_MAX);
        gather_bytes(group->digits[row] + 8, own, 8, LOW_BITS(83 - 64));
    }
    search(group);
    KPQC_ROLLED
    for (size_t row = 0; row < GROUP_ROWS; row++) {
        judge_row(group, lanes + row * LANES_OF(ROW), row);
    }
}
