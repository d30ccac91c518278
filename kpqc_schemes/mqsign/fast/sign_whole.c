// Builds the whole matrix in one pass over B.
#include <string.h>

#include "ct.h"
#include "sign.h"

bool find_oil(uint8_t t[O], const factor x[V], const uint8_t *b) {
    _Alignas(32) uint8_t system[(O + 1) * O] = {0};
    mqsign_combine(system, x, V, b, O * O, O * O);
    memcpy(system + O * O, t, O);
    const bool accepted = mqsign_solve(system);
    memcpy(t, system + O * O, O);
    kpqc_wipe(system, sizeof system);
    return accepted;
}
