// Makes the tapes of one repetition one at a time, holding only a path of its seed tree.
#ifndef AIMER_SWEEP_H
#define AIMER_SWEEP_H

#include "field.h"
#include "sha3.h"

// The caller sets the fields down to `h1` and zeroes the rest. A signer wipes it afterwards.
typedef struct {
    const uint8_t *sig;   // the salt and h1; for a verifier, everything
    const uint8_t *image; // y
    const gf *witness;    // a signer's
    const gf *root;       // a signer's
    uint16_t repetition;
    uint16_t hidden; // AIMER_NOBODY for a signer
    kpqc_sponge *h1; // if not NULL, takes the commitments and the corrections

    uint16_t next;        // the party that `path` leads on to, or 0 for none
    uint16_t seen;        // how many parties are in `sum`
    gf path[AIMER_DEPTH]; // the siblings last passed on the way down, the lowest first
    // Once all parties are seen: a signer's corrections, or the sum of a verifier's opened tapes.
    gf sum[AIMER_TAPE];
} aimer_sweep;

#define aimer_sweep_tape KPQC_NAME(aimer_sweep_tape)
#define aimer_sweep_all KPQC_NAME(aimer_sweep_all)

// Makes a party's corrected tape, or zeros for the hidden party, and its commitment if that is not
// NULL. Parties may come in any order, but a signer's last only after all others in rising order.
// Rising order costs one tree node a party. Any other step starts from the top, and leaves a signer
// with exactly the path that hides this party.
void aimer_sweep_tape(aimer_sweep *sweep, unsigned party, gf tape[AIMER_TAPE], uint8_t *commitment);

// Passes over every party, for the sake of `h1` or `sum`.
void aimer_sweep_all(aimer_sweep *sweep);

KPQC_INLINE const uint8_t *aimer_sweep_block(const aimer_sweep *sweep) {
    return sweep->sig + AIMER_SIG_BLOCK(sweep->repetition);
}

#endif
