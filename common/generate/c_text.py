"""C tables, for every family's generator."""

import textwrap
from collections.abc import Iterable


def array(declaration: str, values: Iterable[object]) -> str:
    text = " ".join(f"{value}," for value in values)
    body = textwrap.fill(text, width=100, initial_indent="    ", subsequent_indent="    ")
    return f"{declaration} = {{\n{body}\n}};\n"
