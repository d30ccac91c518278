// What the Cortex-M4 back end replaces. kernels.h has the contracts.
#ifndef MLKEM_M4_REPLACEMENTS_H
#define MLKEM_M4_REPLACEMENTS_H

#define pack KPQC_NAME(pack_m4)
#define unpack KPQC_NAME(unpack_m4)
#define compress_u KPQC_NAME(compress_u_m4)
#define compress_v KPQC_NAME(compress_v_m4)
#define compress_message KPQC_NAME(compress_message_m4)
#define decompress_u KPQC_NAME(decompress_u_m4)
#define subtract_v KPQC_NAME(subtract_v_m4)
#define add_message KPQC_NAME(add_message_m4)
#define sample_uniform KPQC_NAME(sample_uniform_m4)
#define add_error KPQC_NAME(add_error_m4)
#define split_poly KPQC_NAME(split_poly_m4)
#define split_quarter KPQC_NAME(split_quarter_m4)
#define join_quarter KPQC_NAME(join_quarter_m4)
#define join_poly KPQC_NAME(join_poly_m4)
#define fold_poly KPQC_NAME(fold_poly_m4)
#define fold_quarter KPQC_NAME(fold_quarter_m4)
#define inner_product KPQC_NAME(inner_product_m4)
#define add_inner_product KPQC_NAME(add_inner_product_m4)
#define add_products KPQC_NAME(add_products_m4)

#endif
