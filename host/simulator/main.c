// Runs a flash image on a simulated board, with standard input and output as its UART.
//
//   simulator --chip NAME --flash START:SIZE --ram START:SIZE... --baud RATE [OPTION...] IMAGE.bin
//     --ram START:SIZE:FD       keep that block in an open file, which the driver maps too
//     --watch-stack START:SIZE  write "lowest-sp ADDRESS" to standard error before each reply
//     --preserve ADDRESS        stop if that function spoils a callee-saved register; repeatable
//     --slow-reads START:SIZE   reads of data there take a cycle more; repeatable
//     --call-tree FILE          book each cycle to its chain of calls; see call_tree.h
//     --secrets ADDRESS:FOLDER  follow secret bits through each call of a function; see secrets.h
//     --virtual-board FD        time the UART, keep RAM as it is, and share the debug state in an
//                               open file; it must come first. See timed_line.h and debug.h
//     --break PART              make the crystal, pll, rng or dwt fail
//
// If the firmware does what the chip forbids, "stop ADDRESS MESSAGE" goes to standard error.
#define _GNU_SOURCE
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "../orphan.h"
#include "call_tree.h"
#include "callee_saved.h"
#include "core.h"
#include "debug.h"
#include "machine.h"
#include "pointers.h"
#include "secrets.h"
#include "serial.h"
#include "stm32.h"
#include "trace.h"

#define ERASED_FLASH 0xFF
// Real RAM wakes up with noise in it, so firmware must not rely on zeros.
#define FRESH_RAM 0x5B

typedef struct {
    uint32_t start, size;
    int descriptor; // or -1
} range;

static range parse_range(const char *text) {
    range parsed = {.descriptor = -1};
    if (sscanf(text, "%x:%x:%d", &parsed.start, &parsed.size, &parsed.descriptor) < 2) {
        machine_stop("'%s' is not START:SIZE in hexadecimal", text);
    }
    return parsed;
}

static uint8_t *map_memory(range where, uint32_t permissions, uint8_t fill) {
    const int sharing = where.descriptor < 0 ? MAP_PRIVATE | MAP_ANONYMOUS : MAP_SHARED;
    uint8_t *memory =
        mmap(NULL, (size_t)where.size + 4096, PROT_READ | PROT_WRITE, sharing, where.descriptor, 0);
    if (memory == MAP_FAILED) {
        machine_stop("the simulator is out of memory");
    }
    if (where.descriptor < 0 || !debug_is_shared()) {
        memset(memory, fill, (size_t)where.size + 4); // decode.c reads beyond an instruction
    }
    machine_check(uc_mem_map_ptr(machine.cpu, where.start, where.size, permissions, memory),
                  "mapping memory");
    return memory;
}

static void load_image(const char *path, range flash) {
    uint8_t *memory = map_memory(flash, UC_PROT_READ | UC_PROT_EXEC, ERASED_FLASH);
    FILE *file = fopen(path, "rb");
    if (!file) {
        machine_stop("cannot open %s", path);
    }
    machine.image = memory;
    machine.image_start = flash.start;
    machine.image_size = (uint32_t)fread(memory, 1, flash.size, file);
    if (fgetc(file) != EOF) {
        machine_stop("%s is larger than the flash", path);
    }
    fclose(file);
}

static void attach_chip(const char *name) {
    const stm32_chip *chips[] = {&stm32f407, &stm32l476, &stm32l4r5};
    for (size_t i = 0; i < sizeof chips / sizeof *chips; i++) {
        if (strcmp(name, chips[i]->name) == 0) {
            stm32_attach(chips[i]);
            return;
        }
    }
    machine_stop("there is no model of the chip '%s'", name);
}

// The driver sends SIGABRT when it has waited too long, to learn where the firmware is. That is
// almost surely in emulated code, and the process is lost anyway, so stdio is a fair risk here.
static void on_abort(int number) {
    (void)number;
    machine_stop("aborted");
}

int main(int count, char **arguments) {
    static const struct option options[] = {
        {"chip", required_argument, NULL, 'c'},
        {"flash", required_argument, NULL, 'f'},
        {"ram", required_argument, NULL, 'r'},
        {"baud", required_argument, NULL, 'b'},
        {"watch-stack", required_argument, NULL, 'w'},
        {"preserve", required_argument, NULL, 's'},
        {"slow-reads", required_argument, NULL, 'l'},
        {"call-tree", required_argument, NULL, 'p'},
        {"secrets", required_argument, NULL, 't'},
        {"virtual-board", required_argument, NULL, 'v'},
        {"break", required_argument, NULL, 'x'},
        {0},
    };
    die_with_parent();
    signal(SIGABRT, on_abort);
    // UC_MODE_MCLASS would select a Cortex-M33, whatever model is asked for.
    machine_check(uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &machine.cpu), "starting Unicorn");
    machine_check(uc_ctl_set_cpu_model(machine.cpu, UC_CPU_ARM_CORTEX_M4), "selecting the core");

    const char *call_tree_path = NULL, *secrets = NULL;
    range flash = {0};
    for (int option; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        switch (option) {
        case 'c':
            attach_chip(optarg);
            break;
        case 'f':
            flash = parse_range(optarg);
            break;
        case 'r':
            map_memory(parse_range(optarg), UC_PROT_READ | UC_PROT_WRITE, FRESH_RAM);
            break;
        case 'b':
            serial_expect_baud((uint32_t)strtoul(optarg, NULL, 10));
            break;
        case 'w': {
            const range stack = parse_range(optarg);
            trace_watch_stack(stack.start, stack.start + stack.size);
            break;
        }
        case 's':
            callee_saved_watch((uint32_t)strtoul(optarg, NULL, 16));
            break;
        case 'l': {
            const range slow = parse_range(optarg);
            pointers_add_slow_block(slow.start, slow.size);
            break;
        }
        case 'p':
            call_tree_path = optarg;
            break;
        case 't':
            secrets = optarg;
            break;
        case 'v':
            debug_share((int)strtol(optarg, NULL, 10));
            serial_use_timed_line();
            break;
        case 'x':
            machine.broken = optarg;
            break;
        default:
            return EXIT_STOPPED;
        }
    }
    if (optind != count - 1 || flash.size == 0) {
        machine_stop("give --flash and one image");
    }
    load_image(arguments[optind], flash);
    core_init();
    trace_init(secrets != NULL);
    if (secrets) {
        secrets_init(secrets);
    }
    if (call_tree_path) {
        call_tree_init(call_tree_path);
    }
    return core_run();
}
