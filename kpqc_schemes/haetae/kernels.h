// The contract of each function that assembly or vector code may replace. hint.h and rans.h have
// five more.
//
// Every input is secret unless its contract says otherwise. Byte strings may be unaligned. Where a
// result is a residue, any int16_t of the right class will do, so compare twins mod q; all other
// results are exact. A kernel wipes the buffers that it keeps secrets in.
//
// The inner kernels are the loops that matter on a Cortex-M4; both strategies call them, so an M4
// version must keep its frame small. The outer kernels are whole steps of the fast strategy, wide
// enough for four-way Keccak or for a polynomial per lane. Their portable versions call the inner.
#ifndef HAETAE_KERNELS_H
#define HAETAE_KERNELS_H

#include "kernel_choice.h"
#include "poly.h"
#include "replacements.h"
#include "wide.h"

// ---- Inner kernels: the ring

#define keep_uniform KPQC_NAME(keep_uniform)

// Slot i becomes the value at 426^(2 reverse(i) + 1), where reverse takes 8 bits. Keys and the
// matrix seed fix this order.
void PORTABLE(ntt)(poly *p);

// The exact inverse. Its results are at most 32767 in size like any residue, so a coefficient that
// is congruent to an integer of size 31744 or less is that integer.
void PORTABLE(inverse_ntt)(poly *p);

// sum += term mod q. The result is in -32257..32256, so it is the integer sum if that is below
// 32256 in size.
void PORTABLE(poly_add)(poly *sum, const poly *term);

// In: a row as poly_add leaves it, and s2 in -1..1. Rounds their sum in 0..q - 1 to an even number,
// and to a multiple of 4 if it was odd. Out: half of that in `row`, and s2 with what rounding
// added.
void PORTABLE(round_key_row)(poly *row, poly *s2);

// Returns the sum of the squares of the coefficients.
uint64_t PORTABLE(poly_norm)(const poly *p);

// product = a * b, slot by slot. The product may be either factor.
void PORTABLE(slots_multiply)(poly *product, const poly *a, const poly *b);

// sum += a * b on 0 to N slots, which need not be word-aligned.
void PORTABLE(slots_multiply_add)(int16_t *sum, const int16_t *a, const int16_t *b, size_t count);

// sum = a[0] * b[0] + ... for 1 to 7 terms, slot by slot. The sum is none of the factors.
void PORTABLE(slots_dot)(poly *sum, const poly *a, const poly *b, size_t count);

// Takes 1 to N public draws as unsigned numbers, moves the residues of those below q to the front,
// and returns how many there are. The draws need not be word-aligned.
size_t keep_uniform(int16_t *draws, size_t count);

// ---- Inner kernels: the mask

// A Gaussian candidate has an 83-bit u in bytes 0 to 10, a 48-bit coin in bytes 11 to 16, and a
// 72-bit fraction f in bytes 17 to 25. These kernels take 1 to 32 candidates without gaps.
#define CANDIDATE_BYTES 26
#define CANDIDATE_COIN 11
#define CANDIDATE_FRACTION 17

#define correlate KPQC_NAME(correlate)

// coarse[i] = how many of the 166 thresholds are below u. No address may depend on u.
void PORTABLE(gauss_search)(uint8_t *coarse, const uint8_t *candidates, size_t count);

// Returns bit i set if candidate i is accepted; these bits may be declassified. Adds
// floor((coarse * 2^72 + f)^2 / 2^76) of each accepted one to `squares`. gauss_kernels.c defines
// the test.
uint32_t PORTABLE(gauss_judge)(wide *squares, const uint8_t *coarse, const uint8_t *candidates,
                               size_t count);

// y[i] = floor((magnitudes[i] * scale + 2^122 + 2^59 + 2^31) / 2^123), negated if bit i of `signs`
// is set, for 1 to 32 samples. Returns the sum of the squares. A scale below 2^86 gives |y| <=
// 2^27.
uint64_t PORTABLE(scale_samples)(int32_t *y, const uint64_t *magnitudes, uint32_t signs,
                                 size_t count, const wide *scale);

