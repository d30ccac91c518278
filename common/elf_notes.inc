// What every assembly file must tell the linker, even one that is empty for this target. A single
// object without these notes switches a protection off for the whole program.
#if defined(__ELF__) && defined(__unix__)
    .pushsection .note.GNU-stack, "", %progbits // the stack need not be executable
    .popsection

// GNU_PROPERTY_X86_FEATURE_1_AND with IBT and SHSTK, or GNU_PROPERTY_AARCH64_FEATURE_1_AND with BTI
// and PAC. So each function must begin with a landing pad, and return to where it was called from.
#if defined(__x86_64__) || defined(__i386__)
#define KPQC_BRANCH_PROPERTY 0xC0000002
#elif defined(__aarch64__)
#define KPQC_BRANCH_PROPERTY 0xC0000000
#endif

#ifdef KPQC_BRANCH_PROPERTY
    .pushsection .note.gnu.property, "a", %note
    .balign __SIZEOF_POINTER__
    .long   4, 8 + __SIZEOF_POINTER__, 5 // the sizes of name and content; NT_GNU_PROPERTY_TYPE_0
    .asciz  "GNU"
    .long   KPQC_BRANCH_PROPERTY, 4, 3
    .balign __SIZEOF_POINTER__
    .popsection
#endif
#endif
