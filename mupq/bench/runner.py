"""A whole run: builds and simulations in parallel, then host timing alone."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace

from mupq import tasks
from mupq.bench.on_board import measure_on_board
from mupq.bench.on_host import measure_on_host
from mupq.bench.recorder import build_targets
from mupq.bench.settings import Settings
from mupq.build import graph
from mupq.checks.sibling import reference_image
from mupq.plan import Subject
from mupq.platforms.desk.real_board import RealBoard
from mupq.platforms.host import Host
from mupq.results.rows import Row

Keep = Callable[[list[Row]], None]  # gets one subject's rows as soon as they are finished


def _build_ahead(subjects: Sequence[Subject], settings: Settings) -> None:
    targets = [reference_image(s).program.runnable for s in {sub.scheme for sub in subjects}]
    for subject in subjects:
        targets += subject.platform.tools()
        targets += build_targets(subject.image(settings.options), settings)
    tasks.note(f"building {len(subjects)} images")
    graph.build_ahead(targets)


def _suited(settings: Settings, subject: Subject) -> Settings:
    """With no counter, more iterations would add nothing."""
    if subject.platform.counter == "none" and not settings.iterations:
        return replace(settings, iterations=1)
    return settings


def run(subjects: Sequence[Subject], settings: Settings, keep: Keep) -> None:
    for subject in subjects:
        subject.platform.prepare()
    _build_ahead(subjects, settings)

    def in_turn(queue: Sequence[Subject]) -> None:
        for subject in queue:
            with tasks.progress(str(subject)) as advance:
                keep(measure_on_board(subject, _suited(settings, subject), advance))

    on_host = [subject for subject in subjects if isinstance(subject.platform, Host)]
    on_desk = [subject for subject in subjects if isinstance(subject.platform, RealBoard)]
    simulated = [[subject] for subject in subjects if subject not in on_host + on_desk]
    tasks.in_parallel("measuring", in_turn, [on_desk, *simulated])
    for scheme, group in itertools.groupby(on_host, lambda subject: subject.scheme):
        together = list(group)
        with tasks.progress(f"{scheme.name} on host") as advance:
            rows = measure_on_host(together, _suited(settings, together[0]), advance)
        for subject in together:
            keep([row for row in rows if row.implementation == subject.implementation.name])