// For streaming only. y holds coefficients `first` (public, a multiple of 4) to first + 3 of a
// polynomial that is otherwise zero. For every t, adds <y, X^t s> to correlation[t] mod 2^32, where
// s is packed in `bits` (public, S1_BITS or S2_BITS) as secret.h describes. Every field value is
// valid.
void correlate(uint32_t correlation[N], const int32_t y[4], size_t first, const uint8_t *packed,
               unsigned bits);

// ---- Inner kernels: the secret

#define DIGITS_PER_BYTE 5
#define TERNARY_BYTES (N / DIGITS_PER_BYTE + 1)

// Takes the coefficients from the base-3 digits of bytes below 243, lowest first; 2 stands for -1.
void PORTABLE(spell_ternary)(poly *secret, const uint8_t bytes[TERNARY_BYTES]);

// Writes the fields of secret.h, of `bits` bits (public, S1_BITS or S2_BITS). Each coefficient must
// have one.
void PORTABLE(pack_secret)(uint8_t *packed, const poly *secret, unsigned bits);

// ---- Inner kernels: the key score

#define SCORE_CLASS_SIZE (N / 4)

typedef struct {
    int32_t re, im;
} complex_fixed;

// Takes the fixed-point spectrum of one packed secret polynomial with coefficients in -2..2, at the
// frequencies 4 reverse(i) + residue, where reverse takes 6 bits and the residue is public. Adds
// its squared sizes to the energies, which are below 2^31. Every product is rounded by itself, as
// in score.c. Returns non-zero if an energy reaches 2^31, and then leaves any value below that. The
// caller wipes `work`.
uint32_t PORTABLE(add_energies)(uint32_t energies[SCORE_CLASS_SIZE],
                                complex_fixed work[SCORE_CLASS_SIZE], const uint8_t *packed,
                                unsigned bits, unsigned residue);

// ---- Outer kernels

// A mask before scaling.
typedef struct {
    uint64_t magnitudes[WIDTH][N];
    uint8_t signs[WIDTH][BITMAP_BYTES];
    wide squares;
} raw_mask;

// One stream's share of a mask. Two more magnitudes may be written than are used.
typedef struct {
    uint64_t magnitudes[N + 2];
    uint8_t signs[BITMAP_BYTES];
    wide squares;
} drawn_stream;

// Starts zeroed but for the seed, lasts for all attempts, and is wiped by its owner. Stream numbers
// run on whatever is rejected, so a back end may draw streams ahead.
typedef struct {
    const uint8_t *seed;
    unsigned next_stream;
#ifdef STREAMS_AHEAD
    drawn_stream ahead[STREAMS_AHEAD];
#endif
} mask_source;

// Returns the score of the s1 and s2 in `sk`, below 2^31; INT32_MAX if an energy reaches 2^31.
// It may also give INT32_MAX for a score above `limit`, which is in 0..2^30, and that may become
// public. s1 and s2 must be as key generation makes them.
// Streaming calls this too, and has room for about a kilobyte of stack.
uint32_t PORTABLE(key_score)(const uint8_t *sk, int32_t limit);

// secrets[i] = draw_ternary(seed, first + i), for s1 and then s2.
void PORTABLE(draw_secrets)(poly secrets[WIDTH - 1], const uint8_t seed[LONG_SEED_BYTES],
                            unsigned first);

// matrix[i][j] = draw_entry(seed, i, j), all public. Column 0 is left alone unless ROUNDED_KEY.
void PORTABLE(draw_matrix)(poly matrix[ROWS][COLUMNS], const uint8_t seed[SEED_BYTES]);

// rows = A * vector in slots, all public, for a matrix that is used once and need not be stored.
void PORTABLE(apply_matrix)(poly rows[ROWS], const uint8_t *pk, const poly vector[COLUMNS]);

