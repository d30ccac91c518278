// The one program that checks and times a scheme on every platform. It only carries out commands
// on an arena of bytes; the driver decides what lies where. docs/contributing/protocol.md lists the
// commands.
#include <string.h>

#include "adapter.h"
#include "bytes.h"
#include "entropy.h"
#include "flash_key.h"
#include "frame.h"
#include "hal.h"
#include "measure.h"
#include "probe.h"
#include "sha3.h"

#define PROTOCOL_VERSION 2
#define DIGEST_BYTES 16
#define SPAN_BYTES 8

enum { HELLO = 1, SEED, SCRIPT, WRITE, READ, DIGEST, CALL, RANDOM, PROBE };
enum {
    REPLY_OK = 0x80,
    REPLY_DAMAGED,
    REPLY_REFUSED,
    REPLY_FAULT,
    REPLY_RESTARTED,
    REPLY_NO_COUNT
};

// A probe finds them by these names.
static frame request __asm__("kpqc_harness_request");
static frame reply __asm__("kpqc_harness_reply");
static const char *platform_problem;

static bool locate(hal_region whole, uint32_t offset, size_t length, hal_region *span) {
    if (!whole.start || offset > whole.size || length > whole.size - offset) {
        return false;
    }
    *span = (hal_region){whole.start + offset, length};
    return true;
}

static bool parse_span(const uint8_t *encoded, hal_region *span) {
    const uint32_t offset = kpqc_load32(encoded);
    return locate(offset & FLASH_KEY_OFFSET ? flash_key : hal_arena(), offset & ~FLASH_KEY_OFFSET,
                  kpqc_load32(encoded + 4), span);
}

static bool greet(void) {
    frame_put32(&reply, PROTOCOL_VERSION);
    frame_put32(&reply, hal_chip_id());
    frame_put64(&reply, hal_counter_hz());
    frame_put64(&reply, hal_cycles());
    frame_put_bytes(&reply, adapter_sizes, sizeof adapter_sizes);
    frame_put_text(&reply, adapter_build_id);
    frame_put_text(&reply, hal_counter_name());
    frame_put_text(&reply, platform_problem ? platform_problem : "");
    return true;
}

static bool seed(void) {
    const bool flips = request.length == KPQC_DRBG_SEED_BYTES + 8;
    if (!flips && request.length != KPQC_DRBG_SEED_BYTES + 4) {
        return false;
    }
    const uint32_t drawn = entropy_drawn();
    entropy_seed(request.payload, kpqc_load32(request.payload + KPQC_DRBG_SEED_BYTES));
    if (flips) {
        entropy_flip(kpqc_load32(request.payload + KPQC_DRBG_SEED_BYTES + 4));
        frame_put32(&reply, drawn);
    }
    return true;
}

static bool script(void) {
    if (request.length > ENTROPY_MAX_SCRIPT_BYTES) {
        return false;
    }
    entropy_script(request.payload, request.length);
    return true;
}

static bool write_arena(void) {
    hal_region span;
    if (request.length < 4 ||
        !locate(hal_arena(), kpqc_load32(request.payload), request.length - 4, &span)) {
        return false;
    }
    memcpy(span.start, request.payload + 4, span.size);
    return true;
}

static bool read_arena(void) {
    hal_region span;
    if (request.length != SPAN_BYTES || !parse_span(request.payload, &span) ||
        span.size > FRAME_MAX_PAYLOAD) {
        return false;
    }
    frame_put_bytes(&reply, span.start, span.size);
    return true;
}

static bool digest_arena(void) {
    kpqc_sponge sponge;
    kpqc_shake128_init(&sponge);
    for (size_t at = 0; at < request.length; at += SPAN_BYTES) {
        hal_region span;
        if (request.length - at < SPAN_BYTES || !parse_span(request.payload + at, &span)) {
            return false;
        }
        kpqc_sponge_absorb(&sponge, span.start, span.size);
    }
    kpqc_sponge_finish(&sponge);
    kpqc_sponge_squeeze(&sponge, reply.payload, DIGEST_BYTES);
    reply.length = DIGEST_BYTES;
    return true;
}

