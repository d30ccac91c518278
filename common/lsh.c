#include "lsh.h"

#include <string.h>

#include "bytes.h" // refuses big-endian targets, where bytes could not be copied into words
#include "ct.h"
#include "hash_timer.h"

#define STEPS 28

static const uint64_t initial_words[16] = {
    0xadd50f3c7f07094e, 0xe3f3cee8f9418a4f, 0xb527ecde5b3d0ae9, 0x2ef6dec68076f501,
    0x8cb994cae5aca216, 0xfbb9eae4bba48cc7, 0x650a526174725fea, 0x1f9a61a73f8d8085,
    0xb6607378173b539b, 0x1bc99853b0c0b9ed, 0xdf727fc19b182d47, 0xdbef360cf893a457,
    0x4981f5e570147e80, 0xd00c4490ca7d3e30, 0x5d73940c0e4ae1ec, 0x894085e2edb2d819,
};

static const uint64_t first_constants[8] = {
    0x97884283c938982a, 0xba1fca93533e2355, 0xc519a2e87aeb1c03, 0x9a0fc95462af17b1,
    0xfc3dda8ab019a82b, 0x02825d079a895407, 0x79f2d0a7ee06a6f7, 0xd76d15eed9fdf5fe,
};

// Where each word goes after a step: the inverse of the standard's sigma.
static const uint8_t destination[16] = {9, 10, 8, 11, 1, 2, 0, 3, 12, 15, 14, 13, 4, 7, 6, 5};
static const uint8_t last_rotation[8] = {0, 16, 32, 48, 8, 24, 40, 56};

KPQC_INLINE uint64_t rotate(uint64_t word, unsigned count) {
    return word << count | word >> (-count & 63);
}

// Also advances the constants, which saves a table of 1,792 bytes.
KPQC_INLINE void step(uint64_t out[16], const uint64_t in[16], const uint64_t message[16],
                      uint64_t constants[8], unsigned alpha, unsigned beta) {
    KPQC_UNROLL
    for (unsigned i = 0; i < 8; i++) {
        const uint64_t right = in[i + 8] ^ message[i + 8];
        const uint64_t x = rotate((in[i] ^ message[i]) + right, alpha) ^ constants[i];
        const uint64_t y = rotate(x + right, beta);
        constants[i] += rotate(constants[i], 8);
        out[destination[i]] = x + y;
        out[destination[i + 8]] = rotate(y, last_rotation[i]);
    }
}

static KPQC_NOINLINE void even_step(uint64_t *out, const uint64_t *in, const uint64_t *message,
                                    uint64_t *constants) {
    step(out, in, message, constants, 23, 59);
}

static KPQC_NOINLINE void odd_step(uint64_t *out, const uint64_t *in, const uint64_t *message,
                                   uint64_t *constants) {
    step(out, in, message, constants, 7, 3);
}

// Replaces the older half of the schedule by the next one.
static KPQC_NOINLINE void expand(uint64_t older[16], const uint64_t newer[16]) {
    for (unsigned i = 0; i < 16; i += 8) {
        uint64_t *const w = older + i;
        const uint64_t w0 = w[0], w1 = w[1];
        w[0] = newer[i] + w[3];
        w[1] = newer[i + 1] + w[2];
        w[2] = newer[i + 2] + w0;
        w[3] = newer[i + 3] + w1;
        const uint64_t w7 = w[7];
        w[7] = newer[i + 7] + w[6];
        w[6] = newer[i + 6] + w[5];
        w[5] = newer[i + 5] + w[4];
        w[4] = newer[i + 4] + w7;
    }
}

static KPQC_NOINLINE void compress(kpqc_lsh512 *state) {
    uint64_t between[16], constants[8];
    memcpy(constants, first_constants, sizeof constants);
    for (unsigned i = 0; i < STEPS; i += 2) {
        even_step(between, state->words, state->block[0], constants);
        expand(state->block[0], state->block[1]);
        odd_step(state->words, between, state->block[1], constants);
        expand(state->block[1], state->block[0]);
    }
    for (unsigned i = 0; i < 16; i++) {
        state->words[i] ^= state->block[0][i];
    }
    state->filled = 0;
    kpqc_wipe(between, sizeof between);
}

void kpqc_lsh512_init(kpqc_lsh512 *state) {
    memcpy(state->words, initial_words, sizeof state->words);
    state->filled = 0;
}

void kpqc_lsh512_absorb(kpqc_lsh512 *state, const uint8_t *in, size_t length) {
    kpqc_hashing_begin();
    while (length > 0) {
        const size_t room = KPQC_LSH512_BLOCK_BYTES - state->filled;
        const size_t taken = length < room ? length : room;
        memcpy((uint8_t *)state->block + state->filled, in, taken);
        state->filled += taken;
        in += taken;
        length -= taken;
        if (taken == room) {
            compress(state);
        }
    }
    kpqc_hashing_end();
}

void kpqc_lsh512_finish(kpqc_lsh512 *state, uint8_t *out, size_t length) {
    KPQC_ASSERT(length <= KPQC_LSH512_DIGEST_BYTES);
    kpqc_hashing_begin();
    uint8_t *const padding = (uint8_t *)state->block + state->filled;
    memset(padding, 0, KPQC_LSH512_BLOCK_BYTES - state->filled);
    padding[0] = 0x80;
    compress(state);
    for (unsigned i = 0; i < 8; i++) {
        state->words[i] ^= state->words[i + 8];
    }
    memcpy(out, state->words, length);
    kpqc_wipe(state, sizeof *state);
    kpqc_hashing_end();
}
