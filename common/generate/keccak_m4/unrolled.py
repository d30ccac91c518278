"""The quickest permutation without wait states, and the one with the least stack.

Four ideas keep a round near 370 cycles:

- Rotations are lazy. A word is known only up to a rotation that this generator tracks, and the
  barrel shifter makes up the difference when two words meet. Only the last round pays it off.
- Rounds work in place. An output takes the slot of the input from its own column, and the layout
  returns to the start after four rounds.
- Each output joins its column's parity while it is still in a register. All even halves come
  first and then all odd ones, so that five accumulators are enough.
- Theta's ten words wait in the slots of m4.inc: FPU registers, or else stack, which is wiped.

Registers: r0 state; r1-r5 a half row; r6-r10 parities; r11, r12, lr scratch and cached theta words;
s0-s9 theta; s10-s14 the even parities; s15 the address of the next round constants.
"""

from dataclasses import replace

from common.generate.keccak_m4.lanes import Half, Word, permutation_file, rotated_half
from common.generate.keccak_spec import RHO, ROUNDS, pi_source

ROW = ["r1", "r2", "r3", "r4", "r5"]
PARITY = ["r6", "r7", "r8", "r9", "r10"]
SCRATCH = ["r11", "r12", "lr"]
NEXT_CONSTANT = "s15"
SECRET_SLOTS = [f"s{number}" for number in range(15)]
MACROS = ("reserve_slots", "park", "unpark")
PERIOD = 4

Position = tuple[int, int, int]  # x, y, half


def _operand(word: Word, owed: int) -> str:
    """The word as a second operand, beside a first operand that owes `owed`."""
    right = (owed - word.owed) % 32
    return f"{word.place}, ror #{right}" if right else word.place


def _theta_needed(y: int, half: int) -> list[Half]:
    lanes = [pi_source(x, y) for x in range(5)]
    return [(lane[0], rotated_half(RHO[lane], half)[0]) for lane in lanes]


def _theta_home(half: Half) -> str:
    return f"s{half[0] + 5 * half[1]}"


