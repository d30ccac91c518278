#include "hash.h"

#include "sha3.h"

// The scheme's hash is SHAKE256 only for this many bytes. It then hashes them again to get more.
#define LINK_BYTES 64
#define FIRST_BYTES (O < LINK_BYTES ? O : LINK_BYTES)

void hash_target(uint8_t target[O], const uint8_t *m, size_t mlen, const uint8_t salt[SALT_BYTES],
                 const uint8_t *tail) {
    kpqc_sponge sponge;
    kpqc_shake256_init(&sponge);
    kpqc_sponge_absorb(&sponge, m, mlen);
    kpqc_sponge_absorb(&sponge, salt, SALT_BYTES);
    kpqc_sponge_absorb(&sponge, tail, FINGERPRINT_BYTES);
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, target, FIRST_BYTES);
#if MQSIGN_O > LINK_BYTES
    kpqc_shake256_init(&sponge);
    kpqc_sponge_absorb(&sponge, target, LINK_BYTES);
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, target + LINK_BYTES, O - LINK_BYTES);
#endif
}
