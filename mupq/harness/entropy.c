#include "entropy.h"

#include <string.h>

#define NO_BIT UINT32_MAX

static kpqc_drbg drbg;
static uint32_t draws_left, drawn, flipped_bit;
static uint8_t script[ENTROPY_MAX_SCRIPT_BYTES];
static size_t script_left;

void entropy_seed(const uint8_t seed[KPQC_DRBG_SEED_BYTES], uint32_t draws) {
    kpqc_drbg_init(&drbg, seed);
    draws_left = draws;
    script_left = 0;
    drawn = 0;
    flipped_bit = NO_BIT;
}

void entropy_flip(uint32_t bit) {
    flipped_bit = bit;
}

uint32_t entropy_drawn(void) {
    return drawn;
}

void entropy_script(const uint8_t *bytes, size_t length) {
    memcpy(script + sizeof script - length, bytes, length);
    draws_left = 0;
    script_left = length;
}

int entropy_draw(uint8_t *out, size_t length) {
    if (draws_left > 0) {
        draws_left--;
        kpqc_drbg_generate(&drbg, out, length);
        if (flipped_bit != NO_BIT && flipped_bit / 8 - drawn < length) {
            out[flipped_bit / 8 - drawn] ^= (uint8_t)(1 << flipped_bit % 8);
        }
        drawn += (uint32_t)length;
        return 0;
    }
    if (length > script_left) {
        return -2; // not -1, so that a scheme which passes it on is caught
    }
    memcpy(out, script + sizeof script - script_left, length);
    script_left -= length;
    return 0;
}