class Permutation:
    """Emits rounds, and tracks where each word is and what rotation it owes."""

    def __init__(self) -> None:
        self.lines: list[str] = []
        self.state = {
            (x, y, half): Word(f"[r0, #{8 * (x + 5 * y) + 4 * half}]")
            for x in range(5)
            for y in range(5)
            for half in range(2)
        }
        self.parity: dict[Half, Word] = {}
        self.theta_owed: dict[Half, int] = {}
        self.cached: dict[Half, str] = {}
        self.needed: list[Half] = []

    def emit(self, mnemonic: str, *operands: str) -> None:
        # Wide encodings throughout keep every instruction within one fetched word. Negative offsets
        # have no other, and Clang refuses the suffix on them.
        wide = "" if mnemonic in MACROS or "#-" in operands[-1] else ".w"
        self.lines.append(f"    {mnemonic}{wide} {', '.join(operands)}")

    def combine(self, mnemonic: str, target: str, first: Word, second: Word) -> Word:
        self.emit(mnemonic, target, first.place, _operand(second, first.owed))
        return Word(target, first.owed)

    def first_parities(self) -> None:
        for half in range(2):
            for x, total in enumerate(PARITY):
                for y, register in enumerate([total, *ROW[1:]]):
                    self.emit("ldr", register, self.state[x, y, half].place)
                for register in ROW[1:]:
                    self.emit("eor", total, total, register)
                self.parity[x, half] = Word(total)
            if half == 0:
                self.park_even_parities()

    def park_even_parities(self) -> None:
        for x in range(5):
            self.emit("park", f"s{10 + x}", PARITY[x])

    def theta(self) -> None:
        """Turns the parities into theta's words, leaving three of the first row's in registers."""
        for x in range(5):
            self.emit("unpark", ROW[x], f"s{10 + x}")
            self.parity[x, 0] = replace(self.parity[x, 0], place=ROW[x])
        for half in range(2):
            self.parity[4, half] = self.settle(self.parity[4, half])
        self.needed = [
            word for half in range(2) for y in range(5) for word in _theta_needed(y, half)
        ]
        self.cached = dict(zip(self.needed[:3], SCRATCH, strict=True))
        words = [(x, half) for half in range(2) for x in range(5)]
        for word in sorted(words, key=lambda word: word in self.cached):
            x, half = word
            source, count = rotated_half(1, half)
            left, right = self.parity[(x - 1) % 5, half], self.parity[(x + 1) % 5, source]
            right = replace(right, owed=right.owed + count)
            # Columns 0, 3 and 4 owe nothing. Leading with them stops rotations from piling up.
            first, second = (right, left) if x in (2, 3) else (left, right)
            result = self.combine("eor", self.cached.get(word, SCRATCH[0]), first, second)
            self.theta_owed[word] = result.owed
            self.emit("park", _theta_home(word), result.place)

    def free_scratch(self) -> str:
        """Evicts, if it must, the theta word whose next use is furthest away."""
        for register in SCRATCH:
            if register not in self.cached.values():
                return register
        upcoming = [*self.needed, *self.cached]
        return self.cached.pop(max(self.cached, key=upcoming.index))

    def theta_word(self, word: Half) -> Word:
        self.needed.remove(word)
        if word not in self.cached:
            self.cached[word] = self.free_scratch()
            self.emit("unpark", self.cached[word], _theta_home(word))
        return Word(self.cached[word], self.theta_owed[word])

    def gather(self, y: int, half: int, load_constant: str | None) -> tuple[list[Word], list[str]]:
        """Theta, rho and pi for one half row. Also gives the slot that each column frees."""
        needed = _theta_needed(y, half)
        inputs = [self.state[column, x, source] for x, (column, source) in enumerate(needed)]
        for register, word in zip(ROW, inputs, strict=True):
            self.emit("ldr", register, word.place)
        if load_constant:
            self.emit("ldr", PARITY[4], load_constant)
        row, slots = {}, {}
        for x in sorted(range(5), key=lambda x: needed[x] not in self.cached):
            loaded = replace(inputs[x], place=ROW[x])
            mixed = self.combine("eor", ROW[x], self.theta_word(needed[x]), loaded)
            count = rotated_half(RHO[pi_source(x, y)], half)[1]
            row[x] = replace(mixed, owed=(mixed.owed + count) % 32)
            slots[needed[x][0]] = inputs[x].place
        return [row[x] for x in range(5)], [slots[x] for x in range(5)]

    def chi(self, row: list[Word], x: int, target: str) -> Word:
        """One output. It owes nothing if the choice of first operand allows that."""
        product = self.combine("bic", target, row[(x + 2) % 5], row[(x + 1) % 5])
        first, second = (product, row[x]) if product.owed == 0 else (row[x], product)
        return self.combine("eor", target, first, second)

    def settle(self, word: Word) -> Word:
        if word.owed % 32:
            self.emit("ror", word.place, word.place, f"#{-word.owed % 32}")
        return Word(word.place)

    def half_row(self, y: int, half: int, slot: int, last: bool) -> dict[Position, Word]:
        constant = PARITY[4]  # free until the first row's last output
        if y == 0:
            self.emit("unpark", constant, NEXT_CONSTANT)
        load_constant = f"[{constant}, #{8 * slot + 4 * half}]" if y == 0 else None
        row, places = self.gather(y, half, load_constant)
        scratch = self.free_scratch() if y > 0 else None
        outputs = {}
        for x, total in enumerate(PARITY):
            word = self.chi(row, x, scratch or total)
            if x == y == 0:
                word = self.combine("eor", word.place, word, Word(constant))
            if last:
                word = self.settle(word)
            self.emit("str", word.place, places[x])
            outputs[x, y, half] = replace(word, place=places[x])
            if y == 0:
                self.parity[x, half] = word
            elif not last:
                self.combine("eor", total, self.parity[x, half], word)
        return outputs

    def round(self, slot: int, last: bool = False) -> None:
        """`slot` says how many round constants beyond the pointer this round's lies."""
        self.theta()
        outputs: dict[Position, Word] = {}
        for half in range(2):
            for y in range(5):
                outputs |= self.half_row(y, half, slot, last)
            if half == 0 and not last:
                self.park_even_parities()
        self.state = outputs

    def wipe_and_release_slots(self) -> None:
        self.lines.append("#ifndef __ARM_FP")
        self.emit("mov", "r1", "#0")
        for slot in SECRET_SLOTS:
            self.emit("park", slot, "r1")
        self.lines += ["#endif", "    release_slots"]

    def address_of_constant(self, register: str, index: int) -> None:
        address = f"(.Lconstants + {8 * index})"
        self.lines += [
            f"    movw {register}, #:lower16:{address}",
            f"    movt {register}, #:upper16:{address}",
        ]


def source() -> str:
    """The first round, a loop of four that is left in the middle, and the last round."""
    code = Permutation()
    start = code.state
    code.emit("push", "{r4-r11, lr}")
    code.emit("reserve_slots", *SECRET_SLOTS, NEXT_CONSTANT)
    code.address_of_constant("r1", 0)
    code.emit("park", NEXT_CONSTANT, "r1")
    code.first_parities()
    code.round(0)

    at_loop = code.state, dict(code.parity)
    code.lines.append(".Lfour_rounds:")
    code.round(1)
    code.round(2)
    at_exit = code.state, dict(code.parity)
    code.emit("unpark", "r1", NEXT_CONSTANT)
    code.address_of_constant("r2", ROUNDS - PERIOD)
    code.emit("cmp", "r1", "r2")
    code.emit("beq", ".Llast_round")
    code.emit("add", "r1", "r1", f"#{8 * PERIOD}")
    code.emit("park", NEXT_CONSTANT, "r1")
    code.round(-1)
    code.round(0)
    code.emit("b", ".Lfour_rounds")
    if (code.state, code.parity) != at_loop:
        raise AssertionError("the loop does not return to its layout")

    code.state, code.parity = at_exit
    code.lines.append(".Llast_round:")
    code.round(3, last=True)
    code.wipe_and_release_slots()
    code.emit("pop", "{r4-r11, pc}")
    if code.state != start:
        raise AssertionError("the last round does not restore the layout")

    return permutation_file(code.lines)
