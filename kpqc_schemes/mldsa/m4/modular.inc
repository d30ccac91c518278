// What the assembly shares.
#include "m4.inc"
#include "namespace.h"

#include "generated/constants.h"
#include "params.h"

.macro constant register, value:vararg
    movw    \register, #(\value) & 0xFFFF
    movt    \register, #((\value) >> 16) & 0xFFFF
.endm

// Reduces the 64 bits high:low into `high`. `inverse` holds MINUS_Q_INVERSE.
.macro montgomery low, high, scratch, inverse, modulus
    mul     \scratch, \low, \inverse
    smlal   \low, \high, \scratch, \modulus
.endm
