// The threshold search for 32 candidates at once. An estimate leaves each of them one threshold to
// be compared with. As no address may depend on which, all 32 are fetched together, a bit at a
// time. A *slice* is a word with one bit of each candidate; so is a set of candidates.
#include <arm_acle.h>
#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "kernels.h"

#include "generated/m4_search_tables.h"

#define LANES 32
#define TAIL_BITS 83

__typeof__(gauss_search) gauss_scan;

// About -256 log2(tail / 2^83), for tail = 2^83 - 1 - u; linear within each octave.
KPQC_INLINE uint32_t depth_of(const uint8_t *u) {
    const uint32_t low = ~kpqc_load32(u), middle = ~kpqc_load32(u + 4), high = ~kpqc_load32(u + 8);
    // Windows on 2 tail + 1, 26 bits apart. The first with more than 6 bits counts.
    const uint32_t lower_windows[2] = {middle << 7 | low >> 25, low << 1 | 1};
    uint32_t window = high << 13 | middle >> 19, octaves = 2;
    for (size_t i = 0; i < 2; i++) {
        const uint32_t is_short = kpqc_ct_mask_negative((int32_t)(window >> 6) - 1);
        window = kpqc_ct_select(is_short, lower_windows[i], window);
        octaves += is_short & 26;
    }
    const uint32_t zeros = (uint32_t)__builtin_clz(window);
    return 256 * (octaves + zeros) - (window << zeros >> 23);
}

// The coarse part or one less, as generate/m4_search.py proves.
KPQC_INLINE uint8_t estimate(const uint8_t *u) {
    const uint32_t depths = depth_of(u) * 0x10001;
    int32_t sum = 0;
    KPQC_UNROLL
    for (size_t i = 0; i < sizeof estimate_knees / sizeof *estimate_knees; i++) {
        const uint32_t beyond = __uqsub16(depths, estimate_knees[i]);
        sum = __smlad((int16x2_t)beyond, (int16x2_t)estimate_bends[i], sum);
    }
    return (uint8_t)(sum >> 16);
}

// Bit i of slices[b] becomes bit b of bytes[i * stride].
KPQC_INLINE void slice(uint32_t *restrict slices, const uint8_t *bytes, size_t stride) {
    static const uint32_t lower_bits[3] = {0x55555555, 0x33333333, 0x0F0F0F0F};
    KPQC_UNROLL
    for (size_t i = 0; i < 8; i++) {
        const uint8_t *at = bytes + i * stride;
        slices[i] =
            at[0] | at[8 * stride] << 8 | at[16 * stride] << 16 | (uint32_t)at[24 * stride] << 24;
    }
    KPQC_UNROLL
    for (size_t level = 0; level < 3; level++) {
        const size_t step = 1u << level;
        KPQC_UNROLL
        for (size_t i = 0; i < 8; i++) {
            if (!(i & step)) {
                const uint32_t swap = ((slices[i] >> step) ^ slices[i + step]) & lower_bits[level];
                slices[i] ^= swap << step;
                slices[i + step] ^= swap;
            }
        }
    }
}

// sets[v] = the candidates in which the `bits` slices spell v.
static KPQC_NOINLINE void sort_by_value(uint32_t *sets, const uint32_t *slices, size_t bits) {
    sets[0] = UINT32_MAX;
    for (size_t known = 1; known < 1u << bits; known *= 2) {
        const uint32_t ones = *slices++;
        KPQC_ROLLED
        for (size_t i = 0; i < known; i++) {
            const uint32_t set = sets[i];
            sets[i] = set & ~ones;
            sets[known + i] = set & ones;
        }
    }
}

// unions[c] = the union of the sets whose bits are in c.
static KPQC_NOINLINE void unite(uint32_t unions[256], const uint32_t sets[8]) {
    const uint32_t a = sets[0], b = sets[1], c = sets[2];
    const uint32_t of_first_three[8] = {0, a, b, a | b, c, a | c, b | c, a | b | c};
    memcpy(unions, of_first_three, sizeof of_first_three);
    KPQC_ROLLED
    for (size_t next = 3; next < 8; next++) {
        const uint32_t set = sets[next];
        uint32_t *const added = unions + (1u << next);
        KPQC_ROLLED
        for (uint32_t *from = unions, *to = added; from < added; from += 8, to += 8) {
            KPQC_UNROLL
            for (size_t i = 0; i < 8; i++) {
                to[i] = from[i] | set;
            }
        }
    }
}

// A candidate's estimate is 8 times its group, plus its place.
typedef struct {
    uint32_t at_places[256]; // for each choice of places
    uint32_t in_group[32];
} candidate_sets;

// Slices one byte of the tails that the estimates name. `columns` has eight bytes for each of the
// first `groups` > 0 groups, the last group first; the other groups' tails are too short.
#define fetch_tails KPQC_NAME(fetch_tails_m4)
void fetch_tails(uint32_t slices[8], const candidate_sets *sets, const uint8_t *columns,
                 size_t groups);

void gauss_search(uint8_t *coarse, const uint8_t *candidates, size_t count) {
    if (count < LANES) {
        gauss_scan(coarse, candidates, count);
        return;
    }
    struct {
        candidate_sets sets;
        uint32_t at_place[8], slices[8], tails[8];
    } search;
    for (size_t i = 0; i < LANES; i++) {
        coarse[i] = estimate(candidates + i * CANDIDATE_BYTES);
    }
    slice(search.slices, coarse, 1);
    sort_by_value(search.at_place, search.slices, 3);
    // cppcheck-suppress uninitvar ; it is the output
    sort_by_value(search.sets.in_group, search.slices + 3, 5);
    unite(search.sets.at_places, search.at_place);

    // A threshold is below u if u and its tail add up to 2^83 or more.
    uint32_t carries = 0;
    const uint8_t *columns = tail_columns;
    KPQC_ROLLED
    for (size_t byte = 0; byte < sizeof groups_with_byte; byte++) {
        fetch_tails(search.tails, &search.sets, columns, groups_with_byte[byte]);
        columns += 8 * groups_with_byte[byte];
        slice(search.slices, candidates + byte, CANDIDATE_BYTES);
        for (size_t bit = 0; bit < smaller(8, TAIL_BITS - 8 * byte); bit++) {
            carries ^= (carries ^ search.slices[bit]) & (carries ^ search.tails[bit]);
        }
    }
    for (size_t i = 0; i < LANES; i++) {
        coarse[i] += (carries >> i) & 1;
    }
    kpqc_wipe(&search, sizeof search);
}
