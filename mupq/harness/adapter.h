// The harness's view of a scheme. adapter.c, compiled for each set, is the only file of the
// harness that sees api.h.
#ifndef KPQC_HARNESS_ADAPTER_H
#define KPQC_HARNESS_ADAPTER_H

#include <stddef.h>
#include <stdint.h>

// The order of these two lists is part of the protocol.
typedef enum {
    BUFFER_PK,
    BUFFER_SK,
    BUFFER_SENT,  // ciphertext, signature or signed message
    BUFFER_PLAIN, // shared secret or message
    BUFFER_CONTEXT,
    BUFFER_COUNT
} buffer_role;

typedef enum {
    FUNCTION_KEYGEN,
    FUNCTION_ENCAPS, // or encryption
    FUNCTION_DECAPS, // or decryption
    FUNCTION_SIGN,
    FUNCTION_OPEN,
    FUNCTION_SIGN_WITH_CONTEXT,
    FUNCTION_OPEN_WITH_CONTEXT,
    FUNCTION_SIGN_DETACHED,
    FUNCTION_VERIFY_DETACHED,
    FUNCTION_COUNT
} function_id;

typedef struct {
    uint8_t *buffer[BUFFER_COUNT];
    size_t length[BUFFER_COUNT];
    size_t written; // the length that signing or opening reports
} call_arguments;

// Takes a call_arguments.
typedef int (*adapter_function)(void *arguments);

// NULL where the scheme has no such function.
extern const adapter_function adapter_functions[FUNCTION_COUNT];
// Public key, secret key, ciphertext or signature, shared secret or longest plaintext or 0.
extern const uint32_t adapter_sizes[4];
extern const char adapter_build_id[];

#endif
