"""Reads a TOML or JSON file by a strict schema. A slip becomes one message, with file and key."""

import functools
import json
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from mupq.errors import UsageError, unknown
from mupq.files import read_utf8

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

MAX_TOML_BYTES = 1 << 20
MAX_JSON_BYTES = 64 << 20
PLAIN_WORDS = {
    "missing": "it is missing",
    "model_type": "it should be a table",
    "dict_type": "it should be a table",
}
# One command reads each board's and family's description many times.
_parse_toml = functools.lru_cache(maxsize=64)(tomllib.loads)


class Schema(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, given: object) -> object:
        if isinstance(given, dict) and cls.model_config.get("extra") != "allow":
            for key in given:
                if key not in cls.model_fields:
                    raise ValueError(unknown("key", key, cls.model_fields))
        return given


Described = TypeVar("Described", bound=Schema)


def _existing_file(name: object, info: ValidationInfo) -> Path:
    if not isinstance(name, str):
        raise ValueError("it should be a file's name")
    for folder in info.context or ():
        if os.path.isfile(path := os.path.realpath(folder / name)):  # noqa: PTH113 - never raises
            return Path(path)
    raise ValueError(f"there is no file '{name}'")


# Relative to the description's own folder.
File = Annotated[Path, BeforeValidator(_existing_file)]


def described(error: ValidationError) -> str:
    """Its first fault, such as "clocks.fast.hz: it is missing"."""
    fault = error.errors()[0]
    problem = PLAIN_WORDS.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    problem = problem.replace("Input should", "it should")
    key = ".".join(str(part) for part in fault["loc"] if part != "[key]")
    return f"{key}: {problem}" if key else problem


def _read(
    path: Path, parse: Callable[[str], object], limit: int, schema: type[Described], *more: Path
) -> Described:
    try:
        return schema.model_validate(parse(read_utf8(path, limit)), context=(path.parent, *more))
    except ValidationError as error:
        raise UsageError(f"{path}: {described(error)}") from error
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{path}: {error}") from error


def read_toml(path: Path, schema: type[Described], *more_folders: Path) -> Described:
    """A File that is not in its own folder is looked for in the others."""
    return _read(path, _parse_toml, MAX_TOML_BYTES, schema, *more_folders)


def read_json(path: Path, schema: type[Described]) -> Described:
    return _read(path, json.loads, MAX_JSON_BYTES, schema)
