// A libFuzzer target: decapsulates, decrypts or verifies each input with every implementation.
// They must agree, and only the honest input may open. mupq/checks/fuzz.py builds and starts it.
//
// An input is an edit of the public key, as a 32-bit offset and 32 bits to XOR there, and then a
// ciphertext or a signed message.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "adapter.h"
#include "bytes.h"
#include "randombytes.h"

#define EDIT_BYTES 8

#define IMPLEMENTATION(symbol) extern const adapter_function symbol[FUNCTION_COUNT];
FUZZ_IMPLEMENTATIONS
#undef IMPLEMENTATION
#define IMPLEMENTATION(symbol) {#symbol, symbol},
static const struct {
    const char *name;
    const adapter_function *functions;
} implementations[] = {FUZZ_IMPLEMENTATIONS};

// The file $KPQC_FUZZ_CALL has this, and then the buffers of an honest call, after it was made.
static struct {
    uint32_t function, is_kem, is_signature;
    // The output has the first, or else the input's length less the second.
    uint32_t fixed_room, overhead;
    uint32_t length[BUFFER_COUNT];
} setup;
static uint8_t *honest[BUFFER_COUNT];

typedef struct {
    bool accepted;
    uint8_t *output;
    size_t length;
} outcome;

int kpqc_randombytes(uint8_t *out, size_t length) {
    memset(out, 1, length);
    return 0;
}

static void require(bool condition, const char *who, const char *problem) {
    if (!condition) {
        fprintf(stderr, "FINDING: %s %s\n", who, problem);
        abort();
    }
}

static uint8_t *allocate(size_t size) {
    uint8_t *block = calloc(size, 1);
    require(block || size == 0, "the fuzzer", "is out of memory");
    return block;
}

int LLVMFuzzerInitialize(int *count, char ***words) {
    (void)count;
    (void)words;
    const char *path = getenv("KPQC_FUZZ_CALL");
    FILE *file = path ? fopen(path, "rb") : NULL;
    bool complete = file && fread(&setup, sizeof setup, 1, file) == 1;
    for (size_t role = 0; complete && role < BUFFER_COUNT; role++) {
        honest[role] = allocate(setup.length[role]);
        complete = fread(honest[role], 1, setup.length[role], file) == setup.length[role];
    }
    require(complete, "the fuzzer", "cannot read $KPQC_FUZZ_CALL");
    return file ? fclose(file) : 0;
}

// Doing it again undoes it. Returns whether it changes the key.
static bool edit_key(const uint8_t edit[EDIT_BYTES]) {
    const size_t length = setup.length[BUFFER_PK];
    if (!setup.is_signature || length < 4) {
        return false;
    }
    uint8_t *place = honest[BUFFER_PK] + kpqc_load32(edit) % (length - 3);
    kpqc_store32(place, kpqc_load32(place) ^ kpqc_load32(edit + 4));
    return kpqc_load32(edit + 4) != 0;
}

static outcome open_with(const adapter_function *functions, uint8_t *sent, size_t length) {
    const size_t rest = length > setup.overhead ? length - setup.overhead : 0;
    const size_t room = setup.fixed_room ? setup.fixed_room : rest;
    call_arguments call = {0};
    for (size_t role = 0; role < BUFFER_COUNT; role++) {
        call.buffer[role] = honest[role];
        call.length[role] = setup.length[role];
    }
    call.buffer[BUFFER_SENT] = sent;
    call.length[BUFFER_SENT] = length;
    call.buffer[BUFFER_PLAIN] = allocate(room);
    const bool accepted = functions[setup.function](&call) == 0;
    const size_t written = setup.is_kem ? room : call.written;
    return (outcome){accepted, call.buffer[BUFFER_PLAIN], accepted ? written : 0};
}

static bool same(const uint8_t *a, size_t a_length, const uint8_t *b, size_t b_length) {
    return a_length == b_length && (a_length == 0 || memcmp(a, b, a_length) == 0);
}

static bool is_honest(buffer_role role, const uint8_t *bytes, size_t length) {
    return same(bytes, length, honest[role], setup.length[role]);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size) {
    if (size < EDIT_BYTES) {
        return 0;
    }
    const size_t given = size - EDIT_BYTES;
    const size_t length = setup.is_kem ? setup.length[BUFFER_SENT] : given;
    uint8_t *sent = allocate(length);
    memcpy(sent, input + EDIT_BYTES, given < length ? given : length);
    const bool other_key = edit_key(input);

    const outcome first = open_with(implementations[0].functions, sent, length);
    for (size_t i = 1; i < sizeof implementations / sizeof *implementations; i++) {
        const outcome other = open_with(implementations[i].functions, sent, length);
        require(other.accepted == first.accepted &&
                    same(other.output, other.length, first.output, first.length),
                implementations[i].name, "disagrees with the first implementation");
        free(other.output);
    }
    const bool opens = first.accepted &&
                       (setup.is_signature || is_honest(BUFFER_PLAIN, first.output, first.length));
    require(other_key || opens == is_honest(BUFFER_SENT, sent, length), implementations[0].name,
            opens ? "takes a changed input for the honest one" : "rejects the honest input");

    edit_key(input);
    free(first.output);
    free(sent);
    return 0;
}
