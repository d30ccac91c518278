"""Writes C tables."""

from collections.abc import Callable, Sequence

from common.generate import c_text

LEVELS = (2, 3, 5)


def array(element: str, name: str, values: Sequence[object]) -> str:
    return c_text.array(f"static const {element} {name}[{len(values)}]", values)


def per_set(tables: Callable[[int], str]) -> str:
    return "".join(f"#if HAETAE_LEVEL == {level}\n{tables(level)}#endif\n" for level in LEVELS)
