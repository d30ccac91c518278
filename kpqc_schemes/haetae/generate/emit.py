"""Writes C tables."""

import textwrap
from collections.abc import Callable, Sequence

LEVELS = (2, 3, 5)


def array(element: str, name: str, values: Sequence[object]) -> str:
    body = textwrap.fill(
        " ".join(f"{value}," for value in values),
        width=100,
        initial_indent="    ",
        subsequent_indent="    ",
    )
    return f"static const {element} {name}[{len(values)}] = {{\n{body}\n}};\n"


def per_set(tables: Callable[[int], str]) -> str:
    return "".join(f"#if HAETAE_LEVEL == {level}\n{tables(level)}#endif\n" for level in LEVELS)
