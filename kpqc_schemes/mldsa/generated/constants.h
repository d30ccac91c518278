// Written by kpqc_schemes.mldsa.generate; change that and run `make generate`.
#define MINUS_Q_INVERSE (-58728449)
#define RADIX_MOD_Q (-4186625)
#define INVERSE_SCALE (16382)
