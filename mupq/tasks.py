"""Parallel work that Ctrl-C can stop, and progress on standard error."""

import os
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from typing import TypeVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

Job = TypeVar("Job")
Advance = Callable[[float], None]  # takes the share of the work that is done

_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_bars = Progress(
    TextColumn("{task.description}", markup=False),
    BarColumn(),
    TaskProgressColumn(),
    TimeElapsedColumn(),
    console=_console,
    transient=True,
    redirect_stdout=False,
    refresh_per_second=4,
    disable=not _console.is_terminal,
)
_bars_lock = threading.Lock()
_cancelled = threading.Event()


def note(message: str) -> None:
    _console.print(message)


@contextmanager
def progress(description: str) -> Iterator[Advance]:
    """Shows a bar on a terminal, and nothing elsewhere."""
    with _bars_lock:
        if not _bars.tasks and not _bars.disable:
            _bars.start()
        task = _bars.add_task(description, total=1)
    try:
        yield lambda done: _bars.update(task, completed=done)
    finally:
        with _bars_lock:
            _bars.remove_task(task)
            if not _bars.tasks and not _bars.disable:
                _bars.stop()


def check_cancelled() -> None:
    """Only the main thread sees Ctrl-C; the others call this while they wait."""
    if _cancelled.is_set():
        raise KeyboardInterrupt


def in_parallel(description: str, work: Callable[[Job], None], jobs: Sequence[Job]) -> None:
    """Runs one job a core. The first exception stops the others, and is raised again."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    try:
        with progress(description) as advance, ThreadPoolExecutor(cores) as pool:
            try:
                futures = [pool.submit(work, job) for job in jobs]
                for done, future in enumerate(as_completed(futures), 1):
                    future.result()
                    advance(done / len(jobs))
            except BaseException:
                _cancelled.set()
                pool.shutdown(cancel_futures=True)
                raise
    finally:
        _cancelled.clear()
