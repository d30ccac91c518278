#include <string.h>

#include "aim.h"
#include "family_api.h"
#include "randombytes.h"

static bool find_image(uint8_t *pk, const uint8_t *p) {
    aimer_maps maps = {.pk = pk};
#ifndef KPQC_STREAMING
    uint8_t stream[AIMER_STREAM_BYTES];
    aimer_cache_maps(&maps, pk, stream, sizeof stream);
#endif
    return aimer_one_way(pk + AIMER_PK_IMAGE, p, &maps);
}

int family_keypair(uint8_t *pk, uint8_t *sk) {
    do {
        if (kpqc_randombytes(sk, AIMER_BYTES) != 0 || kpqc_randombytes(pk, AIMER_BYTES) != 0) {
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
