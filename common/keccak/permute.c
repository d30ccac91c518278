// Keccak-f[1600] in portable C. Lane (x, y) is at index x + 5y.
#include "compiler.h"
#include "generated/keccak_tables.h"
#include "keccak.h"

KPQC_INLINE uint64_t rotate_left(uint64_t lane, unsigned count) {
    return lane << count | lane >> (-count & 63);
}

// `parity` holds the column parities of `in`, and is left holding those of `out`.
KPQC_INLINE void keccak_round(uint64_t *restrict out, const uint64_t *restrict in,
                              uint64_t *restrict parity, uint64_t constant) {
    uint64_t theta[5];
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    }
    KPQC_UNROLL
    for (unsigned y = 0; y < 5; y++) {
        uint64_t row[5];
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const unsigned column = (x + 3 * y) % 5; // pi moves lane (column, x) to (x, y)
            row[x] = rotate_left(in[column + 5 * x] ^ theta[column], keccak_rho[column + 5 * x]);
        }
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const uint64_t iota = x + y == 0 ? constant : 0;
            const uint64_t lane = row[x] ^ (~row[(x + 1) % 5] & row[(x + 2) % 5]) ^ iota;
            out[x + 5 * y] = lane;
            parity[x] = y == 0 ? lane : parity[x] ^ lane;
        }
    }
}

void kpqc_keccak_permute(uint64_t lanes[25]) {
    uint64_t other[25];
    uint64_t parity[5];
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
    kpqc_keccak_clear(other);
    __asm__ volatile("" : : "r"(other) : "memory");
}
