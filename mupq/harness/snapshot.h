// Lets replay.c record what each call leaves on its stack and in the registers.
// mupq/checks/host_residue.py compares the records.
#ifndef KPQC_HARNESS_SNAPSHOT_H
#define KPQC_HARNESS_SNAPSHOT_H

#include "adapter.h"

// Returns in a new process for each run, so that all runs start alike, down to their addresses.
void snapshot_start_runs(const char *path);
_Noreturn void snapshot_end_run(void);

// Makes the call, and writes to the path the registers and then the stack, up to its top.
int snapshot_call(adapter_function function, call_arguments *arguments);

// replay.c's generator. It runs on another stack than the scheme, and its registers are cleared.
int replay_draw(uint8_t *out, size_t length);

#endif
