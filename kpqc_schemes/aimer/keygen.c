#include <string.h>

#include "aim.h"
#include "api.h"
#include "randombytes.h"

static bool find_image(gf *value, const uint8_t *pk) {
    aimer_maps maps = {.pk = pk};
#ifndef KPQC_STREAMING
    uint8_t stream[AIMER_STREAM_BYTES];
    aimer_cache_maps(&maps, pk, stream, sizeof stream);
#endif
    return aimer_one_way(value, &maps);
}

int crypto_sign_keypair(uint8_t *pk, uint8_t *sk) {
    gf value;
    do {
        if (randombytes(sk, AIMER_BYTES) != 0 || randombytes(pk, AIMER_BYTES) != 0) {
            kpqc_wipe(&value, sizeof value);
            kpqc_wipe(sk, AIMER_SK_BYTES);
            kpqc_wipe(pk, AIMER_PK_BYTES);
            return -1;
        }
        // The iv is half of the public key.
        KPQC_DECLASSIFY(pk, AIMER_BYTES);
        memcpy(&value, sk, sizeof value);
    } while (!find_image(&value, pk));
    // The image is the other half.
    KPQC_DECLASSIFY(&value, sizeof value);
    memcpy(pk + AIMER_PK_IMAGE, &value, sizeof value);
    memcpy(sk + AIMER_SK_PK, pk, AIMER_PK_BYTES);
    return 0;
}
