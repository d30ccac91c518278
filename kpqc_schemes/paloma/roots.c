// Let s_k be the monic polynomial whose roots are the elements below 2^k, and t_k = s_k / s_k(2^k).
// Both are linear over GF(2). A monic polynomial of degree T is s_(log T) plus a combination of
// products of the t_k (the basis of Lin, Chung and Han). Layer k of the transform replaces t_k by
// its value, which depends only on the bits of the point from k up.
//
// Each part of a word transforms its own coset of T consecutive elements.
#include "roots.h"

#include "generated/subspaces.h"
#include "kernels.h"

#define SLICES (PALOMA_T / 32)
#define LANE_LAYERS 5
#define GROUP_WORDS 8
#define GROUP_BITS (32 * GROUP_WORDS)
#define GROUPS (PALOMA_FIELD_SIZE / GROUP_BITS)

// A bit for each element of the field, in the order of paloma_monic.
typedef uint32_t bitmap[PALOMA_FIELD_SIZE / 32];

// A linear map at multiples of 64.
KPQC_INLINE word map(const uint16_t images[PALOMA_FIELD_BITS - 6], word elements) {
    word sum = word_of(0);
    KPQC_UNROLL
    for (unsigned b = 6; b < PALOMA_FIELD_BITS; b++) {
        sum ^= word_bit_mask(elements, b) & (uint32_t)images[b - 6];
    }
    return sum;
}

// low += t_layer high. `firsts` are the multiples of 64 below the points.
static KPQC_NOINLINE void add_twiddled(paloma_slice *low, const paloma_slice *high, unsigned layer,
                                       word firsts) {
    paloma_slice twiddle;
    const word common = map(twiddle_images[layer], firsts);
    KPQC_UNROLL
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        twiddle.bit[b] = word_bit_mask(common, b) ^ twiddle_lanes[layer][b];
        if (b % 4 == 3) {
            keep_order();
        }
    }
    paloma_multiply_add(low, high, &twiddle, low);
}

static KPQC_NOINLINE void add(paloma_slice *restrict sum, const paloma_slice *restrict term) {
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        sum->bit[b] ^= term->bit[b];
    }
}

// Trades a binary place of the lane's number for the choice between two slices, so that the layers
// within a part use every lane too. The sum that ends the layer before can be taken on the way.
KPQC_INLINE void exchange_lanes(paloma_slice pair[2], unsigned place, int add_first) {
    for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
        word low = pair[0].bit[b], high = add_first ? pair[1].bit[b] ^ low : pair[1].bit[b];
        word_exchange(&low, &high, 1u << place, lanes_without(place));
        pair[0].bit[b] = low;
        pair[1].bit[b] = high;
        keep_order();
    }
}

static KPQC_NOINLINE void add_and_exchange(paloma_slice pair[2], unsigned place) {
    exchange_lanes(pair, place, 1);
}

// From coefficients to the values on the cosets that start at `firsts`.
static void transform(paloma_slice work[SLICES], word firsts) {
    for (size_t i = 0; i + 2 < SLICES; i++) {
        add_twiddled(&work[i], &work[i + 2], 6, firsts);
        add(&work[i + 2], &work[i]);
    }
    for (uint32_t i = 0; i < SLICES; i += 2) {
        for (unsigned layer = LANE_LAYERS; layer > 0; layer--) {
            add_twiddled(&work[i], &work[i + 1], layer, firsts + 32 * i);
            add_and_exchange(&work[i], layer - 1);
        }
        add_twiddled(&work[i], &work[i + 1], 0, firsts + 32 * i);
        add(&work[i + 1], &work[i]);
    }
}

// From the values at the base points, where t_6 has no twiddle, to coefficients.
static KPQC_NOINLINE void untransform(paloma_slice work[SLICES]) {
    for (uint32_t i = 0; i < SLICES; i += 2) {
        for (unsigned layer = 0; layer <= LANE_LAYERS; layer++) {
            add(&work[i + 1], &work[i]);
            add_twiddled(&work[i], &work[i + 1], layer, word_of(32 * i));
            if (layer < LANE_LAYERS) {
                exchange_lanes(&work[i], layer, 0);
            }
        }
    }
    for (size_t i = 0; i + 2 < SLICES; i++) {
        add(&work[i + 2], &work[i]);
    }
}

static KPQC_NOINLINE void copy_to_every_part(paloma_slice work[SLICES], const paloma_monic *in) {
    for (size_t i = 0; i < SLICES; i++) {
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            work[i].bit[b] = word_of(in->at[i][b]);
        }
    }
}

// Marks the points where the values cancel the leading term, which is constant on a coset.
static KPQC_NOINLINE void mark_cosets(bitmap is_root, const paloma_slice work[SLICES],
                                      uint32_t coset) {
    const word leading = map(leading_images, word_counting(coset) * PALOMA_T);
    for (size_t i = 0; i < SLICES; i++) {
        word nonzero = word_of(0);
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            nonzero |= work[i].bit[b] ^ word_bit_mask(leading, b);
        }
        for (size_t part = 0; part < PALOMA_PARTS; part++) {
            is_root[(coset + part) * SLICES + i] = ~word_part(nonzero, part);
        }
    }
}

