// All the hashing of the fast strategy. Each operation's goes to the kernel as one batch.
#ifndef SMAUGT_EXPAND_H
#define SMAUGT_EXPAND_H

#include "kernels.h"

#define smaugt_expand_key KPQC_NAME(expand_key)
#define smaugt_expand_message KPQC_NAME(expand_message)

// The packed entries of A, by row and column.
typedef struct {
    uint8_t entries[SMAUGT_RANK][SMAUGT_RANK][SMAUGT_Q_BYTES];
} smaugt_matrix;

// SHAKE256(secret || SHA3-256(public string)).
typedef struct {
    uint8_t coins[SMAUGT_SEED_BYTES];
    uint8_t key[SMAUGT_SEED_BYTES];
} smaugt_derived;

typedef struct {
    smaugt_derived accepted; // from the message and the public key
    smaugt_derived rejected; // from d and the ciphertext
    uint8_t r[SMAUGT_RANK * SMAUGT_TERNARY_BYTES];
} smaugt_ephemeral;

// Writes A, the ternary vector s, and the streams from which e is sampled.
void smaugt_expand_key(smaugt_matrix *a, uint8_t s[SMAUGT_RANK * SMAUGT_TERNARY_BYTES],
                       uint8_t error_streams[SMAUGT_RANK][SMAUGT_ERROR_STREAM_BYTES],
                       const uint8_t sigma[SMAUGT_SEED_BYTES],
                       const uint8_t rho[SMAUGT_SEED_BYTES]);

// Encapsulation passes NULL for `d` and `ct`, and gets no `rejected`.
void smaugt_expand_message(smaugt_matrix *a, smaugt_ephemeral *ephemeral,
                           const uint8_t message[SMAUGT_MESSAGE_BYTES], const uint8_t *pk,
                           const uint8_t *d, const uint8_t *ct);

#endif
