"""A whole run: builds and simulations in parallel, then host timing alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mupq import tasks
from mupq.bench.on_board import measure_on_board
from mupq.bench.on_host import measure_on_host
from mupq.bench.settings import Settings
from mupq.build import graph
from mupq.build.images import compile_ahead
from mupq.checks.sibling import reference_image
from mupq.plan import Subject
from mupq.platforms.desk.real_board import RealBoard
from mupq.platforms.host import Host
from mupq.results.rows import Row

Keep = Callable[[list[Row]], None]  # gets one subject's rows as soon as they are finished


def _build_ahead(subjects: Sequence[Subject], settings: Settings) -> None:
    references = [reference_image(scheme) for scheme in {subject.scheme for subject in subjects}]
    images = [subject.image(settings.options) for subject in subjects]
    images += [replace(i, times_hashing=True) for i in images if settings.measures("hashing")]
    _ = [image.target.toolchain.version for image in images]  # a missing compiler is said first
    tasks.note(f"building {len(subjects)} images")
    compile_ahead([*references, *images])
    targets = [tool for subject in subjects for tool in subject.platform.tools()]
    targets += [image.program.runnable for image in [*references, *images]]
    for image in images[: len(subjects)] if settings.measures("size") else []:
        names = image.scheme.operation_names
        targets += [image.size_probe(part) for part in [names, *([name] for name in names)]]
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
    with tasks.progress("timing on the host") as advance:
        measure_on_host(on_host, settings, keep, advance)
