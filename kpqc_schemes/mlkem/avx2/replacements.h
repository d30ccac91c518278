// What the AVX2 back end replaces. kernels.h and fast/expansion.h have the contracts.
#ifndef MLKEM_AVX2_REPLACEMENTS_H
#define MLKEM_AVX2_REPLACEMENTS_H

#include <stdbool.h>

#include "poly.h"
#include "sha3_x4.h"

#define POLY_ALIGNMENT 32

#define pack KPQC_NAME(pack_avx2)
#define unpack KPQC_NAME(unpack_avx2)
#define out_of_range KPQC_NAME(out_of_range_avx2)
#define compress_u KPQC_NAME(compress_u_avx2)
#define compress_v KPQC_NAME(compress_v_avx2)
#define compress_message KPQC_NAME(compress_message_avx2)
#define decompress_u KPQC_NAME(decompress_u_avx2)
#define subtract_v KPQC_NAME(subtract_v_avx2)
#define add_message KPQC_NAME(add_message_avx2)
#define differ KPQC_NAME(differ_avx2)
#define sample_uniform KPQC_NAME(sample_uniform_avx2)
#define sample_transformed KPQC_NAME(sample_transformed_avx2)
#define add_error KPQC_NAME(add_error_avx2)
#define ntt KPQC_NAME(ntt_avx2)
#define inverse_ntt KPQC_NAME(inverse_ntt_avx2)
#define inner_product KPQC_NAME(inner_product_avx2)
#define add_inner_product KPQC_NAME(add_inner_product_avx2)

#define start_expansion KPQC_NAME(start_expansion_avx2)
#define seed_noise KPQC_NAME(seed_noise_avx2)
#define noise_stream KPQC_NAME(noise_stream_avx2)
#define matrix_row KPQC_NAME(matrix_row_avx2)
#define absorb_beside KPQC_NAME(absorb_beside_avx2)
#define finish_beside KPQC_NAME(finish_beside_avx2)
#define wipe_expansion KPQC_NAME(wipe_expansion_avx2)
#define expansion expansion_avx2

#define WAYS 4
#define ENTRIES (MLKEM_RANK * MLKEM_RANK)
#define ENTRY_BLOCKS 3 // enough for all but one entry in 120
#define ENTRY_BYTES (ENTRY_BLOCKS * KPQC_SHAKE128_RATE)
// Every way is read for the longest rate.
#define NOISE_ROOM ((MLKEM_ETA1 - 2) * KPQC_SHAKE256_RATE + KPQC_SHAKE128_RATE)

typedef struct {
    uint8_t *out; // for the next block
    unsigned job; // the entries in the order of use, and then the noise by its nonce
    unsigned blocks_left;
} way_progress;

typedef struct {
    struct {
        kpqc_keccak_x4 state;
        uint8_t noise[2 * MLKEM_RANK + 1][NOISE_ROOM];
        uint8_t unwanted[KPQC_SHAKE128_RATE];
    } secret;
    _Alignas(32) union {
        poly entries[ENTRIES];
        int16_t values[(ENTRIES - 1) * MLKEM_N + ENTRY_BYTES / 3 * 2];
    } matrix;
    uint8_t entry_bytes[WAYS][ENTRY_BYTES];
    way_progress ways[WAYS];
    const uint8_t *rho;
    const uint8_t *noise_seed; // NULL until it is known
    bool is_for_keys;
    unsigned next_entry, next_noise;
    uint32_t done; // a bit for each job

    kpqc_sponge *sponge; // NULL if there is no hash beside
    const uint8_t *input;
    size_t input_length;
} expansion_avx2;

#endif
