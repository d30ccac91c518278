// PQClean's two macros for differences between compilers.
#ifndef PQCLEAN_COMMON_COMPAT_H
#define PQCLEAN_COMMON_COMPAT_H

#define PQCLEAN_VLA(type, name, count) type name[count]
// Hides a mask from the optimiser.
#define PQCLEAN_PREVENT_BRANCH_HACK(value) __asm__("" : "+r"(value));

#endif
