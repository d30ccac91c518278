// Keccak-f[1600] in portable C.
#include "compiler.h"
#include "keccak.h"

typedef uint64_t keccak_word;

KPQC_INLINE uint64_t rotate_left(uint64_t lane, unsigned count) {
    return lane << count | lane >> (-count & 63);
}

#include "rounds.h"

void kpqc_keccak_permute(uint64_t lanes[25]) {
    keccak_rounds(lanes);
}