// Draws the next WIDTH streams, and returns draw_coins of the stream after them.
uint32_t PORTABLE(draw_mask)(raw_mask *mask, mask_source *source);

// Turns a polynomial with coefficients in -5..2 into the form that the same back end's find_shift
// takes.
void PORTABLE(prepare_secret)(poly *secret);

// shift = c * (1, s1, s2) over the integers, negated if the coins say so. The challenge c is
// public.
void PORTABLE(find_shift)(poly shift[WIDTH], const poly prepared[WIDTH - 1],
                          const uint8_t challenge[BITMAP_BYTES], uint32_t coins);

// ---- The choice

#ifndef ntt
#define ntt PORTABLE(ntt)
#endif
#ifndef inverse_ntt
#define inverse_ntt PORTABLE(inverse_ntt)
#endif
#ifndef slots_multiply
#define slots_multiply PORTABLE(slots_multiply)
#endif
#ifndef slots_dot
#define slots_dot PORTABLE(slots_dot)
#endif
#ifndef scale_samples
#define scale_samples PORTABLE(scale_samples)
#endif
#ifndef slots_multiply_add
#define slots_multiply_add PORTABLE(slots_multiply_add)
#endif
#ifndef gauss_search
#define gauss_search PORTABLE(gauss_search)
#endif
#ifndef gauss_judge
#define gauss_judge PORTABLE(gauss_judge)
#endif
#ifndef spell_ternary
#define spell_ternary PORTABLE(spell_ternary)
#endif
#ifndef pack_secret
#define pack_secret PORTABLE(pack_secret)
#endif
#ifndef add_energies
#define add_energies PORTABLE(add_energies)
#endif
#ifndef poly_add
#define poly_add PORTABLE(poly_add)
#endif
#ifndef round_key_row
#define round_key_row PORTABLE(round_key_row)
#endif
#ifndef poly_norm
#define poly_norm PORTABLE(poly_norm)
#endif
#ifndef key_score
#define key_score PORTABLE(key_score)
#endif
#ifndef draw_secrets
#define draw_secrets PORTABLE(draw_secrets)
#endif
#ifndef draw_matrix
#define draw_matrix PORTABLE(draw_matrix)
#endif
#ifndef apply_matrix
#define apply_matrix PORTABLE(apply_matrix)
#endif
#ifndef draw_mask
#define draw_mask PORTABLE(draw_mask)
#endif
#ifndef prepare_secret
#define prepare_secret PORTABLE(prepare_secret)
#endif
#ifndef find_shift
#define find_shift PORTABLE(find_shift)
#endif

__typeof__(PORTABLE(ntt)) ntt;
__typeof__(PORTABLE(inverse_ntt)) inverse_ntt;
__typeof__(PORTABLE(poly_add)) poly_add;
__typeof__(PORTABLE(round_key_row)) round_key_row;
__typeof__(PORTABLE(poly_norm)) poly_norm;
__typeof__(PORTABLE(slots_multiply)) slots_multiply;
__typeof__(PORTABLE(slots_dot)) slots_dot;
__typeof__(PORTABLE(scale_samples)) scale_samples;
__typeof__(PORTABLE(slots_multiply_add)) slots_multiply_add;
__typeof__(PORTABLE(gauss_search)) gauss_search;
__typeof__(PORTABLE(gauss_judge)) gauss_judge;
__typeof__(PORTABLE(spell_ternary)) spell_ternary;
__typeof__(PORTABLE(pack_secret)) pack_secret;
__typeof__(PORTABLE(add_energies)) add_energies;
__typeof__(PORTABLE(key_score)) key_score;
__typeof__(PORTABLE(draw_secrets)) draw_secrets;
__typeof__(PORTABLE(draw_matrix)) draw_matrix;
__typeof__(PORTABLE(apply_matrix)) apply_matrix;
__typeof__(PORTABLE(draw_mask)) draw_mask;
__typeof__(PORTABLE(prepare_secret)) prepare_secret;
__typeof__(PORTABLE(find_shift)) find_shift;

#endif
