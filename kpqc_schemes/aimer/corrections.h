// Random tapes do not sum to the witness, nor their c to the right product. The corrections make up
// the difference: one for each element of the witness and then one for c. The last party adds them.
#ifndef AIMER_CORRECTIONS_H
#define AIMER_CORRECTIONS_H

#include "aim.h"

// Replaces the sum of all tapes with the corrections, which then fill its first bytes.
KPQC_INLINE void aimer_find_corrections(gf sum[AIMER_TAPE], const gf witness[AIMER_WITNESS],
                                        const uint8_t *image) {
    gf_add_all(sum, witness, AIMER_WITNESS);
    aimer_add_factors(&sum[AIMER_TAPE_C], &sum[AIMER_TAPE_A], witness, image, true);
    sum[AIMER_WITNESS] = sum[AIMER_TAPE_C];
}

KPQC_INLINE void aimer_correct(gf tape[AIMER_TAPE], const uint8_t *corrections) {
    gf_add_encoded(tape, corrections, AIMER_WITNESS);
    gf_add_encoded(&tape[AIMER_TAPE_C], corrections + AIMER_WITNESS * AIMER_BYTES, 1);
}

#endif
