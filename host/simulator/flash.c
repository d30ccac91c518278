// Times here are shifted so that a word which waits for nothing arrives when it is asked for.
#include "flash.h"

#include "cache.h"
#include "flash_reads.h"
#include "machine.h"

#define ACR_WAIT_STATES 15u
#define ACR_PREFETCH BIT(8)
#define ACR_CODE_CACHE BIT(9)
#define ACR_DATA_CACHE BIT(10)
#define QUEUE_WORDS 3 // that the core fetches ahead
#define NOWHERE UINT32_MAX

static uint32_t control;
static int64_t wait_states;
static unsigned unit_shift; // from a word's number to that of the unit which one read gives
static cache code_cache, data_cache;
static uint64_t margin;

typedef struct {
    int64_t now;
    int64_t idle_from;      // the flash
    int64_t prefetch_ready; // of `prefetched`
    int64_t arrived;        // the last word that the core asked for
    int64_t started[4];     // the last words that it ran, by their number modulo 4
    uint32_t word;          // the last that it ran
    uint32_t unit, prefetched;
    int64_t spent; // in `unit`, without waits
    int64_t bound; // on the waits of this block
} fetcher;

static fetcher kept = {.word = NOWHERE, .unit = NOWHERE, .prefetched = NOWHERE};

static unsigned log2_of(unsigned power) {
    return (unsigned)__builtin_ctz(power);
}

void flash_configure(const flash_design *design, uint32_t access_control) {
    if (access_control == control) {
        return;
    }
    control = access_control;
    wait_states = control & ACR_WAIT_STATES;
    unit_shift = log2_of(design->read_bytes / 4);
    const unsigned shift = log2_of(design->line_bytes / design->read_bytes);
    const uint32_t units = flash_reads_size() / design->read_bytes + QUEUE_WORDS;
    cache_reset(&code_cache, units, shift, control & ACR_CODE_CACHE ? design->code_lines : 0);
    cache_reset(&data_cache, units, shift, control & ACR_DATA_CACHE ? design->data_lines : 0);
    flash_reads_watch(wait_states > 0);
}

bool flash_has_wait_states(void) {
    return wait_states > 0;
}

static inline int64_t later(int64_t a, int64_t b) {
    return a > b ? a : b;
}

// The most that a miss can cost: a read has just begun, and its own comes after that.
static inline int64_t longest_wait(void) {
    return 2 * wait_states + 1;
}

// The flash does one read at a time.
static inline int64_t read_unit(fetcher *f, int64_t asked) {
    const int64_t ready = later(asked, f->idle_from) + wait_states;
    f->idle_from = ready + 1;
    return ready;
}

// Returns when the word arrives.
static inline int64_t fetch(fetcher *f, uint32_t word, int64_t asked, bool in_sequence) {
    const uint32_t unit = word >> unit_shift;
    if (unit == f->unit) {
        return asked;
    }
    const bool prefetches = control & ACR_PREFETCH;
    int64_t ready = asked;
    if (!cache_use(&code_cache, unit)) {
        ready = unit == f->prefetched ? later(asked, f->prefetch_ready) : read_unit(f, asked);
        f->bound +=
            in_sequence && prefetches ? later(0, wait_states + 1 - f->spent) : longest_wait();
    }
    if (prefetches && f->prefetched != unit + 1 && !cache_has(&code_cache, unit + 1)) {
        f->prefetched = unit + 1;
        f->prefetch_ready = read_unit(f, ready + 1);
    }
    f->unit = unit;
    f->spent = 0;
    return ready;
}

// The core asks for one word a cycle at most, and only when its queue has room.
static inline int64_t time_to_ask(const fetcher *f, uint32_t word) {
    return later(f->arrived + 1, f->started[(word - QUEUE_WORDS) % 4]);
}

// The queue has run on past the branch, and a fetch that has begun must end.
static inline void take_branch(fetcher *f, unsigned refill) {
    f->now += refill;
    for (uint32_t word = f->word + 1; word <= f->word + QUEUE_WORDS; word++) {
        const int64_t asked = time_to_ask(f, word);
        if (asked >= f->now) {
            break;
        }
        f->arrived = fetch(f, word, asked, true);
    }
    f->arrived = later(f->arrived, f->now - 1);
    f->word = NOWHERE;
}

unsigned flash_run(const flash_block *block) {
    const uint32_t offset = block->address - machine.image_start;
    const uint32_t first = offset / 4, last = (offset + block->size - 1) / 4;
    fetcher local = kept, *f = &local; // which the compiler can keep in registers
    int64_t waits = 0;
    f->bound = 0;
    if (block->refill > 0) {
        take_branch(f, block->refill);
    }
    for (uint32_t word = first; word <= last; word++) {
        const int64_t due = f->now;
        if (word != f->word) {
            f->arrived = fetch(f, word, time_to_ask(f, word), f->word != NOWHERE);
            // Within a unit, timing.c has already said how quickly words can follow each other.
            if (word != first && (word & (BIT(unit_shift) - 1)) != 0 && f->arrived > f->now) {
                f->arrived = f->now;
            }
            f->now = later(f->now, f->arrived);
            f->started[word % 4] = f->now;
            f->word = word;
        }
        waits += block->waits[word - first] = (uint16_t)(f->now - due);
        f->now += block->cycles[word - first];
        f->spent += block->cycles[word - first];
    }
    kept = local;
    margin += (uint64_t)later(0, f->bound - waits);
    return (unsigned)waits;
}

// Data goes first, so the fetching of code stands still meanwhile.
unsigned flash_read_data(uint32_t address) {
    if (cache_use(&data_cache, (address - machine.image_start) / 4 >> unit_shift)) {
        return 0;
    }
    margin += (uint64_t)(longest_wait() - wait_states);
    return (unsigned)wait_states;
}

uint64_t flash_take_margin(void) {
    const uint64_t taken = margin;
    margin = 0;
    return taken;
}
