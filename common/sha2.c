#include "sha2.h"

#include <string.h>

#include "bytes.h"
#include "ct.h"
#include "hash_timer.h"
#include "sha2_constants.h"

#define ROTATE(x, n) ((x) >> (n) | (x) << (8 * sizeof(x) - (n)))
#define ROUND_SIGMA(x, a, b, c) (ROTATE(x, a) ^ ROTATE(x, b) ^ ROTATE(x, c))
#define SCHEDULE_SIGMA(x, a, b, c) (ROTATE(x, a) ^ ROTATE(x, b) ^ (x) >> (c))

#define HASH kpqc_sha256
#define NAME(name) kpqc_sha256_##name
#define WORD uint32_t
#define ROUND_COUNT 64
#define LOAD(in) __builtin_bswap32(kpqc_load32(in))
#define STORE(out, word) kpqc_store32(out, __builtin_bswap32(word))
#define INITIAL(i, full) (uint32_t)((full) ? square_roots[i] >> 32 : square_roots[8 + (i)])
#define CONSTANT(t) (uint32_t)(cube_roots[t] >> 32)
#define SIGMA_A(x) ROUND_SIGMA(x, 2, 13, 22)
#define SIGMA_E(x) ROUND_SIGMA(x, 6, 11, 25)
#define SIGMA_15(x) SCHEDULE_SIGMA(x, 7, 18, 3)
#define SIGMA_2(x) SCHEDULE_SIGMA(x, 17, 19, 10)
#ifdef KPQC_BACK_END_AVX2
#include "sha256_avx2.h"
#define HAS_COMPRESS
#endif
#include "sha2.inc"

#define HASH kpqc_sha512
#define NAME(name) kpqc_sha512_##name
#define WORD uint64_t
#define ROUND_COUNT 80
#define LOAD(in) __builtin_bswap64(kpqc_load64(in))
#define STORE(out, word) kpqc_store64(out, __builtin_bswap64(word))
#define INITIAL(i, full) square_roots[(full) ? (i) : 8 + (i)]
#define CONSTANT(t) cube_roots[t]
#define SIGMA_A(x) ROUND_SIGMA(x, 28, 34, 39)
#define SIGMA_E(x) ROUND_SIGMA(x, 14, 18, 41)
#define SIGMA_15(x) SCHEDULE_SIGMA(x, 1, 8, 7)
#define SIGMA_2(x) SCHEDULE_SIGMA(x, 19, 61, 6)
#include "sha2.inc"
