// The mask, four Gaussian streams at a time. Streams that one attempt leaves over start the next.
#include <string.h>

#include "avx2/candidates.h"
#include "avx2/streams.h"
#include "ct.h"
#include "gauss.h"

#define BLOCK_LANES (KPQC_SHAKE256_RATE / 8)
#define SIGN_LANES (BITMAP_BYTES / 8)
#define SCALE_LIMB_BITS 29

typedef struct {
    kpqc_keccak_x4 state;
    words lanes[GROUP_LANES + BLOCK_LANES]; // squeezed and not yet used
    size_t held;
    candidate_group group;
    words wanted, missing;         // samples of each stream
    words square_low, square_high; // 257 squares fit
} sampler;

KPQC_INLINE void squeeze_lanes(sampler *s, size_t wanted) {
    for (; s->held < wanted; s->held += BLOCK_LANES) {
        kpqc_x4_permute(&s->state);
        for (size_t i = 0; i < BLOCK_LANES; i++) {
            s->lanes[s->held + i] = (words)load(s->state.lanes[i]);
        }
    }
}

KPQC_INLINE void drop_lanes(sampler *s, size_t count) {
    s->held -= count;
    // Fewer than a block's lanes are left, and a fixed number is quicker to move.
    KPQC_UNROLL
    for (size_t i = 0; i < BLOCK_LANES - 1; i++) {
        s->lanes[i] = s->lanes[count + i];
    }
}

KPQC_INLINE uint64_t word_of(const words *four, size_t way) {
    return kpqc_load64((const uint8_t *)four + 8 * way);
}

// Appends the accepted ones among the group's first candidates, while their streams want more.
// Unless one of them `may_finish` within the group, that needs no test.
KPQC_INLINE void keep_group(drawn_stream streams[WAYS], sampler *s, size_t candidates,
                            bool may_finish) {
    candidate_group *group = &s->group;
    // Rejected candidates are independent of the accepted ones.
    KPQC_DECLASSIFY(group->accepted, candidates * sizeof *group->accepted);
    const words counts = s->wanted - s->missing;
    uint64_t count[WAYS] = {counts[0], counts[1], counts[2], counts[3]};
    words missing = s->missing, low = s->square_low, high = s->square_high;
    KPQC_ROLLED
    for (size_t i = 0; i < candidates; i++) {
        const words kept =
            group->accepted[i] & (may_finish ? where_below(splat64(0), missing) : ~splat64(0));
        if (may_finish) {
            group->accepted[i] = kept;
        }
        low += group->square_low[i] & kept;
        high += group->square_high[i] & kept;
        missing += kept;
        // Loads are cheaper than moves out of the vector registers.
        __asm__("" : "+m"(group->accepted[i]));
        KPQC_UNROLL
        for (size_t way = 0; way < WAYS; way++) {
            streams[way].magnitudes[count[way]] = word_of(&group->magnitude[i], way);
            count[way] = kpqc_ct_barrier64(count[way] - word_of(&group->accepted[i], way));
        }
    }
    s->missing = missing;
    s->square_low = low;
    s->square_high = high;
}

// How many candidates are sure to be needed, up to a group, and in whole lanes.
KPQC_INLINE size_t next_candidates(const sampler *s) {
    size_t most = 0;
    for (size_t way = 0; way < WAYS; way++) {
        most = s->missing[way] > most ? s->missing[way] : most;
    }
    return smaller((most + 3) / 4 * 4, GROUP);
}

