// The transform of transform.c, with two splits in two in each pass. The contracts are in
// kernels.h, and the bounds are those of the C.
#include "modular.inc"

at          .req r0
node        .req r1     // its number; for splits in three, the address of its roots
stop        .req r2
va          .req r4
vb          .req r5
vc          .req r6
vd          .req r7
parent      .req r8     // the roots of a node and of its children
left        .req r9
right       .req r10

.macro split low, high, root
    times   \high, \root
    add.w   \low, \low, \high
    sub.w   \high, \low, \high, lsl #1
.endm

.macro join low, high, root
    sub.w   \high, \high, \low
    add.w   \low, \high, \low, lsl #1
    times   \high, \root
.endm

// ---- What a pass does to the values in va to vd

.macro split_once
    split   va, vb, parent
.endm

.macro split_children
    split   va, vb, left
    split   vc, vd, right
.endm

.macro split_twice
    split   va, vc, parent
    split   vb, vd, parent
    split_children
.endm

.macro split_ring low, high
    smull   low_word, scratch, \high, parent
    mul     stop, low_word, inverse
    smlal   low_word, scratch, stop, modulus
    add.w   \high, \high, \low
    add.w   \low, \low, scratch
    sub.w   \high, \high, scratch
.endm

.macro split_top
    split_ring va, vc
    split_ring vb, vd
    split_children
.endm

// The roots are the mirror image's, so its children change places.
.macro join_children
    join    va, vb, right
    join    vc, vd, left
.endm

.macro join_twice
    join_children
    join    va, vc, parent
    join    vb, vd, parent
.endm

// The last pass of a row leaves one value that is a sum of sums.
.macro join_twice_and_reduce
    join_twice
    reduce  va
.endm

.macro join_once_and_reduce
    join    va, vb, parent
    reduce  va
.endm

// parent holds LOW_FROM_LEFT, and s0 and s1 the other two factors.
.macro join_ring low, high
    sub.w   stop, \low, \high
    smull   low_word, \low, \low, parent
    unpark  scratch, s0
    smlal   low_word, \low, \high, scratch
    montgomery \low
    unpark  scratch, s1
    smull   low_word, \high, stop, scratch
    montgomery \high
.endm

.macro join_top
    join_children
    join_ring va, vc
    join_ring vb, vd
.endm

// parent holds the cube root, and left and right the node's root and its square.
.macro split_in_three
    times   vb, left
    times   vc, right
    sub.w   vd, vb, vc
    times   vd, parent
    add.w   scratch, vb, vc
    add.w   low_word, vb, vd
    sub.w   vd, vd, vc
    add.w   vb, va, vd
    sub.w   vc, va, low_word
    add.w   va, va, scratch
.endm

.macro join_three
    sub.w   vd, vb, va
    times   vd, parent
    sub.w   low_word, va, vd
    add.w   vd, vd, vb
    add.w   va, va, vb
    add.w   va, va, vc
    sub.w   vb, vc, low_word
    sub.w   vc, vc, vd
    times   vb, left
    times   vc, right
.endm

// ---- Loops. A distance is in words.

