// SHA-2 under its customary names. Finalising takes the rest of the input, of any length.
#ifndef SHA2_H
#define SHA2_H

#include "../../sha2.h"

typedef kpqc_sha256 sha224ctx, sha256ctx;
typedef kpqc_sha512 sha384ctx, sha512ctx;

#define KPQC_DECLARE_SHA2(name)                                                                    \
    void name(uint8_t *out, const uint8_t *in, size_t length);                                     \
    void name##_inc_init(name##ctx *);                                                             \
    void name##_inc_blocks(name##ctx *, const uint8_t *in, size_t blocks);                         \
    void name##_inc_finalize(uint8_t *out, name##ctx *, const uint8_t *in, size_t length);         \
    void name##_inc_ctx_clone(name##ctx *to, const name##ctx *from);                               \
    void name##_inc_ctx_release(name##ctx *)

KPQC_DECLARE_SHA2(sha224);
KPQC_DECLARE_SHA2(sha256);
KPQC_DECLARE_SHA2(sha384);
KPQC_DECLARE_SHA2(sha512);

#endif
