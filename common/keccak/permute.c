// Keccak-f[1600] in portable C. Lane (x, y) is at index x + 5y.
//
// Plain x86-64 has no and-not. Six lanes are held complemented between rounds, the choice of the
// Keccak team's "lane complementing", so that De Morgan's laws leave 6 of chi's 25 complements.
// Once the loops are unrolled, every `flip` is a constant.
#include "compiler.h"
#include "generated/keccak_tables.h"
#include "keccak.h"

#if defined(__thumb__) && __ARM_ARCH_ISA_THUMB == 1
#include "permute_thumb1.h"
#else

#define COMPLEMENTED (1u << 1 | 1u << 2 | 1u << 8 | 1u << 12 | 1u << 17 | 1u << 20)

KPQC_INLINE uint64_t rotate_left(uint64_t lane, unsigned count) {
    return lane << count | lane >> (-count & 63);
}

// What is held is the lane xor this.
KPQC_INLINE uint64_t lane_flip(unsigned index) {
    return 0 - (uint64_t)(COMPLEMENTED >> index & 1);
}

KPQC_INLINE uint64_t column_flip(unsigned x) {
    return lane_flip(x) ^ lane_flip(x + 5) ^ lane_flip(x + 10) ^ lane_flip(x + 15) ^
           lane_flip(x + 20);
}

// Lane x of a row after chi, xor `out_flip`. Lane i of the row is row[i] ^ flips[i].
KPQC_INLINE uint64_t chi(const uint64_t row[5], const uint64_t flips[5], unsigned x,
                         uint64_t out_flip) {
    const uint64_t next = row[(x + 1) % 5] ^ flips[(x + 1) % 5];
    const uint64_t after = row[(x + 2) % 5] ^ flips[(x + 2) % 5];
    return row[x] ^ (flips[x] == out_flip ? ~next & after : next | ~after);
}

// `parity` holds the column parities of `in`, and is left holding those of `out`. The barriers keep
// both states in memory and the rows in order: compilers spill far more when left to choose.
KPQC_INLINE void keccak_round(uint64_t *restrict out, const uint64_t *restrict in,
                              uint64_t *restrict parity, uint64_t constant) {
    uint64_t theta[5];
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        theta[x] = parity[(x + 4) % 5] ^ rotate_left(parity[(x + 1) % 5], 1);
    }
    KPQC_UNROLL
    for (unsigned y = 0; y < 5; y++) {
        uint64_t row[5], flips[5];
        __asm__ volatile("" : : : "memory");
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const unsigned column = (x + 3 * y) % 5, from = column + 5 * x; // by pi
            row[x] = rotate_left(in[from] ^ theta[column], keccak_rho[from]);
            flips[x] =
                lane_flip(from) ^ column_flip((column + 4) % 5) ^ column_flip((column + 1) % 5);
        }
        KPQC_UNROLL
        for (unsigned x = 0; x < 5; x++) {
            const uint64_t iota = x + y == 0 ? constant : 0;
            const uint64_t lane = chi(row, flips, x, lane_flip(x + 5 * y)) ^ iota;
            out[x + 5 * y] = lane;
            parity[x] = y == 0 ? lane : parity[x] ^ lane;
            __asm__ volatile("" : "+r"(parity[x]));
        }
    }
}

KPQC_INLINE void flip_lanes(uint64_t lanes[25]) {
    KPQC_UNROLL
    for (unsigned i = 0; i < 25; i++) {
        lanes[i] ^= lane_flip(i);
    }
}

void kpqc_keccak_permute(uint64_t lanes[25]) {
    uint64_t other[25];
    uint64_t parity[5];
    flip_lanes(lanes);
    KPQC_UNROLL
    for (unsigned x = 0; x < 5; x++) {
        parity[x] = lanes[x] ^ lanes[x + 5] ^ lanes[x + 10] ^ lanes[x + 15] ^ lanes[x + 20];
    }
    for (unsigned round = 0; round < 24; round += 2) {
        keccak_round(other, lanes, parity, keccak_round_constants[round]);
        __asm__ volatile("" : : "r"(other) : "memory");
        keccak_round(lanes, other, parity, keccak_round_constants[round + 1]);
        __asm__ volatile("" : : : "memory");
    }
    flip_lanes(lanes);
    // The permutation can be run backwards, so the copy is as secret as the state.
    kpqc_keccak_clear(other);
    __asm__ volatile("" : : "r"(other) : "memory");
}

#endif
