// Outside C++ allocates through malloc, where the harness counts it. The standard library's own
// operators lie in a shared object, which the linker cannot wrap, and a board has none.
#include <stdlib.h>

#define REPLACEABLE __attribute__((weak))

REPLACEABLE void *operator new(size_t size) {
    void *block = malloc(size ? size : 1);
    if (!block) {
        __builtin_trap();
    }
    return block;
}

REPLACEABLE void *operator new[](size_t size) {
    return operator new(size);
}

REPLACEABLE void operator delete(void *block) noexcept {
    free(block);
}

REPLACEABLE void operator delete[](void *block) noexcept {
    free(block);
}

REPLACEABLE void operator delete(void *block, size_t) noexcept {
    free(block);
}

REPLACEABLE void operator delete[](void *block, size_t) noexcept {
    free(block);
}
