// The STM32L476 and STM32L4R5: RCC, PWR and the flash interface, in voltage range 1.
#include "flash.h"
#include "machine.h"
#include "stm32.h"

#define RCC_CR 0x40021000
#define RCC_CFGR 0x40021008
#define RCC_PLLCFGR 0x4002100C
#define RCC_AHB2ENR 0x4002104C
#define RCC_APB1ENR1 0x40021058
#define RCC_APB1ENR2 0x4002105C
#define RCC_CCIPR 0x40021088
#define FLASH_ACR 0x40022000
#define PWR_START 0x40007000
#define PWR_CR2 0x40007004
#define PWR_CR5 0x40007080

#define MSION BIT(0)
#define MSIRDY BIT(1)
#define HSION BIT(8)
#define HSIRDY BIT(10)
#define PLLON BIT(24)
#define PLLRDY BIT(25)
#define PLLQEN BIT(20)
#define PLLREN BIT(24)
#define PWR_CR2_IOSV BIT(9)
#define PWR_CR5_R1MODE BIT(8)

enum { FROM_MSI, FROM_HSI, FROM_HSE, FROM_PLL };
enum { PLL_FROM_HSI = 2, RANDOM_FROM_PLL = 2 };

static bool is_l4r5;
static uint32_t cr = 0x61, cfgr, pllcfgr = 0x1000, ahb2enr, apb1enr1, apb1enr2, ccipr;
static uint32_t flash_acr = 0x600, pwr_cr2, pwr_cr5 = PWR_CR5_R1MODE;

// The STM32L4R5's is the same with two banks, as it leaves the factory.
static const flash_design flash = {
    .read_bytes = 8, .line_bytes = 32, .code_lines = 32, .data_lines = 8};

static bool is_clocked(stm32_peripheral peripheral) {
    const uint32_t bits[] = {[STM32_PORT] = ahb2enr & BIT(is_l4r5 ? 6 : 0),
                             [STM32_UART] = is_l4r5 ? apb1enr2 & BIT(0) : apb1enr1 & BIT(17),
                             [STM32_RNG] = ahb2enr & BIT(18),
                             [STM32_TIMER] = apb1enr1 & BIT(0),
                             [STM32_PWR] = apb1enr1 & BIT(28)};
    return bits[peripheral];
}

static bool port_g_is_powered(void) {
    return pwr_cr2 & PWR_CR2_IOSV;
}

static bool pll_is_ready(void) {
    return (cr & PLLON) && !machine_is_broken("pll");
}

static uint32_t pll_input_hz(void) {
    return 16 * MHZ / ((pllcfgr >> 4 & 15) + 1);
}

static uint32_t vco_hz(void) {
    return pll_input_hz() * (pllcfgr >> 8 & 127);
}

static uint32_t pll_output_hz(uint32_t enable) {
    const uint32_t divider = 2 * ((pllcfgr & 6 * enable) / (2 * enable)) + 2; // the next two bits
    return pll_is_ready() && (pllcfgr & enable) ? vco_hz() / divider : 0;
}

static uint32_t system_hz(void) {
    const uint32_t sources[] = {[FROM_MSI] = cr & MSION ? 4 * MHZ : 0,
                                [FROM_HSI] = cr & HSION ? 16 * MHZ : 0,
                                [FROM_HSE] = 0, // neither board has a crystal
                                [FROM_PLL] = pll_output_hz(PLLREN)};
    return sources[cfgr & 3];
}

static uint32_t core_hz(void) {
    return system_hz() / stm32_ahb_divider(cfgr >> 4);
}

static uint32_t apb1_divider(void) {
    return stm32_apb_divider(cfgr >> 8);
}

static uint32_t random_clock_hz(void) {
    return (ccipr >> 26 & 3) == RANDOM_FROM_PLL ? pll_output_hz(PLLQEN) : 0;
}

