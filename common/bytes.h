// Little-endian words at any alignment.
#ifndef KPQC_BYTES_H
#define KPQC_BYTES_H

#include <stdint.h>

#include "compiler.h"

#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "only little-endian targets are supported"
#endif

// Each access is one instruction at every optimisation level, and never an LDRD or LDM, which
// fault on a Cortex-M4 when unaligned.
typedef uint16_t kpqc_unaligned16 __attribute__((aligned(1), may_alias));
typedef uint32_t kpqc_unaligned32 __attribute__((aligned(1), may_alias));
typedef uint64_t kpqc_unaligned64 __attribute__((aligned(1), may_alias));

KPQC_INLINE uint16_t kpqc_load16(const uint8_t *in) {
    return *(const kpqc_unaligned16 *)in;
}

KPQC_INLINE uint32_t kpqc_load32(const uint8_t *in) {
    return *(const kpqc_unaligned32 *)in;
}

KPQC_INLINE uint64_t kpqc_load64(const uint8_t *in) {
    return *(const kpqc_unaligned64 *)in;
}

KPQC_INLINE void kpqc_store16(uint8_t *out, uint16_t value) {
    *(kpqc_unaligned16 *)out = value;
}

KPQC_INLINE void kpqc_store32(uint8_t *out, uint32_t value) {
    *(kpqc_unaligned32 *)out = value;
}

KPQC_INLINE void kpqc_store64(uint8_t *out, uint64_t value) {
    *(kpqc_unaligned64 *)out = value;
}

#endif
