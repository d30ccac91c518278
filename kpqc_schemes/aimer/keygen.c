#include <string.h>

#include "aim.h"
#include "coins.h"
#include "family_api.h"

static bool find_image(uint8_t *pk, const uint8_t *p) {
    aimer_maps maps = {.pk = pk};
#ifndef KPQC_STREAMING
    uint8_t stream[AIMER_STREAM_BYTES];
    aimer_cache_maps(&maps, pk, stream, sizeof stream);
#endif
    return aimer_one_way(pk + AIMER_PK_IMAGE, p, &maps);
}

KPQC_INLINE int make_keys(uint8_t *pk, uint8_t *sk, kpqc_coins *coins) {
    do {
        if (kpqc_draw(sk, AIMER_BYTES, coins) != 0 || kpqc_draw(pk, AIMER_BYTES, coins) != 0) {
            kpqc_wipe(sk, AIMER_SK_BYTES);
            kpqc_wipe(pk, AIMER_PK_BYTES);
            return -1;
        }
        // The iv is half of the public key.
        KPQC_DECLASSIFY(pk, AIMER_BYTES);
    } while (!find_image(pk, sk));
    // The image is the other half.
    KPQC_DECLASSIFY(pk + AIMER_PK_IMAGE, AIMER_BYTES);
    memcpy(sk + AIMER_SK_PK, pk, AIMER_PK_BYTES);
    return 0;
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    return make_keys(pk, sk, NULL);
}

int family_keypair_derand(uint8_t *pk, uint8_t *sk, const uint8_t *coins) {
    return make_keys(pk, sk, &(kpqc_coins){.seed = coins});
}
