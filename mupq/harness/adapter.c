// The build measures an operation's flash and static data by linking from its adapter_* function.
#include "adapter.h"

#include <stdbool.h>
#include <string.h>

#include "api.h"

#define CALL ((call_arguments *)arguments)
#define PK CALL->buffer[BUFFER_PK]
#define SK CALL->buffer[BUFFER_SK]
#define SENT CALL->buffer[BUFFER_SENT]
#define PLAIN CALL->buffer[BUFFER_PLAIN]
#define WITH_LENGTH(role) CALL->buffer[role], CALL->length[role]

// An image with a key in flash has no room for other operations' code.
#ifdef KPQC_ONLY_FUNCTION
#define OFFER(id, function) [id] = (id) == KPQC_ONLY_FUNCTION ? (function) : NULL
#else
#define OFFER(id, function) [id] = (function)
#endif

// A streamed operation is a call with no key to begin, one with each piece, and one with none.
#ifdef KPQC_STREAM_KEY
static crypto_pk_stream stream;
static bool under_way;
#endif

#if defined(CRYPTO_MAXPLAINTEXT)

int adapter_keygen(void *arguments) {
    return crypto_encrypt_keypair(PK, SK);
}

int adapter_encrypt(void *arguments) {
    return crypto_encrypt(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN), PK);
}

int adapter_decrypt(void *arguments) {
    return crypto_encrypt_open(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SENT), SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    OFFER(FUNCTION_KEYGEN, adapter_keygen),
    OFFER(FUNCTION_ENCAPS, adapter_encrypt),
    OFFER(FUNCTION_DECAPS, adapter_decrypt),
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_MAXPLAINTEXT};

#elif defined(CRYPTO_CIPHERTEXTBYTES)

int adapter_keygen(void *arguments) {
    return crypto_kem_keypair(PK, SK);
}

int adapter_encaps(void *arguments) {
#ifdef KPQC_STREAM_KEY
    if (CALL->length[BUFFER_PK] != 0) {
        return crypto_pk_stream_feed(&stream, WITH_LENGTH(BUFFER_PK));
    }
    under_way = !under_way;
    return under_way ? crypto_kem_enc_begin(&stream) : crypto_kem_enc_finish(&stream, SENT, PLAIN);
#else
    return crypto_kem_enc(SENT, PLAIN, PK);
#endif
}

int adapter_decaps(void *arguments) {
    return crypto_kem_dec(PLAIN, SENT, SK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    OFFER(FUNCTION_KEYGEN, adapter_keygen),
    OFFER(FUNCTION_ENCAPS, adapter_encaps),
    OFFER(FUNCTION_DECAPS, adapter_decaps),
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES,
                                   CRYPTO_CIPHERTEXTBYTES, CRYPTO_BYTES};

#else

int adapter_keygen(void *arguments) {
    return crypto_sign_keypair(PK, SK);
}

int adapter_sign(void *arguments) {
    return crypto_sign(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN), SK);
}

int adapter_verify(void *arguments) {
#ifdef KPQC_STREAM_KEY
    if (CALL->length[BUFFER_PK] != 0) {
        return crypto_pk_stream_feed(&stream, WITH_LENGTH(BUFFER_PK));
    }
    const size_t mlen = CALL->length[BUFFER_SENT] - CRYPTO_BYTES;
    under_way = !under_way;
    if (under_way) {
        const uint8_t *sig = SENT + (KPQC_SIGNATURE_FIRST ? 0 : mlen);
        return crypto_sign_verify_begin(&stream, sig, CRYPTO_BYTES);
    }
    memcpy(PLAIN, SENT + (KPQC_SIGNATURE_FIRST ? CRYPTO_BYTES : 0), mlen);
    CALL->written = mlen;
    return crypto_sign_verify_finish(&stream, PLAIN, mlen);
#else
    return crypto_sign_open(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SENT), PK);
#endif
}

static int sign_with_context(void *arguments) {
    return crypto_sign_ctx(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN),
                           WITH_LENGTH(BUFFER_CONTEXT), SK);
}

static int open_with_context(void *arguments) {
    return crypto_sign_open_ctx(PLAIN, &CALL->written, WITH_LENGTH(BUFFER_SENT),
                                WITH_LENGTH(BUFFER_CONTEXT), PK);
}

static int sign_detached(void *arguments) {
    return crypto_sign_signature_ctx(SENT, &CALL->written, WITH_LENGTH(BUFFER_PLAIN),
                                     WITH_LENGTH(BUFFER_CONTEXT), SK);
}

static int verify_detached(void *arguments) {
    return crypto_sign_verify_ctx(WITH_LENGTH(BUFFER_SENT), WITH_LENGTH(BUFFER_PLAIN),
                                  WITH_LENGTH(BUFFER_CONTEXT), PK);
}

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    OFFER(FUNCTION_KEYGEN, adapter_keygen),
    OFFER(FUNCTION_SIGN, adapter_sign),
    OFFER(FUNCTION_OPEN, adapter_verify),
    OFFER(FUNCTION_SIGN_WITH_CONTEXT, sign_with_context),
    OFFER(FUNCTION_OPEN_WITH_CONTEXT, open_with_context),
    OFFER(FUNCTION_SIGN_DETACHED, sign_detached),
    OFFER(FUNCTION_VERIFY_DETACHED, verify_detached),
};

const uint32_t adapter_sizes[4] = {CRYPTO_PUBLICKEYBYTES, CRYPTO_SECRETKEYBYTES, CRYPTO_BYTES, 0};

#endif
