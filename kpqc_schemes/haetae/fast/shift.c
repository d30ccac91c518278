// The portable product of challenge and secret, through the NTT.
#include "kernels.h"
#include "sign.h"

void PORTABLE(prepare_secret)(poly *secret) {
    ntt(secret);
}

// The shift is at most 5 TAU in size, so its residues are its integers.
void PORTABLE(find_shift)(poly shift[WIDTH], const poly prepared[WIDTH - 1],
                          const uint8_t challenge[BITMAP_BYTES], uint32_t coins) {
    poly *challenge_slots = &shift[WIDTH - 1];
    signed_challenge(&shift[0], challenge, coins);
    *challenge_slots = shift[0];
    ntt(challenge_slots);
    for (size_t index = 1; index < WIDTH; index++) {
        slots_multiply(&shift[index], challenge_slots, &prepared[index - 1]);
        inverse_ntt(&shift[index]);
    }
}
