// The key score, with the roundings of ../score.c. Word r of a vector holds the real and the
// imaginary part at a frequency of residue r mod 4, so the butterflies need no shuffles.
//
// Values are held times 4 and twiddles times 2^14: a rounded product is then a high half.
#include "score.h"

#include "avx2/vector.h"
#include "ct.h"
#include "secret.h"

#include "generated/score_tables.h"

typedef struct {
    complex_fixed twists[N];
    vector twiddles[SCORE_CLASS_SIZE]; // for block b of the level with n blocks, at n + b
} score_roots;

static void find_roots(score_roots *roots) {
    for (size_t i = 0; i < N; i++) {
        roots->twists[i] = (complex_fixed){4 * cosines[i], 4 * cosines[i + QUARTER_TURN]};
    }
    for (size_t blocks = 1, step = SCORE_CLASS_SIZE / 2; step > 0; blocks *= 2, step /= 2) {
        for (size_t block = 0; block < blocks; block++) {
            const long long *at = (const long long *)&roots->twists[8 * reversed_5_bits[block]];
            const vector residues = (vector)((words){0, 2, 4, 6} * step);
            roots->twiddles[blocks + block] =
                _mm256_slli_epi32(_mm256_i64gather_epi64(at, residues, sizeof *at), 12);
        }
    }
}

KPQC_INLINE vector broadcast(const complex_fixed *value) {
    return _mm256_broadcastq_epi64(_mm_loadl_epi64((const __m128i *)value));
}

// The twist and the two exact levels, which turn quarter m by m * r right angles.
KPQC_INLINE void fold(vector *spectrum, complex_fixed *twisted, const poly *secret,
                      const score_roots *roots) {
    for (size_t i = 0; i < N; i += WAYS) {
        const __m128i four = _mm_loadl_epi64((const __m128i *)(secret->at + i));
        const vector doubled = _mm256_cvtepi16_epi32(_mm_unpacklo_epi16(four, four));
        store(twisted + i, _mm256_mullo_epi32(doubled, load(roots->twists + i)));
    }
    const vector half_turns = _mm256_setr_epi32(1, 1, -1, -1, 1, 1, -1, -1);
    const vector quarter_turns = _mm256_setr_epi32(1, 1, 1, -1, -1, -1, -1, 1);
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        vector sums[2];
        for (size_t m = 0; m < 2; m++) {
            const complex_fixed *at = twisted + m * SCORE_CLASS_SIZE + i;
            sums[m] = _mm256_add_epi32(broadcast(at),
                                       _mm256_sign_epi32(broadcast(at + N / 2), half_turns));
        }
        const vector swapped = _mm256_shuffle_epi32(sums[1], _MM_SHUFFLE(2, 3, 1, 0));
        spectrum[i] = _mm256_add_epi32(sums[0], _mm256_sign_epi32(swapped, quarter_turns));
    }
}

KPQC_INLINE vector high_halves(vector x) {
    return _mm256_srli_epi64(x, 32);
}

KPQC_INLINE vector multiply_rounded(vector a, vector b) {
    return (vector)((words)_mm256_mul_epi32(a, b) + (UINT64_C(1) << 31));
}

KPQC_INLINE void butterfly(vector *even, vector *odd, vector twiddle) {
    const vector e = *even, o = *odd, o_im = high_halves(o), twiddle_im = high_halves(twiddle);
    const vector re =
        _mm256_sub_epi32(multiply_rounded(twiddle, o), multiply_rounded(twiddle_im, o_im));
    const vector im =
        _mm256_add_epi32(multiply_rounded(twiddle, o_im), multiply_rounded(twiddle_im, o));
    const vector turned = _mm256_slli_epi32(_mm256_blend_epi32(high_halves(re), im, 0xAA), 2);
    *even = _mm256_add_epi32(e, turned);
    *odd = _mm256_sub_epi32(e, turned);
}

KPQC_INLINE void transform(vector *spectrum, const score_roots *roots) {
    KPQC_UNROLL
    for (size_t level = 0; level < 6; level++) {
        const size_t blocks = (size_t)1 << level, step = SCORE_CLASS_SIZE / 2 >> level;
        for (size_t block = 0; block < blocks; block++) {
            vector *at = spectrum + 2 * step * block;
            for (size_t i = 0; i < step; i++) {
                butterfly(at + i, at + i + step, roots->twiddles[blocks + block]);
            }
        }
    }
}

KPQC_INLINE words square_rounded(vector x) {
    return ((words)_mm256_mul_epi32(x, x) + (1 << 19)) >> 20;
}

// Keeps the largest energies of each residue, in falling order.
KPQC_INLINE void keep_class_peaks(vector peaks[PEAKS], vector energies) {
    for (size_t rank = 0; rank < PEAKS; rank++) {
        const vector lower = _mm256_min_epu32(peaks[rank], energies);
        peaks[rank] = _mm256_max_epu32(peaks[rank], energies);
        energies = lower;
    }
}

uint32_t key_score(const uint8_t *sk, int32_t limit) {
    (void)limit; // the four residues share each vector
    score_roots roots;
    struct {
        poly secret;
        complex_fixed twisted[N];
        vector spectrum[SCORE_CLASS_SIZE], class_peaks[PEAKS];
        words energies[SCORE_CLASS_SIZE];
        uint32_t peaks[PEAKS];
    } v = {0};
    find_roots(&roots);
    for (size_t index = 1; index < WIDTH; index++) {
        load_secret(&v.secret, sk, index);
        fold(v.spectrum, v.twisted, &v.secret, &roots);
        transform(v.spectrum, &roots);
        for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
            v.energies[i] +=
                square_rounded(v.spectrum[i]) + square_rounded(high_halves(v.spectrum[i]));
        }
    }
    words all_bits = {0};
    for (size_t i = 0; i < SCORE_CLASS_SIZE; i++) {
        all_bits |= v.energies[i];
        keep_class_peaks(v.class_peaks, (vector)(v.energies[i] & INT32_MAX));
    }
    for (size_t rank = 0; rank < PEAKS; rank++) {
        for (size_t residue = 0; residue < WAYS; residue++) {
            keep_peak(v.peaks, (uint32_t)v.class_peaks[rank][residue]);
        }
    }
    const uint64_t overflow = (all_bits[0] | all_bits[1] | all_bits[2] | all_bits[3]) >> 31;
    const uint32_t score = weigh_peaks(v.peaks, (uint32_t)overflow);
    kpqc_wipe(&v, sizeof v);
    return score;
}
