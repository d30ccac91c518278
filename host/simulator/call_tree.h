// Books every cycle to the chain of calls that spent it.
#ifndef KPQC_SIMULATOR_CALL_TREE_H
#define KPQC_SIMULATOR_CALL_TREE_H

// The file lists the image's functions, as START:SIZE in hexadecimal, one a line. When the run
// ends it is rewritten with a line for each chain, parents first:
//
//   PARENT_LINE FUNCTION_START CALLS OWN_CYCLES LOWEST_WATCHED_SP
//
// Lines count from 0, which is the root. Call this after trace_init.
void call_tree_init(const char *path);

#endif
