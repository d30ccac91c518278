// The harness and the fault handler run on the main stack, the scheme on the process stack.
// The instructions are those of a Cortex-M0, which every other core has.
    .syntax unified
    .thumb

.equ CONTROL_SPSEL, 2

.macro function name
    .section .text.\name, "ax", %progbits
    .balign 4
    .global \name
    .type \name, %function
\name:
.endm

// `operation` is orrs for the process stack and bics for the main stack. Destroys r2 and r3.
.macro select_stack operation
    mrs     r3, control
    movs    r2, #CONTROL_SPSEL
    \operation r3, r2
    msr     control, r3
    isb
.endm

function hal_call_on_stack
    push    {r4, lr}
    msr     psp, r2
    mov     r4, r0
    mov     r0, r1
    select_stack orrs
    blx     r4
    select_stack bics
    pop     {r4, pc}
    .size hal_call_on_stack, . - hal_call_on_stack

function kpqc_randombytes
    select_stack bics
    push    {r4, lr}
    bl      hal_on_randombytes
    ldr     r1, [sp, #4]
    add     sp, #8
    select_stack orrs
    bx      r1
    .size kpqc_randombytes, . - kpqc_randombytes

// Bit 2 of the exception return value tells which stack was in use.
function hal_fault_entry
    mrs     r0, msp
    mov     r1, lr
    lsls    r1, #29
    bpl     1f
    mrs     r0, psp
1:  bl      hal_report_fault
    .size hal_fault_entry, . - hal_fault_entry
