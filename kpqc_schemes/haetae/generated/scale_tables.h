// Written by kpqc_schemes.haetae.generate; change that and run `make generate`.
// 1.5 / sqrt(D) and 1 / D^1.5 for a mask of D samples.
#if HAETAE_LEVEL == 2
static const wide tangent_offset = {{0x61AD937B, 0xAA566938, 0x0000009C}};
static const wide tangent_slope = {{0x77E2E41A, 0x11627700, 0x00000000}};
#endif
#if HAETAE_LEVEL == 3
static const wide tangent_offset = {{0x15218533, 0xF1C97AD2, 0x0000007F}};
static const wide tangent_slope = {{0x35CFAE68, 0x09781A29, 0x00000000}};
#endif
#if HAETAE_LEVEL == 5
static const wide tangent_offset = {{0x588EED31, 0xBD405768, 0x00000073}};
static const wide tangent_slope = {{0xF3E8890D, 0x0702700F, 0x00000000}};
#endif