static void check_clocks(uint32_t earlier_system_hz) {
    if (cr & PLLON) {
        if ((pllcfgr & 3) != PLL_FROM_HSI || !(cr & HSION)) {
            machine_stop("the PLL is on while its source is not running");
        }
        stm32_require_range("the PLL's input", pll_input_hz(), 4, 16);
        stm32_require_range("the PLL's VCO", vco_hz(), 64, 344);
    }
    if (system_hz() == 0) {
        machine_stop("the core's clock source is not running");
    }
    const bool boosted = is_l4r5 && !(pwr_cr5 & PWR_CR5_R1MODE);
    stm32_require_range(is_l4r5 && !boosted ? "without boost mode, the system clock"
                                            : "the system clock",
                        system_hz(), 0, boosted ? 120 : 80);
    if (earlier_system_hz <= 80 * MHZ && core_hz() > 80 * MHZ) {
        machine_stop("the core goes above 80 MHz without a step through AHB / 2");
    }
    stm32_require_range("the random generator's clock", random_clock_hz(), 0, 48);
    stm32_require_wait_states(flash_acr & 15, core_hz(), is_l4r5 ? 20 : 16);
}

static uint32_t *storage(uint32_t address) {
    static const struct {
        uint32_t address, *value;
    } registers[] = {
        {RCC_CR, &cr},           {RCC_CFGR, &cfgr},         {RCC_PLLCFGR, &pllcfgr},
        {RCC_AHB2ENR, &ahb2enr}, {RCC_APB1ENR1, &apb1enr1}, {RCC_APB1ENR2, &apb1enr2},
        {RCC_CCIPR, &ccipr},     {FLASH_ACR, &flash_acr},   {PWR_CR2, &pwr_cr2},
        {PWR_CR5, &pwr_cr5},
    };
    if (address < RCC_CR) {
        stm32_require_clock(STM32_PWR);
    }
    for (size_t i = 0; i < sizeof registers / sizeof *registers; i++) {
        if (registers[i].address == address && (is_l4r5 || address != PWR_CR5)) {
            return registers[i].value;
        }
    }
    machine_stop("the clock register at 0x%08x is not modelled", address);
}

static uint32_t read_register(uint32_t address) {
    if (address == RCC_CR) {
        return (cr & ~(MSIRDY | HSIRDY | PLLRDY)) | (cr & MSION ? MSIRDY : 0) |
               (cr & HSION ? HSIRDY : 0) | (pll_is_ready() ? PLLRDY : 0);
    }
    return address == RCC_CFGR ? (cfgr & ~12u) | (cfgr & 3) << 2 : *storage(address);
}

static void write_register(uint32_t address, uint32_t value) {
    if (address == RCC_PLLCFGR && (cr & PLLON) && ((value ^ pllcfgr) & ~(PLLQEN | PLLREN))) {
        machine_stop("the PLL is configured while it is on");
    }
    const uint32_t earlier_system_hz = system_hz();
    *storage(address) = value;
    flash_configure(&flash, flash_acr);
    check_clocks(earlier_system_hz);
}

static void attach_l476(void) {
    static const machine_device rcc_and_flash = {RCC_CR, 0x1400, read_register, write_register};
    static const machine_device pwr = {PWR_START, 0x400, read_register, write_register};
    machine_attach(&rcc_and_flash);
    machine_attach(&pwr);
}

static void attach_l4r5(void) {
    is_l4r5 = true;
    attach_l476();
}

const stm32_chip stm32l476 = {
    .name = "stm32l476",
    .device_id = 0x415,
    .port = 0x48000000,
    .port_modes_at_reset = 0xABFFFFFF,
    .uart = {.base = 0x40004400, .tx_pin = 2, .rx_pin = 3, .function = 7, .l4_layout = true},
    .attach_clocks = attach_l476,
    .is_clocked = is_clocked,
    .core_hz = core_hz,
    .apb1_divider = apb1_divider,
    .random_clock_hz = random_clock_hz,
};

const stm32_chip stm32l4r5 = {
    .name = "stm32l4r5",
    .device_id = 0x470,
    .port = 0x48001800,
    .port_modes_at_reset = 0xFFFFFFFF,
    .uart = {.base = 0x40008000,
             .tx_pin = 7,
             .rx_pin = 8,
             .function = 8,
             .l4_layout = true,
             .low_power = true},
    .attach_clocks = attach_l4r5,
    .is_clocked = is_clocked,
    .port_is_powered = port_g_is_powered,
    .core_hz = core_hz,
    .apb1_divider = apb1_divider,
    .random_clock_hz = random_clock_hz,
};
