// The portable back end of aes.c. Slice b holds bit b of every byte of two blocks in 32 bits: the
// byte in row r and column c of block k is at bit 8r + 2c + k. Where every CPU of the architecture
// has 128-bit registers, a slice is four such lanes.
#if defined(__SSE2__) || defined(__ARM_NEON)
#define LANES 4
typedef uint32_t slice __attribute__((vector_size(4 * LANES)));
#else
#define LANES 1
typedef uint32_t slice;
#endif

#define BATCH_BLOCKS (2 * LANES)

typedef union {
    slice slices[8];
    uint32_t words[8][LANES];
} batch;

// Turns eight columns into slices, or back: transposes the 8x8 bits at each byte position.
static void transpose(slice x[8]) {
    static const uint32_t masks[3] = {0x55555555, 0x33333333, 0x0F0F0F0F};
    KPQC_UNROLL
    for (unsigned level = 0; level < 3; level++) {
        const unsigned distance = 1u << level;
        KPQC_UNROLL
        for (unsigned i = 0; i < 8; i++) {
            if ((i & distance) == 0) {
                const slice moved = (x[i] >> distance ^ x[i + distance]) & masks[level];
                x[i + distance] ^= moved;
                x[i] ^= moved << distance;
            }
        }
    }
}

// The S-box inverts in a tower of fields, each with elements low + high * u:
//     GF(4): u = a, a^2 = a + 1      GF(16): u = b, b^2 = b + a      GF(256): u = c, c^2 = c + ab
// An inverse is the conjugate (low + high) + high * u, divided by the norm in the field below.
// These are not forced inline, which would give each a frame of its own at -O0.
typedef struct {
    slice low, high;
} gf4;

typedef struct {
    gf4 low, high;
} gf16;

static inline gf4 add4(gf4 x, gf4 y) {
    return (gf4){x.low ^ y.low, x.high ^ y.high};
}

static inline gf4 multiply4(gf4 x, gf4 y) {
    const slice lows = x.low & y.low;
    return (gf4){lows ^ (x.high & y.high), lows ^ ((x.low ^ x.high) & (y.low ^ y.high))};
}

// Also the inverse.
static inline gf4 square4(gf4 x) {
    return (gf4){x.low ^ x.high, x.high};
}

static inline gf4 times_a(gf4 x) {
    return (gf4){x.high, x.low ^ x.high};
}

static inline gf16 add16(gf16 x, gf16 y) {
    return (gf16){add4(x.low, y.low), add4(x.high, y.high)};
}

static inline gf16 multiply16(gf16 x, gf16 y) {
    const gf4 lows = multiply4(x.low, y.low);
    return (gf16){add4(lows, times_a(multiply4(x.high, y.high))),
                  add4(lows, multiply4(add4(x.low, x.high), add4(y.low, y.high)))};
}

static inline gf16 square_times_ab(gf16 x) {
    const slice highs = x.high.low ^ x.high.high;
    return (gf16){{x.high.low, highs}, {x.low.high ^ highs, x.low.low ^ x.high.high}};
}

static inline gf16 invert16(gf16 x) {
    const gf4 sum = add4(x.low, x.high);
    const gf4 scale = square4(add4(multiply4(x.low, sum), times_a(square4(x.high))));
    return (gf16){multiply4(sum, scale), multiply4(x.high, scale)};
}

__attribute__((flatten)) static void substitute(slice x[8]) {
    // Bits 0 to 7 are 01, 41, 66, 6C, 56, 9A, 58 and C4 in the tower.
    const slice x23 = x[2] ^ x[3], x56 = x[5] ^ x[6], x2347 = x23 ^ x[4] ^ x[7];
    const gf16 low = {{x[0] ^ x[1], x[2] ^ x[4] ^ x[5]}, {x2347, x[3] ^ x56}};
    const gf16 high = {{x[4] ^ x56, x23}, {x2347 ^ x[1] ^ x[6], x[5] ^ x[7]}};

    const gf16 sum = add16(low, high);
    const gf16 scale = invert16(add16(multiply16(low, sum), square_times_ab(high)));
    const gf16 p = multiply16(sum, scale), q = multiply16(high, scale);

    // The way back and the affine map make them 1F, 19, B2, 9D, 7B, F6, 21 and 1C, plus 63.
    const slice y[8] = {p.low.low, p.low.high, p.high.low, p.high.high,
                        q.low.low, q.low.high, q.high.low, q.high.high};
    const slice y03 = y[0] ^ y[3], y0134 = y03 ^ y[1] ^ y[4], y25 = y[2] ^ y[5];
    const slice not245 = ~(y25 ^ y[4]);
    x[0] = ~(y0134 ^ y[6]);
    x[1] = not245 ^ y[0];
    x[2] = y03 ^ y[5] ^ y[7];
    x[3] = y0134 ^ y[7];
    x[4] = x[3] ^ y25;
    x[5] = not245 ^ y[6];
    x[6] = ~(y[4] ^ y[5]);
    x[7] = y25 ^ y[3];
}

