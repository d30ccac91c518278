// The arithmetic of modular.h, and the registers that it takes.
#include "m4.inc"
#include "namespace.h"

#include "generated/constants.h"
#include "params.h"

low_word    .req r3
modulus     .req r11
inverse     .req r12    // MINUS_Q_INVERSE
scratch     .req lr

.macro constant register, value
    movw    \register, #:lower16:\value
    movt    \register, #:upper16:\value
.endm

.macro enter
    push.w  {r4-r11, lr}
    constant modulus, Q
    constant inverse, MINUS_Q_INVERSE
.endm

// Reduces the 64 bits high:low_word into `high`.
.macro montgomery high
    mul     scratch, low_word, inverse
    smlal   low_word, \high, scratch, modulus
.endm

.macro times value, factor
    smull   low_word, \value, \value, \factor
    montgomery \value
.endm

.macro reduce value
    add.w   scratch, \value, #1 << 22
    asr.w   scratch, scratch, #23
    mls     \value, scratch, modulus, \value
.endm
