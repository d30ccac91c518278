// How each strategy evaluates the public map at a point z, from the key's columns in their order.
// All of it is public. The sums start as zeros.
#ifndef MQSIGN_VERIFY_H
#define MQSIGN_VERIFY_H

#include "kernels.h"

#define add_columns KPQC_NAME(add_columns)
#define add_total KPQC_NAME(add_total)

// Takes the columns of the monomials (i, j) to (i, j + count - 1), with 1 <= count <= N - j.
void add_columns(mqsign_sums *sums, const uint8_t z[N], size_t i, size_t j, size_t count,
                 const uint8_t *columns);

// After the last column, adds the map's value to `value`.
void add_total(uint8_t value[O], const mqsign_sums *sums);

#endif
