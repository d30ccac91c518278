"""Tell what fits a board or a budget, and at what cost.

What the results folder lacks is measured on the simulator; a real board is never flashed. A board
under QEMU is judged by RAM and flash alone. With no SCHEME, it judges the lowest sufficient level
of each recommended family, and what else is stored.

A SIZE is such as 196608, 192K, 192KB, 192KiB or 0x30000; K is always 1024.

examples:
  kpqc-bench fit
  kpqc-bench fit --role verify --ram 32K --flash 256K --reserve 12K --max-ms 100 --check
  kpqc-bench fit --role verify --ram 32K --image 400K
  kpqc-bench fit -p microbit --ram 32K --flash 128K
"""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from dataclasses import replace

from mupq import tasks
from mupq.bench.evidence import Evidence
from mupq.bench.settings import Settings
from mupq.catalog.back_ends import implementations
from mupq.catalog.boards import SIMULATED, load_boards
from mupq.catalog.names import bare
from mupq.catalog.quantities import size
from mupq.catalog.schemes import Scheme
from mupq.catalog.selection import default_schemes, select
from mupq.cli import options, output, platform_options
from mupq.cli.parser import number, one_of, whole_number
from mupq.errors import UsageError
from mupq.fit import for_people, for_programs
from mupq.fit.advice import Advice
from mupq.fit.budget import USUAL_PERCENTILE, Budget
from mupq.fit.judging import judge
from mupq.fit.keccaks import worth_trying
from mupq.fit.pairs import linked_pairs
from mupq.fit.verdict import FITS, MEASURES, Verdict
from mupq.outside.schemes import examined
from mupq.platforms import DEFAULT_BOARD, find_platform
from mupq.platforms.base import Platform
from mupq.results.needs import Need
from mupq.results.roles import ALL, CLIENT, ROLES, SERVER, VERIFY
from mupq.results.rows import FAILED
from mupq.run.plan import plan
from mupq.run.session import Session
from mupq.run.stored import StoredResults

CYCLE_BUDGET = 1_500_000_000  # for each implementation: about ten seconds of simulation
INSTRUCTION_BUDGET = 20_000_000  # under QEMU, where the runs need only show the memory
MEAN = "mean"
HIGHEST_PERCENTILE = 99.9  # a scheme.toml does not list retries that are rarer


def _size(word: str) -> int:
    try:
        return size(word)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from error


def _positive(word: str) -> float:
    value = number(word)
    if not 0.001 <= value <= 1e9:
        raise ArgumentTypeError(f"'{word}' is not a positive number from 0.001 to 10^9")
    return value


def _percentile(word: str) -> float | str:
    if word.lower() == MEAN:
        return MEAN
    value = number(word.lower().removeprefix("p").removesuffix("%").strip())
    if not 1 <= value <= HIGHEST_PERCENTILE:
        raise ArgumentTypeError(f"'{word}' is not mean, or a number from 1 to {HIGHEST_PERCENTILE}")
    return value


def _platform_for(word: str) -> list[str]:
    """The board's simulator, or else the board under QEMU."""
    boards = load_boards()
    emulated = {b.name: b.name for b in boards if b.keys.qemu_machine and not b.keys.hardware}
    platforms = emulated | {b.name: b.name + SIMULATED for b in boards if b.keys.simulated_chip}
    return [platforms[one_of("board", platforms)(word.lower().removesuffix(SIMULATED))]]


