// GPIOA, USART2, the random generator and TIM2.
#include "stm32f407.h"

#include "machine.h"
#include "serial.h"

#define GPIOA 0x40020000
#define USART2 0x40004400
#define RNG 0x50060800
#define TIM2 0x40000000
#define DEVICE_SIZE 0x400

static _Noreturn void not_modelled(uint32_t address) {
    machine_stop("the peripheral register at 0x%08x is not modelled for this access", address);
}

enum { GPIO_MODER = 0, GPIO_AFRL = 8, GPIO_REGISTERS = 10 };
static uint32_t gpio[GPIO_REGISTERS] = {0xA8000000, 0, 0x0C000000, 0x64000000};

static uint32_t *gpio_register(uint32_t address) {
    f407_require_clock(F407_AHB1, 0, "GPIOA");
    if (address - GPIOA >= sizeof gpio) {
        not_modelled(address);
    }
    return &gpio[(address - GPIOA) / 4];
}

static uint32_t gpio_read(uint32_t address) {
    return *gpio_register(address);
}

static void gpio_write(uint32_t address, uint32_t value) {
    *gpio_register(address) = value;
}

enum { USART_SR, USART_DR, USART_BRR, USART_CR1, USART_CR2, USART_CR3, USART_REGISTERS };
enum { RX_PIN = 3, TX_PIN = 2, RX_ENABLE = 1 << 2, TX_ENABLE = 1 << 3, USART_ENABLE = 1 << 13 };
static uint32_t usart[USART_REGISTERS];

static unsigned usart_index(uint32_t address) {
    f407_require_clock(F407_APB1, 17, "USART2");
    if (address - USART2 >= sizeof usart) {
        not_modelled(address);
    }
    return (address - USART2) / 4;
}

static void check_transfer(unsigned pin, uint32_t direction) {
    if (!(usart[USART_CR1] & USART_ENABLE) || !(usart[USART_CR1] & direction)) {
        machine_stop("USART2 is used while it is disabled");
    }
    if (usart[USART_CR1] & (BIT(15) | BIT(12) | BIT(10))) {
        machine_stop("USART2 is not set to 8 data bits, no parity and 16-fold sampling");
    }
    if ((gpio[GPIO_MODER] >> 2 * pin & 3) != 2 || (gpio[GPIO_AFRL] >> 4 * pin & 15) != 7) {
        machine_stop("PA%u is not connected to USART2 (alternate function 7)", pin);
    }
    const uint32_t divisor = usart[USART_BRR];
    serial_check_baud(divisor ? f407_core_hz() / f407_apb1_divider() / divisor : 0);
}

static uint32_t usart_read(uint32_t address) {
    const unsigned index = usart_index(address);
    if (index == USART_SR) {
        return BIT(7) | BIT(6) | (serial_poll() ? BIT(5) : 0);
    }
    if (index == USART_DR) {
        check_transfer(RX_PIN, RX_ENABLE);
        return serial_receive();
    }
    return usart[index];
}

static void usart_write(uint32_t address, uint32_t value) {
    const unsigned index = usart_index(address);
    usart[index] = value;
    if (index == USART_DR) {
        check_transfer(TX_PIN, TX_ENABLE);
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
    return f407_random_clock_hz() > f407_core_hz() / 16 ? RNG_READY : RNG_CLOCK_ERROR;
}

// The words are the same in every run, as everything else is.
static uint32_t rng_read(uint32_t address) {
    static uint64_t state;
    f407_require_clock(F407_AHB2, 6, "RNG");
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
    f407_require_clock(F407_AHB2, 6, "RNG");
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
    f407_require_clock(F407_APB1, 0, "TIM2");
    timer.core_cycles += timer.running ? machine.cycles - timer.updated : 0;
    timer.updated = machine.cycles;
}

static uint32_t timer_read(uint32_t address) {
    advance_timer();
    if (address != TIM_CNT) {
        not_modelled(address);
    }
    const uint32_t divider = f407_apb1_divider() == 1 ? 1 : f407_apb1_divider() / 2;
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

void stm32f407_init(void) {
    static const machine_device devices[] = {
        {GPIOA, DEVICE_SIZE, gpio_read, gpio_write},
        {USART2, DEVICE_SIZE, usart_read, usart_write},
        {RNG, DEVICE_SIZE, rng_read, rng_write},
        {TIM2, DEVICE_SIZE, timer_read, timer_write},
    };
    f407_clocks_init();
    for (size_t i = 0; i < sizeof devices / sizeof *devices; i++) {
        machine_attach(&devices[i]);
    }
}
