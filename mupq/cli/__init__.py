"""The kpqc-bench command."""

import os
import signal
import sys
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
INTERRUPTED = 128 + signal.SIGINT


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
    command = COMMANDS[name]
    parser = Parser(f"kpqc-bench {name}", command.__doc__)
    command.add_options(parser)
    status: int = command.run(parser.parse(rest))
    return status


def main(words: Sequence[str] | None = None) -> int:
    """Returns 0 if all was right, 1 if something failed, and 2 for a wrong call."""
    try:
        status = _run(sys.argv[1:] if words is None else words)
        sys.stdout.flush()
        return status
    except RunError as error:
        tasks.note(f"kpqc-bench: {error}")
        return error.exit_status
    except KeyboardInterrupt:
        tasks.note("kpqc-bench: interrupted")
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again while exiting.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except OSError as error:
        tasks.note(f"kpqc-bench: {error}")
        return RunError.exit_status