static void draw_streams(drawn_stream streams[WAYS], const uint8_t *seed, unsigned first) {
    sampler s = {0};
    start_secret_streams(&s.state, seed, first);
    squeeze_lanes(&s, SIGN_LANES);
    for (unsigned way = 0; way < WAYS; way++) {
        kpqc_x4_read(&s.state, way, 0, streams[way].signs, BITMAP_BYTES);
        s.missing[way] = s.wanted[way] = N + has_extra_sample((first + way) % WIDTH);
    }
    drop_lanes(&s, SIGN_LANES);
    const unsigned rounding = round_upwards();
    for (size_t candidates = GROUP; candidates > 0; candidates = next_candidates(&s)) {
        squeeze_lanes(&s, LANES_OF(candidates));
        judge_group(&s.group, s.lanes);
        if (_mm256_movemask_epi8((vector)where_below(s.missing, splat64(GROUP))) == 0) {
            keep_group(streams, &s, GROUP, false);
        } else {
            keep_group(streams, &s, candidates, true);
        }
        drop_lanes(&s, LANES_OF(candidates));
    }
    _mm_setcsr(rounding);
    for (size_t way = 0; way < WAYS; way++) {
        const uint64_t high = s.square_high[way] + (s.square_low[way] >> SQUARE_LOW_BITS);
        const uint32_t low = (uint32_t)s.square_low[way] % (1u << SQUARE_LOW_BITS);
        streams[way].squares = (wide){{low | (uint32_t)high << SQUARE_LOW_BITS,
                                       (uint32_t)(high >> (32 - SQUARE_LOW_BITS)),
                                       (uint32_t)(high >> (64 - SQUARE_LOW_BITS))}};
    }
    kpqc_wipe(&s, sizeof s);
}

uint32_t draw_mask(raw_mask *mask, mask_source *source) {
    mask->squares = (wide){{0}};
    for (size_t index = 0; index < WIDTH; index++, source->next_stream++) {
        if (source->next_stream % WAYS == 0) {
            draw_streams(source->ahead, source->seed, source->next_stream);
        }
        const drawn_stream *stream = &source->ahead[source->next_stream % WAYS];
        memcpy(mask->magnitudes[index], stream->magnitudes, sizeof mask->magnitudes[index]);
        memcpy(mask->signs[index], stream->signs, BITMAP_BYTES);
        mask->squares = wide_add(mask->squares, stream->squares);
    }
    if (source->next_stream % WAYS != 0) {
        return source->ahead[source->next_stream % WAYS].signs[0] & ALL_COINS;
    }
    gauss_stream next;
    const uint32_t coins = draw_coins(&next, source->seed, source->next_stream);
    kpqc_wipe(&next, sizeof next);
    return coins;
}

// The six partial products are added in the order of their places: 0, 29, 32, 58, 61 and 90.
KPQC_INLINE words scale_four(const uint64_t *magnitudes, words a, words b, words c) {
    const words low = (words)load(magnitudes), high = low >> 32;
    words sum = times(low, a) + ((UINT64_C(1) << 59) + (UINT64_C(1) << 31));
    sum = (sum >> 29) + times(low, b);
    sum = (sum >> 3) + times(high, a);
    sum = (sum >> 26) + times(low, c);
    sum = (sum >> 3) + times(high, b);
    sum = (sum >> 29) + times(high, c);
    return (sum + (UINT64_C(1) << 32)) >> 33;
}

uint64_t scale_samples(int32_t *y, const uint64_t *magnitudes, uint32_t signs, size_t count,
                       const wide *scale) {
    const uint32_t *limb = scale->limb, mask = (1u << SCALE_LIMB_BITS) - 1;
    const words a = splat64(limb[0] & mask), b = splat64((limb[0] >> 29 | limb[1] << 3) & mask);
    const words c = splat64(limb[1] >> 26 | limb[2] << 6);
    const vector sign_bits = _mm256_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128);
    words norm = {0};
    for (; count >= 8; count -= 8, y += 8, magnitudes += 8, signs >>= 8) {
        const words first = scale_four(magnitudes, a, b, c);
        const words last = scale_four(magnitudes + 4, a, b, c);
        const vector sizes = _mm256_permutevar8x32_epi32((vector)(first | last << 32),
                                                         _mm256_setr_epi32(0, 2, 4, 6, 1, 3, 5, 7));
        const vector negative =
            _mm256_cmpeq_epi32(_mm256_set1_epi32((int)signs) & sign_bits, sign_bits);
        store(y, _mm256_sub_epi32(sizes ^ negative, negative));
        norm += times(first, first) + times(last, last);
    }
    const uint64_t rest =
        count > 0 ? PORTABLE(scale_samples)(y, magnitudes, signs, count, scale) : 0;
    return norm[0] + norm[1] + norm[2] + norm[3] + rest;
}
