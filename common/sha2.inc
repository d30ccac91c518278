// SHA-2 for one word size. sha2.c defines the macros that the last lines remove.
#define BLOCK_BYTES (16 * sizeof(WORD))

// The working variables stay in place, and their names a to h move round them.
#define V(name) v[((name) - i) & 7]

#ifndef HAS_COMPRESS
static void NAME(compress_one)(WORD words[8], const uint8_t *block) {
    enum { A, B, C, D, E, F, G, H };
    WORD w[16], v[8];
    memcpy(v, words, sizeof v);
    for (unsigned i = 0; i < 16; i++) {
        w[i] = LOAD(block + i * sizeof(WORD));
    }
    for (unsigned t = 0; t < ROUND_COUNT; t += 16) {
        KPQC_UNROLL
        for (unsigned i = 0; i < 16; i++) {
            const WORD choice = V(G) ^ (V(E) & (V(F) ^ V(G)));
            const WORD majority = V(B) ^ ((V(A) ^ V(B)) & (V(B) ^ V(C)));
            const WORD sum = V(H) + SIGMA_E(V(E)) + choice + CONSTANT(t + i) + w[i];
            V(D) += sum;
            V(H) = sum + SIGMA_A(V(A)) + majority;
        }
        if (t + 16 < ROUND_COUNT) {
            KPQC_UNROLL
            for (unsigned i = 0; i < 16; i++) {
                w[i] += SIGMA_15(w[(i + 1) & 15]) + w[(i + 9) & 15] + SIGMA_2(w[(i + 14) & 15]);
            }
        }
    }
    for (unsigned i = 0; i < 8; i++) {
        words[i] += v[i];
    }
}

KPQC_INLINE void NAME(compress)(WORD words[8], const uint8_t *in, size_t blocks) {
    for (size_t i = 0; i < blocks; i++) {
        NAME(compress_one)(words, in + i * BLOCK_BYTES);
    }
}
#endif

void NAME(init)(HASH *state, size_t digest_bytes) {
    for (unsigned i = 0; i < 8; i++) {
        state->words[i] = INITIAL(i, digest_bytes == sizeof state->words);
    }
    state->bytes = 0;
}

void NAME(blocks)(HASH *state, const uint8_t *in, size_t blocks) {
    kpqc_hashing_begin();
    NAME(compress)(state->words, in, blocks);
    state->bytes += blocks * BLOCK_BYTES;
    kpqc_hashing_end();
}

void NAME(finish)(HASH *state, uint8_t *out, size_t digest_bytes, const uint8_t *in,
                  size_t length) {
    const size_t rest = length % BLOCK_BYTES;
    NAME(blocks)(state, in, length / BLOCK_BYTES);

    kpqc_hashing_begin();
    uint8_t last[BLOCK_BYTES] = {0};
    if (rest > 0) {
        memcpy(last, in + length - rest, rest);
    }
    last[rest] = 0x80;
    if (rest >= BLOCK_BYTES - 2 * sizeof(WORD)) { // no room for the length
        NAME(compress)(state->words, last, 1);
        memset(last, 0, sizeof last);
    }
    kpqc_store64(last + BLOCK_BYTES - 8, __builtin_bswap64(8 * (state->bytes + rest)));
    NAME(compress)(state->words, last, 1);
    for (size_t i = 0; i < digest_bytes / sizeof(WORD); i++) {
        STORE(out + i * sizeof(WORD), state->words[i]);
    }
    kpqc_wipe(last, sizeof last);
    kpqc_wipe(state, sizeof *state);
    kpqc_hashing_end();
}

#undef BLOCK_BYTES
#undef V
#undef HASH
#undef NAME
#undef WORD
#undef ROUND_COUNT
#undef LOAD
#undef STORE
#undef INITIAL
#undef CONSTANT
#undef SIGMA_A
#undef SIGMA_E
#undef SIGMA_15
#undef SIGMA_2
#undef HAS_COMPRESS
