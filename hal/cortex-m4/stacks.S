// The harness and the fault handler run on the main stack, the scheme on the process stack.
#include "m4.inc"

.equ CONTROL_SPSEL, 2

// `operation` is orr for the process stack and bic for the main stack. Destroys r3.
.macro select_stack operation
    mrs     r3, control
    \operation r3, r3, #CONTROL_SPSEL
    msr     control, r3
    isb
.endm

begin_function hal_call_on_stack
    push    {r4, lr}
    msr     psp, r2
    mov     r4, r0
    mov     r0, r1
    select_stack orr
    blx     r4
    select_stack bic
    pop     {r4, pc}
end_function hal_call_on_stack

begin_function kpqc_randombytes
    select_stack bic
    push    {r4, lr}
    bl      hal_on_randombytes
    pop     {r4, lr}
    select_stack orr
    bx      lr
end_function kpqc_randombytes

// Bit 2 of the exception return value tells which stack was in use.
begin_function hal_fault_entry
    tst     lr, #4
    ite     eq
    mrseq   r0, msp
    mrsne   r0, psp
    b       hal_report_fault
end_function hal_fault_entry
