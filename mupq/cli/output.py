"""Reading results, and delivering text and documents."""

import os
import shutil
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from mupq import tasks
from mupq.cli.parser import one_of
from mupq.display.terminal import printable
from mupq.errors import UsageError
from mupq.files import write_atomically
from mupq.results import checks, csv_rows, store
from mupq.results.checks import CheckRow
from mupq.results.rows import Row

USUAL_WIDTH = 100


def add_output(parser: ArgumentParser, formats: Sequence[str]) -> None:
    parser.add_argument(
        "--format", type=one_of("format", formats), default="table", help=", ".join(formats)
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="default: standard output")


def write(text: str) -> None:
    """To standard output, in whatever encoding that has."""
    encoding = sys.stdout.encoding or "utf-8"
    sys.stdout.write(text.encode(encoding, errors="replace").decode(encoding))


def warn(problems: Sequence[str]) -> None:
    for problem in problems:
        tasks.note(f"warning: {printable(problem)}")


def load_rows(places: Sequence[Path]) -> tuple[list[Row], list[str]]:
    """A file that is not named as JSON is taken for a report in CSV."""
    reports = [each for each in places if each.is_file() and each.suffix.lower() != ".json"]
    rows, problems = store.load(*(each for each in places if each not in reports))
    warn(problems)
    return [*rows, *(row for path in reports for row in csv_rows.read(path))], problems


def load_checks(places: Sequence[Path]) -> tuple[list[CheckRow], list[str]]:
    rows, problems = checks.load(places)
    warn(problems)
    return rows, problems


def width(arguments: Namespace) -> int | None:
    """A file gets every column."""
    return None if arguments.output else shutil.get_terminal_size((USUAL_WIDTH, 24)).columns


def save(path: Path, document: str | bytes) -> None:
    """A file is replaced only by a whole one. A device or a pipe is written as it is."""
    data = document.encode(errors="replace") if isinstance(document, str) else document
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            path.write_bytes(data)
        else:
            write_atomically(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}") from error


def deliver(document: str | bytes, arguments: Namespace) -> None:
    if arguments.output:
        save(arguments.output, document)
    elif isinstance(document, str):
        write(document)
    else:
        raise UsageError(f"--format {arguments.format} needs --output FILE")
