"""The metamorphic relations that flip one bit at a time, each a walk over the bits of an input."""

import hashlib
import itertools
import math
import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

from mupq.checks.metamorphic.loaded_call import Effect, LoadedCall
from mupq.protocol.commands import SEED_BYTES, Span
from mupq.protocol.device import DeviceError, NoAnswerError, OutOfMemoryError

# A code-based scheme uses about one column of its key in 60 for a ciphertext: (59/60)^1000 < 10^-7.
MOST_COINS_FOR_A_KEY_BIT = 1000
# The least likely first candidate is an invertible binary matrix: (1 - 0.28)^50 < 10^-7.
MOST_SEEDS_FOR_A_FIRST_CANDIDATE = 50


def bit_order(bits: int) -> Iterator[int]:
    """Each bit once: the first and the last, the rest of their bytes, then the others in steps of
    the golden section from a seeded start, so that any beginning is spread evenly."""
    yield from dict.fromkeys(bit for i in range(min(bits, 8)) for bit in (bits - 1 - i, i))
    inner = max(bits - 16, 0)
    step = next(n for n in itertools.count(int(0.618 * inner)) if math.gcd(n, inner) == 1)
    start = random.Random(bits).randrange(bits or 1)
    yield from (8 + (start + i * step) % inner for i in range(inner))


def _other_seeds(seed: bytes, count: int) -> Iterator[bytes]:
    return (hashlib.shake_128(b"%d" % i + seed).digest(SEED_BYTES) for i in range(count))


class Flips(ABC):
    def __init__(self, name: str, loaded: LoadedCall, baseline: Effect, length: int) -> None:
        self.name = name
        self._loaded = loaded
        self._start(loaded.call.seed, baseline, length)

    def _start(self, seed: bytes, baseline: Effect, length: int) -> None:
        self._seed, self._baseline = seed, baseline
        self.bits, self.done = 8 * length, 0
        self._order = bit_order(self.bits)

    def step(self) -> None:
        bit = next(self._order)
        self.done += 1
        try:
            problem = self._problem(bit)
        except (OutOfMemoryError, NoAnswerError):
            raise
        except DeviceError as error:
            problem = str(error)
        if problem:
            where = f"bit {bit % 8} of byte {bit // 8} of the {self.name} ({self.bits // 8} bytes)"
            scheme, call = self._loaded.api.scheme, self._loaded.call
            raise call.failure(
                scheme, f"with {where} flipped, {problem}", drbg_seed=self._seed.hex(), flip=where
            )

    @abstractmethod
    def _problem(self, bit: int) -> str | None: ...


class InputFlips(Flips):
    """Each bit changes the output."""

    def __init__(
        self, name: str, loaded: LoadedCall, baseline: Effect, spans: Sequence[Span]
    ) -> None:
        super().__init__(name, loaded, baseline, sum(span.length for span in spans))
        self._spans = spans

    def _flipped(self, bit: int, seed: bytes) -> Effect:
        byte = bit // 8
        for span in self._spans:
            if byte < span.length:
                break
            byte -= span.length
        return self._loaded.attempt(seed, [(span.offset + byte, bytes([1 << bit % 8]))])

    def _problem(self, bit: int) -> str | None:
        return (
            "the output is the same" if self._flipped(bit, self._seed) == self._baseline else None
        )


class RejectedFlips(InputFlips):
    def _problem(self, bit: int) -> str | None:
        return "it is accepted" if self._flipped(bit, self._seed).succeeded else None


class CiphertextFlips(InputFlips):
    """Whatever the call returns: a caller may not look."""

    def _problem(self, bit: int) -> str | None:
        effect = self._flipped(bit, self._seed)
        same = (effect.written, effect.digest) == (self._baseline.written, self._baseline.digest)
        return "it gives the same shared secret or message" if same else None


class KeyFlips(InputFlips):
    """A scheme that does not hash its key uses only some bits for each ciphertext. So a bit must
    change the ciphertext for some coins, which for most schemes are the first."""

    def _problem(self, bit: int) -> str | None:
        if self._flipped(bit, self._seed) != self._baseline:
            return None
        for seed in _other_seeds(self._seed, MOST_COINS_FOR_A_KEY_BIT):
            if self._flipped(bit, seed) != self._loaded.attempt(seed):
                return None
        return f"the output is the same, as it is for {MOST_COINS_FOR_A_KEY_BIT} other coins"


class CoinFlips(Flips):
    """The coins of a discarded candidate cannot matter. That one was discarded shows in another
    seed that needs fewer coins, and the walk starts again with that seed."""

    def _problem(self, bit: int) -> str | None:
        if self._loaded.attempt(self._seed, coin_bit=bit) != self._baseline:
            return None
        for seed in _other_seeds(self._seed, MOST_SEEDS_FOR_A_FIRST_CANDIDATE):
            baseline, drawn = self._loaded.baseline(seed)
            if 8 * drawn < self.bits:
                self._start(seed, baseline, drawn)
                return None
        return "the output is the same"
