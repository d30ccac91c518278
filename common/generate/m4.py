"""The text of a Cortex-M4 function, for the families' generators."""

FIRST_HEX = 0xFFF  # from here on, immediates are masks or halves of a constant


def _operand(operand: str | int) -> str:
    if isinstance(operand, str):
        return operand
    return f"#{operand}" if operand < FIRST_HEX else f"#0x{operand:X}"


def instruction(mnemonic: str, *operands: str | int) -> str:
    return f"    {mnemonic:<7} {', '.join(map(_operand, operands))}"


def register_list(registers: list[str]) -> str:
    return "{" + ", ".join(registers) + "}"


class Leaf:
    """A leaf function, KPQC_NAME(name_m4). Calling it adds an instruction to its body."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.before_push: list[str] = []
        self._body: list[str] = []
        self._slots: dict[str, None] = {}

    def __call__(self, mnemonic: str, *operands: str | int) -> None:
        self._body.append(instruction(mnemonic, *operands))

    def unaligned(self, mnemonic: str, register: str, pointer: str, offset: int = 0) -> None:
        """A load or store at any alignment; see m4.inc."""
        self("unaligned", mnemonic, register, pointer, str(offset))

    def unaligned_post(self, mnemonic: str, register: str, pointer: str, step: int) -> None:
        """The same, after which the pointer moves on."""
        self("unaligned_post", mnemonic, register, pointer, str(step))

    def park(self, slot: str, register: str) -> None:
        """In an FPU register, or else on the stack; see m4.inc."""
        self._slots[slot] = None
        self("park", slot, register)

    def park_two(self, slots: tuple[str, str], registers: tuple[str, str]) -> None:
        self._slots |= dict.fromkeys(slots)
        self("park_two", *slots, *registers)

    def unpark(self, register: str, slot: str) -> None:
        self("unpark", register, slot)

    def comment(self, text: str) -> None:
        self._body.append(f"    // {text}")

    def place(self, label: str) -> None:
        self._body.append(f"{label}:")

    def framed(self, heading: list[str], saved: list[str]) -> str:
        """The whole function. It saves lr besides `saved`."""
        symbol = f"KPQC_NAME({self.name}_m4)"
        body = self._body
        if self._slots:
            body = [instruction("reserve_slots", *self._slots), *body, "    release_slots"]
        lines = [
            "",
            *(f"// {line}" for line in heading),
            f"begin_function {symbol}",
            *self.before_push,
            instruction("push", register_list([*saved, "lr"])),
            *body,
            instruction("pop", register_list([*saved, "pc"])),
            f"end_function {symbol}",
        ]
        return "\n".join(lines) + "\n"
