// ML-KEM (FIPS 203). Encapsulation refuses a public key with a value of 3329 or more. Decapsulation
// always returns 0: a wrong ciphertext gives an unrelated secret. It takes the secret key on trust,
// so call crypto_kem_check_sk once on a key from elsewhere. A failure leaves every output zeroed.
//
// The coins of key generation are d and then z, and those of encapsulation are m.
//
// Outputs serve as scratch space and hold secrets during a call, so do not pass memory that others
// can read meanwhile.
#ifndef MLKEM_API_H
#define MLKEM_API_H

#include "params.h"

#define CRYPTO_ALGNAME MLKEM_NAME
#define CRYPTO_PUBLICKEYBYTES MLKEM_PK_BYTES
#define CRYPTO_SECRETKEYBYTES MLKEM_SK_BYTES
#define CRYPTO_CIPHERTEXTBYTES MLKEM_CT_BYTES
#define CRYPTO_BYTES MLKEM_SEED_BYTES

#include "kem_api.h"

#endif
