// Where the two versions of NTRU+ differ in how polynomials become bytes. Each has the functions
// below, so that the strategies need not know which it is.
//
// `stored` is always the start of a whole packed polynomial, and `a` holds its `count` blocks from
// number `first` on. Bounds are those of the kernels.
//
//   malformed(stored)                        Non-zero if the version refuses these bytes
//   store_blocks(stored, a, first, count)    Packs. Pieces must come in order, from the same `a`
//   absorb_blocks(sponge, a, first, count)   The same into a sponge; it spoils `a`
//   subtract_from_stored(a, stored, ...)     subtract_from()
//   multiply_by_key(a, key, ...)             multiply()
//   add_product_with_key(a, key, stored, ...)  multiply_add()
//   stored_product_mod_3(ternary, a, b, c)   product_mod_3()
//   stored_product_lane(lane, b, c, j)       All of a lane of b * c
//   to_coefficient_order(plane)              From a string of bits, as hashes give and take them
//   to_string_order(plane)                   And back
//
// Where a polynomial is packed in pieces, HEADROOM values before `a` must be free for that.
#ifndef NTRUPLUS_FORMAT_H
#define NTRUPLUS_FORMAT_H

#include "kernels.h"
#include "sha3.h"

#ifdef NTRUPLUS_ROUND_2
#include "round2/staging.h"
#else
#include "final/in_place.h"
#endif

#endif
