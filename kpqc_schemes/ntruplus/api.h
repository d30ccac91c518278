// NTRU+, a key encapsulation mechanism. Each function returns 0 on success and 1 on failure, and
// after a failure its outputs are all zero.
//
// Rejection is explicit: decapsulation fails on a ciphertext that encapsulation would not have
// made. A key or ciphertext that holds a 12-bit value of 3457 or more is refused too.
//
// pk, sk, ct and ss serve as scratch space while they are outputs, and hold secrets until the call
// returns. Do not let them overlap an input, or lie where others can read them meanwhile.
#ifndef NTRUPLUS_API_H
#define NTRUPLUS_API_H

#if NTRUPLUS_N == 768
#define CRYPTO_ALGNAME "NTRU+768"
#elif NTRUPLUS_N == 864
#define CRYPTO_ALGNAME "NTRU+864"
#elif NTRUPLUS_N == 1152
#define CRYPTO_ALGNAME "NTRU+1152"
#else
#error "NTRUPLUS_N must be 768, 864 or 1152"
#endif

#define CRYPTO_PUBLICKEYBYTES (3 * NTRUPLUS_N / 2)
#define CRYPTO_SECRETKEYBYTES (3 * NTRUPLUS_N + 32)
#define CRYPTO_CIPHERTEXTBYTES (3 * NTRUPLUS_N / 2)
#define CRYPTO_BYTES 32

#include "kem_api.h"

#endif
