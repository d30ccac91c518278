"""Thumb-2 code whose every instruction has a known size, the smaller wherever there is a choice."""

from dataclasses import dataclass

Address = tuple[str, int]  # a base register and an offset
NARROW_OFFSETS = 124  # from a low register; from sp they reach 1,020


def is_low(register: str) -> bool:
    return register[0] == "r" and int(register[1:]) < 8


@dataclass
class Line:
    text: str
    size: int


class Thumb:
    def __init__(self) -> None:
        self.lines: list[Line] = []

    def narrow(self, *texts: str) -> None:
        self.lines += [Line(text, 2) for text in texts]

    def wide(self, *texts: str) -> None:
        self.lines += [Line(text, 4) for text in texts]

    def label(self, name: str) -> None:
        self.lines.append(Line(f"{name}:", 0))

    def align(self, size: int) -> None:
        self.lines.append(Line(f".balign {size}", 0))

    def text(self) -> list[str]:
        return [line.text if line.text.endswith(":") else f"    {line.text}" for line in self.lines]

    def transfer(self, mnemonic: str, register: str, address: Address) -> None:
        base, offset = address
        if is_low(register) and (base == "sp" or (is_low(base) and offset <= NARROW_OFFSETS)):
            self.narrow(f"{mnemonic} {register}, [{base}, #{offset}]")
        else:
            self.wide(f"{mnemonic}.w {register}, [{base}, #{offset}]")

    def logical(self, mnemonic: str, target: str, first: str, second: str, right: int) -> None:
        """`second` is rotated to the right."""
        if mnemonic == "eor" and target == second and not right:
            first, second = second, first
        if target == first and not right and is_low(first) and is_low(second):
            self.narrow(f"{mnemonic}s {target}, {second}")
        else:
            self.wide(
                f"{mnemonic}.w {target}, {first}, {second}" + (f", ror #{right}" if right else "")
            )

    def align_long_runs(self, shortest: int) -> None:
        """Widens the transfer before each run of so many 32-bit instructions that would straddle
        words. Whatever precedes the lines must end on a word's boundary."""
        position = 0
        for index, line in enumerate(self.lines):
            position = 0 if line.text.startswith(".balign") else position + line.size
            run = self.lines[index + 1 : index + 1 + shortest]
            is_transfer = line.size == 2 and line.text.startswith(("ldr ", "str "))
            if position % 4 and is_transfer and all(each.size == 4 for each in run):
                line.text, line.size = line.text.replace(" ", ".w ", 1), 4
                position += 2

    def rotate_right(self, target: str, source: str, count: int) -> str:
        """Returns the register that has the result."""
        if count % 32 == 0:
            return source
        self.wide(f"ror.w {target}, {source}, #{count % 32}")
        return target
