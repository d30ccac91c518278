// An incremental context is a sponge, but for its last word; see fips202.h.
#ifndef KPQC_COMPAT_INCREMENTAL_H
#define KPQC_COMPAT_INCREMENTAL_H

#include "../compiler.h"
#include "common/fips202.h"

KPQC_INLINE kpqc_sponge *as_sponge(shake128incctx *state, unsigned rate, uint64_t offset) {
    state->kpqc_view.offset = (uint32_t)offset;
    state->kpqc_view.rate = (uint16_t)rate;
    return &state->kpqc_view;
}

KPQC_INLINE void start(shake128incctx *state) {
    kpqc_shake128_init(&state->kpqc_view);
    state->ctx[25] = 0;
}

KPQC_INLINE void absorb(shake128incctx *state, unsigned rate, const uint8_t *in, size_t length) {
    kpqc_sponge_absorb(as_sponge(state, rate, state->ctx[25]), in, length);
    const uint32_t offset = state->kpqc_view.offset;
    state->ctx[25] = offset;
}

KPQC_INLINE void finish(shake128incctx *state, unsigned rate, uint8_t suffix) {
    kpqc_sponge *sponge = as_sponge(state, rate, state->ctx[25]);
    sponge->suffix = suffix;
    kpqc_sponge_finish(sponge);
    state->ctx[25] = 0;
}

KPQC_INLINE void squeeze(shake128incctx *state, unsigned rate, uint8_t *out, size_t length) {
    kpqc_sponge_squeeze(as_sponge(state, rate, rate - state->ctx[25]), out, length);
    const uint32_t offset = state->kpqc_view.offset;
    state->ctx[25] = rate - offset;
}

#endif
