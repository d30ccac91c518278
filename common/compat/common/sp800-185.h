// cSHAKE (NIST SP 800-185). The function name and the customisation string must not both be empty.
#ifndef SP800_185_H
#define SP800_185_H

#include "fips202.h"

#define KPQC_DECLARE_CSHAKE(bits)                                                                  \
    void cshake##bits(uint8_t *out, size_t out_length, const uint8_t *name, size_t name_length,    \
                      const uint8_t *custom, size_t custom_length, const uint8_t *in,              \
                      size_t in_length);                                                           \
    void cshake##bits##_inc_init(shake##bits##incctx *, const uint8_t *name, size_t name_length,   \
                                 const uint8_t *custom, size_t custom_length);                     \
    void cshake##bits##_inc_absorb(shake##bits##incctx *, const uint8_t *in, size_t length);       \
    void cshake##bits##_inc_finalize(shake##bits##incctx *);                                       \
    void cshake##bits##_inc_squeeze(uint8_t *out, size_t length, shake##bits##incctx *);           \
    void cshake##bits##_inc_ctx_clone(shake##bits##incctx *to, const shake##bits##incctx *from);   \
    void cshake##bits##_inc_ctx_release(shake##bits##incctx *)

KPQC_DECLARE_CSHAKE(128);
KPQC_DECLARE_CSHAKE(256);

#endif
