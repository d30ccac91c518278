#include "machine.h"
#include "stm32f407.h"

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

#define MHZ 1000000u
#define HSI_HZ (16 * MHZ)
#define HSE_HZ (8 * MHZ)

static uint32_t cr = 0x81, pllcfgr = 0x24003010, cfgr, flash_acr, pwr_cr = PWR_CR_VOS;
static uint32_t enabled[3] = {[F407_AHB1] = BIT(20)};

void f407_require_clock(f407_bus bus, unsigned bit, const char *peripheral) {
    if (!(enabled[bus] & BIT(bit))) {
        machine_stop("%s is used without its clock", peripheral);
    }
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

uint32_t f407_random_clock_hz(void) {
    return is_ready(PLLON) ? vco_hz() / (pllcfgr >> 24 & 15) : 0;
}

uint32_t f407_core_hz(void) {
    const uint32_t sources[4] = {HSI_HZ, HSE_HZ, vco_hz() / (2 * (pllcfgr >> 16 & 3) + 2), 0};
    const uint32_t prescaler = cfgr >> 4 & 15; // there is no division by 32
    return sources[cfgr & 3] >> (prescaler < 8    ? 0
                                 : prescaler < 12 ? prescaler - 7
                                                  : prescaler - 6);
}

static uint32_t apb_divider(uint32_t field) {
    return field < 4 ? 1 : BIT(field - 3);
}

uint32_t f407_apb1_divider(void) {
    return apb_divider(cfgr >> 10 & 7);
}

static void require_range(const char *what, uint32_t hz, uint32_t lowest, uint32_t highest) {
    if (hz < lowest * MHZ || hz > highest * MHZ) {
        machine_stop("%s is %.2f MHz, outside %u to %u MHz", what, hz / 1e6, lowest, highest);
    }
}

static void check_pll(void) {
    if (!is_ready(pllcfgr & PLL_FROM_HSE ? HSEON : HSION)) {
        machine_stop("the PLL is on while its source is not running");
    }
    if ((pllcfgr >> 24 & 15) < 2) {
        machine_stop("the PLL's Q divider is below 2");
    }
    require_range("the PLL's input", pll_input_hz(), 1, 2);
    require_range("the PLL's VCO", vco_hz(), 100, 432);
    require_range("the PLL's Q output", f407_random_clock_hz(), 0, 48);
}

static void check_clocks(void) {
    static const uint32_t sources[4] = {HSION, HSEON, PLLON, 0};
    if (cr & PLLON) {
        check_pll();
    }
    if (!is_ready(sources[cfgr & 3])) {
        machine_stop("the core's clock source is not running");
    }
    const uint32_t hz = f407_core_hz();
    require_range("the core clock", hz, 0, pwr_cr & PWR_CR_VOS ? 168 : 144);
    require_range("APB1", hz / f407_apb1_divider(), 0, 42);
    require_range("APB2", hz / apb_divider(cfgr >> 13 & 7), 0, 84);
    const uint32_t needed = (hz - 1) / (30 * MHZ);
    if ((flash_acr & 7) < needed) {
        machine_stop("%u flash wait states are too few at %u MHz, which needs %u", flash_acr & 7,
                     hz / MHZ, needed);
    }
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
        return &enabled[F407_AHB1];
    case RCC_AHB2ENR:
        return &enabled[F407_AHB2];
    case RCC_APB1ENR:
        return &enabled[F407_APB1];
    case FLASH_ACR:
        return &flash_acr;
    case PWR_CR:
        f407_require_clock(F407_APB1, 28, "PWR");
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
    check_clocks();
}

void f407_clocks_init(void) {
    static const machine_device rcc_and_flash = {RCC_CR, 0x800, read_register, write_register};
    static const machine_device pwr = {PWR_CR, 0x400, read_register, write_register};
    machine_attach(&rcc_and_flash);
    machine_attach(&pwr);
}
