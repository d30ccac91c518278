"""argparse, with our messages and exit status."""

import argparse
import math
from collections.abc import Callable, Iterable, Sequence
from typing import NoReturn

from mupq.errors import UsageError, unknown


class Parser(argparse.ArgumentParser):
    def __init__(self, program: str, description: str | None) -> None:
        # An abbreviation that works today would break when a later flag begins alike.
        super().__init__(
            program,
            description=description,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def parse(self, words: Sequence[str]) -> argparse.Namespace:
        arguments, rest = self.parse_known_intermixed_args(words)
        if rest:
            flags = [flag for action in self._actions for flag in action.option_strings]
            raise unknown("option", rest[0].partition("=")[0], flags)
        return arguments


class Once(argparse.Action):
    """For an input that a second one would displace unseen."""

    def __call__(
        self,
        _: argparse.ArgumentParser,
        given: argparse.Namespace,
        value: object,
        flag: str | None = None,
    ) -> None:
        if getattr(given, self.dest) not in (self.default, value):
            raise UsageError(f"{flag} is given twice, and this command takes one")
        setattr(given, self.dest, value)


def one_of(what: str, names: Iterable[str]) -> Callable[[str], str]:
    known = list(names)

    def convert(word: str) -> str:
        if word.strip().lower() not in known:
            raise unknown(what, word, known)
        return word.strip().lower()

    return convert


def some_of(what: str, names: Callable[[], Iterable[str]]) -> Callable[[str], list[str]]:
    """For a list with commas."""
    return lambda text: [one_of(what, names())(word) for word in text.strip(", ").split(",")]


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def convert(word: str) -> int:
        if not word.isdecimal() or not lowest <= int(word) <= highest:
            raise argparse.ArgumentTypeError(f"'{word}' is not a number from {lowest} to {highest}")
        return int(word)

    return convert


def number(word: str) -> float:
    """NaN, which fails every comparison, for what is none."""
    try:
        return float(word)
    except ValueError:
        return math.nan


def seconds(word: str) -> float:
    value = number(word)
    if not 0 < value < math.inf:
        raise argparse.ArgumentTypeError(f"'{word}' is not a positive number of seconds")
    return value
