#include "hash.h"

#include "family_api.h"

// The scheme's hash is SHAKE256 only for this many bytes. It then hashes them again to get more.
#define LINK_BYTES 64
#define FIRST_BYTES (O < LINK_BYTES ? O : LINK_BYTES)

KPQC_INLINE void squeeze_target(uint8_t target[O], kpqc_sponge *sponge,
                                const uint8_t salt[SALT_BYTES], const uint8_t *tail) {
    kpqc_sponge_absorb(sponge, salt, SALT_BYTES);
    kpqc_sponge_absorb(sponge, tail, FINGERPRINT_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, target, FIRST_BYTES);
#if MQSIGN_O > LINK_BYTES
    kpqc_shake256_init(sponge);
    kpqc_sponge_absorb(sponge, target, LINK_BYTES);
    kpqc_sponge_finish(sponge);
    kpqc_sponge_squeeze(sponge, target + LINK_BYTES, O - LINK_BYTES);
#endif
}

void hash_target(uint8_t target[O], const uint8_t *m, size_t mlen, const uint8_t salt[SALT_BYTES],
                 const uint8_t *tail) {
    kpqc_sponge sponge;
    kpqc_shake256_init(&sponge);
    kpqc_sponge_absorb(&sponge, m, mlen);
    squeeze_target(target, &sponge, salt, tail);
}

void finish_target(uint8_t target[O], kpqc_sponge *hash, const uint8_t salt[SALT_BYTES],
                   const uint8_t *tail) {
    squeeze_target(target, hash, salt, tail);
}

// Nothing comes before the message.
void family_start_verifying(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen,
                            const uint8_t *pk) {
    (void)ctx;
    (void)ctxlen;
    (void)pk;
    kpqc_shake256_init(hash);
}

void family_start_signing(kpqc_sponge *hash, const uint8_t *ctx, size_t ctxlen, const uint8_t *sk) {
    family_start_verifying(hash, ctx, ctxlen, sk);
}
