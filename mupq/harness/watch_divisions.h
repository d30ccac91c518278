// Memcheck reports a branch on an undefined value, but not a division of one. The constant-time
// builds include this in every file: the assembler then puts a branch on each operand, to nowhere,
// before each x86-64 division. A division spoils the flags anyway.
#if defined(__x86_64__) && !defined(__ASSEMBLER__)

// Memcheck sees through a comparison with 0 or a power of two, and would miss some secret bits.
#define KPQC_BRANCH_ON(size, operand) "cmp" size " $90, " operand "\n jb .+2\n"
// The prefix does nothing, except that the macro does not call itself.
#define KPQC_WATCH(name, size, low, high)                                                          \
    __asm__(".macro " name size " divisor:vararg\n" KPQC_BRANCH_ON(size, "\\divisor")              \
                KPQC_BRANCH_ON(size, low) KPQC_BRANCH_ON(size, high) "ds " name size               \
                                                                     " \\divisor\n.endm")
#define KPQC_WATCH_BOTH(size, low, high)                                                           \
    KPQC_WATCH("div", size, low, high);                                                            \
    KPQC_WATCH("idiv", size, low, high)

KPQC_WATCH_BOTH("b", "%al", "%ah");
KPQC_WATCH_BOTH("w", "%ax", "%dx");
KPQC_WATCH_BOTH("l", "%eax", "%edx");
KPQC_WATCH_BOTH("q", "%rax", "%rdx");

#endif