def add_options(parser: ArgumentParser) -> None:
    options.add_schemes(parser)
    device = parser.add_argument_group("the device")
    device.add_argument(
        "-p",
        "--platform",
        "--board",
        type=_platform_for,
        default=DEFAULT_BOARD,
        metavar="BOARD",
        help=f"default: {DEFAULT_BOARD}",
    )
    for flag, words in (
        ("--ram", "one block, in place of the board's"),
        ("--flash", "in place of the board's"),
        ("--reserve", "the application's own RAM"),
        ("--reserve-flash", "the application's own flash"),
    ):
        device.add_argument(flag, type=_size, metavar="SIZE", help=words)
    device.add_argument("--mhz", type=_positive, help="its clock, in place of the board's")
    job = parser.add_argument_group("the job")
    job.add_argument(
        "--role",
        type=one_of("role", ROLES),
        default=ALL,
        help="all (the default), verify as in a bootloader, or client or server as in TLS",
    )
    job.add_argument("--level", type=whole_number(1, 5), default=0, help="the least security level")
    job.add_argument(
        "--max-ms", type=_positive, metavar="MS", help="for the role's operations together"
    )
    job.add_argument(
        "--percentile",
        type=_percentile,
        metavar="P|mean",
        help=f"what must keep to --max-ms (default: {USUAL_PERCENTILE})",
    )
    job.add_argument(
        "--image",
        type=_size,
        metavar="SIZE",
        help="with --role verify: the signed image, which lies in flash or arrives in pieces",
    )
    job.add_argument(
        "--rank-by",
        type=one_of("measure", MEASURES),
        help="time (the default), ram (the default under QEMU) or flash",
    )
    job.add_argument("--check", action="store_true", help="exit with 1 if nothing fits")
    output.add_output(parser, ("table", "json"))
    options.add_results(parser)
    options.add_implementations(parser)
    options.add_iterations(parser, "default: what about ten seconds allow, up to 200")
    options.add_build(parser)
    platform_options.add_key_option(parser)


def _hz(arguments: Namespace) -> int | None:
    return round(arguments.mhz * 1e6) if arguments.mhz else None


def _platform(arguments: Namespace) -> Platform:
    """With the wait states that the user's clock needs."""
    (platform,) = platform_options.platforms(arguments, checking=False)
    assert platform.board
    waits = platform.board.wait_states_at(hz) if (hz := _hz(arguments)) else None
    if waits in (None, platform.board.keys.clocks[arguments.clock].wait_states):
        return platform
    return find_platform(platform.name, replace(platform.setup, wait_states=waits))


def _refuse_times(arguments: Namespace, platform: Platform) -> None:
    asked = {
        "--max-ms": arguments.max_ms,
        "--mhz": arguments.mhz,
        "--rank-by time": arguments.rank_by == "time",
    }
    for option in filter(asked.get, asked):
        raise UsageError(f"{option} does not apply to {platform.name}: QEMU tells no time")


def _budget(arguments: Namespace, platform: Platform) -> Budget:
    board = platform.board
    assert board
    hz, own_hz = _hz(arguments), board.keys.clocks[arguments.clock].hz
    clock = f"{(hz or own_hz) / 1e6:g} MHz"
    percentile = arguments.percentile or USUAL_PERCENTILE
    title = board.title if arguments.ram is None else f"A {board.core.keys.title}"
    return Budget(
        title=f"{title} at {clock}" if platform.counts_cycles else title,
        ram=board.runs_of_ram if arguments.ram is None else {"ram": arguments.ram},
        flash_bytes=board.flash.size if arguments.flash is None else arguments.flash,
        reserved_ram_bytes=arguments.reserve or 0,
        reserved_flash_bytes=arguments.reserve_flash or 0,
        max_milliseconds=arguments.max_ms,
        clock_hz=hz,
        knows_wait_states=not hz or hz <= own_hz or board.wait_states_at(hz) is not None,
        percentile=None if percentile == MEAN else percentile,
        image_bytes=arguments.image,
        has_times=platform.counts_cycles,
    )


def _with_warnings(schemes: Sequence[Scheme], known: Sequence[Scheme]) -> list[Scheme]:
    """Another's code for a set that is only for benchmarks is no safer than ours."""
    reasons = {
        bare(n): s.benchmark_only for s in known if not s.is_outside for n in (s.name, *s.aliases)
    }
    return [
        replace(s, benchmark_only=reasons.get(bare(s.aliases[0])))
        if s.is_outside and s.aliases
        else s
        for s in schemes
    ]


