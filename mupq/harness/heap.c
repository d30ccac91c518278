#include "heap.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "hal.h"

// Lies just before each block.
typedef struct {
    _Alignas(max_align_t) size_t size;
    void *allocation;
} header;

void *__real_malloc(size_t size);
void __real_free(void *block);

static size_t held, most_held;

void heap_restart_peak(void) {
    most_held = held;
}

size_t heap_peak(void) {
    return most_held;
}

// `alignment` is a power of two. Running out is reported, not survived: few schemes check for it.
void *__wrap_aligned_alloc(size_t alignment, size_t size) {
    const size_t slack = alignment > _Alignof(header) ? alignment - 1 : 0;
    const bool possible = size <= SIZE_MAX / 4 && slack <= SIZE_MAX / 4;
    header *allocation = possible ? __real_malloc(sizeof(header) + slack + size) : NULL;
    if (!allocation) {
        hal_on_fault(&(hal_fault){.kind = HAL_FAULT_HEAP_EXHAUSTED});
    }
    header *after = (header *)(((uintptr_t)(allocation + 1) + slack) & ~(uintptr_t)slack);
    after[-1] = (header){size, allocation};
    held += size;
    most_held = held > most_held ? held : most_held;
    return after;
}

void *__wrap_malloc(size_t size) {
    return __wrap_aligned_alloc(1, size);
}

void *__wrap_memalign(size_t alignment, size_t size) {
    return __wrap_aligned_alloc(alignment, size);
}

int __wrap_posix_memalign(void **memory, size_t alignment, size_t size) {
    *memory = __wrap_aligned_alloc(alignment, size);
    return 0;
}

char *__wrap_strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    return memcpy(__wrap_malloc(size), text, size);
}

void __wrap_free(void *memory) {
    if (memory) {
        const header *block = (header *)memory - 1;
        held -= block->size;
        __real_free(block->allocation);
    }
}

void *__wrap_calloc(size_t count, size_t size) {
    size_t total;
    if (__builtin_mul_overflow(count, size, &total)) {
        return NULL;
    }
    return memset(__wrap_malloc(total), 0, total);
}

void *__wrap_realloc(void *memory, size_t size) {
    void *moved = __wrap_malloc(size);
    if (memory) {
        const size_t old_size = ((header *)memory - 1)->size;
        memcpy(moved, memory, old_size < size ? old_size : size);
        __wrap_free(memory);
    }
    return moved;
}
