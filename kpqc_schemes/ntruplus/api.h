// NTRU+. After a failure, a function's outputs are all zero. Rejection is explicit: opening a
// ciphertext that no sender would have made fails.
//
// Without NTRUPLUS_ROUND_2, a key or ciphertext with a 12-bit value of 3457 or more is refused.
//
// With NTRUPLUS_ROUND_2, a 12-bit value of 3457 or more stands for its residue, so ciphertexts are
// malleable: do not deploy this set.
//
// Outputs serve as scratch space, and hold secrets until the call returns. Do not let them overlap
// an input, or lie where others can read them meanwhile.
#ifndef NTRUPLUS_API_H
#define NTRUPLUS_API_H

#define NTRUPLUS_QUOTE(digits) #digits
#define NTRUPLUS_DIGITS(number) NTRUPLUS_QUOTE(number)

#define CRYPTO_PUBLICKEYBYTES (3 * NTRUPLUS_N / 2)
#define CRYPTO_SECRETKEYBYTES (3 * NTRUPLUS_N + 32)
#define CRYPTO_CIPHERTEXTBYTES (3 * NTRUPLUS_N / 2)

#ifdef NTRUPLUS_PKE
#define CRYPTO_ALGNAME "NTRU+PKE" NTRUPLUS_DIGITS(NTRUPLUS_N)
#define CRYPTO_MAXPLAINTEXT 32
#include "pke_api.h"
#else
#define CRYPTO_ALGNAME "NTRU+" NTRUPLUS_DIGITS(NTRUPLUS_N)
#define CRYPTO_BYTES 32
#include "kem_api.h"
#endif

#endif
