// adapter.c for an outside folder. mupq/outside/probe.py finds a call that compiles for
// each function, and the build passes it in as a KPQC_CALL_* macro.
#include "adapter.h"

// A length that the scheme writes may have 32 or 64 bits. Both targets are little-endian, so a
// zeroed 64-bit word takes either.
typedef uint64_t __attribute__((may_alias)) any_length;

// Before the scheme's header, whose macros could be named anything.
#define ACCESSORS(name, role)                                                                      \
    static inline __attribute__((always_inline)) void *kpqc_##name(call_arguments *call) {         \
        return call->buffer[role];                                                                 \
    }                                                                                              \
    static inline __attribute__((always_inline)) size_t kpqc_##name##_bytes(                       \
        call_arguments *call) {                                                                    \
        return call->length[role];                                                                 \
    }

ACCESSORS(pk, BUFFER_PK)
ACCESSORS(sk, BUFFER_SK)
ACCESSORS(sent, BUFFER_SENT)
ACCESSORS(plain, BUFFER_PLAIN)
ACCESSORS(context, BUFFER_CONTEXT)

#include KPQC_API_HEADER
#ifdef KPQC_SECOND_HEADER
#include KPQC_SECOND_HEADER
#endif

#define ADAPT(name, expression)                                                                    \
    int name(void *kpqc_call) {                                                                    \
        any_length kpqc_length = 0;                                                                \
        void *kpqc_written = &kpqc_length;                                                         \
        const int kpqc_status = (expression);                                                      \
        ((call_arguments *)kpqc_call)->written = (size_t)kpqc_length;                              \
        return kpqc_status;                                                                        \
    }

#ifndef KPQC_PROBING

ADAPT(adapter_keygen, KPQC_CALL_KEYGEN)
#if defined(KPQC_CALL_ENCAPS)
ADAPT(adapter_encaps, KPQC_CALL_ENCAPS)
ADAPT(adapter_decaps, KPQC_CALL_DECAPS)
#elif defined(KPQC_CALL_ENCRYPT)
ADAPT(adapter_encrypt, KPQC_CALL_ENCRYPT)
ADAPT(adapter_decrypt, KPQC_CALL_DECRYPT)
#else
ADAPT(adapter_sign, KPQC_CALL_SIGN)
ADAPT(adapter_verify, KPQC_CALL_OPEN)
#endif
#ifdef KPQC_CALL_SIGN_WITH_CONTEXT
ADAPT(adapter_sign_with_context, KPQC_CALL_SIGN_WITH_CONTEXT)
ADAPT(adapter_open_with_context, KPQC_CALL_OPEN_WITH_CONTEXT)
#endif

const adapter_function adapter_functions[FUNCTION_COUNT] = {
    [FUNCTION_KEYGEN] = adapter_keygen,
#if defined(KPQC_CALL_ENCAPS)
    [FUNCTION_ENCAPS] = adapter_encaps,
    [FUNCTION_DECAPS] = adapter_decaps,
#elif defined(KPQC_CALL_ENCRYPT)
    [FUNCTION_ENCAPS] = adapter_encrypt,
    [FUNCTION_DECAPS] = adapter_decrypt,
#else
    [FUNCTION_SIGN] = adapter_sign,
    [FUNCTION_OPEN] = adapter_verify,
#endif
#ifdef KPQC_CALL_SIGN_WITH_CONTEXT
    [FUNCTION_SIGN_WITH_CONTEXT] = adapter_sign_with_context,
    [FUNCTION_OPEN_WITH_CONTEXT] = adapter_open_with_context,
#endif
};

const uint32_t adapter_sizes[4] = {KPQC_SIZES};

#endif
