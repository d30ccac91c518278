// The contract of each function that assembly or vector code may replace. poly.h describes the
// working, packed and ternary forms.
//
// For all of them: byte strings may be unaligned, working polynomials are word-aligned, and
// arguments do not overlap unless it says so. No branch or address depends on a coefficient or on
// stream bytes, and zeros are not skipped. A kernel wipes the secret arrays that it keeps.
#ifndef SMAUGT_KERNELS_H
#define SMAUGT_KERNELS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "kernel_choice.h"
#include "poly.h"
#include "replacements.h"

#ifndef smaugt_multiplier
#define smaugt_multiplier smaugt_multiplier_portable
#endif

#ifndef smaugt_unpack
#define smaugt_unpack PORTABLE(unpack)
#endif
#ifndef smaugt_round_pack
#define smaugt_round_pack PORTABLE(round_pack)
#endif
#ifndef smaugt_encode_message
#define smaugt_encode_message PORTABLE(encode_message)
#endif
#ifndef smaugt_decode_message
#define smaugt_decode_message PORTABLE(decode_message)
#endif
#ifndef smaugt_sample_secret
#define smaugt_sample_secret PORTABLE(sample_secret)
#endif
#ifndef smaugt_sample_error
#define smaugt_sample_error PORTABLE(sample_error)
#endif
#ifndef smaugt_sample_ephemeral
#define smaugt_sample_ephemeral PORTABLE(sample_ephemeral)
#endif
#ifndef smaugt_hash_batch
#define smaugt_hash_batch PORTABLE(hash_batch)
#endif
#ifndef smaugt_load_secrets
#define smaugt_load_secrets PORTABLE(load_secrets)
#endif
#ifndef smaugt_add_inner_product
#define smaugt_add_inner_product PORTABLE(add_inner_product)
#endif
#ifndef smaugt_wipe_multiplier
#define smaugt_wipe_multiplier PORTABLE(wipe_multiplier)
#endif
#ifndef smaugt_add_block_product
#define smaugt_add_block_product PORTABLE(add_block_product)
#endif

// ---- Packing: both strategies. `bits` is SMAUGT_Q_BITS, SMAUGT_U_BITS or SMAUGT_V_BITS. ----

// Reads `count` public coefficients, a multiple of 16 up to 256, and no byte beyond them.
// Out: [0, 2^bits).
typedef void smaugt_unpack_kernel(smaugt_coefficient *out, const uint8_t *in, size_t count,
                                  unsigned bits);

// Rounds from modulus 2^Q_BITS to 2^bits, halves going up, and packs. `out` may equal `poly`.
typedef void smaugt_round_pack_kernel(uint8_t *out, const smaugt_coefficient poly[SMAUGT_N],
                                      unsigned bits);

// The polynomial to which encryption adds b.r. Out: 0 or SMAUGT_ENCODED_ONE.
typedef void smaugt_encode_message_kernel(smaugt_coefficient poly[SMAUGT_N],
                                          const uint8_t message[SMAUGT_MESSAGE_BYTES]);

// The message nearest to a polynomial modulo 2^U_BITS.
typedef void smaugt_decode_message_kernel(uint8_t message[SMAUGT_MESSAGE_BYTES],
                                          const smaugt_coefficient poly[SMAUGT_N]);

smaugt_unpack_kernel PORTABLE(unpack), smaugt_unpack;
smaugt_round_pack_kernel PORTABLE(round_pack), smaugt_round_pack;
smaugt_encode_message_kernel PORTABLE(encode_message), smaugt_encode_message;
smaugt_decode_message_kernel PORTABLE(decode_message), smaugt_decode_message;

// ---- Sampling: both strategies. sample.c defines the distributions. ----

// A ternary polynomial of weight SMAUGT_WEIGHT. Returns false, with `ternary` unspecified, if the
// stream's extra draws run out. It may branch on whether a draw is discarded, and on nothing else.
typedef bool smaugt_sample_secret_kernel(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                         const uint8_t stream[SMAUGT_SECRET_STREAM_BYTES]);

// Out: [-3, 3] modulo 2^16.
typedef void smaugt_sample_error_kernel(smaugt_coefficient poly[SMAUGT_N],
                                        const uint8_t stream[SMAUGT_ERROR_STREAM_BYTES]);

