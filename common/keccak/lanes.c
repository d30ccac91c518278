// Input and output for back ends that keep each lane as a plain 64-bit word.
#include <string.h>

#include "bytes.h"
#include "keccak.h"

void kpqc_keccak_clear(uint64_t lanes[25]) {
    memset(lanes, 0, 25 * sizeof *lanes);
}

void kpqc_keccak_xor_lanes(uint64_t *lanes, const uint8_t *in, size_t count) {
    for (size_t i = 0; i < count; i++) {
        lanes[i] ^= kpqc_load64(in + 8 * i);
    }
}

void kpqc_keccak_read_lanes(const uint64_t *lanes, uint8_t *out, size_t count) {
    for (size_t i = 0; i < count; i++) {
        kpqc_store64(out + 8 * i, lanes[i]);
    }
}

void kpqc_keccak_xor_part(uint64_t *lane, const uint8_t *in, size_t first, size_t length) {
    uint64_t word = 0;
    for (size_t i = length; i > 0; i--) {
        word = word << 8 | in[i - 1];
    }
    *lane ^= word << 8 * first;
}

void kpqc_keccak_read_part(const uint64_t *lane, uint8_t *out, size_t first, size_t length) {
    uint64_t word = *lane >> 8 * first;
    for (size_t i = 0; i < length; i++, word >>= 8) {
        out[i] = (uint8_t)word;
    }
}
