"""No branch, address or division of the host code depends on a secret. To Memcheck, the secret key
and the random bytes are undefined, so it follows them through the compiled code bit by bit."""

from functools import partial

from mupq import paths
from mupq.build.images import BuildOptions, Image
from mupq.build.toolchain import LINUX_GCC, Toolchain
from mupq.catalog.schemes import Scheme
from mupq.checks import replay, scenario, tools, valgrind
from mupq.checks.api import CheckError, NotRunError
from mupq.checks.calls import Call, judge
from mupq.checks.coverage import Coverage
from mupq.checks.effort import Effort
from mupq.checks.tools import CLANG
from mupq.outside.image import OutsideImage
from mupq.outside.recipe import CUSTOMARY_HEADERS
from mupq.plan import Subject

BUILDS = ((LINUX_GCC, "-O3"), (CLANG, "-Os"), (CLANG, "-O3"), (LINUX_GCC, "-Os"))
FIRST_BUILD_SECONDS = 2.5  # under Valgrind
LATER_BUILD_SECONDS = 0.3
SLOWEST_CALL_IN_LATER_BUILDS = 3.0
PUBLIC_RUN_BYTES = 16
WORDING = {
    "UninitCondition": "a branch or a division depends on a secret",
    "UninitValue": "an address depends on a secret",
}


def secret_mask(sk: bytes, pk: bytes) -> bytes:
    """All of the secret key, except what it shares with the public key: runs of 16 bytes or more,
    too varied to be the same by chance."""
    mask = bytearray(b"\xff") * len(sk)
    size = PUBLIC_RUN_BYTES
    half = size // 2  # any run has a whole block of this size, wherever it starts
    blocks = {pk[at : at + half]: at for at in range(0, len(pk) - half + 1, half)}
    at = 0
    while at < len(sk):
        start, end, source = at, at + half, blocks.get(sk[at : at + half])
        at += 1
        if source is None:
            continue
        shift = source - start
        while start and start + shift and sk[start - 1] == pk[start - 1 + shift]:
            start -= 1
        while end < min(len(sk), len(pk) - shift) and sk[end] == pk[end + shift]:
            end += 1
        if end - start >= size and len(set(sk[start:end])) > half:
            mask[start:end] = bytes(end - start)
        at = max(at, end - half)
    return bytes(mask)


def _marked(image: Image, toolchain: Toolchain, optimisation: str) -> Image:
    flags = [optimisation, "-DKPQC_VALGRIND", f"-include{paths.HARNESS / 'watch_divisions.h'}"]
    if toolchain == CLANG:
        flags.append("-fno-integrated-as")  # its own applies no macros to compiled code
    if isinstance(image, OutsideImage) and image.folder.own_common:
        flags.append(f"-include{CUSTOMARY_HEADERS / 'crypto_declassify.h'}")  # theirs does nothing
    return replay.rebuilt(image, valgrind.readable(toolchain), flags)


def _make(scheme: Scheme, masks: dict[bytes, bytes], process: replay.Replayer, call: Call) -> None:
    secret = {"sk": masks[call.inputs["sk"]]} if "sk" in call.inputs else {}
    if scheme.kind == "pke" and call.operation == "seal":
        secret["plain"] = b"\xff" * len(call.inputs["plain"])
    reply = process.run(call, secret, has_secrets=True)
    judge(scheme, call, reply.answer)
    # Otherwise a silent Memcheck would show nothing.
    role = "plain" if scheme.kind == "kem" and call.operation != "keygen" else "sk"
    if call.is_honest and role in call.lengths and not any(reply.undefined[role]):
        name = "shared secret" if role == "plain" else "secret key"
        raise CheckError(
            f"no bit of the {name} is secret afterwards: it is declassified, or does not come from"
            " randombytes"
        )


def _handles_secrets(call: Call) -> bool:
    assert call.expected
    has_secrets = "sk" in call.inputs or call.operation != "open"
    return has_secrets and (call.is_honest or call.damaged == "sealed")


def check_constant_time(
    subject: Subject, options: BuildOptions, effort: Effort, timeout: float | None
) -> Coverage:
    scheme, image = subject.scheme, subject.image(options)
    valgrind.require(image.target.toolchain)
    native_timeout = timeout or subject.platform.default_timeout(image)
    calls = list(filter(_handles_secrets, scenario.on_host(image, effort, timeout).complete()))
    calls = tools.timed(image, calls, native_timeout)
    keys = (c.expected.outputs for c in calls if c.operation == "keygen" and c.expected)
    make = partial(_make, scheme, {key["sk"]: secret_mask(key["sk"], key["pk"]) for key in keys})
    needed = next(call for call in calls if "sk" in call.inputs)

    findings: dict[str, list[str]] = {}
    covered: dict[Coverage, list[str]] = {}
    missing = None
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
        chosen = tools.affordable(calls, effort, seconds / valgrind.SLOWDOWN, [needed])
        slow_timeout = timeout or valgrind.MOST_SLOWDOWN * native_timeout
        for finding in valgrind.memcheck(
            scheme,
            program,
            chosen,
            make,
            slow_timeout,
            options=["--leak-check=no"],
            wording=WORDING,
        ):
            findings.setdefault(finding, []).append(name)
        covered.setdefault(tools.coverage(scheme, chosen, calls), []).append(name)

    if findings:
        lines = [f"{line} ({', '.join(dict.fromkeys(names))})" for line, names in findings.items()]
        raise tools.listed("Memcheck, with the secrets undefined", lines)
    parts = [coverage.titled(", ".join(names)) for coverage, names in covered.items()]
    if missing:
        done = Coverage.joined(parts).text
        raise NotRunError(f"{missing}. Nothing was found by {done}" if parts else str(missing))
    return Coverage.repeated(*parts)
