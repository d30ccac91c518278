// The bare permutation. Only these functions know how a lane holds its bits.
#ifndef KECCAKF1600_H
#define KECCAKF1600_H

#include <stdint.h>

void KeccakF1600_StatePermute(uint64_t *lanes);
void KeccakF1600_StateXORBytes(uint64_t *lanes, const uint8_t *in, unsigned offset,
                               unsigned length);
void KeccakF1600_StateExtractBytes(uint64_t *lanes, uint8_t *out, unsigned offset, unsigned length);

#endif