// Loads or stores all of the values but va. An offset reaches 4095 bytes.
.macro others transfer, ways, distance
.if 4 * \distance * (\ways - 1) > 4095
    add.w   scratch, at, #8 * \distance
    \transfer vb, [at, #4 * \distance]
    \transfer vc, [scratch]
    \transfer vd, [scratch, #4 * \distance]
.else
    \transfer vb, [at, #4 * \distance]
    .if \ways > 2
    \transfer vc, [at, #8 * \distance]
    .endif
    .if \ways > 3
    \transfer vd, [at, #12 * \distance]
    .endif
.endif
.endm

// Works on one set of values, and then moves on by `advance` words.
.macro step work, ways, distance, advance=1
    others  ldr.w, \ways, \distance
    ldr.w   va, [at]
    \work
    others  str.w, \ways, \distance
    str     va, [at], #4 * \advance
.endm

// Works through one node, and leaves `at` at its second part. `end` is a scratch register.
.macro sweep work, ways, distance, end=stop
.if \distance == 3
    .rept 3
    step    \work, \ways, \distance
    .endr
.else
    add.w   \end, at, #4 * \distance
    .balign 4
2:  .rept 2 + (\distance & 1)
    step    \work, \ways, \distance
    .endr
    cmp.w   at, \end
    bne.w   2b
.endif
.endm

.macro load_roots ways
    ldr.w   scratch, =KPQC_NAME(halving_roots)
    add.w   low_word, scratch, node, lsl #3
    ldr.w   parent, [scratch, node, lsl #2]
.if \ways == 4
    ldr.w   left, [low_word]
    ldr.w   right, [low_word, #4]
.endif
.endm

// Passes over `nodes` neighbours from `node` on, and leaves `at` and `node` as they were.
.macro forward_pass work, ways, distance, nodes
1:  load_roots \ways
    sweep   \work, \ways, \distance
    add.w   at, at, #4 * \distance * (\ways - 1)
    add.w   node, node, #1
    tst     node, #\nodes - 1
    bne.w   1b
    sub.w   node, node, #\nodes
    sub.w   at, at, #4 * \distance * \ways * \nodes
.endm

// The same, with `node` at the first of the mirror images, which are taken backwards.
.macro inverse_pass work, ways, distance, nodes
    add.w   node, node, #\nodes
1:  sub.w   node, node, #1
    load_roots \ways
    sweep   \work, \ways, \distance
    add.w   at, at, #4 * \distance * (\ways - 1)
    tst     node, #\nodes - 1
    bne.w   1b
    sub.w   at, at, #4 * \distance * \ways * \nodes
.endm

// A row's splits in three, forwards (1) or backwards (-1) through the roots of row s0.
.macro pass_of_three work, distance, roots, direction
    .set    .Lrow_roots, 8 * ROW / (3 * \distance)
    unpark  scratch, s0
    constant node, (\roots + (.Lrow_roots - 8) * (1 - \direction) / 2)
    movw    low_word, #.Lrow_roots
    mla     node, scratch, low_word, node
    add.w   stop, at, #4 * ROW
    .balign 4
1:  .rept 3 / \distance
    ldr.w   right, [node, #4]
    ldr     left, [node], #8 * \direction
    .rept \distance - 1
    step    \work, 3, \distance
    .endr
    step    \work, 3, \distance, (2 * \distance + 1)
    .endr
    cmp.w   at, stop
    bne.w   1b
    sub.w   at, at, #4 * ROW
.endm

// ---- The kernels

begin_function KPQC_NAME(forward_columns_m4)
    enter
    mov.w   node, #1
    load_roots 4
    sweep   split_top, 4, (4 * TILE_WIDTH), node
    sub.w   at, at, #16 * TILE_WIDTH
    mov.w   node, #4
    forward_pass split_twice, 4, TILE_WIDTH, 4
    pop     {r4-r11, pc}
end_function KPQC_NAME(forward_columns_m4)

begin_function KPQC_NAME(inverse_columns_m4)
    enter
    reserve_slots s0, s1
    mov.w   node, #4
    inverse_pass join_twice, 4, TILE_WIDTH, 4
    mov.w   node, #1
    load_roots 4
    constant parent, LOW_FROM_LEFT
    constant va, LOW_FROM_RIGHT
    constant vb, HIGH_FROM_DIFFERENCE
    park_two s0, s1, va, vb
    sweep   join_top, 4, (4 * TILE_WIDTH), node
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(inverse_columns_m4)

// A row splits in two 3, 5 or 4 times.
begin_function KPQC_NAME(forward_row_m4)
    enter
    reserve_slots s0
    park    s0, node
    add.w   node, node, #ROWS
#if ROW == 144
    forward_pass split_twice, 4, 36, 1
    lsl.w   node, node, #2
    forward_pass split_twice, 4, 9, 4
#else
    forward_pass split_once, 2, (ROW / 2), 1
    lsl.w   node, node, #1
    forward_pass split_twice, 4, (ROW / 8), 2
#endif
#if LEAF == 3
    lsl.w   node, node, #2
    forward_pass split_twice, 4, 3, 8
#else
    constant parent, CUBE_ROOT
    pass_of_three split_in_three, 3, KPQC_NAME(upper_third_roots), 1
    pass_of_three split_in_three, 1, KPQC_NAME(lower_third_roots), 1
#endif
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(forward_row_m4)

// Sets `node` to the first of the mirror row's nodes in a level where a row has 2^depth.
.macro mirror_nodes depth
    unpark  node, s0
    add.w   node, node, #ROWS
    lsl.w   node, node, #\depth
.endm

begin_function KPQC_NAME(inverse_row_m4)
    enter
    reserve_slots s0
    rsb     node, node, #ROWS - 1
    park    s0, node
#if LEAF == 3
    mirror_nodes 3
    inverse_pass join_twice, 4, 3, 8
#else
    constant parent, CUBE_ROOT
    pass_of_three join_three, 1, KPQC_NAME(lower_third_roots), -1
    pass_of_three join_three, 3, KPQC_NAME(upper_third_roots), -1
#endif
#if ROW == 144
    mirror_nodes 2
    inverse_pass join_twice, 4, 9, 4
    mirror_nodes 0
    inverse_pass join_twice_and_reduce, 4, 36, 1
#else
    mirror_nodes 1
    inverse_pass join_twice, 4, (ROW / 8), 2
    mirror_nodes 0
    inverse_pass join_once_and_reduce, 2, (ROW / 2), 1
#endif
    release_slots
    pop     {r4-r11, pc}
end_function KPQC_NAME(inverse_row_m4)
