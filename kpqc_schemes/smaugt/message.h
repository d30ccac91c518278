// Between messages and polynomials. Encoding and decoding are kernels.
#ifndef SMAUGT_MESSAGE_H
#define SMAUGT_MESSAGE_H

#include "kernels.h"

#define smaugt_lift_v KPQC_NAME(lift_v)

// The polynomial to which decryption adds u.s: v, scaled to the modulus of u. Out: [0, 2^U_BITS).
void smaugt_lift_v(smaugt_coefficient poly[SMAUGT_N], const uint8_t ct[SMAUGT_CT_BYTES]);

#endif
