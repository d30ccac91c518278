#include "gauss.h"

#include <string.h>

#include "ct.h"
#include "xof.h"

void gauss_start(gauss_stream *stream, const uint8_t seed[LONG_SEED_BYTES], unsigned number) {
    start_secret_stream(&stream->sponge, seed, number);
    kpqc_sponge_squeeze(&stream->sponge, stream->signs, sizeof stream->signs);
}

bool gauss_draw(gauss_stream *stream, uint64_t *magnitudes, size_t count, wide *squares) {
    bool unbroken = true;
    while (count > 0) {
        const size_t batch = smaller(count, GAUSS_BATCH);
        kpqc_sponge_squeeze(&stream->sponge, stream->candidates, batch * CANDIDATE_BYTES);
        gauss_search(stream->coarse, stream->candidates, batch);
        uint32_t accepted = UINT32_MAX;
        if (squares != NULL) {
            accepted = gauss_judge(squares, stream->coarse, stream->candidates, batch);
            // Rejected candidates are independent of the accepted ones.
            KPQC_DECLASSIFY(&accepted, sizeof accepted);
        }
        for (size_t i = 0; i < batch; i++) {
            if ((accepted >> i) & 1) {
                *magnitudes++ = candidate_magnitude(stream->candidates + i * CANDIDATE_BYTES,
                                                    stream->coarse[i]);
                count--;
            } else {
                unbroken = false;
            }
        }
    }
    return unbroken;
}

void gauss_finish(gauss_stream *stream, size_t index, wide *squares) {
    if (has_extra_sample(index)) {
        uint64_t dropped;
        gauss_draw(stream, &dropped, 1, squares);
        kpqc_wipe(&dropped, sizeof dropped);
    }
}

uint32_t draw_coins(gauss_stream *stream, const uint8_t seed[LONG_SEED_BYTES], unsigned number) {
    gauss_start(stream, seed, number);
    return stream->signs[0] & ALL_COINS;
}

uint32_t PORTABLE(draw_mask)(raw_mask *mask, mask_source *source) {
    gauss_stream stream;
    mask->squares = (wide){{0}};
    for (size_t index = 0; index < WIDTH; index++) {
        gauss_start(&stream, source->seed, source->next_stream++);
        memcpy(mask->signs[index], stream.signs, BITMAP_BYTES);
        gauss_draw(&stream, mask->magnitudes[index], N, &mask->squares);
        gauss_finish(&stream, index, &mask->squares);
    }
    const uint32_t coins = draw_coins(&stream, source->seed, source->next_stream);
    kpqc_wipe(&stream, sizeof stream);
    return coins;
}
