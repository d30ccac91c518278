// aes.h with 32-byte keys.
#ifndef KPQC_AES256_H
#define KPQC_AES256_H

#include "aes.h"

typedef kpqc_aes kpqc_aes256;

#define kpqc_aes256_init(cipher, key) kpqc_aes_init(cipher, key, 32)
#define kpqc_aes256_encrypt kpqc_aes_encrypt

#endif
