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
        . = ALIGN(4);
        hal_constructors = .;
        KEEP(*(.preinit_array))
        KEEP(*(SORT_BY_INIT_PRIORITY(.init_array.*)))
        KEEP(*(.init_array))
        hal_constructors_size = ABSOLUTE(. - hal_constructors);
        /* Sections go by their flags, whatever a program has named them. */
        INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE & !SHF_LINK_ORDER) *(*)
        . = ALIGN(8);
    }
    .ARM.exidx : { *(.ARM.exidx*) }
    hal_data_image = ALIGN(8);

    hal_main_stack_top = DATA_START + DATA_SIZE;
    data_alignment = MAX(64, MAX(ALIGNOF(.bss), ALIGNOF(.data)));
    data_bottom = (hal_main_stack_top - MAIN_STACK_BYTES - ALIGN(ARENA_BYTES, 8)
                   - ALIGN(SIZEOF(.bss), data_alignment) - SIZEOF(.data)) & ~(data_alignment - 1);

    .bss data_bottom (NOLOAD) : { *(.bss .bss.* COMMON) . = ALIGN(8); }
    .data ALIGN(data_alignment) : AT(hal_data_image) {
        INPUT_SECTION_FLAGS(SHF_ALLOC & SHF_WRITE) *(*)
        . = ALIGN(8);
    }
    hal_data_start = ADDR(.data);
    hal_data_size = SIZEOF(.data);
    hal_bss_start = ADDR(.bss);
    hal_bss_size = SIZEOF(.bss);
    hal_arena_start = ADDR(.data) + SIZEOF(.data);
    hal_arena_end = hal_arena_start + ARENA_BYTES;

    hal_stack_start = STACK_START;
    hal_stack_end = STACK_START == DATA_START ? data_bottom : STACK_START + STACK_SIZE;
    hal_heap_start = HEAP_START;
    hal_heap_end = HEAP_START == DATA_START ? data_bottom : HEAP_START + HEAP_SIZE;
}

/* The build looks for "does not fit". */
ASSERT(data_bottom >= DATA_START + 64, "the data does not fit")
ASSERT(hal_data_image + SIZEOF(.data) <= FLASH_START + FLASH_SIZE, "the code does not fit")
