// What a caller keeps while a message arrives in pieces.
#ifndef KPQC_SIGN_STATE_H
#define KPQC_SIGN_STATE_H

#include <stdint.h>

// Its bytes are private. It holds nothing of a secret key, and may be copied by assignment.
typedef union {
    uint64_t alignment;
    unsigned char bytes[216];
} kpqc_sign_state;

#endif
