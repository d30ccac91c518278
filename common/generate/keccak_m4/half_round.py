"""What the two small permutations share. They need no FPU, and keep the lanes of unrolled.py.

Rotations are lazy as there, but theta's words owe none. What an output owes then depends on rho
alone, so the same code serves every round. A round reads one copy of the state on the stack and
writes another. The copies stay there: the API's edge clears them.

Registers: r8-r12 the parities of the half that is being written; the others as each step needs.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from common.generate.keccak_m4.lanes import Half, Word, rotated_half
from common.generate.keccak_m4.thumb import Address, Thumb, is_low
from common.generate.keccak_spec import RHO, ROUNDS, pi_source

Lane = tuple[int, int]
LANES = [(x, y) for y in range(5) for x in range(5)]
PARITY = ["r8", "r9", "r10", "r11", "r12"]
LOW = [f"r{n}" for n in range(8)]
CONSTANT_BYTES = 8 * ROUNDS


class Code(Thumb):
    def combine(self, mnemonic: str, target: str, first: Word, second: Word) -> Word:
        right = (first.owed - second.owed) % 32
        self.logical(mnemonic, target, first.place, second.place, right)
        return Word(target, first.owed)

    def mix(self, target: str, one: Word, other: Word) -> Word:
        """Their sum, which owes nothing if either owes nothing."""
        return self.combine("eor", target, *((one, other) if one.owed == 0 else (other, one)))

    def settled(self, word: Word, target: str | None = None) -> Word:
        return Word(self.rotate_right(target or word.place, word.place, -word.owed))

    def theta(self, parities: Sequence[Sequence[Word]], x: int, half: int, target: str) -> str:
        source, count = rotated_half(1, half)
        left, right = parities[half][(x - 1) % 5], parities[source][(x + 1) % 5]
        right = Word(right.place, (right.owed + count) % 32)
        return self.settled(self.mix(target, left, right)).place

    def point_at_constants(self, home: Address) -> None:
        self.wide("movw r1, #:lower16:.Lconstants", "movt r1, #:upper16:.Lconstants")
        self.transfer("str", "r1", home)

    def repeat_until_last_constant(self, label: str, pointer: str) -> None:
        self.wide(f"movw r2, #:lower16:(.Lconstants + {CONSTANT_BYTES})")
        self.narrow(f"uxth r0, {pointer}", "cmp r0, r2")
        self.wide(f"bne.w {label}")


def _row_owes(x: int, y: int, half: int) -> int:
    return rotated_half(RHO[pi_source(x, y)], half)[1] % 32


def output_owes(x: int, y: int, half: int) -> int:
    return 0 if _row_owes((x + 2) % 5, y, half) == 0 else _row_owes(x, y, half)


def _theta_of(x: int, y: int, half: int) -> Half:
    """The word of theta that joins this word of a row. Its input lies in the same half."""
    lane = pi_source(x, y)
    return lane[0], rotated_half(RHO[lane], half)[0]


@dataclass
class HalfRound:
    """Writes one half of each output lane, and sums the parities of what it writes."""

    code: Code
    half: int
    pool: Sequence[str]
    most_kept: int  # words of theta that stay in registers from one row to the next
    input_at: Callable[[Lane, int], Address]
    input_owes: Callable[[Lane, int], int]
    theta_at: Callable[[Half], Address]
    output_at: Callable[[Lane], Address]
    load_constant: Callable[[str, str], None]  # with a scratch register, into a target

    def emit(self) -> list[Word]:
        held: dict[Half, str] = {}
        parity: dict[int, Word] = {}
        for y in range(5):
            again = self._thetas(y + 1) if y < 4 else []
            kept = [word for word in self._thetas(y) if word in again][: self.most_kept]
            row, free = self._gather(y, held, kept)
            if y == 0:
                self.load_constant(free[0], PARITY[4])  # free until the row's last output
            self._chi(y, row, [r for r in free if is_low(r)] or free, parity)
        return [parity[x] for x in range(5)]

    def _thetas(self, y: int) -> list[Half]:
        return [_theta_of(x, y, self.half) for x in range(5)]

    def _gather(
        self, y: int, held: dict[Half, str], kept: Sequence[Half]
    ) -> tuple[dict[int, Word], list[str]]:
        """Theta, rho and pi. A run of loads costs a cycle more, so runs are as long as can be."""
        thetas, row = self._thetas(y), {}
        free = [register for register in self.pool if register not in held.values()]
        left = sorted(range(5), key=lambda x: (thetas[x] in kept, thetas[x] not in held))
        while left:
            loaded = {}
            while left and len(free) >= (1 if thetas[left[0]] in held else 2):
                x = left.pop(0)
                loaded[x] = free.pop(0)
                self.code.transfer("ldr", loaded[x], self.input_at(pi_source(x, y), thetas[x][1]))
                if thetas[x] not in held:
                    held[thetas[x]] = free.pop(0)
                    self.code.transfer("ldr", held[thetas[x]], self.theta_at(thetas[x]))
            for x, register in loaded.items():
                word = Word(register, self.input_owes(pi_source(x, y), thetas[x][1]))
                self.code.combine("eor", register, Word(held[thetas[x]]), word)
                row[x] = Word(register, _row_owes(x, y, self.half))
                if thetas[x] not in kept:
                    free = sorted([*free, held.pop(thetas[x])], key=self.pool.index)
        return row, free

    def _chi(self, y: int, row: dict[int, Word], free: list[str], parity: dict[int, Word]) -> None:
        """Stores go in pairs, which keeps the 32-bit instructions between them aligned."""
        code, step = self.code, min(2, len(free))
        for first in range(0, 5, step):
            outputs = {}
            for x, scratch in zip(range(first, min(first + step, 5)), free, strict=False):
                target = PARITY[x] if y == 0 else scratch
                product = code.combine("bic", target, row[(x + 2) % 5], row[(x + 1) % 5])
                pair = (product, row[x]) if product.owed == 0 else (row[x], product)
                outputs[x] = code.combine("eor", target, *pair)
                if x == y == 0:
                    outputs[x] = code.combine("eor", target, outputs[x], Word(PARITY[4]))
            for x, word in outputs.items():
                code.transfer("str", word.place, self.output_at((x, y)))
            for x, word in outputs.items():
                parity[x] = word if y == 0 else code.combine("eor", PARITY[x], parity[x], word)
