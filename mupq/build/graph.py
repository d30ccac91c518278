"""Runs a graph of commands with Ninja. What is up to date is decided here, by content."""

import fcntl
import hashlib
import json
import os
import re
import shlex
import subprocess
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import ninja

from mupq import paths, tasks
from mupq.build import cache
from mupq.build.inputs import Snapshot, changed_between
from mupq.errors import InconclusiveError

MESSAGE_LINES = 40
MOST_ATTEMPTS = 3  # at a build whose sources change under it
SOURCES_CHANGED = "the sources changed while the command ran; run it again"


@dataclass(frozen=True)
class Step:
    """A command that makes one file."""

    output: Path
    command: tuple[str, ...]
    source: Path | None = None  # of a compilation, which lists its headers in OUTPUT.d
    files: tuple[Path, ...] = ()
    needs: tuple["Step", ...] = field(default=(), compare=False)

    def files_read(self, snapshot: Snapshot) -> list[str]:
        """When it last ran, apart from the outputs of other steps."""
        read = snapshot.files_read(self.source, self.output, self.command) if self.source else []
        return [*read, *map(str, self.files)]


class BuildError(InconclusiveError):
    """Its text has the tool's own message."""


def fingerprint(*parts: object) -> str:
    """Names a folder after everything that decides what is built in it."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def _closure(targets: Iterable[Step], found: dict[Path, Step]) -> dict[Path, Step]:
    """Each step comes after those that it needs."""
    for step in targets:
        if step.output not in found:
            _closure(step.needs, found)
            found[step.output] = step
    return found


def _stamps(steps: Iterable[Step]) -> dict[Path, str]:
    """What each output would be made from now."""
    snapshot = Snapshot()
    stamps: dict[Path, str] = {}
    for step in steps:
        files = step.files_read(snapshot)
        rivals = snapshot.rival_headers(files, step.command) if step.source else []
        needs = [stamps[need.output] for need in step.needs]
        stamps[step.output] = fingerprint(step.command, snapshot.digests(files), rivals, needs)
    return stamps


def _outdated(steps: Sequence[Step]) -> list[Step]:
    stamps = _stamps(steps)
    found: dict[Path, Step] = {}
    for step in steps:
        waits = any(need.output in found for need in step.needs)
        if waits or cache.stamp_of(step.output) != stamps[step.output]:
            found[step.output] = step
    return list(found.values())


def _stamp_finished(steps: Sequence[Step], attempted: Iterable[Step], began: float) -> None:
    """What read a file that was changed meanwhile stays out of date."""
    stamps, snapshot, ended = _stamps(steps), Snapshot(), time.time()
    for step in attempted:
        stamp = cache.stamp_file(step.output)
        if stamp.exists() and not changed_between(step.files_read(snapshot), began, ended):
            stamp.write_text(stamps[step.output])


def _escaped(path: Path) -> str:
    return re.sub(r"[$ :]", r"$\g<0>", str(path))


def _statement(step: Step) -> str:
    """An empty stamp says that the command has ended well."""
    needs = " ".join(_escaped(need.output) for need in step.needs)
    line = f"{shlex.join(step.command)} && : > {shlex.quote(str(cache.stamp_file(step.output)))}"
    return f"build {_escaped(step.output)}: run {needs}\n  line = {line.replace('$', '$$')}\n"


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


def _make(folder: Path, steps: Sequence[Step], keep_going: bool) -> str | None:
    outdated = _outdated(steps)  # another run may have made them by now
    for step in outdated:
        cache.discard(step.output)
    _record_compile_commands(folder, outdated)
    (folder / ".ninja_log").unlink(missing_ok=True)  # it would only grow
    began = time.time()
    try:
        return _ninja(folder, outdated, keep_going) if outdated else None
    finally:
        _stamp_finished(steps, outdated, began)
        cache.prune(folder)


def _run(targets: Sequence[Step], keep_going: bool) -> str | None:
    folder = paths.build_folder()
    steps = list(_closure(targets, {}).values())
    for _ in range(MOST_ATTEMPTS):
        if not _outdated(steps):
            return None
        with _locked(folder):
            if (message := _make(folder, steps, keep_going)) is not None:
                return message
    return SOURCES_CHANGED if _outdated(steps) else None


def build(targets: Sequence[Step]) -> None:
    message = _run(targets, keep_going=False)
    if message is not None:
        raise BuildError(f"the build failed:\n{message}")


def build_ahead(targets: Sequence[Step]) -> None:
    """Builds all that can be built, on every core. Failures show when `build` asks again."""
    _run(targets, keep_going=True)
