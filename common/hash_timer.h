// Brackets hashing work, for the image that measures its share. Empty in every other build.
#ifndef KPQC_HASH_TIMER_H
#define KPQC_HASH_TIMER_H

#ifdef KPQC_TIME_HASHING
// Supplied by the harness. Brackets do not nest.
void kpqc_hashing_begin(void);
void kpqc_hashing_end(void);
#else
#define kpqc_hashing_begin() ((void)0)
#define kpqc_hashing_end() ((void)0)
#endif

#endif
