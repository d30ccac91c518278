// The hash F of the final version, which is SHAKE256 like the others.
#include "symmetric.h"

KPQC_NOINLINE void hash_public_key(uint8_t digest[DIGEST_BYTES], const uint8_t pk[POLY_BYTES]) {
    static const uint8_t prefix = PREFIX_F;
    kpqc_sponge sponge;
    start_hash(&sponge, &prefix);
    kpqc_sponge_absorb(&sponge, pk, POLY_BYTES);
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, digest, DIGEST_BYTES);
}