// A ternary polynomial of any weight from 0 to 256.
typedef void smaugt_sample_ephemeral_kernel(uint8_t ternary[SMAUGT_TERNARY_BYTES],
                                            const uint8_t stream[SMAUGT_EPHEMERAL_STREAM_BYTES]);

smaugt_sample_secret_kernel PORTABLE(sample_secret), smaugt_sample_secret;
smaugt_sample_error_kernel PORTABLE(sample_error), smaugt_sample_error;
smaugt_sample_ephemeral_kernel PORTABLE(sample_ephemeral), smaugt_sample_ephemeral;

// ---- Hashing: the fast strategy. ----

// One Keccak hash of `in` followed by the first `nonce_length` bytes of `nonce`. The nonce and the
// padding must fit in the block where `in` ends.
typedef struct smaugt_hash_job {
    uint8_t *out;
    const uint8_t *in;
    const struct smaugt_hash_job *after; // the earlier job that writes to `in`, or NULL
    uint16_t out_length;
    uint16_t in_length;
    uint8_t rate;
    uint8_t suffix;
    uint8_t nonce_length;
    uint8_t nonce[2];
} smaugt_hash_job;

#define SMAUGT_MAX_HASH_JOBS (SMAUGT_RANK * SMAUGT_RANK + 2 * SMAUGT_RANK + 2)

// Runs at most SMAUGT_MAX_HASH_JOBS jobs, in any order or side by side, each once its `after` is
// done. An operation hands over all its hashing at once, longest chain first, so a four-way Keccak
// can fill its lanes with unrelated jobs: the matrix runs beside the hash of the public key.
typedef void smaugt_hash_batch_kernel(const smaugt_hash_job *jobs, size_t count);

smaugt_hash_batch_kernel PORTABLE(hash_batch), smaugt_hash_batch;

// ---- Multiplying: the fast strategy. ----
//
// A multiplier holds a transformed secret vector, and working space. No transformed value reaches a
// key or a ciphertext, so each back end has a layout of its own.

typedef struct {
    _Alignas(32) uint16_t rows[32][16];
} smaugt_spectrum;

typedef struct {
    smaugt_spectrum secrets[SMAUGT_RANK];
    smaugt_spectrum sum;
} smaugt_multiplier_portable;

// load_secrets takes SMAUGT_RANK consecutive ternary polynomials.
//
// add_inner_product does poly += vector . secrets, modulo 2^bits. `bits` is SMAUGT_Q_BITS or
// SMAUGT_U_BITS, and the packed polynomials start `stride` bytes apart. It must be exact for
// *every* input, since the other party chooses the vector.
//
// wipe_multiplier zeroes all of it, and ends its use.
#define SMAUGT_DECLARE_MULTIPLYING(type, load, add, wipe)                                          \
    void load(type *multiplier, const uint8_t *ternary);                                           \
    void add(smaugt_coefficient poly[SMAUGT_N], type *multiplier, const uint8_t *vector,           \
             size_t stride, unsigned bits);                                                        \
    void wipe(type *multiplier)

SMAUGT_DECLARE_MULTIPLYING(smaugt_multiplier_portable, PORTABLE(load_secrets),
                           PORTABLE(add_inner_product), PORTABLE(wipe_multiplier));
SMAUGT_DECLARE_MULTIPLYING(smaugt_multiplier, smaugt_load_secrets, smaugt_add_inner_product,
                           smaugt_wipe_multiplier);

// ---- Block product: the streaming strategy. ----

// Coefficients in a block. At any width they pack into whole Keccak lanes.
#define SMAUGT_BLOCK 64
// Coefficients of scratch that follow the sums. They may hold anything, and the caller wipes them.
#define SMAUGT_SPILL SMAUGT_BLOCK

// sums += X^first * block * secret, modulo 2^bits, for any sums and block. `first` is a multiple of
// SMAUGT_BLOCK. `bits` is SMAUGT_Q_BITS or SMAUGT_U_BITS, and only the latter may meet code 3. The
// packed block may lie at the start of the spill.
typedef void smaugt_add_block_product_kernel(smaugt_coefficient sums[SMAUGT_N + SMAUGT_SPILL],
                                             const uint8_t *packed_block, unsigned bits,
                                             size_t first,
                                             const uint8_t secret[SMAUGT_TERNARY_BYTES]);

smaugt_add_block_product_kernel PORTABLE(add_block_product), smaugt_add_block_product;

#endif
