// Apple's linker has no --wrap. Defining the allocator here has the same effect: the program's own
// calls bind to it, and the system's libraries keep theirs.
#include <malloc/malloc.h>
#include <stdlib.h>

void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *memory, size_t size);
void __wrap_free(void *memory);

void *__real_malloc(size_t size) {
    return malloc_zone_malloc(malloc_default_zone(), size);
}

void __real_free(void *memory) {
    malloc_zone_free(malloc_default_zone(), memory);
}

void *malloc(size_t size) {
    return __wrap_malloc(size);
}

void *calloc(size_t count, size_t size) {
    return __wrap_calloc(count, size);
}

void *realloc(void *memory, size_t size) {
    return __wrap_realloc(memory, size);
}

void free(void *memory) {
    __wrap_free(memory);
}
