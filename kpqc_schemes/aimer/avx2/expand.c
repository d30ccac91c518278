// Seed trees and tapes, four hashes at a time. The trees of all repetitions grow together, height
// by height, so that the ways are full near the roots too.
#include <immintrin.h>
#include <string.h>

#include "hashes.h"
#include "kernels.h"
#include "sha3_x4.h"

#define RATE_LANES (AIMER_RATE / 8)
#define DIGEST_LANES (AIMER_DIGEST_BYTES / 8)
#define TAPE_LANES (AIMER_TAPE * GF_LIMBS)

// Up to four hashes that wait for their turn. Ways beyond `count` hash stale seeds, for nothing.
typedef struct {
    kpqc_keccak_x4 state;
    gf salt;
    unsigned count;
    const gf *seeds[4];
    uint64_t places[4];  // the repetition, and above it the node or the party
    uint8_t *digests[4]; // two children, or a commitment
    gf *tapes[4];
} queue;

KPQC_INLINE __m256i across(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    return _mm256_setr_epi64x((long long)a, (long long)b, (long long)c, (long long)d);
}

// The block is a prefix byte, the salt, two bytes of place, the seed and the padding.
KPQC_INLINE void start_hashes(queue *jobs, enum aimer_prefix prefix) {
    __m256i *lanes = (__m256i *)jobs->state.lanes;
    const gf *const *seeds = jobs->seeds;
    uint64_t salt_carry = prefix;
    KPQC_UNROLL
    for (size_t i = 0; i < GF_LIMBS; i++) {
        lanes[i] = _mm256_set1_epi64x((long long)(salt_carry | jobs->salt.limbs[i] << 8));
        salt_carry = jobs->salt.limbs[i] >> 56;
    }
    const __m256i places =
        across(jobs->places[0], jobs->places[1], jobs->places[2], jobs->places[3]);
    __m256i carry = _mm256_set1_epi64x((long long)salt_carry) | _mm256_slli_epi64(places, 8);
    KPQC_UNROLL
    for (size_t i = 0; i < GF_LIMBS; i++) {
        const __m256i limbs =
            across(seeds[0]->limbs[i], seeds[1]->limbs[i], seeds[2]->limbs[i], seeds[3]->limbs[i]);
        lanes[GF_LIMBS + i] = carry | _mm256_slli_epi64(limbs, 24);
        carry = _mm256_srli_epi64(limbs, 40);
    }
    lanes[2 * GF_LIMBS] = carry | _mm256_set1_epi64x(KPQC_SHAKE_SUFFIX << 24);
    KPQC_UNROLL
    for (size_t i = 2 * GF_LIMBS + 1; i < 25; i++) {
        lanes[i] = _mm256_set1_epi64x(i == RATE_LANES - 1 ? INT64_MIN : 0);
    }
}

KPQC_INLINE void run(queue *jobs, enum aimer_prefix prefix) {
    const size_t length = DIGEST_LANES + (prefix == AIMER_PREFIX_LEAF ? TAPE_LANES : 0);
    start_hashes(jobs, prefix);
    KPQC_UNROLL
    for (size_t first = 0; first < length; first += RATE_LANES) {
        kpqc_x4_permute(&jobs->state);
        for (size_t way = 0; way < jobs->count; way++) {
            uint8_t *digest = jobs->digests[way], *tape = (uint8_t *)jobs->tapes[way];
            KPQC_UNROLL
            for (size_t i = 0; i < RATE_LANES; i++) {
                const size_t lane = first + i;
                if (lane < DIGEST_LANES) {
                    kpqc_store64(digest + 8 * lane, jobs->state.lanes[i][way]);
                } else if (lane < length) {
                    kpqc_store64(tape + 8 * (lane - DIGEST_LANES), jobs->state.lanes[i][way]);
                }
            }
        }
    }
    jobs->count = 0;
}

// Hashes every known node at one height: the leaves, or the parents of the next height down.
KPQC_INLINE void hash_height(queue *jobs, aimer_repetition *repetitions, size_t count,
                             unsigned height, enum aimer_prefix prefix) {
    const unsigned first = AIMER_PARTIES >> height;
    for (aimer_repetition *each = repetitions; each != repetitions + count; each++) {
        const unsigned unknown = (AIMER_PARTIES + each->hidden) >> height;
        for (unsigned node = first; node < 2 * first; node++) {
            if (node == unknown) {
                continue;
            }
            const unsigned way = jobs->count++, index = node % AIMER_PARTIES;
            jobs->seeds[way] = &each->tree[node];
            jobs->places[way] = each->index | index << 8;
            if (prefix == AIMER_PREFIX_LEAF) {
                jobs->digests[way] = each->commitments[index];
                jobs->tapes[way] = each->tapes[index];
            } else {
                jobs->digests[way] = (uint8_t *)&each->tree[2 * node];
            }
            if (jobs->count == 4) {
                run(jobs, prefix);
            }
        }
    }
    if (jobs->count > 0) {
        run(jobs, prefix);
    }
}

void aimer_expand(aimer_repetition *repetitions, size_t count, const uint8_t salt[AIMER_BYTES]) {
    queue jobs = {.seeds = {&jobs.salt, &jobs.salt, &jobs.salt, &jobs.salt}};
    memcpy(&jobs.salt, salt, sizeof jobs.salt);
    for (unsigned height = AIMER_DEPTH; height > 0; height--) {
        hash_height(&jobs, repetitions, count, height, AIMER_PREFIX_NODE);
    }
    hash_height(&jobs, repetitions, count, 0, AIMER_PREFIX_LEAF);
    for (size_t r = 0; r < count; r++) {
        if (repetitions[r].hidden != AIMER_NOBODY) {
            memset(repetitions[r].tapes[repetitions[r].hidden], 0, sizeof repetitions[r].tapes[0]);
        }
    }
    kpqc_wipe(&jobs, sizeof jobs);
}
