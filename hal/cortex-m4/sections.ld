/* The build defines ARENA_BYTES, and _START and _SIZE of FLASH, STACK, DATA and HEAP.
 *
 * The scheme's stack starts at the bottom of STACK, so that an overflow leaves RAM and faults.
 * All else sits at the top of DATA, and takes its room from STACK or HEAP if one is that region. */

ENTRY(hal_reset)
MAIN_STACK_BYTES = 2048;

SECTIONS
{
    .text FLASH_START : {
        KEEP(*(.vectors))
        *(.text .text.*)
        *(.rodata .rodata.*)
        . = ALIGN(8);
    }
    .ARM.exidx : { *(.ARM.exidx*) }
    hal_data_image = ALIGN(8);

    hal_main_stack_top = DATA_START + DATA_SIZE;
    data_bottom = (hal_main_stack_top - MAIN_STACK_BYTES - ALIGN(ARENA_BYTES, 8)
                   - ALIGN(SIZEOF(.data), 64) - SIZEOF(.bss)) & ~63;

    .data data_bottom : AT(hal_data_image) { *(.data .data.*) . = ALIGN(8); }
    .bss ALIGN(64) (NOLOAD) : { *(.bss .bss.* COMMON) . = ALIGN(8); }
    hal_data_start = ADDR(.data);
    hal_data_size = SIZEOF(.data);
    hal_bss_start = ADDR(.bss);
    hal_bss_size = SIZEOF(.bss);
    hal_arena_start = ADDR(.bss) + SIZEOF(.bss);
    hal_arena_end = hal_arena_start + ARENA_BYTES;

    hal_stack_start = STACK_START;
    hal_stack_end = STACK_START == DATA_START ? data_bottom : STACK_START + STACK_SIZE;
    hal_heap_start = HEAP_START;
    hal_heap_end = HEAP_START == DATA_START ? data_bottom : HEAP_START + HEAP_SIZE;
}

/* The build looks for "does not fit". */
ASSERT(data_bottom >= DATA_START + 64, "the data does not fit")
ASSERT(hal_data_image + SIZEOF(.data) <= FLASH_START + FLASH_SIZE, "the code does not fit")
