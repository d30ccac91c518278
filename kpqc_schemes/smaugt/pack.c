// The portable packing kernels. Each width gets a loop of its own, with constant shifts.
#include "kernels.h"

KPQC_INLINE void unpack(smaugt_coefficient *out, const uint8_t *in, size_t count, unsigned bits) {
    for (size_t n = 0; n < count; n += 8, in += bits) {
        smaugt_unpack8(out + n, in, bits);
    }
}

void PORTABLE(unpack)(smaugt_coefficient *out, const uint8_t *in, size_t count, unsigned bits) {
    if (bits == SMAUGT_Q_BITS) {
        unpack(out, in, count, SMAUGT_Q_BITS);
    } else if (bits == SMAUGT_U_BITS) {
        unpack(out, in, count, SMAUGT_U_BITS);
    } else {
        KPQC_ASSERT(bits == SMAUGT_V_BITS);
        unpack(out, in, count, SMAUGT_V_BITS);
    }
}

KPQC_INLINE void round_pack(uint8_t *out, const smaugt_coefficient *poly, unsigned bits) {
    for (size_t n = 0; n < SMAUGT_N; n += 8, out += bits) {
        smaugt_round_pack8(out, poly + n, bits, SMAUGT_Q_BITS - bits);
#if defined(KPQC_STREAMING) && !defined(__arm__)
        __asm__("" : "+r"(out)); // GCC would vectorise this loop, in 2 KB of stack
#endif
    }
}

void PORTABLE(round_pack)(uint8_t *out, const smaugt_coefficient poly[SMAUGT_N], unsigned bits) {
    if (bits == SMAUGT_Q_BITS) {
        round_pack(out, poly, SMAUGT_Q_BITS);
    } else if (bits == SMAUGT_U_BITS) {
        round_pack(out, poly, SMAUGT_U_BITS);
    } else {
        KPQC_ASSERT(bits == SMAUGT_V_BITS);
        round_pack(out, poly, SMAUGT_V_BITS);
    }
}
