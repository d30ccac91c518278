// Written by kpqc_schemes.mldsa.generate; change that and run `make generate`.
#include <stdint.h>
static const int32_t quarter_weights[4][4] = {
    {-4186625, -2608894, 25847, -518909}, {-4186625, 2608894, 25847, 518909}, {-4186625, -518909,
    -25847, -2608894}, {-4186625, 518909, -25847, 2608894},
};
