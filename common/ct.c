#include "ct.h"

#include <string.h>

#include "bytes.h"

uint32_t kpqc_ct_mask_differ(const uint8_t *a, const uint8_t *b, size_t length) {
    uint32_t difference = 0;
    size_t i = 0;
    // The barrier rules out an early exit once every bit of the difference is set.
    for (; i + 4 <= length; i += 4) {
        difference = kpqc_ct_barrier(difference | (kpqc_load32(a + i) ^ kpqc_load32(b + i)));
    }
    for (; i < length; i++) {
        difference = kpqc_ct_barrier(difference | (uint32_t)(a[i] ^ b[i]));
    }
    return kpqc_ct_mask_nonzero(difference);
}

void kpqc_ct_copy_if(uint32_t mask, uint8_t *out, const uint8_t *in, size_t length) {
    for (size_t i = 0; i < length; i++) {
        out[i] = (uint8_t)kpqc_ct_select(mask, in[i], out[i]);
    }
}

void kpqc_wipe(void *secret, size_t length) {
    memset(secret, 0, length);
    __asm__ volatile("" : : "r"(secret) : "memory");
}
