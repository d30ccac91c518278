// Verification with the whole key at hand, and with a key that arrives in pieces.
#include "verify.h"

#include <string.h>

#include "ct.h"
#include "family_api.h"
#include "hash.h"

#ifndef MQSIGN_SUMS_ALIGNMENT
#define MQSIGN_SUMS_ALIGNMENT 4
#endif

static int compare(uint8_t target[O], const mqsign_sums *sums) {
    uint8_t difference = 0;
    add_total(target, sums);
    for (size_t k = 0; k < O; k++) {
        difference |= target[k];
    }
    return difference == 0 ? 0 : -1;
}

static KPQC_NOINLINE int check_map(uint8_t target[O], const uint8_t z[N], const uint8_t *pk) {
    _Alignas(MQSIGN_SUMS_ALIGNMENT) mqsign_sums sums = {0};
    for (size_t i = 0; i < N; i++) {
        add_columns(&sums, z, i, i, N - i, pk + triangle_offset(N, i, i));
    }
    return compare(target, &sums);
}

int crypto_sign_verify_ctx(const uint8_t *sig, size_t siglen, const uint8_t *m, size_t mlen,
                           const uint8_t *ctx, size_t ctxlen, const uint8_t *pk) {
    (void)ctx;
    uint8_t target[O];
    if (siglen != CRYPTO_BYTES || ctxlen != 0) {
        return -1;
    }
    hash_target(target, m, mlen, sig + N, pk + PK_TAIL);
    return check_map(target, sig, pk);
}

bool family_verify_hashed(const uint8_t *sig, kpqc_sponge *hash, const uint8_t *pk) {
    uint8_t target[O];
    finish_target(target, hash, sig + N, pk + PK_TAIL);
    return check_map(target, sig, pk) == 0;
}

int crypto_sign_verify_begin(crypto_pk_stream *stream, const uint8_t *sig, size_t siglen) {
    memset(stream, 0, sizeof *stream);
    if (siglen != CRYPTO_BYTES) {
        return -1;
    }
    memcpy(stream->signature, sig, CRYPTO_BYTES);
    stream->is_open = true;
    return 0;
}

static void take_columns(crypto_pk_stream *stream, const uint8_t *columns, size_t count) {
    add_columns(&stream->sums, stream->signature, stream->row, stream->column, count, columns);
    stream->column += (uint8_t)count;
    if (stream->column == N) {
        stream->column = ++stream->row;
    }
}

// Holds bytes until there are `wanted`, and returns how many it took.
static size_t hold(crypto_pk_stream *stream, const uint8_t *piece, size_t length, size_t wanted) {
    const size_t missing = wanted - stream->held_bytes, step = length < missing ? length : missing;
    memcpy(stream->held + stream->held_bytes, piece, step);
    stream->held_bytes += (uint8_t)step;
    return step;
}

// Takes whole columns in place, as far as the end of their row, and collects any other first.
// Returns how many bytes it took, which is 0 only beyond the end of the key.
static size_t take_some(crypto_pk_stream *stream, const uint8_t *piece, size_t length) {
    if (stream->row == N) {
        return hold(stream, piece, length, TAIL_BYTES);
    }
    if (stream->held_bytes > 0 || length < O) {
        const size_t step = hold(stream, piece, length, O);
        if (stream->held_bytes == O) {
            take_columns(stream, stream->held, 1);
            stream->held_bytes = 0;
        }
        return step;
    }
    size_t count = 1;
    while (stream->column + count < N && (count + 1) * O <= length) {
        count++;
    }
    take_columns(stream, piece, count);
    return count * O;
}

int crypto_pk_stream_feed(crypto_pk_stream *stream, const uint8_t *piece, size_t length) {
    for (size_t done = 0; stream->is_open && done < length;) {
        const size_t step = take_some(stream, piece + done, length - done);
        stream->is_open = step > 0;
        done += step;
    }
    return stream->is_open ? 0 : -1;
}

int crypto_sign_verify_finish(crypto_pk_stream *stream, const uint8_t *m, size_t mlen) {
    int status = -1;
    if (stream->is_open && stream->row == N && stream->held_bytes == TAIL_BYTES) {
        uint8_t target[O];
        hash_target(target, m, mlen, stream->signature + N, stream->held);
        status = compare(target, &stream->sums);
    }
    kpqc_wipe(stream, sizeof *stream);
    return status;
}
