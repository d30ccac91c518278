"""The optional kpqc-bench.toml of an irregular folder."""

import os
import re
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from mupq.catalog.manifest import manifest
from mupq.errors import unknown
from mupq.outside.discovery import SETTINGS_FILE

PROCESSORS = ("portable", "avx2", "m4", "aarch64")
# Options that would be overridden, or that mean nothing where `flags` go, with what to do instead.
IDLE_FLAGS = {
    r"-O": "the command's -o sets the optimisation, for all code alike",
    r"-f(no-)?lto": "the command's -l sets link-time optimisation",
    r"-l|-L|-Wl,|-Xlinker|-T|-static|-shared": "flags go to the compiler, and not to the linker",
    r"-I(?!/)|-i(quote|system)(?!/)": "name a folder of headers in include",
}


@dataclass(frozen=True)
class FolderSettings:
    sources: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    include: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    defines: dict[str, Any] = field(default_factory=dict)
    header: str = "api.h"
    processor: str = ""
    parity: bool = True


_TYPE_NAMES = {list: "a list of strings", dict: "a table", str: "a string", bool: "true or false"}


def _validate(key: str, value: Any) -> None:
    known = [each.name for each in fields(FolderSettings)]
    if key not in known:
        raise ValueError(unknown("key", key, known))
    wanted = type(getattr(FolderSettings(), key))
    if type(value) is not wanted or (wanted is list and not all(type(v) is str for v in value)):
        raise ValueError(f"{key} must be {_TYPE_NAMES[wanted]}")
    texts = value.values() if wanted is dict else value if wanted is list else [value]
    if any(re.search(r"[\x00-\x1f]", str(text)) for text in texts):
        raise ValueError(f"{key} has a control character; write paths with /")
    for flag in value if key == "flags" else ():
        for pattern, remedy in IDLE_FLAGS.items():
            if re.match(pattern, flag):
                raise ValueError(f"flags has {flag}, which would have no effect: {remedy}")
    if key == "processor" and value not in PROCESSORS:
        raise ValueError(f"processor must be one of {', '.join(PROCESSORS)}")
    for name, meaning in value.items() if key == "defines" else ():
        if not re.fullmatch(r"[A-Za-z_]\w*", name) or type(meaning) not in (str, int, bool):
            raise ValueError(f"defines.{name} must be a macro's name, with a string or an integer")


def read_settings(folder: Path) -> FolderSettings:
    if not os.path.lexists(folder / SETTINGS_FILE):
        return FolderSettings()
    with manifest(folder / SETTINGS_FILE) as given:
        for key, value in given.items():
            _validate(key, value)
        return FolderSettings(**given)
