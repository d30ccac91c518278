// Marks bytes as public, in the builds for the constant-time checks. Otherwise it does nothing.
#ifndef PQCLEAN_CRYPTO_DECLASSIFY
#define PQCLEAN_CRYPTO_DECLASSIFY

#if defined(KPQC_VALGRIND) || defined(KPQC_FOLLOW_SECRETS)
#include "../../ct.h"
#define crypto_declassify(address, length) KPQC_DECLASSIFY(address, length)
#else
#define crypto_declassify(address, length) ((void)0)
#endif

#endif
