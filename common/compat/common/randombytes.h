// The harness's seeded generator.
#ifndef PQCLEAN_RANDOMBYTES_H
#define PQCLEAN_RANDOMBYTES_H

#include <stddef.h>
#include <stdint.h>

// The build defines this for a folder that itself declares the function as NIST's rng.h does.
#ifdef KPQC_WIDE_RANDOMBYTES
int randombytes(uint8_t *out, unsigned long long length);
#else
int randombytes(uint8_t *out, size_t length);
#endif

#endif
