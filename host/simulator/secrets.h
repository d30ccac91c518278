// Follows secret bits through each operation, and reports what depends on them.
//
// An operation is a call of a chosen function, whose second argument points to pointers to its
// buffers. What randombytes writes is secret; it is not followed itself. The driver and the
// simulator talk through the files of one folder, with numbers in hexadecimal:
//
//   orders    RANDOMBYTES START END BUDGET IS_M3 STACK_START STACK_END
//             Read as an operation begins. The memory from START to END has been rewritten, and is
//             public; the rest stays as the last operation left it. IS_M3 is 1 for code that is
//             meant for a Cortex-M3, else 0.
//   mask-N    The secret bits of buffer N, if the file exists: read at the beginning, and
//             rewritten at the end.
//   report    Written anew for each operation:
//               branch|address|division ADDRESS RETURN...   a finding, and its innermost callers
//               multiplication ADDRESS RETURN...            the same, only for a Cortex-M3
//               reached ADDRESS                             an instruction that has not run before
//               stack BYTES DEEPEST                         what is secret once the chosen
//               register PLACE                              function's first call has returned
//               ended|cut INSTRUCTIONS PATH DECLASSIFIED    the last line; see shadow.h
//
// The run stops after `cut`, which comes once BUDGET instructions have been followed.
#ifndef KPQC_SIMULATOR_SECRETS_H
#define KPQC_SIMULATOR_SECRETS_H

#include <stdint.h>

// `setting` is ADDRESS:FOLDER, with the address of the chosen function.
void secrets_init(const char *setting);

// Call it before every instruction that runs.
void secrets_step(uint32_t address);

#endif
