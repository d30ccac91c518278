// The build measures an operation's flash and static data by linking from its adapter_* function.
#include "adapter.h"

#include "api.h"

#define CALL ((call_arguments *)arguments)
#define PK CALL->buffer[BUFFER_PK]
#define SK CALL->buffer[BUFFER_SK]
#define SEALED CALL->buffer[BUFFER_SEALED]
#define PLAIN CALL->buffer[BUFFER_PLAIN]
#define WITH_LENGTH(role) CALL->buffer[role], CALL->length[role]

#if defined(CRYPTO_MAXPLAINTEXT)

int adapter_keygen(void *arguments) {
    return crypto_encrypt_keypair(PK, SK);
}

int adapter_encrypt(void *arguments) {
    return crypto_encrypt(SEALED, &CALL->written, WITH_LENGTH(BUFFER_PLAIN), PK);
}

int adapter_decrypt(void *arguments) {
    return crypto_encrypt_open(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SEALED), SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = adapter_keygen,
    [FUNCTION_ENCAPS] = adapter_encrypt,
    [FUNCTION_DECAPS] = adapter_decrypt,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_MAXPLAINTEXT};

#elif defined(CRYPTO_CIPHERTEXTBYTES)

int adapter_keygen(void *arguments) {
    return crypto_kem_keypair(PK, SK);
}

int adapter_encaps(void *arguments) {
    return crypto_kem_enc(SEALED, PLAIN, PK);
}

int adapter_decaps(void *arguments) {
    return crypto_kem_dec(PLAIN, SEALED, SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = adapter_keygen,
    [FUNCTION_ENCAPS] = adapter_encaps,
    [FUNCTION_DECAPS] = adapter_decaps,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_BYTES};

#else

int adapter_keygen(void *arguments) {
    return crypto_sign_keypair(PK, SK);
}

int adapter_sign(void *arguments) {
    return crypto_sign(SEALED, &CALL->written, WITH_LENGTH(BUFFER_PLAIN), SK);
}

int adapter_verify(void *arguments) {
    return crypto_sign_open(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SEALED), PK);
}

static int sign_with_context(void *arguments) {
    return crypto_sign_ctx(SEALED, &CALL->written, WITH_LENGTH(BUFFER_PLAIN),
                           WITH_LENGTH(BUFFER_CONTEXT), SK);
}

static int open_with_context(void *arguments) {
    return crypto_sign_open_ctx(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SEALED),
                                WITH_LENGTH(BUFFER_CONTEXT), PK);
}

static int sign_detached(void *arguments) {
    return crypto_sign_signature_ctx(SEALED, &CALL->written, WITH_LENGTH(BUFFER_PLAIN),
                                     WITH_LENGTH(BUFFER_CONTEXT), SK);
}

static int verify_detached(void *arguments) {
    return crypto_sign_verify_ctx(WITH_LENGTH(BUFFER_SEALED), WITH_LENGTH(BUFFER_PLAIN),
                                  WITH_LENGTH(BUFFER_CONTEXT), PK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = adapter_keygen,
    [FUNCTION_SIGN] = adapter_sign,
    [FUNCTION_OPEN] = adapter_verify,
    [FUNCTION_SIGN_WITH_CONTEXT] = sign_with_context,
    [FUNCTION_OPEN_WITH_CONTEXT] = open_with_context,
    [FUNCTION_SIGN_DETACHED] = sign_detached,
    [FUNCTION_VERIFY_DETACHED] = verify_detached,
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES, CRYPTO_BYTES, 0};

#endif
