"""A whole run: builds and simulations in parallel, then host timing alone."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mupq import tasks
from mupq.bench.on_board import measure_on_board
from mupq.bench.on_host import measure_on_host
from mupq.bench.settings import Settings
from mupq.build import graph
from mupq.build.images import compile_ahead
from mupq.results.estimates import with_estimates
from mupq.results.rows import Row
from mupq.run.session import Session

Keep = Callable[[list[Row]], None]  # gets one session's rows as soon as they are finished


def _build_ahead(sessions: Sequence[Session], settings: Settings) -> None:
    of_each_scheme = {session.scheme: session.reference() for session in sessions}
    references = [reference.image for reference in of_each_scheme.values() if reference]
    images = [session.image for session in sessions]
    images += [replace(i, times_hashing=True) for i in images if settings.measures("hashing")]
    _ = [image.target.toolchain.version for image in images]  # a missing compiler is said first
    tasks.note(f"building {len(sessions)} images")
    compile_ahead([*references, *images])
    targets = [tool for session in sessions for tool in session.platform.tools()]
    targets += [image.program.runnable for image in [*references, *images]]
    for image in images[: len(sessions)] if settings.measures("size") else []:
        names = image.scheme.operation_names
        targets += [image.size_probe(part) for part in [names, *([name] for name in names)]]
    graph.build_ahead(targets)


def _suited(settings: Settings, session: Session) -> Settings:
    """With no counter, more iterations would add nothing."""
    if not session.platform.has_counter and not settings.iterations:
        return replace(settings, iterations=1)
    return settings


def run(sessions: Sequence[Session], settings: Settings, keep: Keep) -> None:
    schemes = {session.scheme.name: session.scheme for session in sessions}

    def complete(rows: list[Row]) -> None:
        keep([with_estimates(schemes[row.scheme], row) for row in rows])

    for session in sessions:
        session.platform.prepare()
    _build_ahead(sessions, settings)

    def in_turn(queue: Sequence[Session]) -> None:
        for session in queue:
            with tasks.progress(str(session)) as advance:
                complete(measure_on_board(session, _suited(settings, session), advance))

    on_host = [session for session in sessions if session.platform.must_run_alone]
    on_real_board = [session for session in sessions if session.platform.real_board()]
    simulated = [[session] for session in sessions if session not in on_host + on_real_board]
    tasks.in_parallel("measuring", in_turn, [on_real_board, *simulated])
    with tasks.progress("timing on the host") as advance:
        measure_on_host(on_host, settings, complete, advance)
