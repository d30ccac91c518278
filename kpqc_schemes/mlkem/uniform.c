// The portable sampler of the matrix. Its contract is in kernels.h.
#include "kernels.h"

size_t PORTABLE(sample_uniform)(int16_t *out, const uint8_t *bytes, size_t length) {
    int16_t *next = out;
    for (const uint8_t *in = bytes; in < bytes + length; in += 3) {
        const uint32_t both = in[0] | (uint32_t)in[1] << 8 | (uint32_t)in[2] << 16;
        const uint32_t low = both & 0xFFF, high = both >> 12;
        *next = (int16_t)low;
        next += low < Q;
        *next = (int16_t)high;
        next += high < Q;
    }
    return (size_t)(next - out);
}