// Rows 2 and 3 move by two columns, and then rows 1 and 3 by one.
static inline slice shift_rows(slice x) {
    const slice moved = (x ^ x >> 4) & 0x0F0F0000;
    x ^= moved ^ moved << 4;
    return (x & 0x00FF00FF) | (x >> 2 & 0x3F003F00) | (x << 6 & 0xC000C000);
}

// A byte becomes 2 (itself + the next) + the next + (the two after that).
static void shift_mix_and_add(slice x[8], const uint32_t key[8]) {
    const slice top = shift_rows(x[7]), carry = top ^ (top >> 8 | top << 24);
    slice pair_below = {0};
    KPQC_UNROLL
    for (unsigned b = 0; b < 8; b++) {
        const slice own = b == 7 ? top : shift_rows(x[b]);
        const slice next = own >> 8 | own << 24, pair = own ^ next;
        const slice doubled = 0x1B >> b & 1 ? pair_below ^ carry : pair_below;
        x[b] = doubled ^ next ^ (pair >> 16 | pair << 16) ^ key[b];
        pair_below = pair;
    }
}

// Bit b of each byte is a slice as it stands, at bit 0 of that byte.
static uint32_t substitute_word(uint32_t word) {
    batch state = {0};
    for (unsigned b = 0; b < 8; b++) {
        state.words[b][0] = word >> b;
    }
    substitute(state.slices);
    word = 0;
    for (unsigned b = 0; b < 8; b++) {
        word |= (state.words[b][0] & 0x01010101) << b;
    }
    kpqc_wipe(&state, sizeof state);
    return word;
}

// From four columns to one lane of slices, with the same key for both blocks.
static void prepare_round_key(uint32_t key[8]) {
    batch state = {0};
    for (unsigned i = 0; i < 8; i++) {
        state.words[i][0] = key[i / 2];
    }
    transpose(state.slices);
    for (unsigned b = 0; b < 8; b++) {
        key[b] = state.words[b][0];
    }
    kpqc_wipe(&state, sizeof state);
}

static void encrypt_batch(const kpqc_aes *cipher, unsigned rounds, slice x[8]) {
    transpose(x);
    for (unsigned b = 0; b < 8; b++) {
        x[b] ^= cipher->round_keys[0][b];
    }
    for (unsigned round = 1; round < rounds; round++) {
        substitute(x);
        shift_mix_and_add(x, cipher->round_keys[round]);
    }
    substitute(x);
    for (unsigned b = 0; b < 8; b++) {
        x[b] = shift_rows(x[b]) ^ cipher->round_keys[rounds][b];
    }
    transpose(x);
}

KPQC_INLINE void encrypt_blocks(const kpqc_aes *cipher, unsigned rounds, uint8_t *out,
                                const uint8_t *in, size_t blocks) {
    batch state = {0};
    for (size_t done = 0; done < blocks; done += BATCH_BLOCKS) {
        const size_t count = blocks - done < BATCH_BLOCKS ? blocks - done : BATCH_BLOCKS;
        for (size_t k = 0; k < count; k++) {
            for (unsigned c = 0; c < 4; c++) {
                state.words[2 * c + k % 2][k / 2] = kpqc_load32(in + 16 * (done + k) + 4 * c);
            }
        }
        encrypt_batch(cipher, rounds, state.slices);
        for (size_t k = 0; k < count; k++) {
            for (unsigned c = 0; c < 4; c++) {
                kpqc_store32(out + 16 * (done + k) + 4 * c, state.words[2 * c + k % 2][k / 2]);
            }
        }
    }
    kpqc_wipe(&state, sizeof state);
}
