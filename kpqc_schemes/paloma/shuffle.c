#include "shuffle.h"

#include "generated/reciprocals.h"
#include "kernels.h"

// Marks a point that holds a label, so that no place equals it.
#define LABEL PALOMA_FIELD_SIZE
#ifdef KPQC_STREAMING
#define MAX_RULES (4 * PALOMA_DRAWS)
#else
#define MAX_RULES (16 * PALOMA_DRAWS)
#endif

// Steps become rules, which are applied many at a time.
typedef struct {
    paloma_rule rules[MAX_RULES];
    uint16_t draws[PALOMA_DRAWS];
} batch;

// No divide instruction: its time depends on the operands.
void paloma_draw(uint16_t draws[PALOMA_DRAWS], const uint8_t seed[PALOMA_SEED_BYTES],
                 size_t first) {
    KPQC_ASSERT(first % PALOMA_DRAWS == 0 && first < PALOMA_FIELD_SIZE);
    paloma_reduce_seed(draws, seed, (uint32_t)first,
                       reciprocal_rows[reciprocal_row_of[first / PALOMA_DRAWS]]);
}

KPQC_INLINE paloma_rule rule(uint32_t from, uint32_t to) {
    return (paloma_rule){from * BOTH_HALVES, to * BOTH_HALVES};
}

KPQC_INLINE uint32_t label_of(uint32_t place, const uint8_t *labels) {
    return LABEL | (labels ? paloma_stored_element(labels, place) : place);
}

// Returns how many rules still wait.
KPQC_INLINE size_t flush(uint16_t *points, size_t count, const batch *steps, size_t waiting,
                         int last) {
    if (!last && waiting + 2 * PALOMA_DRAWS <= MAX_RULES) {
        return waiting;
    }
    paloma_apply_rules(points, count, steps->rules, waiting);
    return 0;
}

// The steps from `first` to `size`. No step before x touches the place x, so its point waits as a
// label, and enters at j_x; none is left to enter from step `bound` on.
static KPQC_NOINLINE void go_up(uint16_t *points, size_t count, uint32_t first, uint32_t bound,
                                uint32_t size, const uint8_t *seed, const uint8_t *labels) {
    batch steps;
    size_t waiting = 0;
    for (uint32_t i = first; i < size; i += PALOMA_DRAWS) {
        paloma_rule *const rules = steps.rules + waiting;
        paloma_draw(steps.draws, seed, i);
        if (i < bound) {
            for (uint32_t k = 0; k < PALOMA_DRAWS; k++) {
                rules[2 * k] = rule(steps.draws[k], i + k);
                rules[2 * k + 1] = rule(label_of(i + k, labels), steps.draws[k]);
            }
            waiting += 2 * PALOMA_DRAWS;
        } else {
            for (uint32_t k = 0; k < PALOMA_DRAWS; k++) {
                rules[k] = rule(steps.draws[k], i + k);
            }
            waiting += PALOMA_DRAWS;
        }
        waiting = flush(points, count, &steps, waiting, i + PALOMA_DRAWS == size);
    }
    kpqc_wipe(&steps, sizeof steps);
}

// Returns a mask of ones if no point had the mark.
static uint32_t remove_marks(uint16_t *points, size_t count) {
    uint32_t marks = 0;
    for (size_t k = 0; k < count; k++) {
        marks |= points[k] & LABEL;
        points[k] &= LABEL - 1;
    }
    return ~kpqc_ct_mask_nonzero(marks);
}

void paloma_permute_range(uint16_t *points, size_t first, size_t count,
                          const uint8_t seed[PALOMA_SEED_BYTES]) {
    for (size_t k = 0; k < count; k++) {
        points[k] = (uint16_t)(LABEL | (first + k));
    }
    go_up(points, count, (uint32_t)first, (uint32_t)(first + count), PALOMA_FIELD_SIZE, seed, NULL);
}

// The first T steps only reorder the points.
void paloma_error_positions(uint16_t points[PALOMA_T], const uint8_t seed[PALOMA_SEED_BYTES]) {
    for (uint16_t k = 0; k < PALOMA_T; k++) {
        points[k] = k;
    }
    go_up(points, PALOMA_T, PALOMA_T, 0, PALOMA_N, seed, NULL);
}

uint32_t paloma_permute(uint16_t points[PALOMA_T], const uint8_t seed[PALOMA_SEED_BYTES],
                        const uint8_t *labels) {
    for (size_t k = 0; k < PALOMA_T; k++) {
        points[k] |= LABEL;
    }
    go_up(points, PALOMA_T, 0, PALOMA_N, PALOMA_N, seed, labels);
    return remove_marks(points, PALOMA_T);
}

// A point that step i takes to the place i stays there, so it becomes a label at once. The others
// only move down, and never reach the bound.
void paloma_unpermute(uint16_t *points, size_t count, size_t bound,
                      const uint8_t seed[PALOMA_SEED_BYTES], const uint8_t *labels) {
    batch steps;
    size_t waiting = 0;
    for (uint32_t end = PALOMA_N; end > 0; end -= PALOMA_DRAWS) {
        paloma_rule *const rules = steps.rules + waiting;
        const uint32_t i = end - PALOMA_DRAWS;
        paloma_draw(steps.draws, seed, i);
        if (i < bound) {
            for (uint32_t k = 0; k < PALOMA_DRAWS; k++) {
                paloma_rule *const pair = rules + 2 * (PALOMA_DRAWS - 1 - k);
                // cppcheck-suppress uninitvar ; paloma_draw has filled them
                pair[0] = rule(steps.draws[k], label_of(i + k, labels));
                pair[1] = rule(i + k, steps.draws[k]);
            }
            waiting += 2 * PALOMA_DRAWS;
        } else {
            for (uint32_t k = 0; k < PALOMA_DRAWS; k++) {
                rules[PALOMA_DRAWS - 1 - k] = rule(steps.draws[k], label_of(i + k, labels));
            }
            waiting += PALOMA_DRAWS;
        }
        waiting = flush(points, count, &steps, waiting, i == 0);
    }
    remove_marks(points, count);
    kpqc_wipe(&steps, sizeof steps);
}
