// Which systems signing accepts, and their solutions. Known answers meet a zero pivot once in 256
// times, and never two in a row; these matrices are full of them.
#include <string.h>

#include "check.h"
#include "reference.h"
#include "sign.h"

static uint8_t matrix[O][O + 1]; // by rows, with t last

static void add_row(size_t to, uint8_t element, size_t from) {
    for (size_t a = 0; a <= O; a++) {
        matrix[to][a] ^= products[element][matrix[from][a]];
    }
}

// The designers' rule, step by step. Leaves the solution in the last column.
static bool solve_by_the_rule(void) {
    for (size_t i = 0; i < O; i++) {
        const size_t end = i < HALF ? HALF : i + 8 < O ? i + 8 : O;
        for (size_t j = i + 1; j < end && matrix[i][i] == 0; j++) {
            add_row(i, 1, j);
        }
        const uint8_t *one = memchr(products[matrix[i][i]], 1, 256);
        if (!one) {
            return false;
        }
        add_row(i, (uint8_t)(one - products[matrix[i][i]]) ^ 1, i);
        for (size_t j = 0; j < O; j++) {
            if (j != i) {
                add_row(j, matrix[j][i], i);
            }
        }
    }
    return true;
}

// With x = (1, 0, 0, ...), the matrix is B's first row.
static bool accepted(void) {
    static const uint8_t x[V] = {1};
    static uint8_t b[V * O * O];
    static factor room[MQSIGN_FACTOR_ROOM(V)];
    uint8_t t[O];
    for (size_t k = 0; k < O; k++) {
        for (size_t a = 0; a < O; a++) {
            b[a * O + k] = matrix[k][a];
        }
        t[k] = matrix[k][O];
    }
    const bool found = find_oil(t, mqsign_make_factors(room, x, V), b);
    CHECK(found == solve_by_the_rule());
    for (size_t k = 0; found && k < O; k++) {
        CHECK(t[k] == matrix[k][O]);
    }
    return found;
}

// Every pivot is in place. Between them, the matrices have every element as one.
static void make_triangular(void) {
    static uint8_t pivot;
    test_random_bytes(matrix, sizeof matrix);
    for (size_t k = 0; k < O; k++) {
        memset(matrix[k], 0, k);
        pivot = pivot % 255 + 1;
        matrix[k][k] = pivot;
    }
}

static void swap_rows(size_t i, size_t j) {
    add_row(i, 1, j);
    add_row(j, 1, i);
    add_row(i, 1, j);
}

static bool accepted_with_pivot_at(size_t i, size_t row) {
    make_triangular();
    swap_rows(i, row);
    return accepted();
}

void test_main(void) {
    make_products();
    CHECK(accepted_with_pivot_at(0, HALF - 1));
    CHECK(!accepted_with_pivot_at(0, HALF));
    CHECK(!accepted_with_pivot_at(HALF - 1, HALF));
    CHECK(accepted_with_pivot_at(HALF, HALF + 7));
    CHECK(!accepted_with_pivot_at(HALF, HALF + 8));
    CHECK(accepted_with_pivot_at(O - 8, O - 1));
    CHECK(!accepted_with_pivot_at(O - 9, O - 1));
    make_triangular();
    matrix[O - 1][O - 1] = 0;
    CHECK(!accepted());

    // Rows are shuffled within each half, and then take in some of those above them.
    unsigned solved = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        make_triangular();
        for (unsigned swaps = 0; swaps < 6; swaps++) {
            const size_t top = test_random() % (HALF - 1), distance = 1 + test_random() % 9;
            swap_rows(top, top + 1 + test_random() % (HALF - 1 - top));
            const size_t bottom = HALF + test_random() % (HALF - distance);
            swap_rows(bottom, bottom + distance);
        }
        for (unsigned additions = 0; additions < 3 * O; additions++) {
            const size_t row = 1 + test_random() % (O - 1);
            add_row(row, (uint8_t)test_random(), test_random() % row);
        }
        solved += accepted();
    }
    CHECK(solved > 0 && solved < ROUNDS);
}
