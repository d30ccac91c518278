"""No branch, address or division of the host code depends on a secret. To Memcheck, the secret key
and the random bytes are undefined, so it follows them through the compiled code bit by bit."""

from functools import partial

from mupq import paths
from mupq.build.images import Image
from mupq.build.toolchain import LINUX_GCC, Toolchain
from mupq.catalog.operations import KEYGEN
from mupq.catalog.schemes import Scheme
from mupq.checks import call_budget, replay, scenario, valgrind
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.findings import listed
from mupq.checks.recorded_call import RecordedCall, judge
from mupq.checks.secrets.accepted import Sorter
from mupq.checks.secrets.masks import handles_secrets, masks_of, secret_mask
from mupq.checks.tools import CLANG
from mupq.errors import CheckError, NotRunError
from mupq.run.session import Session

BUILDS = ((LINUX_GCC, "-O3"), (CLANG, "-Os"), (CLANG, "-O3"), (LINUX_GCC, "-Os"))
FIRST_BUILD_SECONDS = 2.5  # under Valgrind
LATER_BUILD_SECONDS = 0.3
SLOWEST_CALL_IN_LATER_BUILDS = 3.0
WORDING = {
    "UninitCondition": "a branch or a division depends on a secret",
    "UninitValue": "an address depends on a secret",
}


def _marked(image: Image, toolchain: Toolchain, optimisation: str) -> Image:
    flags = [optimisation, "-DKPQC_VALGRIND", f"-include{paths.HARNESS / 'watch_divisions.h'}"]
    if toolchain == CLANG:
        flags.append("-fno-integrated-as")  # its own applies no macros to compiled code
    return replay.rebuilt(
        image, toolchain.for_valgrind(), [*flags, *image.code.declassifying_flags()]
    )


def _make(
    scheme: Scheme, masks: dict[bytes, bytes], process: replay.Replayer, call: RecordedCall
) -> None:
    secret = masks_of(scheme, call, masks.get(call.inputs.get("sk", b""), b""))
    reply = process.run(call, secret, has_secrets=True)
    judge(scheme, call, reply.answer)
    # Otherwise a silent Memcheck would show nothing.
    role = "plain" if scheme.kind == "kem" and call.stage != KEYGEN else "sk"
    if call.is_honest and role in call.lengths and not any(reply.undefined[role]):
        name = "shared secret" if role == "plain" else "secret key"
        raise CheckError(
            f"no bit of the {name} is secret afterwards: it is declassified, or does not come from"
            " randombytes"
        )


def check(session: Session, effort: Effort) -> Coverage:
    scheme, image = session.scheme, session.image
    valgrind.require(image.target.toolchain)
    recorded = filter(handles_secrets, scenario.on_host(session, effort).complete())
    calls = call_budget.timed(session, [c for c in recorded if c.is_honest or c.damaged == "sent"])
    keys = (c.expected.outputs for c in calls if c.stage == KEYGEN and c.expected)
    make = partial(_make, scheme, {key["sk"]: secret_mask(key["sk"], key["pk"]) for key in keys})
    needed = next(call for call in calls if "sk" in call.inputs)

    findings: dict[str, list[str]] = {}
    covered: dict[Coverage, list[str]] = {}
    missing = None
    sorter = Sorter(image.code.public_functions())
    for position, (toolchain, optimisation) in enumerate(BUILDS):
        name = f"{toolchain.compiler} {optimisation}"
        too_slow = needed.seconds * valgrind.SLOWDOWN > SLOWEST_CALL_IN_LATER_BUILDS
        if position and too_slow and not effort.full:
            covered.setdefault(Coverage("too slow without --full", is_cut=True), []).append(name)
            continue
        try:
            valgrind.require(toolchain)
        except NotRunError as error:
            missing = error
            continue
        program = replay.program(_marked(image, toolchain, optimisation), memcheck=True)
        replay.build([program])
        seconds = LATER_BUILD_SECONDS if position else FIRST_BUILD_SECONDS
        chosen = call_budget.affordable(calls, effort, seconds / valgrind.SLOWDOWN, [needed])
        slow_timeout = session.seconds(valgrind.MOST_SLOWDOWN)
        for finding in valgrind.memcheck(
            scheme,
            program,
            chosen,
            make,
            slow_timeout,
            options=["--leak-check=no"],
            wording=WORDING,
            accepts=sorter.accepts,
        ):
            findings.setdefault(finding, []).append(name)
        covered.setdefault(call_budget.coverage(scheme, chosen, calls), []).append(name)

    if findings:
        lines = [f"{line} ({', '.join(dict.fromkeys(names))})" for line, names in findings.items()]
        title = "; ".join(["Memcheck, with the secrets undefined", *sorter.remarks()])
        raise listed(title, lines)
    parts = [coverage.titled(", ".join(names)) for coverage, names in covered.items()]
    if missing:
        done = Coverage.joined(parts).text
        raise NotRunError(f"{missing}. Nothing was found by {done}" if parts else str(missing))
    return Coverage.repeated(*parts, *sorter.remarks())
