// What the STM32F4 and L4 share: a GPIO port, a UART, the random generator and TIM2.
#include "stm32.h"

#include "debug.h"
#include "machine.h"
#include "serial.h"

#define RNG 0x50060800
#define TIM2 0x40000000
#define DEVICE_SIZE 0x400

// No silicon has this revision. The driver sees it, and labels the cycles as modelled even when
// the simulator stands behind a serial port.
#define SIMULATED_REVISION 0x51A1u

static const stm32_chip *chip;

uint32_t stm32_core_hz(void) {
    return chip->core_hz();
}

void stm32_require_clock(stm32_peripheral peripheral) {
    static const char *const names[] = {"the GPIO port", "the UART", "RNG", "TIM2", "PWR"};
    if (!chip->is_clocked(peripheral)) {
        machine_stop("%s is used without its clock", names[peripheral]);
    }
}

void stm32_require_range(const char *what, uint32_t hz, uint32_t lowest, uint32_t highest) {
    if (hz < lowest * MHZ || hz > highest * MHZ) {
        machine_stop("%s is %.2f MHz, outside %u to %u MHz", what, hz / 1e6, lowest, highest);
    }
}

void stm32_require_wait_states(uint32_t wait_states, uint32_t hz, uint32_t mhz_each) {
    const uint32_t needed = (hz - 1) / (mhz_each * MHZ);
    if (wait_states < needed) {
        machine_stop("%u flash wait states are too few at %u MHz, which needs %u", wait_states,
                     hz / MHZ, needed);
    }
}

uint32_t stm32_ahb_divider(uint32_t field) {
    field &= 15;
    return field < 8 ? 1 : BIT(field < 12 ? field - 7 : field - 6); // there is no division by 32
}

uint32_t stm32_apb_divider(uint32_t field) {
    return (field & 7) < 4 ? 1 : BIT((field & 7) - 3);
}

static _Noreturn void not_modelled(uint32_t address) {
    machine_stop("the peripheral register at 0x%08x is not modelled for this access", address);
}

enum { GPIO_MODER = 0, GPIO_AFRL = 8, GPIO_REGISTERS = 10 };
static uint32_t gpio[GPIO_REGISTERS];

static uint32_t *gpio_register(uint32_t address) {
    stm32_require_clock(STM32_PORT);
    if (address - chip->port >= sizeof gpio) {
        not_modelled(address);
    }
    return &gpio[(address - chip->port) / 4];
}

static uint32_t gpio_read(uint32_t address) {
    return *gpio_register(address);
}

static void gpio_write(uint32_t address, uint32_t value) {
    *gpio_register(address) = value;
}

// Word indices, and bits of the control register.
typedef struct {
    unsigned status, receive, transmit, divisor, control, registers;
    uint32_t enable, other_formats;
} uart_layout;

static const uart_layout f4_uart = {0, 1, 1, 2, 3, 6, BIT(13), BIT(15) | BIT(12) | BIT(10)};
static const uart_layout l4_uart = {7, 9,  10,     3,
                                    0, 11, BIT(0), BIT(28) | BIT(15) | BIT(12) | BIT(10)};
enum { RX_ENABLE = 1 << 2, TX_ENABLE = 1 << 3, RX_FULL = 1 << 5, TX_IDLE = 3 << 6 };
static const uart_layout *layout;
static uint32_t uart[11];

static unsigned uart_index(uint32_t address) {
    stm32_require_clock(STM32_UART);
    if ((address - chip->uart.base) / 4 >= layout->registers) {
        not_modelled(address);
    }
    return (address - chip->uart.base) / 4;
}

static void check_transfer(unsigned pin, uint32_t direction) {
    const uint32_t control = uart[layout->control];
    if (!(control & layout->enable) || !(control & direction)) {
        machine_stop("the UART is used while it is disabled");
    }
    if (control & layout->other_formats) {
        machine_stop("the UART is not set to 8 data bits, no parity and 16-fold sampling");
    }
    if ((gpio[GPIO_MODER] >> 2 * pin & 3) != 2 ||
        (gpio[GPIO_AFRL + pin / 8] >> 4 * (pin % 8) & 15) != chip->uart.function) {
        machine_stop("pin %u is not connected to the UART (alternate function %u)", pin,
                     chip->uart.function);
    }
    if (chip->port_is_powered && !chip->port_is_powered()) {
        machine_stop("the UART's pins have no supply: PWR_CR2.IOSV is clear");
    }
    const uint64_t bus_hz = chip->core_hz() / chip->apb1_divider();
    const uint32_t divisor = uart[layout->divisor];
    serial_check_baud(divisor ? (uint32_t)(bus_hz * (chip->uart.low_power ? 256 : 1) / divisor)
                              : 0);
}

