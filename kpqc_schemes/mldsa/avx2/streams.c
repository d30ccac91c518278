// Four-way Keccak. The matrix goes in rounds of five blocks, in which the last way may hash the
// public key in place of drawing an entry.
#include "fast/streams.h"

#include <string.h>

#include "bytes.h"
#include "sha3_x4.h"
#include "vector.h"

#define WAYS 4
#define HASH_WAY (WAYS - 1)
#define ENTRY_BLOCKS 5
#define ENTRY_BYTES (ENTRY_BLOCKS * KPQC_SHAKE128_RATE)

// Each way absorbs the seed and its own number.
KPQC_INLINE void start_ways(kpqc_keccak_x4 *state, unsigned rate, const uint8_t *seed,
                            size_t seed_bytes, __m256i numbers) {
    KPQC_UNROLL
    for (size_t lane = 0; lane < 25; lane++) {
        const uint64_t word = lane < seed_bytes / 8  ? kpqc_load64(seed + 8 * lane)
                              : lane == rate / 8 - 1 ? (uint64_t)1 << 63
                                                     : 0;
        store(state->lanes[lane], _mm256_set1_epi64x((int64_t)word));
    }
    store(state->lanes[seed_bytes / 8], numbers | _mm256_set1_epi64x(KPQC_SHAKE_SUFFIX << 16));
}

KPQC_INLINE void start_secret_ways(kpqc_keccak_x4 *state, const uint8_t *seed, size_t first) {
    const __m256i numbers =
        _mm256_add_epi64(_mm256_set1_epi64x((int64_t)first), _mm256_setr_epi64x(0, 1, 2, 3));
    start_ways(state, KPQC_SHAKE256_RATE, seed, LONG_SEED_BYTES, numbers);
}

// Writes `length` bytes of each way, `stride` bytes apart.
KPQC_INLINE void read_ways(uint8_t *out, size_t stride, const kpqc_keccak_x4 *state,
                           size_t length) {
    KPQC_UNROLL
    for (size_t lane = 0; lane + 4 <= length / 8; lane += 4) {
        KPQC_UNROLL
        for (size_t way = 0; way < WAYS; way += 2) {
            const __m256i even =
                load_halves(&state->lanes[lane][way], &state->lanes[lane + 2][way]);
            const __m256i odd =
                load_halves(&state->lanes[lane + 1][way], &state->lanes[lane + 3][way]);
            store(out + way * stride + 8 * lane, _mm256_unpacklo_epi64(even, odd));
            store(out + (way + 1) * stride + 8 * lane, _mm256_unpackhi_epi64(even, odd));
        }
    }
    for (size_t way = 0; way < WAYS && length % 32 != 0; way++) {
        kpqc_store64(out + way * stride + length - 8, state->lanes[length / 8 - 1][way]);
    }
}

// Eight draws, from 28 bytes.
KPQC_INLINE __m256i load_draws(const uint8_t *in) {
    const __m256i order = _mm256_broadcastsi128_si256(
        _mm_setr_epi8(0, 1, 2, -1, 3, 4, 5, -1, 6, 7, 8, -1, 9, 10, 11, -1));
    return _mm256_shuffle_epi8(load_halves(in, in + 12), order) & splat(DRAW_MASK);
}

// Draws seldom fail, so it takes 32 at a time, and after a failure takes them again one by one.
// Returns false if too many have failed for the bytes to last.
static bool keep_entry(poly *a, const uint8_t bytes[ENTRY_BYTES]) {
    const uint8_t *in = bytes;
    size_t failures = 0;
    for (int32_t *out = a->at; out < a->at + N; out += 4 * LANES, in += 12 * LANES) {
        __m256i most = _mm256_setzero_si256();
        KPQC_UNROLL
        for (size_t i = 0; i < 4; i++) {
            const __m256i draws = load_draws(in + 3 * LANES * i);
            store(out + LANES * i, draws);
            most = _mm256_max_epi32(most, draws);
        }
        if (signs(subtract(splat(Q - 1), most)) == 0) {
            continue;
        }
        for (size_t i = 0; i < 4 * LANES; i++) {
            while ((out[i] = (int32_t)(kpqc_load32(in + 3 * i) & DRAW_MASK)) >= Q) {
                in += 3;
                if (3 * (N + ++failures) + 4 > ENTRY_BYTES) {
                    return false;
                }
            }
        }
    }
    return true;
}

