// Fields of 1 to 16 bits, least significant bit first, in runs of 16. With a constant `bits`, every
// shift in a run is a constant too.
#ifndef HAETAE_PACK_H
#define HAETAE_PACK_H

#include "bytes.h"
#include "poly.h"

#define FIELD_RUN 16

// Writes each value mod 2^bits. `count` is a multiple of FIELD_RUN.
KPQC_INLINE void pack_fields(uint8_t *out, const int16_t *values, size_t count, unsigned bits) {
    for (size_t first = 0; first < count; first += FIELD_RUN) {
        uint32_t pending = 0;
        KPQC_UNROLL
        for (unsigned i = 0; i < FIELD_RUN; i++) {
            const unsigned held = i * bits % 16;
            pending |= ((uint32_t)values[first + i] & ((1u << bits) - 1)) << held;
            if (held + bits >= 16) {
                kpqc_store16(out, (uint16_t)pending);
                out += 2;
                pending >>= 16;
            }
        }
    }
}

// Gives one run, each field as the bits of a uint16_t.
KPQC_INLINE void unpack_run(int16_t values[FIELD_RUN], const uint8_t *in, unsigned bits) {
    KPQC_UNROLL
    for (unsigned i = 0; i < FIELD_RUN; i++) {
        const uint8_t *at = in + i * bits / 16 * 2;
        const unsigned shift = i * bits % 16;
        const uint32_t window = shift + bits > 16 ? kpqc_load32(at) : kpqc_load16(at);
        values[i] = (int16_t)((window >> shift) & ((1u << bits) - 1));
    }
}

#endif
