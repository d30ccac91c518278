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
    memmove(s->lanes, s->lanes + count, s->held * sizeof *s->lanes);
}

// Appends the accepted candidates of a group while their streams want more. Returns the new counts.
KPQC_INLINE words keep_group(drawn_stream streams[WAYS], sampler *s, words counts, words wanted) {
    // Rejected candidates are independent of the accepted ones.
    KPQC_DECLASSIFY(s->group.accepted, sizeof s->group.accepted);
    for (size_t i = 0; i < GROUP; i++) {
        for (size_t way = 0; way < WAYS; way++) {
            streams[way].magnitudes[counts[way]] = s->group.magnitude[i][way];
        }
        const words kept = s->group.accepted[i] & where_below(counts, wanted);
        s->square_low += s->group.square_low[i] & kept;
        s->square_high += s->group.square_high[i] & kept;
        counts -= kept;
    }
    return counts;
}

static void draw_streams(drawn_stream streams[WAYS], const uint8_t *seed, unsigned first) {
    sampler s = {0};
    words counts = {0}, wanted = {0};
    start_secret_streams(&s.state, seed, first);
    squeeze_lanes(&s, SIGN_LANES);
    for (unsigned way = 0; way < WAYS; way++) {
        kpqc_x4_read(&s.state, way, 0, streams[way].signs, BITMAP_BYTES);
        wanted[way] = N + has_extra_sample((first + way) % WIDTH);
    }
    drop_lanes(&s, SIGN_LANES);
    while (_mm256_movemask_epi8((vector)where_below(counts, wanted)) != 0) {
        squeeze_lanes(&s, GROUP_LANES);
        judge_group(&s.group, s.lanes);
        counts = keep_group(streams, &s, counts, wanted);
        drop_lanes(&s, GROUP_LANES);
    }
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
    gauss_stream next;
    const uint32_t coins = draw_coins(&next, source->seed, source->next_stream);
    kpqc_wipe(&next, sizeof next);
    return coins;
}

// The six partial products are added in the order of their places: 0, 29, 32, 58, 61 and 90.
uint64_t scale_samples(int32_t *y, const uint64_t *magnitudes, uint32_t signs, size_t count,
                       const wide *scale) {
    const uint32_t *limb = scale->limb, mask = (1u << SCALE_LIMB_BITS) - 1;
    const words a = splat64(limb[0] & mask), b = splat64((limb[0] >> 29 | limb[1] << 3) & mask);
    const words c = splat64(limb[1] >> 26 | limb[2] << 6);
    words norm = {0};
    for (; count >= WAYS; count -= WAYS, y += WAYS, magnitudes += WAYS, signs >>= WAYS) {
        const words low = (words)load(magnitudes), high = low >> 32;
        words sum = times(low, a) + ((UINT64_C(1) << 59) + (UINT64_C(1) << 31));
        sum = (sum >> 29) + times(low, b);
        sum = (sum >> 3) + times(high, a);
        sum = (sum >> 26) + times(low, c);
        sum = (sum >> 3) + times(high, b);
        sum = (sum >> 29) + times(high, c);
        const words size = (sum + (UINT64_C(1) << 32)) >> 33;
        const words negative = (words)((splat64(signs) & (words){1, 2, 4, 8}) != 0);
        const vector packed = _mm256_permutevar8x32_epi32(
            (vector)((size ^ negative) - negative), _mm256_setr_epi32(0, 2, 4, 6, 0, 0, 0, 0));
        _mm_storeu_si128((__m128i *)y, _mm256_castsi256_si128(packed));
        norm += times(size, size);
    }
    const uint64_t rest =
        count > 0 ? scale_samples_portable(y, magnitudes, signs, count, scale) : 0;
    return norm[0] + norm[1] + norm[2] + norm[3] + rest;
}
