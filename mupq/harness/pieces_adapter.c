// In place of adapter.c, to time what a longer message costs; see mupq/bench/verifying.py. Both
// functions start a verification, and one of them then takes PIECES pieces.
#include "adapter.h"

#include "api.h"

// It lies in flash, which is never quicker than RAM.
static const uint8_t piece[PIECE_BYTES] = {1};

static int take(void *arguments, size_t count) {
    crypto_sign_state state;
    const uint8_t *pk = ((call_arguments *)arguments)->buffer[BUFFER_PK];
    const int status = crypto_sign_verify_init(&state, NULL, 0, pk);
    for (size_t i = 0; i < count; i++) {
        crypto_sign_update(&state, piece, sizeof piece);
    }
    return status;
}

static int take_none(void *arguments) {
    return take(arguments, 0);
}

static int take_all(void *arguments) {
    return take(arguments, PIECES);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = take_none,
    [FUNCTION_OPEN] = take_all,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES, CRYPTO_BYTES, 0};
