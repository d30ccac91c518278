// The contract of a Keccak-f[1600] back end. Only the back end knows how a lane holds its bits.
// Byte strings may be unaligned.
//
//   portable     lanes.c, permute.c (with permute_thumb1.h for a Cortex-M0)
//   x86-64, BMI  lanes.c, generated/keccak_x86_64.S
//   Thumb-2      keccak/lanes_m4.S, one of generated/keccak*_m4.S (bit-interleaved)
#ifndef KPQC_KECCAK_H
#define KPQC_KECCAK_H

#include <stddef.h>
#include <stdint.h>

#include "../back_end.h"

#define kpqc_keccak_permute KPQC_SHARED(kpqc_keccak_permute)
#define kpqc_keccak_permute_x4 KPQC_SHARED(kpqc_keccak_permute_x4)
#define kpqc_keccak_clear KPQC_SHARED(kpqc_keccak_clear)
#define kpqc_keccak_xor_lanes KPQC_SHARED(kpqc_keccak_xor_lanes)
#define kpqc_keccak_read_lanes KPQC_SHARED(kpqc_keccak_read_lanes)
#define kpqc_keccak_xor_part KPQC_SHARED(kpqc_keccak_xor_part)
#define kpqc_keccak_read_part KPQC_SHARED(kpqc_keccak_read_part)

void kpqc_keccak_permute(uint64_t lanes[25]);
void kpqc_keccak_permute_x4(uint64_t lanes[25][4]); // x86-64 with AVX2; aligned to 32 bytes
void kpqc_keccak_clear(uint64_t lanes[25]);

// Whole lanes; count >= 1.
void kpqc_keccak_xor_lanes(uint64_t *lanes, const uint8_t *in, size_t count);
void kpqc_keccak_read_lanes(const uint64_t *lanes, uint8_t *out, size_t count);

// Bytes first to first + length - 1 of one lane; length >= 1 and first + length <= 8.
void kpqc_keccak_xor_part(uint64_t *lane, const uint8_t *in, size_t first, size_t length);
void kpqc_keccak_read_part(const uint64_t *lane, uint8_t *out, size_t first, size_t length);

#endif
