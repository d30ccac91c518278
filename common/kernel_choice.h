// Names a kernel's portable version. A family's kernels.h includes the replacements.h of the back
// end in use, and gives the portable version to every kernel that it leaves alone:
//
//     #ifndef ntt
//     #define ntt PORTABLE(ntt)
//     #endif
#ifndef KPQC_KERNEL_CHOICE_H
#define KPQC_KERNEL_CHOICE_H

#include "namespace.h"

#define PORTABLE(name) KPQC_NAME(name##_portable)

#endif
