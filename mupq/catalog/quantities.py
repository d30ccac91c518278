"""Sizes and rates, as people write them."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator, Field

LARGEST = 1 << 32


def size(word: str) -> int:
    """K is always 1024."""
    text = "".join(word.lower().split())
    digits = r"0x[0-9a-f]{1,9}|[0-9]{1,3}(?:,[0-9]{3}){1,3}(?![kmg])|[0-9]{1,10}(?:\.[0-9]{1,2})?"
    found = re.fullmatch(rf"({digits})(?:([kmg])i?)?(?:b|bytes?)?", text)
    if found:
        digits = found[1].replace(",", "")
        count = Fraction(int(digits, 16) if digits.startswith("0x") else digits)
        count *= {None: 1, "k": 1 << 10, "m": 1 << 20, "g": 1 << 30}[found[2]]
        if count <= LARGEST and (found[2] or "." not in digits):
            return int(count)
    raise ValueError(f"'{word}' is not a size up to 4 GiB, such as 196608, 192K or 0x30000")


def rate(word: str) -> int:
    found = re.fullmatch(r"([0-9]{1,10}(?:\.[0-9]{1,6})?) ?([km]?)(?:hz)?", word.strip().lower())
    if not found:
        raise ValueError(f"'{word}' is not a rate, such as 24e6 or \"24 MHz\"")
    return int(Fraction(found[1]) * {"": 1, "k": 10**3, "m": 10**6}[found[2]])


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


Size = Annotated[
    int,
    Field(ge=0, le=LARGEST),
    BeforeValidator(lambda value: size(value) if isinstance(value, str) else _whole(value)),
]
Rate = Annotated[
    int,
    Field(gt=0, lt=LARGEST),
    BeforeValidator(lambda value: rate(value) if isinstance(value, str) else _whole(value)),
]
