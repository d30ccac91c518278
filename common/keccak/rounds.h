// Keccak-f[1600] on any word: a lane, or a vector of lanes. Lane (x, y) is at index x + 5y.
// The includer first defines keccak_word and rotate_left(word, count).
#include "compiler.h"
#include "ct.h"
#include "generated/keccak_tables.h"

// `parity` holds the column parities of `in`, and is left holding those of `out`.
KPQC_INLINE void keccak_round(keccak_word *restrict out, const keccak_word *restrict in,
                              keccak_word *restrict parity, uint64_t constant) {
    keccak_word theta[5];
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    }
    KPQC_UNROLL
    for (unsigned y = 0; y < 5; y++) {
        keccak_word row[5];
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const unsigned column = (x + 3 * y) % 5; // pi moves lane (column, x) to (x, y)
            row[x] = rotate_left(in[column + 5 * x] ^ theta[column], keccak_rho[column + 5 * x]);
        }
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const uint64_t iota = x + y == 0 ? constant : 0;
            const keccak_word lane = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) ^ iota;
            out[x + 5 * y] = lane;
            parity[x] = y == 0 ? lane : parity[x] ^ lane;
        }
    }
}

KPQC_INLINE void keccak_rounds(keccak_word lanes[25]) {
    keccak_word other[25];
    keccak_word parity[5];
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
    }
    // The barriers keep both states in memory: compilers spill far more when left to choose. The
    // permutation can be run backwards, so the copy is as secret as the state and is cleared.
    for (unsigned round = 0; round < 24; round += 2) {
        keccak_round(other, lanes, parity, keccak_round_constants[round]);
        __asm__ volatile("" : : "r"(other) : "memory");
        keccak_round(lanes, other, parity, keccak_round_constants[round + 1]);
        __asm__ volatile("" : : : "memory");
    }
    kpqc_wipe(other, sizeof other);
}
