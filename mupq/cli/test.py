"""Check implementations, on the host and on the simulator.

Slow schemes get a part of each check, and the table says how much; --full runs all of it.

examples:
  kpqc-bench test ntruplus --checks kat,metamorphic
  kpqc-bench test --schemes-from ../PQClean ml-kem-768 -p host
  kpqc-bench test NTRU+KEM768 --kat PQCkemKAT_2336.rsp
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path

from mupq import tasks
from mupq.build import graph
from mupq.build.images import BuildOptions
from mupq.catalog.schemes import IMPLEMENTATIONS
from mupq.checks import response_file
from mupq.checks.effort import Effort
from mupq.checks.kat import check_response_file
from mupq.checks.runner import CHECKS, Check, on_device, outcome_of
from mupq.cli import options, output
from mupq.cli.parser import some_of
from mupq.errors import UsageError
from mupq.plan import Subject
from mupq.report import outcomes
from mupq.results import checks as stored
from mupq.results import store
from mupq.results.checks import CheckRow
from mupq.results.rows import FAILED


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
        "--kat", type=Path, metavar="FILE.rsp", help="check one scheme against a NIST response file"
    )
    parser.add_argument("--full", action="store_true", help="ignore the time budget")
    options.add_run(
        parser,
        "known-answer records, key pairs, or flipped bits of each input"
        " (default: what a time budget allows)",
    )
    options.add_results(parser)
    options.add_build(parser)


def _checks(arguments: Namespace, subjects: list[Subject]) -> tuple[dict[str, Check], BuildOptions]:
    build_options = options.build_options(arguments)
    if not arguments.kat:
        return {name: CHECKS[name] for name in arguments.checks or CHECKS}, build_options
    if not arguments.schemes or len({(s.scheme.name, s.scheme.kind) for s in subjects}) != 1:
        raise UsageError("--kat needs the name of exactly one parameter set")
    wanted = response_file.read(arguments.kat, subjects[0].scheme.kind)
    longest = max(len(record.fields.get("msg", b"")) for record in wanted)
    if longest > options.MAX_MESSAGE_BYTES:
        raise UsageError(f"{arguments.kat} has a message of over {options.MAX_MESSAGE_BYTES} bytes")
    checks = {name: CHECKS[name] for name in arguments.checks or []}
    checks["kat"] = on_device(partial(check_response_file, wanted=wanted))
    return checks, replace(build_options, message_bytes=longest)


def run(arguments: Namespace) -> int:
    subjects = options.subjects(arguments, list(IMPLEMENTATIONS), checking=True)
    checks, build_options = _checks(arguments, subjects)
    effort = Effort(arguments.iterations, arguments.full, tuple(arguments.checks or ()))
    store.prepare(arguments.results)
    for subject in subjects:
        subject.platform.prepare()
    targets = [tool for subject in subjects for tool in subject.platform.tools()]
    graph.build_ahead(targets + [s.image(build_options).program.runnable for s in subjects])

    jobs = [(subject, name) for subject in subjects for name in checks]
    rows: dict[tuple[Subject, str], CheckRow] = {}

    def work(job: tuple[Subject, str]) -> None:
        subject, name = job
        digest = subject.image(build_options).source_digest
        outcome = outcome_of(
            partial(checks[name], subject, build_options, effort, arguments.timeout)
        )
        names = (subject.scheme.name, subject.implementation.name, subject.platform.name, name)
        rows[job] = CheckRow(*names, outcome.status, outcome.detail, store.now(), digest)
        stored.save(arguments.results, [rows[job]])
        tasks.note(f"{subject}, {name}: {outcome.status}")

    try:
        tasks.in_parallel("checking", work, jobs)
    finally:
        if rows:
            output.write(outcomes.text([rows[job] for job in jobs if job in rows]))
    return int(any(row.status == FAILED for row in rows.values()))