// The way is worth taking from an entry if it has enough to hash, or if no entry needs it.
KPQC_INLINE size_t blocks_to_hash(const backlog *waiting, size_t entries_left) {
    const size_t blocks = waiting->length / KPQC_SHAKE256_RATE;
    const bool is_free = entries_left % WAYS != 0;
    const bool repays_a_round = blocks >= 2 * ENTRY_BLOCKS - 1;
    if (blocks >= ENTRY_BLOCKS && (is_free || repays_a_round)) {
        return ENTRY_BLOCKS;
    }
    return entries_left < WAYS ? blocks : 0;
}

static void absorb_block(kpqc_keccak_x4 *state, backlog *waiting) {
    KPQC_UNROLL
    for (size_t lane = 0; lane < KPQC_SHAKE256_RATE / 8; lane++) {
        state->lanes[lane][HASH_WAY] ^= kpqc_load64(waiting->next + 8 * lane);
    }
    waiting->next += KPQC_SHAKE256_RATE;
    waiting->length -= KPQC_SHAKE256_RATE;
}

size_t draw_entries(poly *entries, const uint8_t seed[SEED_BYTES], size_t first, backlog *waiting) {
    const size_t left = ROWS * COLUMNS - first, blocks = blocks_to_hash(waiting, left);
    const size_t ways = blocks > 0 ? HASH_WAY : WAYS, count = left < ways ? left : ways;
    kpqc_keccak_x4 state;
    _Alignas(32) uint8_t bytes[WAYS][ENTRY_BYTES];
    // As in start_entry.
    KPQC_DECLASSIFY(seed, SEED_BYTES);
    start_ways(&state, KPQC_SHAKE128_RATE, seed, SEED_BYTES,
               _mm256_setr_epi64x(number_at_place(first), number_at_place(first + 1),
                                  number_at_place(first + 2), number_at_place(first + 3)));
    for (size_t lane = 0; lane < 25 && blocks > 0; lane++) {
        state.lanes[lane][HASH_WAY] = waiting->hash->lanes[lane];
    }
    KPQC_ROLLED
    for (size_t block = 0; block < ENTRY_BLOCKS; block++) {
        if (block < blocks) {
            absorb_block(&state, waiting);
        }
        kpqc_x4_permute(&state);
        read_ways(bytes[0] + block * KPQC_SHAKE128_RATE, ENTRY_BYTES, &state, KPQC_SHAKE128_RATE);
        for (size_t lane = 0; lane < 25 && block + 1 == blocks; lane++) {
            waiting->hash->lanes[lane] = state.lanes[lane][HASH_WAY];
        }
    }
    for (size_t way = 0; way < count; way++) {
        if (!keep_entry(&entries[way], bytes[way])) {
            PORTABLE(draw_entries)(&entries[way], seed, first + way, waiting);
        }
    }
    return count;
}

size_t draw_masks(packed_mask *masks, const uint8_t seed[LONG_SEED_BYTES], size_t first) {
    const size_t last = sizeof *masks / KPQC_SHAKE256_RATE * KPQC_SHAKE256_RATE;
    kpqc_keccak_x4 state;
    start_secret_ways(&state, seed, first);
    KPQC_ROLLED
    for (size_t done = 0; done < last; done += KPQC_SHAKE256_RATE) {
        kpqc_x4_permute(&state);
        read_ways((uint8_t *)masks + done, sizeof *masks, &state, KPQC_SHAKE256_RATE);
    }
    kpqc_x4_permute(&state);
    read_ways((uint8_t *)masks + last, sizeof *masks, &state, sizeof *masks - last);
    kpqc_x4_clear(&state);
    return WAYS;
}

