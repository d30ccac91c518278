"""Finds the command, and turns its errors into one message."""

from collections.abc import Sequence

import mupq
from mupq import tasks
from mupq.cli import (
    bench,
    build,
    compare,
    doctor,
    export,
    fit,
    fuzz,
    listing,
    profile,
    report,
    test,
)
from mupq.cli.parser import Parser
from mupq.errors import RunError, UsageError, unknown
from mupq.run.origins import note_command

COMMANDS = {
    "list": listing,
    "bench": bench,
    "test": test,
    "fit": fit,
    "fuzz": fuzz,
    "report": report,
    "compare": compare,
    "build": build,
    "profile": profile,
    "export": export,
    "doctor": doctor,
}


def _overview() -> str:
    lines = [f"  {name:8}{(m.__doc__ or '').splitlines()[0]}" for name, m in COMMANDS.items()]
    return "\n".join(
        ["usage: kpqc-bench COMMAND [OPTION...]", "", *lines, "", "Each command has --help."]
    )


def _run(words: Sequence[str]) -> int:
    if not words:
        raise UsageError(f"a command is missing\n{_overview()}")
    name, *rest = words
    if name in ("-h", "--help", "--version"):
        print(f"kpqc-bench {mupq.__version__}" if name == "--version" else _overview())
        return 0
    if name not in COMMANDS:
        raise unknown("command", name, [*COMMANDS, "--help", "--version"])
    note_command(words)
    command = COMMANDS[name]
    parser = Parser(f"kpqc-bench {name}", command.__doc__)
    command.add_options(parser)
    status: int = command.run(parser.parse(rest))
    return status


def run(words: Sequence[str]) -> int:
    try:
        return _run(words)
    except RunError as error:
        tasks.note(f"kpqc-bench: {error}")
        return error.exit_status