def _schemes(arguments: Namespace, known: Sequence[Scheme]) -> tuple[list[Scheme], list[Scheme]]:
    """Those that were asked about, and those that are judged only if they are stored."""

    def suits(scheme: Scheme) -> bool:
        return scheme.kind in ROLES[arguments.role] and scheme.level >= arguments.level

    if not (arguments.schemes or arguments.all or arguments.exclude or arguments.schemes_from):
        suited = [scheme for scheme in known if suits(scheme) and scheme.in_default_run]
        asked = default_schemes(suited)
        return asked, [scheme for scheme in suited if scheme not in asked]
    named = select(known, arguments.schemes, everything=arguments.all, exclude=arguments.exclude)
    named = _with_warnings(examined(named), known)
    if not any(scheme.kind in ROLES[arguments.role] for scheme in named):
        raise UsageError(f"--role {arguments.role} needs a signature scheme")
    if lower := [s.name for s in named if s.level < arguments.level and not arguments.all]:
        tasks.note(
            f"note: left out, as not known to reach level {arguments.level}: {', '.join(lower)}"
        )
    return list(filter(suits, named)), []


def _sessions(arguments: Namespace, platform: Platform) -> tuple[list[Session], list[Session]]:
    known = options.known_schemes(arguments)
    named = options.named_implementations(arguments, (n for s in known for n in s.sources))
    options.refuse_missing(arguments, known, named)
    chosen = options.build_options(arguments), arguments.timeout
    asked, others = (
        plan(schemes, named or list(implementations()), [platform], *chosen, all_outside=not named)
        if schemes
        else []
        for schemes in _schemes(arguments, known)
    )
    return asked, others


def _verdicts(
    arguments: Namespace, needs: Sequence[Need], evidence: Evidence, budget: Budget
) -> list[Verdict]:
    """With the usual Keccaks, and then with any others that could make up for a lack of memory."""
    in_pairs = arguments.role in (CLIENT, SERVER)
    verdicts = judge(needs, budget, evidence.measure_further, in_pairs=in_pairs)
    while not arguments.keccak:
        pairs = linked_pairs(verdicts, arguments.rank_by, evidence.link) if in_pairs else []
        if not (wanted := worth_trying(verdicts, pairs, evidence.flash_saved)):
            break
        needs = evidence.add_keccaks(wanted)
        verdicts = judge(needs, budget, evidence.measure_further, in_pairs=in_pairs)
    return verdicts


def run(arguments: Namespace) -> int:
    if arguments.placement != platform_options.AUTOMATIC:
        raise UsageError("fit tries every placement; --ram gives it one block of any size")
    if arguments.image is not None and arguments.role != VERIFY:
        raise UsageError("--image needs --role verify")
    if arguments.percentile and not arguments.max_ms:
        raise UsageError("--percentile needs --max-ms")
    platform = _platform(arguments)
    if not platform.counts_cycles:
        _refuse_times(arguments, platform)
    arguments.rank_by = arguments.rank_by or ("time" if platform.counts_cycles else "ram")
    asked, others = _sessions(arguments, platform)
    if asked:
        options.refuse_idle_options(arguments, asked)
    work = CYCLE_BUDGET if platform.counts_cycles else INSTRUCTION_BUDGET
    settings = Settings(arguments.iterations, cycle_budget=work)
    folder = arguments.results
    stored = StoredResults(output.load_rows([folder])[0], output.load_checks([folder])[0])
    evidence = Evidence(
        stored, settings, arguments.role, folder, of_image=arguments.image is not None
    )
    budget = _budget(arguments, platform)
    verdicts = _verdicts(arguments, evidence.gather(asked, others), evidence, budget)
    advice = Advice(verdicts, budget, arguments.role, arguments.rank_by, evidence.link)
    if arguments.format == "json":
        output.deliver(for_programs.json_text(advice), arguments)
    else:
        output.deliver(for_people.text(advice, output.width(arguments)), arguments)
    outcomes = {verdict.outcome for verdict in verdicts}
    return int(FAILED in outcomes or (arguments.check and FITS not in outcomes))