// A polynomial of s1 or s2 while it is drawn. A block may be kept whole, beyond its end.
typedef struct {
    uint64_t pending;
    size_t bits;
    uint8_t bytes[POLY_BYTES(SECRET_BITS) + KPQC_SHAKE256_RATE + 8];
} secret_fields;

// Takes each group of four bits mod 5, where it is below 15.
KPQC_INLINE __m256i nibbles_mod_5(__m256i x) {
    const __m256i table =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0, 1, 2, 3, 4, 0));
    const __m256i nibble = _mm256_set1_epi8(15);
    return _mm256_shuffle_epi8(table, x & nibble) |
           _mm256_slli_epi16(_mm256_shuffle_epi8(table, _mm256_srli_epi16(x, 4) & nibble), 4);
}

// With up to 7 bits pending, a word has room for 16 fields of three bits or 8 of four.
KPQC_INLINE void keep_block(secret_fields *s, const uint64_t (*draws)[WAYS],
                            const uint64_t (*fields)[WAYS], size_t way) {
    const unsigned parts = ETA == 2 ? 1 : 2;
    uint64_t pending = s->pending;
    size_t bits = s->bits;
    for (size_t lane = 0; lane < KPQC_SHAKE256_RATE / 8; lane++) {
        uint64_t refused = refused_nibbles(draws[lane][way]);
        // As in draw_secret.
        KPQC_DECLASSIFY(&refused, sizeof refused);
        const uint64_t kept = (refused ^ 0x1111111111111111) * ((1 << SECRET_BITS) - 1);
        for (unsigned part = 0; part < parts; part++) {
            const uint64_t wanted = parts == 1 ? kept : kept & (uint64_t)UINT32_MAX << 32 * part;
            const size_t count = (size_t)_mm_popcnt_u64(wanted);
            pending |= _pext_u64(fields[lane][way], wanted) << bits % 8;
            kpqc_store64(s->bytes + bits / 8, pending);
            pending >>= (bits % 8 + count) & 56;
            bits += count;
        }
    }
    s->pending = pending;
    s->bits = bits;
}

void draw_secrets(uint8_t *packed, const uint8_t seed[LONG_SEED_BYTES]) {
    struct {
        kpqc_keccak_x4 state;
        uint64_t fields[KPQC_SHAKE256_RATE / 8][WAYS];
        secret_fields drawn[WAYS];
    } s;
    for (size_t first = 0; first < COLUMNS + ROWS; first += WAYS) {
        const size_t count = COLUMNS + ROWS - first < WAYS ? COLUMNS + ROWS - first : WAYS;
        start_secret_ways(&s.state, seed, first);
        for (size_t way = 0; way < count; way++) {
            s.drawn[way].pending = s.drawn[way].bits = 0;
        }
        for (size_t unfinished = count; unfinished > 0;) {
            kpqc_x4_permute(&s.state);
            for (size_t lane = 0; lane < KPQC_SHAKE256_RATE / 8; lane++) {
                const __m256i draws = load(s.state.lanes[lane]);
                store(s.fields[lane], ETA == 2 ? nibbles_mod_5(draws) : draws);
            }
            for (size_t way = 0; way < count; way++) {
                if (s.drawn[way].bits < N * SECRET_BITS) {
                    keep_block(&s.drawn[way], s.state.lanes, s.fields, way);
                    unfinished -= s.drawn[way].bits >= N * SECRET_BITS;
                }
            }
        }
        for (size_t way = 0; way < count; way++, packed += POLY_BYTES(SECRET_BITS)) {
            memcpy(packed, s.drawn[way].bytes, POLY_BYTES(SECRET_BITS));
        }
    }
    kpqc_wipe(&s, sizeof s);
}
