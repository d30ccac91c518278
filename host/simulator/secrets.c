#include "secrets.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "decode.h"
#include "machine.h"
#include "residue.h"
#include "shadow.h"

#define MOST_BUFFERS 8
#define CALLERS_SHOWN 4
#define CALLS_KEPT 256      // a power of two
#define FINDINGS_KEPT 65536 // to leave out repeats; a power of two

static const char *folder;
static FILE *report;
static flow **flows; // for every halfword of the image
static bool *reached;

static enum { IDLE, FOLLOWING, DRAWING } state;
static uint32_t entry, randombytes, operation_returns, drawing_returns;
static uint32_t stack_start, stack_end, scheme_returns;
static uint32_t buffers[MOST_BUFFERS];
static size_t buffer_bytes[MOST_BUFFERS];
static uint64_t followed, budget;

static uint32_t governed, next_governed; // how much of an IT block is left, and where
static uint32_t returns[CALLS_KEPT], depth;
static uint64_t reported[FINDINGS_KEPT];

static FILE *open_file(const char *name, int number, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, number < 0 ? "%s/%s" : "%s/%s-%d", folder, name, number);
    FILE *file = fopen(path, mode);
    if (!file && (number < 0 || *mode == 'w')) {
        machine_stop("cannot open %s", path);
    }
    return file;
}

static void close_file(FILE *file) {
    if (ferror(file) || fclose(file) != 0) {
        machine_stop("cannot read or write a file in %s", folder);
    }
}

static uint32_t return_address(void) {
    return machine_register(UC_ARM_REG_LR) & ~1u;
}

static void load_masks(uint32_t pointers) {
    for (int i = 0; i < MOST_BUFFERS; i++) {
        FILE *file = open_file("mask", i, "rb");
        buffer_bytes[i] = 0;
        if (file) {
            machine_check(uc_mem_read(machine.cpu, pointers + 4u * (unsigned)i, &buffers[i], 4),
                          "finding a buffer");
            buffer_bytes[i] = fread(shadow.memory + buffers[i], 1, UINT32_MAX - buffers[i], file);
            close_file(file);
        }
    }
}

static void save_masks(void) {
    for (int i = 0; i < MOST_BUFFERS; i++) {
        if (buffer_bytes[i]) {
            FILE *file = open_file("mask", i, "wb");
            fwrite(shadow.memory + buffers[i], 1, buffer_bytes[i], file);
            close_file(file);
        }
    }
}

static void begin_operation(void) {
    FILE *orders = open_file("orders", -1, "r");
    uint32_t start, end, is_m3;
    if (fscanf(orders, "%x %x %x %" SCNx64 " %x %x %x", &randombytes, &start, &end, &budget, &is_m3,
               &stack_start, &stack_end) != 7 ||
        stack_end < stack_start || end < start) {
        machine_stop("the orders in %s are malformed", folder);
    }
    close_file(orders);
    flow_as_cortex_m3 = is_m3;
    memset(shadow.memory + start, 0, end - start);
    load_masks(machine_register(UC_ARM_REG_R1));
    report = open_file("report", -1, "w");
    memset(shadow.places, 0, sizeof shadow.places);
    memset(reported, 0, sizeof reported);
    memset(returns, 0, sizeof returns);
    shadow.path = shadow.declassified = followed = 0;
    operation_returns = return_address();
    scheme_returns = 0;
    state = FOLLOWING;
}

static void end_report(const char *how) {
    fprintf(report, "%s %" PRIx64 " %" PRIx64 " %" PRIx64 "\n", how, followed, shadow.path,
            shadow.declassified);
    close_file(report);
}

