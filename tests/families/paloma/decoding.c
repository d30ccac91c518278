// The decoder on codes and errors with structure, where defects vanish and the candidates' degrees
// drift apart, and on errors of the wrong weight. M is the identity.
#include <string.h>

#include "decode.h"
#include "field.h"
#include "plain.h"

static uint8_t sk[PALOMA_SK_BYTES];
static uint16_t goppa[PALOMA_T + 1];
// The T roots of g, and then T + 1 places for errors. All differ.
static uint16_t elements[2 * PALOMA_T + 1];
static uint16_t *const errors = elements + PALOMA_T;

static int is_among(uint16_t element, const uint16_t *list, size_t count) {
    while (count > 0 && list[count - 1] != element) {
        count--;
    }
    return count > 0;
}

// Draws whole cosets of the elements below `run`. The first root is 0.
static void draw_elements(uint16_t run) {
    for (size_t i = 0; i < 2 * PALOMA_T + 1; i++) {
        elements[i] = i == 0 ? 0 : elements[i - 1] + 1;
        while (i > 0 && i % run == 0) {
            elements[i] = random_element() / run * run;
            if (!is_among(elements[i], elements, i)) {
                break;
            }
        }
    }
    memset(goppa, 0, sizeof goppa);
    goppa[0] = 1;
    for (size_t root = 0; root < PALOMA_T; root++) {
        for (size_t i = root + 2; i-- > 0;) {
            goppa[i] = (uint16_t)(plain_product(goppa[i], elements[root]) ^ (i ? goppa[i - 1] : 0));
        }
    }
    memcpy(sk + PALOMA_SK_GOPPA, goppa, 2 * PALOMA_T);
}

// Adds 1 / (X + point) mod g.
static void add_column(uint8_t syndrome[PALOMA_COLUMN_BYTES], uint16_t point) {
    uint32_t quotient[PALOMA_T], value = 1;
    for (size_t i = PALOMA_T; i-- > 0;) {
        quotient[i] = value;
        value = paloma_multiply(value, point) ^ goppa[i];
    }
    const uint32_t scale = paloma_invert(value);
    for (size_t i = 0, bit = 0; i < PALOMA_T; i++) {
        const uint32_t coefficient = paloma_multiply(quotient[i], scale);
        for (unsigned b = 0; b < PALOMA_FIELD_BITS; b++, bit++) {
            syndrome[bit / 8] ^= (uint8_t)((coefficient >> b & 1) << bit % 8);
        }
    }
}

static void check_weight(size_t weight) {
    uint8_t syndrome[PALOMA_COLUMN_BYTES] = {0};
    _Alignas(4) uint16_t found[PALOMA_T];
    for (size_t k = 0; k < weight; k++) {
        add_column(syndrome, errors[k]);
    }
    CHECK(paloma_decode(found, syndrome, sk) == (weight == PALOMA_T ? 0xFFFFFFFF : 0));
    for (size_t k = 0; k < PALOMA_T; k++) {
        CHECK(found[k] < PALOMA_FIELD_SIZE);
        CHECK(weight != PALOMA_T || is_among(errors[k], found, PALOMA_T));
    }
}

void test_main(void) {
    for (size_t i = 0; i < PALOMA_R; i++) {
        sk[PALOMA_SK_MATRIX + i * PALOMA_COLUMN_BYTES + i / 8] = (uint8_t)(1 << i % 8);
    }
    for (uint16_t run = PALOMA_T; run > 0; run /= 2) {
        draw_elements(run);
        check_weight(PALOMA_T);
    }
    static const size_t wrong_weights[] = {0, 1, PALOMA_T - 2, PALOMA_T - 1, PALOMA_T + 1};
    for (size_t i = 0; i < sizeof wrong_weights / sizeof *wrong_weights; i++) {
        check_weight(wrong_weights[i]);
    }
    // The sum of the inverses is s(0), the very first defect. This makes it zero.
    uint16_t cancelling;
    do {
        draw_elements(1);
        uint32_t sum = 0;
        for (size_t k = 1; k < PALOMA_T; k++) {
            sum ^= paloma_invert(errors[k]);
        }
        cancelling = (uint16_t)paloma_invert(sum);
    } while (is_among(cancelling, elements, 2 * PALOMA_T));
    errors[0] = cancelling;
    check_weight(PALOMA_T);
}
