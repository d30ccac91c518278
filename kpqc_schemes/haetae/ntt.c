// The NTT on 16-bit storage. A pass takes four values through two layers in 32-bit registers.
#include "kernels.h"
#include "modular.h"

#include "generated/ntt_tables.h"

// Adds at most 32257 to the size of each value.
KPQC_INLINE void forward_butterfly(int32_t *low, int32_t *high, uint32_t twiddle) {
    const int32_t turned = multiply_fraction(*high, twiddle);
    *high = *low - turned;
    *low += turned;
}

// Takes 16-bit values and gives reduced ones. Halving here leaves no factor 1/256 for the end.
KPQC_INLINE void inverse_butterfly(int32_t *low, int32_t *high, uint32_t twiddle) {
    const int32_t difference = *low - *high;
    *low = multiply_fraction(*low + *high, FRACTION((Q + 1) / 2));
    *high = multiply_fraction(difference, twiddle);
}

// The second layer multiplies values of at most 32768 + 32257 <= 66574.
KPQC_INLINE void forward_pass(int16_t *at, size_t nodes) {
    const size_t step = N / 4 / nodes;
    for (size_t node = nodes; node < 2 * nodes; node++, at += 3 * step) {
        for (const int16_t *end = at + step; at < end; at++) {
            int32_t a = at[0], b = at[step], c = at[2 * step], d = at[3 * step];
            forward_butterfly(&a, &c, forward_twiddles[node]);
            forward_butterfly(&b, &d, forward_twiddles[node]);
            forward_butterfly(&a, &b, forward_twiddles[2 * node]);
            forward_butterfly(&c, &d, forward_twiddles[2 * node + 1]);
            at[0] = reduce(a);
            at[step] = reduce(b);
            at[2 * step] = reduce(c);
            at[3 * step] = reduce(d);
        }
    }
}

KPQC_INLINE void inverse_pass(int16_t *at, size_t nodes) {
    const size_t step = N / 4 / nodes;
    for (size_t node = nodes; node < 2 * nodes; node++, at += 3 * step) {
        for (const int16_t *end = at + step; at < end; at++) {
            int32_t a = at[0], b = at[step], c = at[2 * step], d = at[3 * step];
            inverse_butterfly(&a, &b, inverse_twiddles[2 * node]);
            inverse_butterfly(&c, &d, inverse_twiddles[2 * node + 1]);
            inverse_butterfly(&a, &c, inverse_twiddles[node]);
            inverse_butterfly(&b, &d, inverse_twiddles[node]);
            at[0] = (int16_t)a;
            at[step] = (int16_t)b;
            at[2 * step] = (int16_t)c;
            at[3 * step] = (int16_t)d;
        }
    }
}

void PORTABLE(ntt)(poly *p) {
    forward_pass(p->at, 1);
    forward_pass(p->at, 4);
    forward_pass(p->at, 16);
    forward_pass(p->at, 64);
}

void PORTABLE(inverse_ntt)(poly *p) {
    inverse_pass(p->at, 64);
    inverse_pass(p->at, 16);
    inverse_pass(p->at, 4);
    inverse_pass(p->at, 1);
}