static void note(leak found, uint32_t address) {
    static const char *const names[] = {[LEAK_BRANCH] = "branch",
                                        [LEAK_ADDRESS] = "address",
                                        [LEAK_DIVISION] = "division",
                                        [LEAK_MULTIPLICATION] = "multiplication"};
    uint64_t digest = found;
    shadow_digest(&digest, address);
    for (uint32_t i = 0; i < CALLERS_SHOWN; i++) {
        shadow_digest(&digest, returns[(depth - i) % CALLS_KEPT]);
    }
    // Two slots for each, so that a collision in a loop does not flood the report.
    uint64_t *pair = &reported[(digest >> 32) % FINDINGS_KEPT & ~1u];
    if (pair[0] == digest || pair[1] == digest) {
        return;
    }
    pair[1] = pair[0];
    pair[0] = digest;
    fprintf(report, "%s %x", names[found], address);
    for (uint32_t i = 0; i < CALLERS_SHOWN && returns[(depth - i) % CALLS_KEPT]; i++) {
        fprintf(report, " %x", returns[(depth - i) % CALLS_KEPT]);
    }
    fputc('\n', report);
}

static void begin_drawing(void) {
    if (shadow.places[0] | shadow.places[1]) {
        note(LEAK_ADDRESS, randombytes);
    }
    memset(shadow.memory + machine_register(UC_ARM_REG_R0), 0xFF, machine_register(UC_ARM_REG_R1));
    shadow.places[0] = 0; // the status
    drawing_returns = return_address();
    state = DRAWING;
}

// An IT block is always entered at its top, so its instructions are described with the IT.
static const flow *describe(uint32_t address, unsigned condition) {
    flow *added = machine_allocate(1, sizeof *added);
    flow_describe(address, condition, added);
    flows[machine_slot(address)] = added;
    if (added->rule == RULE_IT && condition == FLOW_OUTSIDE_IT) {
        address += added->size;
        for (unsigned i = 0; i < added->count; i++) {
            address += describe(address, added->constant & ~1u)->size;
        }
    }
    return added;
}

// Unicorn calls no hook for an instruction of an IT block whose condition fails.
static void catch_up(uint32_t address) {
    while (governed > 0) {
        const uint32_t at = next_governed;
        const flow *step = flows[machine_slot(at)];
        governed--;
        next_governed += step->size;
        if (at == address) {
            return;
        }
        followed++;
        const leak found = shadow_skip(step);
        if (found) {
            note(found, at);
        }
    }
}

static void follow(uint32_t address) {
    const uint32_t slot = machine_slot(address);
    if (!reached[slot]) {
        reached[slot] = true;
        fprintf(report, "reached %x\n", address);
    }
    const flow *step = flows[slot] ? flows[slot] : describe(address, FLOW_OUTSIDE_IT);
    const leak found = shadow_run(step);
    if (found) {
        note(found, address);
    }
    if (step->rule == RULE_IT) {
        governed = step->count;
        next_governed = address + step->size;
    } else if (step->is_call) {
        returns[++depth % CALLS_KEPT] = address + step->size;
        scheme_returns = scheme_returns ? scheme_returns : address + step->size;
    }
    // Which data instructions of an IT block run is no part of the path.
    if (!step->condition || step->is_slow) {
        shadow_digest(&shadow.path, address);
    }
    followed++;
}

void secrets_step(uint32_t address) {
    if (state != FOLLOWING) {
        if (address != (state == IDLE ? entry : drawing_returns)) {
            return;
        }
        if (state == IDLE) {
            begin_operation();
        }
        state = FOLLOWING;
    }
    catch_up(address);
    if (address == returns[depth % CALLS_KEPT]) {
        returns[depth-- % CALLS_KEPT] = 0;
    }
    if (address == scheme_returns) {
        residue_report(report, stack_start, stack_end);
    }
    if (address == operation_returns) {
        save_masks();
        end_report("ended");
        state = IDLE;
    } else if (address == randombytes) {
        begin_drawing();
    } else if (followed >= budget) {
        end_report("cut");
        machine_stop("the budget of instructions is spent");
    } else {
        follow(address);
    }
}

void secrets_init(const char *setting) {
    char *rest;
    entry = (uint32_t)strtoul(setting, &rest, 16);
    if (*rest != ':') {
        machine_stop("'%s' is not ADDRESS:FOLDER", setting);
    }
    folder = rest + 1;
    flows = machine_allocate(machine_slots(), sizeof *flows);
    reached = machine_allocate(machine_slots(), sizeof *reached);
    shadow_init();
}
