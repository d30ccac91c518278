"""Hashing in pieces equals hashing at once."""

import hashlib
import random
import re
import string
import subprocess
from itertools import pairwise

from mupq import paths
from mupq.build import elf, graph
from mupq.build.graph import BuildError
from mupq.build.images import Image
from mupq.build.programs import SUPPORT_FLAGS
from mupq.build.toolchain import ON_MACOS
from mupq.checks import replay
from mupq.errors import CheckError
from mupq.protocol import commands
from mupq.protocol.commands import Span
from mupq.run.api import SchemeApi

HASHED_BYTES = 200  # more than a block of SHAKE128, and less than any arena
WAYS_OF_CUTTING = 20
TEXT = (string.ascii_letters * 8)[:400]  # as long as update.c's output
PIECES = (1, 3, 7, 8, 13, 135, 136, 137, 167, 168, 169)  # round a lane, and round each rate
SECONDS = 30


def _check_our_sponge(api: SchemeApi) -> None:
    """The harness digests spans by absorbing them one by one, with the scheme's own sponge."""
    generator = random.Random(0)
    data = generator.randbytes(HASHED_BYTES)
    api.device.write(0, data)
    for count in range(WAYS_OF_CUTTING):
        cuts = [0, *sorted(generator.choices(range(HASHED_BYTES), k=count)), HASHED_BYTES]
        pieces = [Span(start, end - start) for start, end in pairwise(cuts)]
        digest = api.device.ask(commands.digest(*pieces))
        if digest != hashlib.shake_128(data).digest(len(digest)):
            lengths = [piece.length for piece in pieces]
            raise CheckError(f"SHAKE128 of {data.hex()} is wrong in pieces of {lengths} bytes")


def _check_their_shake(image: Image, prefix: str, algorithm: str) -> bool:
    """False if it is not SHAKE under the customary arguments, even in one piece."""
    flags = [*SUPPORT_FLAGS, f"-DSHAKE(step)={prefix}##step"]
    program = replay.link(
        image, [image.target.toolchain.compile(paths.HARNESS / "update.c", flags)]
    )
    try:
        graph.build([program])
    except BuildError:
        return False
    expected: bytes = getattr(hashlib, algorithm)(TEXT.encode()).digest(len(TEXT))

    def is_right(piece: int) -> bool:
        command = [str(program.output), TEXT, str(piece)]
        try:
            ran = subprocess.run(command, capture_output=True, timeout=SECONDS, check=False)
        except subprocess.TimeoutExpired:
            return False
        return ran.stdout == expected

    if not is_right(len(TEXT)):
        return False
    if wrong := [piece for piece in PIECES if not is_right(piece)]:
        raise CheckError(f"{prefix}absorb or {prefix}squeeze is wrong in pieces of {wrong} bytes")
    return True


def check_update(api: SchemeApi) -> str:
    _check_our_sponge(api)
    image = api.device.image
    if not image.code.may_bring_hashing:
        return "update"
    checked = ["our sponge"]
    if api.session.platform.is_native and not ON_MACOS:
        for symbol in elf.symbols(image.program.elf.output):
            found = re.fullmatch(r"(\w*shake(128|256)_(?:inc_)?)finalize", symbol.name, re.ASCII)
            if found and _check_their_shake(image, found[1], f"shake_{found[2]}"):
                checked.append(f"{found[1]}*")
    return f"update of {', '.join(checked)}"
