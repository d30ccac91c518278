// Counts what a scheme allocates. The linker routes malloc, free and their kin here.
#ifndef KPQC_HARNESS_HEAP_H
#define KPQC_HARNESS_HEAP_H

#include <stddef.h>

void heap_restart_peak(void);
// The most bytes that were asked for and held at once, with those that earlier calls have kept.
size_t heap_peak(void);

#endif
