#include "pack.h"

#include "bytes.h"

void pack_fields(uint8_t *out, const int16_t *values, size_t count, unsigned bits) {
    const uint32_t field = (1u << bits) - 1;
    uint32_t pending = 0;
    unsigned held = 0;
    for (size_t i = 0; i < count; i++) {
        pending |= ((uint32_t)values[i] & field) << held;
        held += bits;
        if (held >= 16) {
            kpqc_store16(out, (uint16_t)pending);
            out += 2;
            pending >>= 16;
            held -= 16;
        }
    }
    KPQC_ASSERT(held == 0);
}

void unpack_fields(int16_t *values, const uint8_t *in, size_t count, unsigned bits) {
    const uint32_t field = (1u << bits) - 1;
    uint32_t pending = 0;
    unsigned held = 0;
    for (size_t i = 0; i < count; i++) {
        if (held < bits) {
            pending |= (uint32_t)kpqc_load16(in) << held;
            in += 2;
            held += 16;
        }
        values[i] = (int16_t)(pending & field);
        pending >>= bits;
        held -= bits;
    }
    KPQC_ASSERT(held == 0);
}
