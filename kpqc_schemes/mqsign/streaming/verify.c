// Sums z[j] * column along each row, and then multiplies the row's sum by z[i].
#include <string.h>

#include "field.h"
#include "verify.h"

void add_columns(mqsign_sums *sums, const uint8_t z[N], size_t i, size_t j, size_t count,
                 const uint8_t *columns) {
    mqsign_combine(sums->row, z + j, count, columns, O, O);
    if (j + count == N) {
        mqsign_combine(sums->total, z + i, 1, sums->row, O, O);
        memset(sums->row, 0, O);
    }
}

void add_total(uint8_t value[O], const mqsign_sums *sums) {
    add_bytes(value, sums->total, O);
}
