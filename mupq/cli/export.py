"""Write parameter sets as one self-contained library.

DIR must be new or empty. With --impl clean,avx2 the library chooses between them at run time.
For m4speed and m4stack its README proves the stack of a build by --board-cc with --float-abi.

With --layout pqm4, DIR is the pqm4 tree, and each set and implementation gets a folder in it. To
name that folder yourself, give crypto_kem/SCHEME/IMPL or crypto_sign/SCHEME/IMPL in full.

examples:
  kpqc-bench export ntruplus768 --impl m4stack firmware/ntruplus
  kpqc-bench export ntruplus768 haetae2 --impl clean,avx2 server/kpqc
  kpqc-bench export smaugt1 --impl clean,m4stack --layout pqm4 ../pqm4
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from itertools import product
from pathlib import Path

from mupq import tasks
from mupq.build.images import BuildOptions
from mupq.catalog.back_ends import Implementation, implementations, keccak_names
from mupq.catalog.schemes import Scheme, load_schemes
from mupq.catalog.selection import matching
from mupq.cli import output
from mupq.cli.parser import one_of, some_of
from mupq.cli.platform_options import add_board_compiler_options, board_compiler
from mupq.errors import UsageError
from mupq.export import proven_stack
from mupq.export.layouts import README, library_files, pqm4_files
from mupq.export.package import Package, paired, runs_on_cortex_m4
from mupq.export.template import Files
from mupq.platforms import DEFAULT_SIMULATOR, find_platform
from mupq.platforms.base import DEFAULT_SETUP, BoardSetup
from mupq.run.session import Session


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("schemes", nargs="+", metavar="SCHEME", help="a set, a family or a glob")
    parser.add_argument("folder", metavar="DIR")
    parser.add_argument(
        "--impl",
        type=some_of("implementation", implementations),
        action="extend",
        required=True,
        help=f"one of {', '.join(implementations())}; or a portable one with avx2",
    )
    parser.add_argument(
        "--layout",
        type=one_of("layout", ["library", "pqm4"]),
        default="library",
        help="library (with headers, a CMake file and examples; the default) or pqm4",
    )
    parser.add_argument(
        "--keccak",
        type=one_of("Keccak", keccak_names()),
        help="for a Cortex-M4: unrolled (the least stack; the default), dense (the quickest at"
        " 168 MHz) or compact (the least flash)",
    )
    add_board_compiler_options(parser)


def _implementation(name: str, keccak: str | None) -> Implementation:
    chosen = implementations()[name]
    if keccak and not runs_on_cortex_m4(chosen):
        raise UsageError(f"--keccak does not apply to {name}: it is for a Cortex-M4")
    return chosen if keccak == keccak_names()[0] else replace(chosen, keccak=keccak)


def _schemes(arguments: Namespace) -> list[Scheme]:
    known, folder = load_schemes(), arguments.folder
    chosen = [*dict.fromkeys(each for word in arguments.schemes for each in matching(word, known))]
    if any(scheme.name == folder and scheme not in chosen for scheme in known):
        raise UsageError(f"DIR is missing after {folder}; for a folder of that name say ./{folder}")
    for scheme, name in product(chosen, arguments.impl):
        if name not in scheme.sources:
            raise UsageError(f"{scheme.name} has no {name}, only {', '.join(scheme.sources)}")
    return chosen


def _proven_stack(schemes: list[Scheme], code: Implementation, setup: BoardSetup) -> str:
    options = BuildOptions(keccak=code.keccak or keccak_names()[0])
    board = find_platform(DEFAULT_SIMULATOR, setup)
    return proven_stack.section([Session(each, code, board, options).image for each in schemes])


def _place_in_pqm4(folder: Path, scheme: Scheme, implementation: Implementation) -> Path:
    if not runs_on_cortex_m4(implementation):
        raise UsageError(f"pqm4 cannot run {implementation.name}")
    if scheme.kind == "pke":
        raise UsageError(f"pqm4 has no place for an encryption scheme, which {scheme.name} is")
    wanted, holder = f"crypto_{scheme.kind}", folder.resolve().parent.parent.name
    if holder not in ("crypto_kem", "crypto_sign"):
        return folder / wanted / scheme.name / implementation.name
    if holder != wanted:
        raise UsageError(f"{scheme.name} belongs under {wanted}, not under {holder}")
    return folder


def _for_pqm4(
    folder: Path, schemes: list[Scheme], chosen: list[Implementation]
) -> dict[Path, Files]:
    parts = list(product(schemes, chosen))
    places = {_place_in_pqm4(folder, *part): part for part in parts}
    if len(places) < len(parts):
        raise UsageError(f"{folder} holds one implementation of one set; give the pqm4 tree")
    return {place: pqm4_files(*part) for place, part in places.items()}


def _write(folders: dict[Path, Files]) -> None:
    """It begins only if every folder is free."""
    try:
        for folder in folders:
            if folder.exists() and any(folder.iterdir()):
                raise UsageError(f"{folder} is not empty; export overwrites nothing")
        for folder, files in folders.items():
            for name, text in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                with (folder / name).open("x", encoding="utf-8") as file:
                    file.write(text)
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error


def run(arguments: Namespace) -> int:
    schemes, folder = _schemes(arguments), Path(arguments.folder)
    chosen = [_implementation(name, arguments.keccak) for name in dict.fromkeys(arguments.impl)]
    if arguments.layout == "pqm4":
        folders = _for_pqm4(folder, schemes, chosen)
    else:
        folders = {folder: library_files(Package(schemes, *paired(chosen)))}
    setup = BoardSetup(compiler=board_compiler(arguments), float_abi=arguments.float_abi)
    if arguments.layout == "library" and not chosen[0].back_end.is_for_desktops:
        folders[folder][README] += _proven_stack(schemes, chosen[0], setup)
    elif setup != DEFAULT_SETUP:
        raise UsageError(
            "--board-cc and --float-abi do not apply: only a library for the Cortex-M4 has a"
            " proven stack, and the sources are the same for every compiler"
        )
    _write(folders)
    for scheme in schemes:
        if scheme.benchmark_only:
            tasks.note(f"warning: {scheme.name} is {scheme.security_status}")
    output.write("".join(f"{each}\n" for each in folders))
    return 0
