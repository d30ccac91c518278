#include "heap.h"

#include <stdint.h>
#include <string.h>

#include "hal.h"

// Goes before each block, and keeps its alignment.
typedef struct {
    _Alignas(max_align_t) size_t size;
} header;

void *__real_malloc(size_t size);
void __real_free(void *block);

static size_t held, held_at_restart, most_held;

void heap_restart_peak(void) {
    held_at_restart = most_held = held;
}

size_t heap_peak(void) {
    return most_held - held_at_restart;
}

// Running out is reported, not survived: few schemes check for it.
void *__wrap_malloc(size_t size) {
    header *block = size <= SIZE_MAX / 2 ? __real_malloc(sizeof *block + size) : NULL;
    if (!block) {
        hal_on_fault(&(hal_fault){.kind = HAL_FAULT_HEAP_EXHAUSTED});
    }
    block->size = size;
    held += size;
    most_held = held > most_held ? held : most_held;
    return block + 1;
}

void __wrap_free(void *memory) {
    if (memory) {
        header *block = (header *)memory - 1;
        held -= block->size;
        __real_free(block);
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
