"""The optional kpqc-bench.toml of an irregular folder."""

import os
import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from mupq.catalog.back_ends import BackEndName
from mupq.catalog.boards import MacroName
from mupq.catalog.contracts import PROMISES
from mupq.catalog.schema import Schema, read_toml
from mupq.errors import unknown
from mupq.outside.discovery import SETTINGS_FILE

LIBRARY_NAME = r"\w[\w.+-]*"
# Options that would be overridden, or that mean nothing where `flags` go, with what to do instead.
IDLE_FLAGS = {
    r"-O": "the command's -o sets the optimisation, for all code alike",
    r"-f(no-)?lto": "the command's -l sets link-time optimisation",
    r"-l": "name a system library in libraries",
    r"-L|-Wl,|-Xlinker|-T|-static|-shared": "flags go to the compiler, and not to the linker",
    r"-I(?!/)|-i(quote|system)(?!/)": "name a folder of headers in include",
}


def _one_line(text: str) -> str:
    if re.search(r"[\x00-\x1f]", text):
        raise ValueError("it has a control character; write paths with /")
    return text


def _heeded(flag: str) -> str:
    for pattern, remedy in IDLE_FLAGS.items():
        if re.match(pattern, flag):
            raise ValueError(f"{flag} would have no effect: {remedy}")
    return flag


def _macro_value(value: object) -> object:
    if type(value) not in (str, int, bool):
        raise ValueError("it should be a string, a whole number, true or false")
    return _one_line(value) if isinstance(value, str) else value


def _library(name: str) -> str:
    if not re.fullmatch(LIBRARY_NAME, name):
        raise ValueError("it should be what follows the linker's -l, such as crypto")
    return name


def _function(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][\w:]*", name):
        raise ValueError("it should be a function's whole name, as a finding gives it")
    return name


def _promise(name: str) -> str:
    if name not in PROMISES:
        raise ValueError(unknown("promise", name, PROMISES))
    return name


Line = Annotated[str, AfterValidator(_one_line)]


class FolderSettings(Schema):
    sources: list[Line] = []
    exclude: list[Line] = []
    include: list[Line] = []
    flags: list[Annotated[Line, AfterValidator(_heeded)]] = []
    defines: dict[MacroName, Annotated[object, AfterValidator(_macro_value)]] = {}
    header: Line = "api.h"
    processor: BackEndName | None = None
    parity: bool = True
    promises: list[Annotated[str, AfterValidator(_promise)]] = []
    name: Annotated[Line, Field(min_length=1, max_length=60)] | None = None
    level: Annotated[int, Field(ge=1, le=5)] | None = None
    implements: Annotated[Line, Field(min_length=1)] | None = None
    libraries: list[Annotated[str, AfterValidator(_library)]] = []
    public: list[Annotated[str, AfterValidator(_function)]] = []

    @property
    def declarations(self) -> tuple[str, ...]:
        """They change no byte of the program, but they change what counts as right."""
        given = self.model_dump(include={"implements", "public"})
        return tuple(f"{key}={value}" for key, value in given.items() if value)


def read_settings(folder: Path) -> FolderSettings:
    if not os.path.lexists(folder / SETTINGS_FILE):
        return FolderSettings()
    return read_toml(folder / SETTINGS_FILE, FolderSettings)
