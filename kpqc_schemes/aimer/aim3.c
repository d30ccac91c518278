// AIM3:  x_j = A_j(p) + b_j and t_j = S_j(x_j) in the first layer; then x = b + sum of A'_j(t_j),
// and y = S(x) + p. An S-box is x -> (x^(2^e) + 1) / x, and its product is x * S(x) = x^(2^e) + 1,
// which no x = 0 satisfies.
#include <string.h>

#include "aim.h"
#include "generated/aim3_tables.h"
#include "kernels.h"

// out = x^(2^e_j)
static void frobenius(gf *out, const gf *x, size_t j) {
    if (frobenius_maps[j] != NULL) {
        gf_clear(out);
        gf_matrix_add(out, x, frobenius_maps[j]);
    } else {
        *out = *x;
        gf_square(out, exponents[j]);
    }
}

// Replaces x with S_j(x), where S_j(0) = 0. Returns a mask of ones unless x was zero.
static KPQC_NOINLINE uint32_t substitute(gf *x, size_t j) {
    const uint32_t nonzero = gf_mask_nonzero(x);
    gf numerator;
    frobenius(&numerator, x, j);
    numerator.words[0] ^= 1;
    // 1 / x = x^(2^AIMER_BITS - 2)
    gf_mersenne_power(x, AIMER_BITS - 1);
    gf_square(x, 1);
    gf_mul(x, &numerator);
    kpqc_wipe(&numerator, sizeof numerator);
    return nonzero;
}

// sum += A(x) for the reader's next map. Destroys x.
static KPQC_NOINLINE void add_next_map(aimer_reader *reader, gf *sum, gf *x) {
    aimer_reader ahead = *reader;
    aimer_read_upper(&ahead, x, 1, 1);
    aimer_read_lower(reader, sum, x, 1, 1);
}

static KPQC_NOINLINE void add_offsets(const aimer_reader *reader, gf x[AIMER_MIXED]) {
    aimer_reader ahead = *reader;
    aimer_add_offsets(&ahead, x);
}

// Puts the t in `values`, and after them the last offset. Leaves the reader at the second layer's
// maps. Returns a mask of ones unless an S-box had a zero input.
KPQC_INLINE uint32_t first_layer(gf values[AIMER_PRODUCTS], const uint8_t *p,
                                 aimer_reader *reader) {
    gf *scratch = &values[AIMER_BOXES];
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        memcpy(scratch, p, AIMER_BYTES);
        gf_clear(&values[j]);
        add_next_map(reader, &values[j], scratch);
    }
    gf_clear(scratch);
    add_offsets(reader, values);
    uint32_t provable = 0xFFFFFFFF;
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        provable &= substitute(&values[j], j);
    }
    return provable;
}

void aimer_witness(gf witness[AIMER_WITNESS], const uint8_t p[AIMER_BYTES],
                   const aimer_maps *maps) {
    aimer_reader reader;
    gf values[AIMER_PRODUCTS];
    aimer_rewind(&reader, maps);
    first_layer(values, p, &reader);
    memcpy(&witness[AIMER_TAPE_P], p, AIMER_BYTES);
    memcpy(&witness[AIMER_TAPE_T], values, AIMER_BOXES * sizeof(gf));
    kpqc_wipe(values, sizeof values);
}

bool aimer_one_way(uint8_t image[AIMER_BYTES], const uint8_t p[AIMER_BYTES],
                   const aimer_maps *maps) {
    aimer_reader reader;
    gf values[AIMER_PRODUCTS];
    aimer_rewind(&reader, maps);
    uint32_t provable = first_layer(values, p, &reader);
    gf *x = &values[AIMER_BOXES];
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        add_next_map(&reader, x, &values[j]);
    }
    provable &= substitute(x, AIMER_BOXES);
    gf_add_encoded(x, p, 1);
    memcpy(image, x, AIMER_BYTES);
    kpqc_wipe(values, sizeof values);
    // A p that fails is thrown away, and every key passes.
    KPQC_DECLASSIFY(&provable, sizeof provable);
    return provable != 0;
}

void aimer_mask_inputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS]) {
    for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
        gf_mul_add(&tape[AIMER_TAPE_A + j], &x[j], &epsilons[j]);
    }
}

void aimer_add_outputs(gf tape[AIMER_TAPE], const gf x[AIMER_MIXED],
                       const gf epsilons[AIMER_PRODUCTS], const uint8_t *image, bool last) {
    (void)image;
    gf z;
    for (size_t j = 0; j < AIMER_PRODUCTS; j++) {
        frobenius(&z, &x[j], j);
        z.words[0] ^= last;
        gf_mul_add(&tape[AIMER_TAPE_C], &z, &epsilons[j]);
    }
    kpqc_wipe(&z, sizeof z);
}

void aimer_add_factors(gf *sum, const gf masks[AIMER_MASKS], const gf shares[AIMER_MASKS],
                       const uint8_t *image, bool last) {
    for (size_t j = 0; j < AIMER_BOXES; j++) {
        gf_mul_add(sum, &shares[AIMER_TAPE_T + j], &masks[j]);
    }
    // The last S-box puts out p + y.
    gf output = shares[AIMER_TAPE_P];
    if (last) {
        gf_add_encoded(&output, image, 1);
    }
    gf_mul_add(sum, &output, &masks[AIMER_BOXES]);
    kpqc_wipe(&output, sizeof output);
}
