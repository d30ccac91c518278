// What an operation has left of its secrets, by the shadow.
#ifndef KPQC_SIMULATOR_RESIDUE_H
#define KPQC_SIMULATOR_RESIDUE_H

#include <stdint.h>
#include <stdio.h>

// Writes the lines that secrets.h describes. The stack is public again afterwards, so that the
// next operation is not blamed.
void residue_report(FILE *report, uint32_t stack_start, uint32_t stack_end);

#endif
