"""Tells which processor outside code is for, by its folder's name or by its assembly."""

import functools
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from mupq.catalog.back_ends import BackEnd, OutsideKeys, back_ends, portable
from mupq.outside.code_files import code_files, code_text


def _first_back_end(text: str, sign_of: Callable[[OutsideKeys], str | None]) -> BackEnd | None:
    for back_end in reversed(back_ends().values()):
        sign = back_end.keys.outside and sign_of(back_end.keys.outside)
        if sign and re.search(sign, text):
            return back_end
    return None


def back_end_of_assembly(files: Iterable[Path]) -> BackEnd:
    text = "".join(code_text(path) for path in files if path.suffix in (".s", ".S"))
    return _first_back_end(text, lambda keys: keys.assembly) or portable()


def back_end_by_name(name: str) -> BackEnd | None:
    return _first_back_end(name.lower(), lambda keys: keys.folder_names)


@functools.cache
def _back_end_of_common(common: Path) -> BackEnd:
    return back_end_of_assembly(code_files(common))


def is_for(common: Path, back_end: BackEnd) -> bool:
    """A common/ with assembly for one processor is of no use on another."""
    return _back_end_of_common(common) in (portable(), back_end)
