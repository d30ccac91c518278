// Gauss-Jordan elimination on a matrix that is stored column by column.
//
// The scheme accepts a matrix only if its top-left quarter is invertible too. So a pivot of the
// first half is sought within that half, and one of the second among PIVOT_WINDOW rows.
#ifndef MQSIGN_SOLVE_H
#define MQSIGN_SOLVE_H

#include "kernels.h"

#define PIVOT_WINDOW 8

// The end of the rows that may give pivot i of the whole matrix.
KPQC_INLINE size_t window_end(size_t i) {
    return i < HALF ? HALF : i + PIVOT_WINDOW < O ? i + PIVOT_WINDOW : O;
}

#define eliminate_half KPQC_NAME(eliminate_half)

// Takes the pivots `first` to first + HALF - 1, with `first` 0 or HALF. `columns` are those from
// `first` on, t included, each cut to the `height` rows from `top` on; the pivots' rows are among
// them. The pivots' columns are left as scratch. Returns whether all were found, which is public.
bool eliminate_half(uint8_t *columns, size_t first, size_t top, size_t height);

#endif
