// Scales Gaussian samples to the mask's ball. Every rounding here reaches the signature.
#include "ct.h"
#include "gauss.h"
#include "multiply.h"

#include "generated/scale_tables.h"

#define NEWTON_STEPS 6

static const wide round_down = {{0}};
static const wide round_nearest = {{0, 0, 1u << 11}};
// 2^75 + 2^47: the scheme rounds its products twice.
static const wide round_twice = {{0, 1u << 15, 1u << 11}};

static const wide one_half = {{0, 0, 1u << 11}};
static const wide three_halves = {{0, 0, 3u << 11}};
static const wide radius = {{0, (uint32_t)((uint64_t)RADIUS << 31), RADIUS >> 1}};

static KPQC_NOINLINE void multiply(wide *product, const wide *a, const wide *b, const wide *bias) {
    *product = wide_product(*a, *b, *bias);
}

// Newton's iteration for 1 / sqrt(squares), from the tangent at the mean of the sum.
void mask_scale(wide *scale, const wide *squares) {
    struct {
        wide half, root, step;
    } v;
    multiply(&v.half, squares, &one_half, &round_nearest);
    multiply(&v.step, &v.half, &tangent_slope, &round_twice);
    v.root = wide_subtract(tangent_offset, v.step);
    for (size_t i = 0; i < NEWTON_STEPS; i++) {
        multiply(&v.step, &v.root, &v.root, &round_down);
        multiply(&v.step, &v.half, &v.step, &round_twice);
        v.step = wide_subtract(three_halves, v.step);
        multiply(&v.root, &v.root, &v.step, &round_twice);
    }
    multiply(scale, &v.root, &radius, &round_nearest);
    kpqc_wipe(&v, sizeof v);
}

uint64_t PORTABLE(scale_samples)(int32_t *y, const uint64_t *magnitudes, uint32_t signs,
                                 size_t count, const wide *scale) {
    KPQC_ASSERT(scale->limb[2] < 1u << 22);
    const wide bias = {{1u << 31, 1u << 27, 0}};
    uint64_t norm = 0;
    for (size_t i = 0; i < count; i++, signs >>= 1) {
        const wide magnitude = {{(uint32_t)magnitudes[i], (uint32_t)(magnitudes[i] >> 32), 0}};
        const wide product = wide_product(magnitude, *scale, bias);
        // Bits 46 and up of this are bits 122 and up of the whole product.
        const uint32_t size = ((product.limb[1] >> 14 | product.limb[2] << 18) + 1) >> 1;
        const uint32_t negative = kpqc_ct_barrier(0u - (signs & 1));
        y[i] = (int32_t)((size ^ negative) - negative);
        norm += kpqc_multiply_unsigned(size, size);
    }
    return norm;
}
