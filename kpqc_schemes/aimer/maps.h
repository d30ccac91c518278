// The linear layer, applied while XOF(iv) is read. That stream holds AIMER_BITS rows for each map,
// and then an offset for each S-box input. A map is L after U; U needs all its rows before L can
// use the first, so the rows are read twice. Whatever part is cached costs no hashing.
#ifndef AIMER_MAPS_H
#define AIMER_MAPS_H

#include "field.h"
#include "sha3.h"

#define AIMER_MAP_BYTES (AIMER_BITS * AIMER_BYTES)
#define AIMER_STREAM_BYTES (AIMER_MAPS * AIMER_MAP_BYTES + AIMER_MIXED * AIMER_BYTES)

// A party's room for the linear layer. Map m reads slot m + 1, and slot j ends up with x_j.
#define AIMER_SLOTS (AIMER_MAPS + 1)

// Which x map m adds to: in AIM3 the first maps have one each, and the others all share the last.
#define AIMER_MAP_TARGET(m) ((m) < AIMER_MIXED ? (m) : AIMER_MIXED - 1)
// Which element of a tape map m is applied to.
#define AIMER_MAP_SOURCE(m)                                                                        \
    ((m) + 1 < AIMER_MIXED ? AIMER_TAPE_P : AIMER_TAPE_T + (m) + 1 - AIMER_MIXED)

// Set `pk` alone for maps with no cache.
typedef struct {
    const uint8_t *pk;
    const uint8_t *cache; // the start of the stream; then, if that is not all, the sponge after it
    size_t cached_bytes;
} aimer_maps;

// A place in the stream. It may be copied, to read the same rows again.
typedef struct {
    kpqc_sponge sponge;
    const aimer_maps *maps;
    size_t position;
} aimer_reader;

#define aimer_cache_maps KPQC_NAME(aimer_cache_maps)
#define aimer_rewind KPQC_NAME(aimer_rewind)
#define aimer_read_upper KPQC_NAME(aimer_read_upper)
#define aimer_read_lower KPQC_NAME(aimer_read_lower)
#define aimer_add_offsets KPQC_NAME(aimer_add_offsets)
#define aimer_load_slots KPQC_NAME(aimer_load_slots)
#define aimer_apply_maps KPQC_NAME(aimer_apply_maps)
#define aimer_multiply_out KPQC_NAME(aimer_multiply_out)

// Caches as much as fits in `room`, which is larger than a sponge and a chunk of rows together.
void aimer_cache_maps(aimer_maps *maps, const uint8_t pk[AIMER_PK_BYTES], uint8_t *room,
                      size_t room_bytes);

void aimer_rewind(aimer_reader *reader, const aimer_maps *maps);
// Each reads one map, for `count` elements that lie `stride` apart: x = U(x), or sum += L(x).
void aimer_read_upper(aimer_reader *reader, gf *x, size_t stride, size_t count);
void aimer_read_lower(aimer_reader *reader, gf *sum, const gf *x, size_t stride, size_t count);
// Skips any maps that are left, and adds the offsets to x.
void aimer_add_offsets(aimer_reader *reader, gf x[AIMER_MIXED]);

void aimer_load_slots(gf slots[AIMER_SLOTS], const gf shares[AIMER_WITNESS]);
// Applies every map to the slots of `count` parties, which start `stride` elements apart. Only the
// last party takes the offsets: they are added to the x at `last`, unless that is NULL.
void aimer_apply_maps(const aimer_maps *maps, gf *slots, size_t stride, size_t count, gf *last);

// The matrix of the map whose rows are at `rows`, for those who have room to keep it.
void aimer_multiply_out(gf_matrix *restrict map, const uint8_t *restrict rows);

#endif