static KPQC_NOINLINE void mark_roots(bitmap is_root, paloma_monic *polynomial) {
    paloma_slice work[SLICES];
    copy_to_every_part(work, polynomial);
    untransform(work);
    for (size_t i = 0; i < SLICES; i++) {
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++) {
            polynomial->at[i][b] = work[i].part[b][0];
        }
    }
    for (uint32_t coset = 0; coset < PALOMA_FIELD_SIZE / PALOMA_T; coset += PALOMA_PARTS) {
        copy_to_every_part(work, polynomial);
        transform(work, word_counting(coset) * PALOMA_T);
        mark_cosets(is_root, work, coset);
    }
    kpqc_wipe(work, sizeof work);
}

KPQC_INLINE word count_ones(word w) {
    w -= w >> 1 & 0x55555555;
    w = (w & 0x33333333) + (w >> 2 & 0x33333333);
    w = (w + (w >> 4)) & 0x0F0F0F0F;
    w += w >> 8;
    return (w + (w >> 16)) & 63;
}

// One step of a binary search for the one of a given rank. Returns a mask of ones, and moves on by
// `width` bits, if it is not among the next `ones` ones.
KPQC_INLINE word skip(word *rank, word *place, word ones, uint32_t width) {
    const word beyond = ~word_negative(*rank - ones);
    *rank -= beyond & ones;
    *place += beyond & width;
    return beyond;
}

// Reads every group, for the one that starts at `place`.
static KPQC_NOINLINE void read_group(word group[GROUP_WORDS], const bitmap is_root, word place) {
    word sums[GROUP_WORDS] = {0};
    for (uint32_t first = 0; first < PALOMA_FIELD_SIZE; first += GROUP_BITS) {
        const word is_wanted = word_flag((place ^ first) - 1, 31);
        KPQC_UNROLL
        for (size_t i = 0; i < GROUP_WORDS; i++) {
            sums[i] = word_barrier(sums[i] + word_if(is_wanted, word_of(*is_root++)));
        }
    }
    KPQC_UNROLL
    for (size_t i = 0; i < GROUP_WORDS; i++) {
        group[i] = sums[i];
    }
}

// The place in the bitmap of the one that has `rank` ones before it.
static KPQC_NOINLINE word find_one(word group[GROUP_WORDS], const bitmap is_root,
                                   const uint8_t ones_in[GROUPS], word rank) {
    word place = word_of(0), rest = ~rank;
    KPQC_UNROLL
    for (size_t g = 0; g + 1 < GROUPS; g++) {
        rest += (uint32_t)ones_in[g];
        const word beyond = word_negative(rest);
        rank = word_barrier(rank - (beyond & (uint32_t)ones_in[g]));
        place = word_barrier(place - beyond);
    }
    place *= GROUP_BITS;
    read_group(group, is_root, place);
    KPQC_UNROLL
    for (uint32_t half = GROUP_WORDS / 2; half > 0; half /= 2) {
        word ones = word_of(0);
        for (size_t i = 0; i < half; i++) {
            ones += count_ones(group[i]);
        }
        const word beyond = skip(&rank, &place, ones, 32 * half);
        for (size_t i = 0; i < half; i++) {
            group[i] = word_select(beyond, group[half + i], group[i]);
        }
    }
    word bits = group[0];
    for (uint32_t half = 16; half > 0; half /= 2) {
        const word beyond = skip(&rank, &place, count_ones(bits & ((1u << half) - 1)), half);
        bits = word_select(beyond, bits >> half, bits);
    }
    return place;
}

// There are at most T <= 128 roots, so counts fit a byte.
static KPQC_NOINLINE uint32_t list_roots(uint16_t roots[PALOMA_T], const bitmap is_root) {
    uint8_t ones_in[GROUPS];
    word group[GROUP_WORDS];
    uint32_t total = 0;
    for (size_t g = 0; g < GROUPS; g++) {
        word ones = word_of(0);
        for (size_t i = 0; i < GROUP_WORDS; i += PALOMA_PARTS) {
            ones += count_ones(word_load(is_root + g * GROUP_WORDS + i));
        }
        uint32_t sum = 0;
        for (size_t part = 0; part < PALOMA_PARTS; part++) {
            sum += word_part(ones, part);
        }
        ones_in[g] = (uint8_t)sum;
        total += sum;
    }
    for (uint32_t rank = 0; rank < PALOMA_T; rank += PALOMA_PARTS) {
        const word places = find_one(group, is_root, ones_in, word_counting(rank));
        const word elements = (places & ~63u) | (places & 31) << 1 | (places >> 5 & 1);
        for (size_t part = 0; part < PALOMA_PARTS; part++) {
            roots[rank + part] = (uint16_t)word_part(elements, part);
        }
    }
    kpqc_wipe(ones_in, sizeof ones_in);
    kpqc_wipe(group, sizeof group);
    return ~kpqc_ct_mask_nonzero(total ^ PALOMA_T);
}

uint32_t paloma_find_roots(uint16_t roots[PALOMA_T], paloma_monic *polynomial) {
    bitmap is_root;
    mark_roots(is_root, polynomial);
    const uint32_t splits = list_roots(roots, is_root);
    kpqc_wipe(is_root, sizeof is_root);
    return splits;
}