static uint32_t uart_read(uint32_t address) {
    const unsigned index = uart_index(address);
    if (index == layout->status) {
        return TX_IDLE | (serial_poll() ? RX_FULL : 0);
    }
    if (index == layout->receive) {
        check_transfer(chip->uart.rx_pin, RX_ENABLE);
        return serial_receive();
    }
    return uart[index];
}

static void uart_write(uint32_t address, uint32_t value) {
    const unsigned index = uart_index(address);
    uart[index] = value;
    if (index == layout->transmit) {
        check_transfer(chip->uart.tx_pin, TX_ENABLE);
        serial_send((uint8_t)value);
    }
}

enum { RNG_CR = RNG, RNG_SR = RNG + 4, RNG_DR = RNG + 8 };
enum { RNG_ENABLE = 1 << 2, RNG_READY = 1 << 0, RNG_CLOCK_ERROR = 1 << 1 };
static uint32_t rng_control;

static uint32_t rng_status(void) {
    if (!(rng_control & RNG_ENABLE) || machine_is_broken("rng")) {
        return 0;
    }
    return chip->random_clock_hz() > chip->core_hz() / 16 ? RNG_READY : RNG_CLOCK_ERROR;
}

// The words are the same in every run, as everything else is.
static uint32_t rng_read(uint32_t address) {
    static uint64_t state;
    stm32_require_clock(STM32_RNG);
    switch (address) {
    case RNG_CR:
        return rng_control;
    case RNG_SR:
        return rng_status();
    case RNG_DR:
        if (rng_status() != RNG_READY) {
            machine_stop("RNG_DR is read while no word is ready");
        }
        state = state * 6364136223846793005u + 1;
        return (uint32_t)(state >> 32);
    default:
        not_modelled(address);
    }
}

static void rng_write(uint32_t address, uint32_t value) {
    stm32_require_clock(STM32_RNG);
    if (address == RNG_CR) {
        rng_control = value;
    } else if (address != RNG_SR) {
        not_modelled(address);
    }
}

enum { TIM_CR1 = TIM2, TIM_EGR = TIM2 + 0x14, TIM_CNT = TIM2 + 0x24, TIM_PSC = TIM2 + 0x28 };
enum { TIM_ARR = TIM2 + 0x2C };
static struct {
    bool running;
    uint32_t prescaler, next_prescaler; // a new one waits for an update event
    uint64_t top, core_cycles, updated;
} timer = {.top = UINT32_MAX};

static void advance_timer(void) {
    stm32_require_clock(STM32_TIMER);
    timer.core_cycles += timer.running ? machine.cycles - timer.updated : 0;
    timer.updated = machine.cycles;
}

static uint32_t timer_read(uint32_t address) {
    advance_timer();
    if (address == TIM_CR1 || address == TIM_EGR) {
        return address == TIM_CR1 && timer.running;
    }
    if (address != TIM_CNT) {
        not_modelled(address);
    }
    const uint32_t divider = chip->apb1_divider() == 1 ? 1 : chip->apb1_divider() / 2;
    return (uint32_t)(timer.core_cycles / divider / (timer.prescaler + 1) % (timer.top + 1));
}

static void timer_write(uint32_t address, uint32_t value) {
    advance_timer();
    if (address == TIM_CR1 && value <= 1) {
        timer.running = value;
    } else if (address == TIM_EGR && value == 1) {
        timer.prescaler = timer.next_prescaler;
        timer.core_cycles = 0;
    } else if (address == TIM_PSC) {
        timer.next_prescaler = value & 0xFFFF;
    } else if (address == TIM_ARR) {
        timer.top = value;
    } else {
        not_modelled(address);
    }
}

void stm32_attach(const stm32_chip *chosen) {
    static machine_device devices[] = {
        {0, DEVICE_SIZE, gpio_read, gpio_write},
        {0, DEVICE_SIZE, uart_read, uart_write},
        {RNG, DEVICE_SIZE, rng_read, rng_write},
        {TIM2, DEVICE_SIZE, timer_read, timer_write},
    };
    chip = chosen;
    layout = chip->uart.l4_layout ? &l4_uart : &f4_uart;
    gpio[GPIO_MODER] = chip->port_modes_at_reset;
    devices[0].start = chip->port;
    devices[1].start = chip->uart.base;
    machine.chip_id =
        SIMULATED_REVISION << 16 | (debug->device_id ? debug->device_id : chip->device_id);
    chip->attach_clocks();
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        machine_attach(&devices[i]);
    }
}
