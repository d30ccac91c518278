// In place of the harness's adapter.c, so that the checks of secrets reach the forms beside the
// one-shot functions. Each call ends with the function that is examined. Coins come from
// kpqc_randombytes, which makes them secret, and stay off the stack.
#include "adapter.h"

#include "api.h"
#include "randombytes.h"

#define CALL ((call_arguments *)arguments)
#define PK CALL->buffer[BUFFER_PK]
#define SK CALL->buffer[BUFFER_SK]
#define SENT CALL->buffer[BUFFER_SENT]
#define PLAIN CALL->buffer[BUFFER_PLAIN]
#define WITH_LENGTH(role) CALL->buffer[role], CALL->length[role]

static uint8_t coins[160];

static int draw(void) {
    return kpqc_randombytes(coins, sizeof coins);
}

#if defined(KPQC_PKE_API_H)

static int make_keys(void *arguments) {
    return draw() ? -1 : crypto_encrypt_keypair_derand(PK, SK, coins);
}

static int send(void *arguments) {
    return draw()
               ? -1
               : crypto_encrypt_derand(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN), PK, coins);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = make_keys,
    [FUNCTION_ENCAPS] = send,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_MAXPLAINTEXT};

#elif defined(KPQC_KEM_API_H)

static int make_keys(void *arguments) {
    return draw() ? -1 : crypto_kem_keypair_derand(PK, SK, coins);
}

static int send(void *arguments) {
    return draw() ? -1 : crypto_kem_enc_derand(SENT, PLAIN, PK, coins);
}

static int check_key(void *arguments) {
    return crypto_kem_check_sk(SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = make_keys,
    [FUNCTION_ENCAPS] = send,
    [FUNCTION_DECAPS] = check_key,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_BYTES};

#else

static int make_keys(void *arguments) {
    return draw() ? -1 : crypto_sign_keypair_derand(PK, SK, coins);
}

static int send(void *arguments) {
    return draw() ? -1
                  : crypto_sign_signature_derand(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN),
                                                 WITH_LENGTH(BUFFER_CONTEXT), SK, coins);
}

// The state is on the stack, so any secret in it counts as left behind.
static int start_signing(void *arguments) {
    crypto_sign_state state;
    const int status = crypto_sign_signature_init(&state, WITH_LENGTH(BUFFER_CONTEXT), SK);
    crypto_sign_update(&state, WITH_LENGTH(BUFFER_PLAIN));
    return status;
}

static int sign_in_pieces(void *arguments) {
    crypto_sign_state state;
    if (crypto_sign_signature_init(&state, WITH_LENGTH(BUFFER_CONTEXT), SK) != 0) {
        return -1;
    }
    crypto_sign_update(&state, WITH_LENGTH(BUFFER_PLAIN));
    return crypto_sign_signature_final(SENT, &CALL->written, &state, SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = make_keys,
    [FUNCTION_SIGN_DETACHED] = send,
    [FUNCTION_SIGN] = sign_in_pieces,
    [FUNCTION_SIGN_WITH_CONTEXT] = start_signing,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES, CRYPTO_BYTES, 0};

#endif
