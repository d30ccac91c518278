"""Runs a graph of commands with Ninja, which knows what is up to date."""

import fcntl
import hashlib
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import ninja

from mupq import paths, tasks
from mupq.errors import RunError

MESSAGE_LINES = 40


@dataclass(frozen=True)
class Step:
    """A command that makes one file."""

    output: Path
    command: tuple[str, ...]
    source: Path | None = None  # of a compilation, which lists its headers in OUTPUT.d
    files: tuple[Path, ...] = ()
    needs: tuple["Step", ...] = field(default=(), compare=False)


class BuildError(RunError):
    """Its text has the tool's own message."""


def fingerprint(*parts: object) -> str:
    """Names a folder after everything that decides what is built in it."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _closure(targets: Iterable[Step], found: dict[Path, Step]) -> dict[Path, Step]:
    for step in targets:
        if step.output not in found:
            found[step.output] = step
            _closure(step.needs, found)
    return found


def _escaped(path: Path) -> str:
    return re.sub(r"[$ :]", r"$\g<0>", str(path))


def _statement(step: Step) -> str:
    inputs = [*filter(None, [step.source]), *step.files, *(need.output for need in step.needs)]
    lines = [
        f"build {_escaped(step.output)}: run {' '.join(map(_escaped, inputs))}",
        f"  line = {shlex.join(step.command).replace('$', '$$')}",
    ]
    if step.source:
        lines.append(f"  depfile = {_escaped(step.output)}.d")
    return "\n".join(lines) + "\n"


def _record_compile_commands(folder: Path, steps: Iterable[Step]) -> None:
    """Keeps the latest command for each source file, for editors and linters."""
    path = folder / "compile_commands.json"
    try:
        commands = {entry["file"]: entry for entry in json.loads(path.read_bytes())}
    except (OSError, ValueError):
        commands = {}
    for step in steps:
        if step.source:
            file = str(step.source)
            commands[file] = {"directory": str(folder), "file": file, "arguments": step.command}
    path.write_text(json.dumps(list(commands.values())))


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _ninja(folder: Path, steps: Iterable[Step], keep_going: bool) -> str | None:
    """Returns what the tools said if something failed."""
    rules = "rule run\n  command = $line\n  description = $out\n"
    (folder / "build.ninja").write_bytes(os.fsencode(rules + "".join(map(_statement, steps))))
    said = []
    with (
        tasks.progress("building") as advance,
        subprocess.Popen(
            [Path(ninja.BIN_DIR) / "ninja", "-k", "0" if keep_going else "1"],
            cwd=folder,
            env={**os.environ, "NINJA_STATUS": "@%f/%t ", "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            start_new_session=True,
        ) as process,
    ):
        try:
            lines = iter(process.stdout or ())
            for line in lines:
                tasks.check_cancelled()
                if status := re.match(r"@(\d+)/(\d+) ", line):
                    advance(int(status[1]) / int(status[2]))
                elif line.startswith("FAILED: "):
                    next(lines, None)  # the command line
                elif not line.startswith("ninja: build stopped"):
                    said.append(line)
        except KeyboardInterrupt:
            process.terminate()
            raise
    return "".join(said[:MESSAGE_LINES]).strip() if process.returncode else None


def _run(targets: Sequence[Step], keep_going: bool) -> str | None:
    folder = paths.build_folder()
    steps = list(_closure(targets, {}).values())
    with _locked(folder):
        _record_compile_commands(folder, steps)
        return _ninja(folder, steps, keep_going)


def build(targets: Sequence[Step]) -> None:
    message = _run(targets, keep_going=False)
    if message is not None:
        raise BuildError(f"the build failed:\n{message}")


def build_ahead(targets: Sequence[Step]) -> None:
    """Builds all that can be built, on every core. Failures show when `build` asks again."""
    _run(targets, keep_going=True)
