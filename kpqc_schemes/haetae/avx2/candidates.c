#include "avx2/candidates.h"

#include "gauss.h"

#include "generated/avx2_threshold_tables.h"

// For loops that GCC, if it unrolled them, would reorder into long chains and spills.
#define ROLLED _Pragma("GCC unroll 1")

#define SEARCH_LEVELS 8
#define LOW_BITS(count) ((UINT64_C(1) << (count)) - 1)

// Eight bytes of a candidate, from `offset` on.
KPQC_INLINE words field(const words *lanes, size_t index, size_t offset) {
    const size_t lane = (index * CANDIDATE_BYTES + offset) / 8;
    const size_t shift = (index * CANDIDATE_BYTES + offset) % 8 * 8;
    return shift == 0 ? lanes[lane] : lanes[lane] >> shift | lanes[lane + 1] << (64 - shift);
}

// digits[i] = byte offset + i of all 32 candidates, minus 128. In each half of a vector, the
// candidates of two streams alternate.
KPQC_INLINE void gather_bytes(vector *digits, const words *lanes, size_t offset, uint64_t mask) {
    vector rounds[5][GROUP];
    KPQC_UNROLL
    for (size_t i = 0; i < GROUP; i++) {
        rounds[0][i] = (vector)(field(lanes, i, offset) & mask);
    }
    KPQC_UNROLL
    for (size_t round = 0; round < 4; round++) {
        const vector *in = rounds[round];
        KPQC_UNROLL
        for (size_t i = 0; i < GROUP / 2; i++) {
            rounds[round + 1][2 * i] = _mm256_unpacklo_epi8(in[i], in[i + GROUP / 2]);
            rounds[round + 1][2 * i + 1] = _mm256_unpackhi_epi8(in[i], in[i + GROUP / 2]);
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < smaller(8, U_BYTES - offset); i++) {
        digits[i] = rounds[4][i] ^ splat16(0x8080);
    }
}

// A binary search, a byte a candidate. Shuffles fetch the thresholds, so no address is secret.
KPQC_INLINE vector search(const vector digits[U_BYTES]) {
    const uint8_t *table = search_bytes;
    vector node = _mm256_setzero_si256();
    KPQC_UNROLL
    for (size_t level = 0; level < SEARCH_LEVELS; level++) {
        vector above = _mm256_setzero_si256();
        ROLLED
        for (size_t byte = 0; byte < U_BYTES; byte++) {
            vector threshold = _mm256_setzero_si256();
            KPQC_UNROLL
            for (size_t part = 0; part < search_parts[level]; part++, table += 16) {
                // A node of another part gets its top bit set, which fetches zero.
                const vector place =
                    _mm256_adds_epu8(node ^ _mm256_set1_epi8((char)(16 * part)), splat16(0x7070));
                threshold |= _mm256_shuffle_epi8(load_twice(table), place);
            }
            // Equal bytes keep the verdict of the lower ones, which is 0 or -1.
            above = _mm256_cmpgt_epi8(_mm256_subs_epi8(digits[byte], threshold), above);
        }
        node = _mm256_sub_epi8(_mm256_add_epi8(node, node), above);
    }
    return node;
}

// Squares coarse * 2^72 + fraction in limbs of 26, 26 and 28 bits.
KPQC_INLINE void expand(candidate_group *group, const words *lanes, size_t i, vector all_coarse) {
    const uint64_t pick = (~UINT64_C(0) << 8) + 2 * i;
    const words coarse =
        (words)_mm256_shuffle_epi8(all_coarse, (vector)(words){pick, pick + 1, pick, pick + 1});
    const words bottom = field(lanes, i, CANDIDATE_FRACTION);
    const words top = field(lanes, i, CANDIDATE_FRACTION + 1);
    group->magnitude[i] = (coarse << 56) + (((top >> 7) + 1) >> 1);

    const words a = bottom & LOW_BITS(26), b = (bottom >> 26) & LOW_BITS(26);
    const words c = top >> 44 | coarse << 20;
    words sum = (times(a, a) >> 26) + times(a + a, b);
    sum = (sum >> 26) + times(a + a, c) + times(b, b);
    sum = (sum >> 24) + times(b << 3, c);
    group->square_low[i] = sum & LOW_BITS(SQUARE_LOW_BITS);
    group->square_high[i] = (sum >> SQUARE_LOW_BITS) + times(c, c);

    const words exponent = (group->square_high[i] - (times(coarse, coarse) << 40) + 1) >> 1;
    group->exponent_low[i] = exponent & LOW_BITS(24);
    group->exponent_high[i] = exponent >> 24;
}

// negative_exp of gauss_kernels.c, with the exponent in limbs of 24 bits. Each step takes the whole
// group, to hide the multiplier's latency.
KPQC_INLINE void find_limits(candidate_group *group) {
    for (size_t i = 0; i < GROUP; i++) {
        group->limit[i] = splat64(exp_sizes[0]);
    }
    ROLLED
    for (size_t step = 1; step < EXP_TERMS; step++) {
        for (size_t i = 0; i < GROUP; i++) {
            const words size = group->limit[i];
            const words top = size >> 32 << 8;
            const words low = group->exponent_low[i], high = group->exponent_high[i];
            words sum = times(size, low) + (step % 2 ? LOW_BITS(48) : 0);
            sum = (sum >> 24) + times(size, high) + times(top, low);
            group->limit[i] = exp_sizes[step] - ((sum >> 24) + times(top, high));
        }
    }
}

void judge_group(candidate_group *group, const words lanes[GROUP_LANES]) {
    gather_bytes(group->digits, lanes, 0, UINT64_MAX);
    gather_bytes(group->digits + 8, lanes, 8, LOW_BITS(83 - 64));
    const vector coarse = search(group->digits);
    KPQC_UNROLL
    for (size_t i = 0; i < GROUP; i++) {
        expand(group, lanes, i, coarse);
    }
    find_limits(group);
    KPQC_UNROLL
    for (size_t i = 0; i < GROUP; i++) {
        const words coin = field(lanes, i, CANDIDATE_COIN);
        // Zero comes with either sign, so the coin's last bit drops it half of the time.
        const words dropped = (words)((group->magnitude[i] | (coin & 1)) == 0);
        group->accepted[i] = where_below(coin & (LOW_BITS(48) - 1), group->limit[i]) & ~dropped;
    }
}
