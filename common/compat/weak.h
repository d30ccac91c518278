#ifndef KPQC_COMPAT_WEAK_H
#define KPQC_COMPAT_WEAK_H

// Gives way to a function of the same name in the outside folder.
#define WEAK __attribute__((weak))

#endif
