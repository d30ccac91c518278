"""Reads the plain assignments of a folder's makefiles. Nothing in them is ever run."""

import re
import shlex
from contextlib import suppress
from pathlib import Path

from mupq.files import read_text

MAX_FILE_BYTES = 1 << 20
MAX_VALUE_CHARACTERS = 1 << 16
DEEPEST_REFERENCE = 4
_ASSIGNMENT = re.compile(r"(?:([^\s:=]+)\s*:\s+)?(?:override\s+)?(\w+)\s*([+:?]?)=(.*)")


class Makefile:
    """What it sets unconditionally. With `for_targets`, also what it sets for some targets."""

    def __init__(self, path: Path, *, for_targets: bool = False) -> None:
        self._values: dict[str, str] = {}
        text = read_text(path, MAX_FILE_BYTES) if path.is_file() else ""
        depth = 0
        for line in re.sub(r"\\\r?\n", " ", text).splitlines():
            if line.startswith("\t"):
                continue
            statement = line.partition("#")[0].strip()
            depth += bool(re.match(r"(ifn?eq|ifn?def|define)\b", statement))
            depth -= bool(re.match(r"end(if|ef)\b", statement))
            found = _ASSIGNMENT.fullmatch(statement)
            if found and depth == 0 and (for_targets or not found[1]):
                name, operator, value = found.groups()[1:]
                if operator != "?" or name not in self._values:
                    kept = self._values.get(name, "") if operator == "+" else ""
                    self._values[name] = f"{kept} {value.strip()}".strip()

    def words(self, *names: str) -> list[str]:
        """Variables are expanded. A word that needs more of make than that is left out."""
        text = " ".join(self._values.get(name, "") for name in names)
        for _ in range(DEEPEST_REFERENCE):
            text = re.sub(r"\$[({](\w+)[)}]", lambda m: self._values.get(m[1], m[0]), text)
            text = text[:MAX_VALUE_CHARACTERS]
        text = re.sub(r"\$\(wildcard ([^()]*)\)", r"\1", text)
        text = re.sub(r"\$\([^()]*\)", "$", text)
        with suppress(ValueError):  # an open quotation
            return [word for word in shlex.split(text) if "$" not in word]
        return []

    def options(self, letter: str) -> list[str]:
        """The arguments of the compiler's -D or -I."""
        words = self.words("CFLAGS", "CPPFLAGS")
        joined = [
            a + b if a == f"-{letter}" else a for a, b in zip(words, [*words[1:], ""], strict=False)
        ]
        return [word[2:] for word in joined if word.startswith(f"-{letter}") and word[2:]]
