"""Check implementations, on the host and on the simulator.

Slow schemes get a part of each check, and the table says how much; --full runs all of it.

examples:
  kpqc-bench test ntruplus --checks kat,metamorphic
  kpqc-bench test --schemes-from ../PQClean falcon-512 -p host
  kpqc-bench test NTRU+KEM768 --kat PQCkemKAT_2336.rsp
"""

import uuid
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from mupq import paths, tasks
from mupq.build import graph
from mupq.build.graph import SOURCES_CHANGED
from mupq.build.images import compile_ahead
from mupq.build.inputs import Snapshot
from mupq.checks.answers import response_file
from mupq.checks.answers.kat import check_response_file
from mupq.checks.effort import Effort
from mupq.checks.runner import CHECKS, UNSEEDED_CHECKS, Check, Outcome, on_device, outcome_of
from mupq.cli import options, output
from mupq.cli.parser import Once, some_of
from mupq.errors import RunError, UsageError
from mupq.report import outcomes
from mupq.results import checks as stored
from mupq.results import store
from mupq.results.checks import ALL_THE_WAY, NOT_RUN, PARTIAL, PASSED, CheckRow
from mupq.results.rows import FAILED, Row
from mupq.run.provenance import blank_row
from mupq.run.session import Session
from mupq.run.stored import StoredResults, reminder


def add_options(parser: ArgumentParser) -> None:
    options.add_selection(parser)
    parser.add_argument(
        "--checks",
        type=some_of("check", CHECKS.keys),
        action="extend",
        metavar="A,B",
        help=", ".join(CHECKS),
    )
    parser.add_argument(
        "--kat",
        type=Path,
        action=Once,
        metavar="FILE.rsp",
        help="check one scheme against a NIST response file",
    )
    parser.add_argument("--full", action="store_true", help="ignore the time budget")
    options.add_run(
        parser,
        "known-answer records, key pairs, or flipped bits of each input"
        " (default: what a time budget allows)",
    )
    options.add_results(parser)
    options.add_build(parser)


def _checks(
    arguments: Namespace, sessions: list[Session]
) -> tuple[dict[str, Check], list[Session]]:
    """The sessions come back with room for a response file's messages."""
    if not arguments.kat:
        return {name: CHECKS[name] for name in arguments.checks or CHECKS}, sessions
    sets = {((s.scheme.namesake or s.scheme).name, s.scheme.kind) for s in sessions}
    if not arguments.schemes or len(sets) != 1:
        raise UsageError("--kat needs the name of exactly one parameter set")
    wanted = response_file.read(arguments.kat, sessions[0].scheme.kind)
    longest = max(len(record.fields.get("msg", b"")) for record in wanted)
    if longest > options.MAX_MESSAGE_BYTES:
        raise UsageError(f"{arguments.kat} has a message of over {options.MAX_MESSAGE_BYTES} bytes")
    checks = {name: CHECKS[name] for name in arguments.checks or []}
    checks["kat"] = on_device(partial(check_response_file, wanted=wanted))
    roomy = replace(sessions[0].options, message_bytes=max(longest, arguments.message_bytes))
    return checks, [replace(session, options=roomy) for session in sessions]


def _row(made_by: Row, check: str, outcome: Outcome, arguments: Namespace) -> CheckRow:
    inputs = None
    if check in UNSEEDED_CHECKS:
        inputs = uuid.uuid4().hex
    elif check == "kat" and arguments.kat:
        (inputs,) = Snapshot().digests([arguments.kat])
    return CheckRow(
        *(made_by.scheme, made_by.implementation, made_by.platform, check),
        *(outcome.status, outcome.detail, store.now(), made_by.provenance.source_digest),
        setup=made_by.setup,
        inputs=inputs,
        reach=0 if outcome.is_cut else arguments.iterations or ALL_THE_WAY,
        inconclusive=outcome.inconclusive,
    )


def run(arguments: Namespace) -> int:
    checks, sessions = _checks(arguments, options.sessions(arguments, checking=True))
    effort = Effort(arguments.iterations, arguments.full, tuple(arguments.checks or ()))
    store.prepare(arguments.results)
    for session in sessions:
        session.platform.prepare()
    compile_ahead(session.image for session in sessions)
    targets = [tool for session in sessions for tool in session.platform.tools()]
    graph.build_ahead(targets + [session.image.program.runnable for session in sessions])

    jobs = [(session, name) for session in sessions for name in checks]
    rows: dict[tuple[Session, str], CheckRow] = {}

    def work(job: tuple[Session, str]) -> None:
        session, name = job
        outcome = outcome_of(partial(checks[name], session, effort))
        if session.image.has_changed:
            outcome = Outcome(NOT_RUN, SOURCES_CHANGED)
        rows[job] = row = _row(blank_row(session), name, outcome, arguments)
        detail = paths.without_locations(row.detail, session.scheme.folder)
        stored.save(arguments.results, [replace(row, detail=detail)])
        tasks.note(f"{session}, {name}: {outcome.status}")

    try:
        tasks.in_parallel("checking", work, jobs)
    finally:
        if rows:
            output.write(outcomes.text([rows[job] for job in jobs if job in rows]))
    statuses = {row.status for row in rows.values()}
    if not statuses & {PASSED, PARTIAL, FAILED}:
        raise RunError("nothing was checked")
    earlier = StoredResults([], output.load_checks([arguments.results])[0])
    began = min(row.measured_at for row in rows.values())
    failures = (failure for session in sessions for failure in earlier.bad_news(session))
    output.warn(
        [reminder(f) for f in failures if isinstance(f, CheckRow) and f.measured_at < began]
    )
    return int(FAILED in statuses)
