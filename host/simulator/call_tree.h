// Books every cycle to the chain of calls that spent it, and to its instruction and rule.
#ifndef KPQC_SIMULATOR_CALL_TREE_H
#define KPQC_SIMULATOR_CALL_TREE_H

// The file divides the image's functions into stretches, one a line, in hexadecimal:
//
//   START:SIZE:FUNCTION:PLACE:OPENS_SCOPE
//
// A place is an address that stands for all code of the function with the same inlined callers.
// Instructions are counted apart for each function that opens a scope, with all that it calls.
// When the run ends, the file is rewritten with these lines, in decimal:
//
//   chain PARENT FUNCTION CALLING_PLACE CALLS LOWEST_WATCHED_SP   counted from 1, parents first
//   place CHAIN PLACE CYCLES
//   instruction SCOPE ADDRESS EXECUTIONS OWN_CYCLES
//   stall SCOPE ADDRESS CYCLES NAME OF THE RULE
//
// Call this after trace_init.
void call_tree_init(const char *path);

#endif
