// The formats of the final version (../format.h). Values and bits lie in their natural order, so
// kernels work on the stored bytes in place.
#ifndef NTRUPLUS_FINAL_IN_PLACE_H
#define NTRUPLUS_FINAL_IN_PLACE_H

#define HEADROOM 0

KPQC_INLINE uint32_t malformed(const uint8_t *stored) {
    return out_of_range(stored);
}

KPQC_INLINE void store_blocks(uint8_t *stored, const int16_t *a, size_t first, size_t count) {
    pack(stored + PACKED_BYTES(first), a, count);
}

KPQC_INLINE void absorb_blocks(kpqc_sponge *sponge, int16_t *a, size_t first, size_t count) {
    (void)first;
    pack((uint8_t *)a, a, count);
    kpqc_sponge_absorb(sponge, (uint8_t *)a, PACKED_BYTES(count));
}

KPQC_INLINE void subtract_from_stored(int16_t *a, const uint8_t *stored, size_t first,
                                      size_t count) {
    subtract_from(a, stored + PACKED_BYTES(first), count);
}

KPQC_INLINE void multiply_by_key(int16_t *a, const uint8_t *key, size_t first, size_t count) {
    multiply(a, key + PACKED_BYTES(first), first, count);
}

KPQC_INLINE void add_product_with_key(int16_t *a, const uint8_t *key, const uint8_t *stored,
                                      size_t first, size_t count) {
    multiply_add(a, key + PACKED_BYTES(first), stored + PACKED_BYTES(first), first, count);
}

#ifdef KPQC_STREAMING
KPQC_INLINE void stored_product_lane(int16_t lane[BLOCKS], const uint8_t *b, const uint8_t *c,
                                     size_t j) {
    multiply_lane(lane, b, c, j, 0);
}
#else
KPQC_INLINE void stored_product_mod_3(uint8_t ternary[TERNARY_BYTES], int16_t a[N],
                                      const uint8_t *b, const uint8_t *c) {
    product_mod_3(ternary, a, b, c);
}
#endif

#define to_coefficient_order(plane) ((void)(plane))
#define to_string_order(plane) ((void)(plane))

#endif
