// Marks bytes as public, for a constant-time checker. None runs on outside code.
#ifndef PQCLEAN_CRYPTO_DECLASSIFY
#define PQCLEAN_CRYPTO_DECLASSIFY

#define crypto_declassify(address, length) ((void)0)

#endif