static adapter_function find_function(unsigned id) {
    if (id < FUNCTION_COUNT) {
        return adapter_functions[id];
    }
    return id >= 0x80 && id < 0x80 + CALIBRATION_COUNT ? calibration_functions[id - 0x80] : NULL;
}

static bool call(void) {
    const adapter_function function = find_function(request.payload[0]);
    if (request.length != 2 + BUFFER_COUNT * SPAN_BYTES || !function) {
        return false;
    }
    call_arguments arguments = {0};
    for (size_t role = 0; role < BUFFER_COUNT; role++) {
        hal_region span;
        if (!parse_span(request.payload + 2 + role * SPAN_BYTES, &span)) {
            return false;
        }
        arguments.buffer[role] = span.start;
        arguments.length[role] = span.size;
    }
    const uint32_t mark = hal_counter_mark();
    const measurement result = measure(function, &arguments, request.payload[1]);
    reply.type = hal_counter_ran_since(mark) ? REPLY_OK : REPLY_NO_COUNT;
    frame_put32(&reply, (uint32_t)result.status);
    frame_put32(&reply, (uint32_t)arguments.written);
    frame_put64(&reply, result.cycles);
    frame_put32(&reply, result.random_calls);
    frame_put64(&reply, result.hash_cycles);
    frame_put32(&reply, result.hash_calls);
    frame_put32(&reply, result.stack_bytes);
    frame_put32(&reply, result.heap_bytes);
    frame_put32(&reply, (uint32_t)hal_heap_taken());
    return true;
}

// An empty reply says that the generator failed.
static bool read_generator(void) {
    reply.length = hal_random(reply.payload, KPQC_DRBG_SEED_BYTES) == 0 ? KPQC_DRBG_SEED_BYTES : 0;
    return true;
}

static bool probe(void) {
    const probe_times times = probe_core();
    frame_put32(&reply, times.chain);
    frame_put32(&reply, times.wide);
    return true;
}

static bool (*const commands[])(void) = {
    [HELLO] = greet,     [SEED] = seed,           [SCRIPT] = script, [WRITE] = write_arena,
    [READ] = read_arena, [DIGEST] = digest_arena, [CALL] = call,     [RANDOM] = read_generator,
    [PROBE] = probe,
};

static void begin_reply(uint8_t type) {
    reply.sequence = request.sequence;
    reply.type = type;
    reply.length = 0;
}

// Nothing can be trusted after a fault, so it is the answer to everything until a reset.
_Noreturn void hal_on_fault(const hal_fault *fault) {
    for (;;) {
        begin_reply(REPLY_FAULT);
        frame_put32(&reply, fault->kind);
        frame_put32(&reply, fault->status);
        frame_put64(&reply, fault->pc);
        frame_put64(&reply, fault->address);
        frame_answer(&request, &reply);
        frame_receive(&request);
    }
}

static void serve_one(void) {
    if (!frame_receive(&request)) {
        static const frame damaged = {.type = REPLY_DAMAGED};
        frame_send(&damaged);
        return;
    }
    // A driver that goes on without a greeting has missed a reset, and its buffers are gone.
    static bool greeted;
    greeted |= request.type == HELLO;
    // A repeated sequence number asks for a lost reply; running a call again would change it.
    if (!greeted) {
        begin_reply(REPLY_RESTARTED);
    } else if (request.type == HELLO || request.sequence != reply.sequence) {
        begin_reply(REPLY_OK);
        if (request.type < HELLO || request.type > PROBE || !commands[request.type]()) {
            begin_reply(REPLY_REFUSED);
        }
    }
    frame_answer(&request, &reply);
}

int main(void) {
    platform_problem = hal_init();
    for (;;) {
        serve_one();
    }
}
