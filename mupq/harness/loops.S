// A short loop for each rule of docs/timing-model.md, which `doctor` times on a board and in the
// model. It finds them by their names. They share a section, so that the linker keeps them all.
//
// A body starts on a word boundary. It finds in r0 and r4 the address of words that each hold their
// own address, in r7 that of constants in flash, and 0 in r1. It must keep those and r6, which
// counts the turns.
#include "m4.inc"

.macro begin_loop name
    .balign 16
    .type loop_\name, %function
loop_\name:
    push    {r4-r7, lr}
    mov     r4, r0
    mov     r6, r1
    movs    r1, #0
    movw    r7, #:lower16:constants
    movt    r7, #:upper16:constants
    .balign 4
9:
.endm

.macro end_loop
    subs    r6, #1
    bne     9b
    pop     {r4-r7, pc}
.endm

#define LOOP(name, ...) begin_loop name; __VA_ARGS__; end_loop
#define NARROW movs r2, #1
#define WIDE mov.w r2, #1
#define LOAD ldr r2, [r0]
#define STORE str r0, [r0]

begin_function timing_loops

LOOP(empty, )
LOOP(arithmetic, WIDE; NARROW; eor r2, r2, r3, ror #7)
LOOP(multiplications, mla r2, r3, r3, r2; umaal r2, r3, r5, r7; smlad r2, r3, r5, r2)

// These two only read, so they are also run on each block of RAM.
LOOP(load, LOAD)
LOOP(three_loads, ldr r2, [r0, r1]; ldr r3, [r4]; ldr r5, [r0, #4])

LOOP(load_gives_address, LOAD; ldr r3, [r2])
LOOP(computed_address, adds r2, r0, #4; ldr r3, [r2])
LOOP(loads_move_one_base, ldr r2, [r0], #4; ldr r3, [r0], #-4)
LOOP(stores_move_one_base, str r4, [r0], #4; str r4, [r0], #-4)
LOOP(stores, STORE; STORE; STORE)
LOOP(indexed_stores, str r0, [r0, r1]; str r0, [r0, r1])
LOOP(load_then_store, LOAD; STORE)
LOOP(store_then_load, STORE; LOAD)
LOOP(nop_after_load, LOAD; nop)
LOOP(double_loads, ldrd r2, r3, [r0]; ldrd r2, r3, [r0])
LOOP(lists, push {r0-r7}; pop {r0-r7})
LOOP(unaligned_halfway, ldr r2, [r0, #2])
LOOP(unaligned_odd, ldr r2, [r0, #1])
LOOP(unaligned_store, str r2, [r0, #17])

LOOP(it_folded, cmp r1, #0; it eq; moveq r2, #1)
LOOP(it_after_wide, cmp.w r1, #0; it eq; moveq r2, #1)
LOOP(it_skips_load, cmp r1, #0; it ne; ldrne r2, [r0])
LOOP(branch_not_taken, cmp r1, #0; bne 1f; NARROW; 1:)
LOOP(branch_taken, cmp r1, #0; beq 1f; nop; 1:)
LOOP(call_and_return, bl 1f; b 2f; 1: bx lr; 2:)
LOOP(return_by_pop, bl 1f; b 2f; 1: push {r4, lr}; pop {r4, pc}; 2:)
LOOP(load_into_pc, ldr.w pc, 1f; 1: .word 2f + 1; 2:)
LOOP(table_branch, tbb [pc, r1]; .byte 1, 0)
LOOP(branch_to_straddler, b 1f; 1: WIDE)
LOOP(straddler_after_branch_not_taken, cbnz r1, 1f; WIDE; 1:)
LOOP(two_straddlers, NARROW; WIDE; WIDE)
LOOP(three_straddlers, NARROW; WIDE; WIDE; WIDE)

LOOP(quickest_division, udiv r2, r1, r0)
LOOP(middling_division, movw r2, #0xFFFF; movs r3, #1; udiv r2, r2, r3)
LOOP(slowest_division, mov.w r2, #-1; movs r3, #1; udiv r2, r2, r3)
LOOP(system_register, mrs r2, control)
LOOP(flush, isb)
#ifdef __ARM_FP
LOOP(fpu_moves_of_one, vmov s0, r2; vmov r2, s0)
LOOP(fpu_move_of_two, vmov r2, r3, s0, s1)
LOOP(fpu_transfers, vldr s0, [r0]; vstr s0, [r0]; vldm r0, {s0-s3})
LOOP(fpu_multiply_add, vmla.f32 s0, s1, s2)
LOOP(fpu_division, vmov.f32 s1, #1.0; vmov.f32 s2, #3.0; vdiv.f32 s0, s1, s2)
#endif

// For wait states. The code cache holds 1 KB, and the data cache 128 or 256 bytes.
LOOP(flash_data, ldr r2, [r7])
LOOP(flash_data_that_misses, .set .Lat, 0; .rept 32; ldr.w r2, [r7, #.Lat]; .set .Lat, .Lat + 32; .endr)
LOOP(wide_code_in_cache, .rept 200; WIDE; .endr)
LOOP(wide_code_beyond_cache, .rept 512; WIDE; .endr)
LOOP(narrow_code_beyond_cache, .rept 1024; NARROW; .endr)
LOOP(branches_that_miss, .rept 80; b 1f; .space 62; 1: ; .endr)

    .balign 32
constants:
    .space  1024

end_function timing_loops
