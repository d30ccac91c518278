// Between messages and polynomials.
#ifndef SMAUGT_MESSAGE_H
#define SMAUGT_MESSAGE_H

#include "kernels.h"

#define smaugt_encode_message KPQC_NAME(encode_message)
#define smaugt_lift_v KPQC_NAME(lift_v)
#define smaugt_decode_message KPQC_NAME(decode_message)

// The polynomial to which encryption adds b.r. Out: [0, 2^(Q_BITS - 1)].
void smaugt_encode_message(smaugt_coefficient poly[SMAUGT_N],
                           const uint8_t message[SMAUGT_MESSAGE_BYTES]);

// The polynomial to which decryption adds u.s: v, scaled to the modulus of u. Out: [0, 2^U_BITS).
void smaugt_lift_v(smaugt_coefficient poly[SMAUGT_N], const uint8_t ct[SMAUGT_CT_BYTES]);

// The message nearest to a polynomial modulo 2^U_BITS.
void smaugt_decode_message(uint8_t message[SMAUGT_MESSAGE_BYTES],
                           const smaugt_coefficient poly[SMAUGT_N]);

#endif
