#include "message.h"

#include "ct.h"

#ifdef SMAUGT_TIMER

// TiMER sends each bit twice, 128 places apart.
#define SCALED_ONE 32767

// The distance from an encoded one, on a scale where the modulus is 2^16.
KPQC_INLINE uint32_t distance_from_one(uint16_t coefficient) {
    const int32_t offset = (uint16_t)(coefficient << (16 - SMAUGT_U_BITS)) - SCALED_ONE;
    const uint32_t is_negative = kpqc_ct_mask_negative(offset);
    return ((uint32_t)offset ^ is_negative) - is_negative;
}

KPQC_INLINE uint32_t decode_bit(const smaugt_coefficient *at) {
    const uint32_t distance = distance_from_one(at[0]) + distance_from_one(at[SMAUGT_N / 2]);
    return KPQC_CT_TOP_BIT(distance - SCALED_ONE);
}

#else

KPQC_INLINE uint32_t decode_bit(const smaugt_coefficient *at) {
    return (*at + (1u << (SMAUGT_U_BITS - 2))) >> (SMAUGT_U_BITS - 1) & 1;
}

#endif

void PORTABLE(encode_message)(smaugt_coefficient poly[SMAUGT_N],
                              const uint8_t message[SMAUGT_MESSAGE_BYTES]) {
    for (size_t byte = 0; byte < SMAUGT_N / 8; byte++) {
        const uint32_t bits = message[byte % SMAUGT_MESSAGE_BYTES];
        for (unsigned n = 0; n < 8; n++) {
            poly[8 * byte + n] = (uint16_t)(kpqc_ct_barrier(bits >> n & 1) * SMAUGT_ENCODED_ONE);
        }
    }
}

void smaugt_lift_v(smaugt_coefficient poly[SMAUGT_N], const uint8_t ct[SMAUGT_CT_BYTES]) {
    smaugt_unpack(poly, ct + SMAUGT_CT_V, SMAUGT_N, SMAUGT_V_BITS);
    for (size_t n = 0; n < SMAUGT_N; n++) {
        poly[n] = (uint16_t)(poly[n] << (SMAUGT_U_BITS - SMAUGT_V_BITS));
    }
}

void PORTABLE(decode_message)(uint8_t message[SMAUGT_MESSAGE_BYTES],
                              const smaugt_coefficient poly[SMAUGT_N]) {
    for (size_t byte = 0; byte < SMAUGT_MESSAGE_BYTES; byte++) {
        uint32_t bits = 0;
        for (unsigned n = 0; n < 8; n++) {
            bits |= kpqc_ct_barrier(decode_bit(poly + 8 * byte + n)) << n;
        }
        message[byte] = (uint8_t)bits;
    }
}
