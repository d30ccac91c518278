// The STM32F407: RCC, PWR and the flash interface.
#include "flash.h"
#include "machine.h"
#include "stm32.h"

#define RCC_CR 0x40023800
#define RCC_PLLCFGR 0x40023804
#define RCC_CFGR 0x40023808
#define RCC_AHB1ENR 0x40023830
#define RCC_AHB2ENR 0x40023834
#define RCC_APB1ENR 0x40023840
#define FLASH_ACR 0x40023C00
#define PWR_CR 0x40007000

// Each oscillator's ready flag is the bit above its switch.
#define HSION BIT(0)
#define HSEON BIT(16)
#define PLLON BIT(24)
#define PLL_FROM_HSE BIT(22)
#define PWR_CR_VOS BIT(14)

#define HSI_HZ (16 * MHZ)
#define HSE_HZ (8 * MHZ)

// RM0090, section 3.5.
static const flash_design flash = {
    .read_bytes = 16, .line_bytes = 16, .code_lines = 64, .data_lines = 8};

static uint32_t cr = 0x81, pllcfgr = 0x24003010, cfgr, flash_acr, pwr_cr = PWR_CR_VOS;
static uint32_t ahb1enr = BIT(20), ahb2enr, apb1enr;

static bool is_clocked(stm32_peripheral peripheral) {
    const uint32_t bits[] = {[STM32_PORT] = ahb1enr & BIT(0),
                             [STM32_UART] = apb1enr & BIT(17),
                             [STM32_RNG] = ahb2enr & BIT(6),
                             [STM32_TIMER] = apb1enr & BIT(0),
                             [STM32_PWR] = apb1enr & BIT(28)};
    return bits[peripheral];
}

static bool is_ready(uint32_t oscillator) {
    return (cr & oscillator) && !(oscillator == HSEON && machine_is_broken("crystal")) &&
           !(oscillator == PLLON && machine_is_broken("pll"));
}

static uint32_t pll_input_hz(void) {
    const uint32_t m = pllcfgr & 63;
    return m < 2 ? 0 : (pllcfgr & PLL_FROM_HSE ? HSE_HZ : HSI_HZ) / m;
}

static uint32_t vco_hz(void) {
    return pll_input_hz() * (pllcfgr >> 6 & 511);
}

static uint32_t random_clock_hz(void) {
    return is_ready(PLLON) ? vco_hz() / (pllcfgr >> 24 & 15) : 0;
}

static uint32_t core_hz(void) {
    const uint32_t sources[4] = {HSI_HZ, HSE_HZ, vco_hz() / (2 * (pllcfgr >> 16 & 3) + 2), 0};
    return sources[cfgr & 3] / stm32_ahb_divider(cfgr >> 4);
}

static uint32_t apb1_divider(void) {
    return stm32_apb_divider(cfgr >> 10);
}

static void check_pll(void) {
    if (!is_ready(pllcfgr & PLL_FROM_HSE ? HSEON : HSION)) {
        machine_stop("the PLL is on while its source is not running");
    }
    if ((pllcfgr >> 24 & 15) < 2) {
        machine_stop("the PLL's Q divider is below 2");
    }
    stm32_require_range("the PLL's input", pll_input_hz(), 1, 2);
    stm32_require_range("the PLL's VCO", vco_hz(), 100, 432);
    stm32_require_range("the PLL's Q output", random_clock_hz(), 0, 48);
}

static void check_clocks(void) {
    static const uint32_t sources[4] = {HSION, HSEON, PLLON, 0};
    if (cr & PLLON) {
        check_pll();
    }
    if (!is_ready(sources[cfgr & 3])) {
        machine_stop("the core's clock source is not running");
    }
    const uint32_t hz = core_hz();
    stm32_require_range("the core clock", hz, 0, pwr_cr & PWR_CR_VOS ? 168 : 144);
    stm32_require_range("APB1", hz / apb1_divider(), 0, 42);
    stm32_require_range("APB2", hz / stm32_apb_divider(cfgr >> 13), 0, 84);
    stm32_require_wait_states(flash_acr & 7, hz, 30);
}

static uint32_t *storage(uint32_t address) {
    switch (address) {
    case RCC_CR:
        return &cr;
    case RCC_PLLCFGR:
        return &pllcfgr;
    case RCC_CFGR:
        return &cfgr;
    case RCC_AHB1ENR:
        return &ahb1enr;
    case RCC_AHB2ENR:
        return &ahb2enr;
    case RCC_APB1ENR:
        return &apb1enr;
    case FLASH_ACR:
        return &flash_acr;
    case PWR_CR:
        stm32_require_clock(STM32_PWR);
        return &pwr_cr;
    default:
        machine_stop("the clock register at 0x%08x is not modelled", address);
    }
}

static uint32_t read_register(uint32_t address) {
    if (address == RCC_CR) {
        const uint32_t ready = (is_ready(HSION) ? HSION : 0) | (is_ready(HSEON) ? HSEON : 0) |
                               (is_ready(PLLON) ? PLLON : 0);
        return (cr & ~((HSION | HSEON | PLLON) << 1)) | ready << 1;
    }
    return address == RCC_CFGR ? (cfgr & ~12u) | (cfgr & 3) << 2 : *storage(address);
}

static void write_register(uint32_t address, uint32_t value) {
    if (address == RCC_PLLCFGR && (cr & PLLON)) {
        machine_stop("the PLL is configured while it is on");
    }
    *storage(address) = value;
    flash_configure(&flash, flash_acr);
    check_clocks();
}

static void attach_clocks(void) {
    static const machine_device rcc_and_flash = {RCC_CR, 0x800, read_register, write_register};
    static const machine_device pwr = {PWR_CR, 0x400, read_register, write_register};
    machine_attach(&rcc_and_flash);
    machine_attach(&pwr);
}

const stm32_chip stm32f407 = {
    .name = "stm32f407",
    .device_id = 0x413,
    .port = 0x40020000,
    .port_modes_at_reset = 0xA8000000,
    .uart = {.base = 0x40004400, .tx_pin = 2, .rx_pin = 3, .function = 7},
    .attach_clocks = attach_clocks,
    .is_clocked = is_clocked,
    .core_hz = core_hz,
    .apb1_divider = apb1_divider,
    .random_clock_hz = random_clock_hz,
};
