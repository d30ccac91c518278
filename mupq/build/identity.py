"""What a program was made from, by the content of the files that were really read. No digest
depends on where those files lie."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from mupq import paths
from mupq.build.graph import Step, fingerprint
from mupq.build.inputs import Snapshot
from mupq.build.programs import hal_objects
from mupq.build.targets import BoardTarget, Target
from mupq.catalog.boards import Board

ADAPTERS = (paths.HARNESS / "adapter.c", paths.HARNESS / "outside_adapter.c")
KEYS_THAT_REACH_THE_IMAGE = {
    "clocks",
    "defines",
    "baud",
    "memory",
    "simulated_chip",
    "qemu_machine",
}


@dataclass(frozen=True)
class Identity:
    code: str  # the scheme with its macros, and the shared code under it
    harness: str  # on the host, with the HAL
    board: str | None  # its description, its HAL and the linker script
    toolchain: str  # the compiler with its options, headers and libraries


def compilations(steps: Iterable[Step]) -> list[Step]:
    """An archive stands for its members."""
    return [each for s in steps for each in ([s] if s.source else compilations(s.needs))]


def _board_facts(board: Board) -> object:
    layout = board.flash, board.ram, board.placements
    return layout, board.keys.model_dump(include=KEYS_THAT_REACH_THE_IMAGE)


def identify(
    target: Target,
    code: Sequence[Step],
    macros: Sequence[str],
    harness: Sequence[Step],
    libraries: Sequence[str],
) -> Identity:
    """The steps must have run. `macros` are the options that make the code what it is."""
    snapshot, toolchain = Snapshot(), target.toolchain
    groups = {"code": compilations(code), "harness": harness, "board": hal_objects(target)}
    files: dict[str, list[str]] = {owner: [] for owner in (*groups, "toolchain")}
    files["harness"] += map(str, ADAPTERS)
    files["board"] += map(str, target.link_files())
    files["toolchain"] += map(str, toolchain.library_files(libraries))
    shared, ours = f"{paths.COMMON}{os.sep}", f"{paths.HARNESS}{os.sep}"
    for group, steps in groups.items():
        for file in dict.fromkeys(file for step in steps for file in step.files_read(snapshot)):
            if file.startswith(shared):
                files["code"].append(file)
            elif toolchain.owns(file):
                files["toolchain"].append(file)
            elif group != "code" or not file.startswith(ours):
                files[group].append(file)
    digests = {owner: snapshot.digests(own) for owner, own in files.items()}
    words = (word for steps in groups.values() for step in steps for word in step.command)
    options = [word for word in words if word.startswith("-") and os.sep not in word]
    on_board = isinstance(target, BoardTarget) and _board_facts(target.board)
    return Identity(
        code=fingerprint(digests["code"], macros),
        harness=fingerprint(digests["harness"], None if on_board else digests["board"]),
        board=fingerprint(digests["board"], on_board) if on_board else None,
        toolchain=fingerprint(toolchain.digest, digests["toolchain"], options),
    )
