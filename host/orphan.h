// A program in an endless loop must not outlive its driver. Only Linux can promise that; elsewhere
// a program ends when it next reads its input.
#ifndef KPQC_HOST_ORPHAN_H
#define KPQC_HOST_ORPHAN_H

#ifdef __linux__
#include <signal.h>
#include <sys/prctl.h>
#define die_with_parent() ((void)prctl(PR_SET_PDEATHSIG, SIGKILL))
#else
#define die_with_parent() ((void)0)
#endif

#endif
