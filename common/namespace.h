// Per-set symbol names, so that any number of parameter sets can share one program.
#ifndef KPQC_NAMESPACE_H
#define KPQC_NAMESPACE_H

#ifndef KPQC_PREFIX
#error "define KPQC_PREFIX, for example -DKPQC_PREFIX=kpqc_ntruplus768_"
#endif

#define KPQC_PASTE(left, right) left##right
#define KPQC_JOIN(left, right) KPQC_PASTE(left, right)
#define KPQC_NAME(name) KPQC_JOIN(KPQC_PREFIX, name)

#endif
