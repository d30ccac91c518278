// A cache of flash that drops the line used least recently. Flash is read in *units*, and a line
// has room for one or more of them, each of which is filled by itself.
#ifndef KPQC_SIMULATOR_CACHE_H
#define KPQC_SIMULATOR_CACHE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "machine.h"

typedef struct {
    uint32_t older, newer;
    uint8_t filled; // a bit for each unit
} cache_line;

typedef struct {
    cache_line *lines; // one for each line of flash; those that are cached form a ring
    uint32_t head;     // of the ring: an entry beyond the flash
    unsigned shift;    // from a unit's number to its line's
    unsigned count, capacity;
} cache;

// With a capacity of 0 it keeps nothing.
static inline void cache_reset(cache *c, uint32_t units, unsigned shift, unsigned capacity) {
    free(c->lines);
    *c = (cache){.head = (units >> shift) + 1, .shift = shift, .capacity = capacity};
    c->lines = machine_allocate(c->head + 1, sizeof *c->lines);
    c->lines[c->head].older = c->lines[c->head].newer = c->head;
}

static inline uint8_t cache_bit(const cache *c, uint32_t unit) {
    return (uint8_t)BIT(unit & (BIT(c->shift) - 1));
}

static inline bool cache_has(const cache *c, uint32_t unit) {
    return c->lines[unit >> c->shift].filled & cache_bit(c, unit);
}

static inline void cache_unlink(cache *c, const cache_line *line) {
    c->lines[line->newer].older = line->older;
    c->lines[line->older].newer = line->newer;
}

// Returns whether the unit was there already.
static inline bool cache_use(cache *c, uint32_t unit) {
    if (c->capacity == 0) {
        return false;
    }
    const uint32_t number = unit >> c->shift;
    cache_line *line = &c->lines[number], *head = &c->lines[c->head];
    const bool hit = cache_has(c, unit);
    if (head->older == number) {
        line->filled |= cache_bit(c, unit);
        return hit;
    }
    if (line->filled) {
        cache_unlink(c, line);
    } else if (c->count == c->capacity) {
        cache_line *oldest = &c->lines[head->newer];
        cache_unlink(c, oldest);
        oldest->filled = 0;
    } else {
        c->count++;
    }
    line->filled |= cache_bit(c, unit);
    line->older = head->older;
    line->newer = c->head;
    c->lines[head->older].newer = number;
    head->older = number;
    return hit;
}

#endif
