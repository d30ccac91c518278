"""The kpqc-bench command. This file imports little, so that Ctrl-C is caught from the start."""

import errno
import os
import signal
import sys
from collections.abc import Sequence


def _reopen_closed_streams() -> None:
    """Or the next file that is opened would get the output. Writing the results must still fail."""
    for name, access in (("stdin", os.O_RDONLY), ("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY)):
        if getattr(sys, name) is None:
            mode = "r" if name == "stdin" else "w"
            setattr(sys, name, os.fdopen(os.open(os.devnull, access), mode))


def _flush_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try again while exiting, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise


def main(words: Sequence[str] | None = None) -> int:
    """Returns 0 if all was right, 1 if something failed, and 2 for a wrong call."""
    try:
        _reopen_closed_streams()
        from mupq.cli import commands

        try:
            return commands.run(sys.argv[1:] if words is None else words)
        finally:
            _flush_output()
    except KeyboardInterrupt:
        print("kpqc-bench: interrupted", file=sys.stderr)
        return 128 + signal.SIGINT
    except BrokenPipeError:  # the reader has gone, as `head` does
        return 128 + signal.SIGPIPE
    except OSError as error:
        closed = error.errno == errno.EBADF
        print(f"kpqc-bench: {'standard output is closed' if closed else error}", file=sys.stderr)
        return 1
