#include "maps.h"

#include <string.h>

#include "hashes.h"
#include "kernels.h"

#define CHUNK_BYTES (AIMER_CHUNK_ROWS * AIMER_BYTES)
#define OFFSETS_AT (AIMER_MAPS * AIMER_MAP_BYTES)

KPQC_NOINLINE void aimer_cache_maps(aimer_maps *maps, const uint8_t pk[AIMER_PK_BYTES],
                                    uint8_t *room, size_t room_bytes) {
    kpqc_sponge sponge;
    KPQC_ASSERT(room_bytes >= sizeof sponge + CHUNK_BYTES);
    size_t cached_bytes = AIMER_STREAM_BYTES;
    if (room_bytes < AIMER_STREAM_BYTES) {
        cached_bytes = 0;
        while (cached_bytes + CHUNK_BYTES + sizeof sponge <= room_bytes) {
            cached_bytes += CHUNK_BYTES;
        }
    }
    aimer_xof(&sponge, pk, AIMER_BYTES);
    kpqc_sponge_squeeze(&sponge, room, cached_bytes);
    if (cached_bytes < AIMER_STREAM_BYTES) {
        memcpy(room + cached_bytes, &sponge, sizeof sponge);
    }
    *maps = (aimer_maps){pk, room, cached_bytes};
}

void aimer_rewind(aimer_reader *reader, const aimer_maps *maps) {
    reader->maps = maps;
    reader->position = 0;
    if (maps->cached_bytes == 0) {
        aimer_xof(&reader->sponge, maps->pk, AIMER_BYTES);
    } else if (maps->cached_bytes < AIMER_STREAM_BYTES) {
        memcpy(&reader->sponge, maps->cache + maps->cached_bytes, sizeof reader->sponge);
    }
}

// Returns the next chunk, in the cache or in `buffer`.
KPQC_INLINE const uint8_t *read_chunk(aimer_reader *reader, uint8_t buffer[CHUNK_BYTES]) {
    const size_t position = reader->position;
    reader->position += CHUNK_BYTES;
    if (position < reader->maps->cached_bytes) {
        return reader->maps->cache + position;
    }
    kpqc_sponge_squeeze(&reader->sponge, buffer, CHUNK_BYTES);
    return buffer;
}

KPQC_NOINLINE void aimer_read_upper(aimer_reader *reader, gf *x, size_t stride, size_t count) {
    uint8_t buffer[CHUNK_BYTES];
    for (unsigned first = 0; first < AIMER_BITS; first += AIMER_CHUNK_ROWS) {
        aimer_upper_chunk(x, stride, count, read_chunk(reader, buffer), first);
    }
}

KPQC_NOINLINE void aimer_read_lower(aimer_reader *reader, gf *sum, const gf *x, size_t stride,
                                    size_t count) {
    uint8_t buffer[CHUNK_BYTES];
    for (unsigned first = 0; first < AIMER_BITS; first += AIMER_CHUNK_ROWS) {
        aimer_lower_chunk(sum, x, stride, count, read_chunk(reader, buffer), first);
    }
}

KPQC_NOINLINE void aimer_add_offsets(aimer_reader *reader, gf x[AIMER_MIXED]) {
    const size_t cached_bytes = reader->maps->cached_bytes;
    if (cached_bytes == AIMER_STREAM_BYTES) {
        gf_add_encoded(x, reader->maps->cache + OFFSETS_AT, AIMER_MIXED);
    } else {
        gf offsets[AIMER_MIXED];
        const size_t squeezed = reader->position > cached_bytes ? reader->position : cached_bytes;
        kpqc_sponge_skip(&reader->sponge, OFFSETS_AT - squeezed);
        aimer_squeeze(&reader->sponge, offsets, AIMER_MIXED);
        gf_add_all(x, offsets, AIMER_MIXED);
    }
    reader->position = AIMER_STREAM_BYTES;
}

void aimer_load_slots(gf slots[AIMER_SLOTS], const gf shares[AIMER_WITNESS]) {
    gf_clear(&slots[0]);
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        slots[m + 1] = shares[AIMER_MAP_SOURCE(m)];
    }
}

KPQC_NOINLINE void aimer_apply_maps(const aimer_maps *maps, gf *slots, size_t stride, size_t count,
                                    gf *last) {
    aimer_reader reader;
    aimer_rewind(&reader, maps);
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        aimer_read_upper(&reader, &slots[m + 1], stride, count);
    }
    aimer_rewind(&reader, maps);
    for (size_t m = 0; m < AIMER_MAPS; m++) {
        aimer_read_lower(&reader, &slots[AIMER_MAP_TARGET(m)], &slots[m + 1], stride, count);
        // This map's input is spent, and its slot can collect the next x.
        for (size_t i = 0; i < count; i++) {
            gf_clear(&slots[i * stride + m + 1]);
        }
    }
    if (last != NULL) {
        aimer_add_offsets(&reader, last);
    }
}

// All sums of the four rows of L from `first` on.
static void tabulate_lower(gf sums[16], const uint8_t *rows, size_t first) {
    gf_clear(&sums[0]);
    for (size_t i = 0; i < 4; i++) {
        const size_t k = first + i, span = (size_t)1 << i;
        const unsigned own = 1u << k % 8;
        gf row;
        memcpy(&row, rows + k * AIMER_BYTES, sizeof row);
        memset(&row, 0, k / 8);
        row.bytes[k / 8] = (uint8_t)((row.bytes[k / 8] | own) & ~(own - 1));
        for (size_t u = 0; u < span; u++) {
            sums[span + u] = row;
            gf_add(&sums[span + u], &sums[u]);
        }
    }
}

// Row k of the product is L(U(X^k)). All is public, so each byte of U(X^k) indexes tables.
void aimer_multiply_out(gf_matrix *restrict map, const uint8_t *restrict rows) {
    memset(map, 0, sizeof *map);
    for (size_t first = 0; first < AIMER_BITS; first += 8) {
        gf low[16], high[16];
        tabulate_lower(low, rows, first);
        tabulate_lower(high, rows, first + 4);
        for (size_t k = first; k < AIMER_BITS; k++) {
            unsigned bits = rows[k * AIMER_BYTES + first / 8];
            if (k < first + 8) {
                const unsigned own = 1u << k % 8;
                bits = (bits & (own - 1)) | own;
            }
            KPQC_UNROLL
            for (size_t w = 0; w < GF_WORDS; w++) {
                map->rows[k].words[w] ^= low[bits % 16].words[w] ^ high[bits / 16].words[w];
            }
        }
    }
}
