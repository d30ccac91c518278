"""Write one implementation as a self-contained folder.

DIR must be new or empty. With --layout pqm4, DIR is the pqm4 tree, or the very folder
crypto_kem/SCHEME/IMPL or crypto_sign/SCHEME/IMPL in it.

examples:
  kpqc-bench export ntruplus768 --impl m4stack firmware/ntruplus
  kpqc-bench export haetae2 --impl m4stack --layout pqm4 ../pqm4
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path, PurePosixPath

from mupq import tasks
from mupq.build.images import BuildOptions
from mupq.catalog.back_ends import Implementation, implementations, keccak_names
from mupq.catalog.cores import default_core
from mupq.catalog.schemes import Scheme, load_schemes
from mupq.catalog.selection import matching
from mupq.cli import output
from mupq.cli.parser import one_of
from mupq.errors import UsageError
from mupq.export import proven_stack
from mupq.export.layouts import LAYOUTS
from mupq.export.template import Files
from mupq.platforms import DEFAULT_SIMULATOR, find_platform
from mupq.run.session import Session


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("scheme", metavar="SCHEME", help="one parameter set")
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.add_argument(
        "--impl",
        type=one_of("implementation", implementations()),
        required=True,
        help=", ".join(implementations()),
    )
    parser.add_argument(
        "--layout",
        type=one_of("layout", LAYOUTS),
        default="library",
        help="library (with a header, a CMake file and an example; the default) or pqm4",
    )
    parser.add_argument(
        "--keccak",
        type=one_of("Keccak", keccak_names()),
        help="for a Cortex-M4: unrolled (the least stack; the default), dense (the quickest at"
        " 168 MHz) or compact (the least flash)",
    )


def _implementation(arguments: Namespace) -> Implementation:
    chosen = implementations()[arguments.impl]
    if arguments.keccak and chosen.back_end.name not in default_core().keys.back_ends:
        raise UsageError(f"--keccak does not apply to {chosen.name}: it is for a Cortex-M4")
    is_usual = arguments.keccak == keccak_names()[0]
    return chosen if is_usual else replace(chosen, keccak=arguments.keccak)


def _chosen(arguments: Namespace) -> Scheme:
    scheme, *others = matching(arguments.scheme, load_schemes())
    if others:
        names = ", ".join(each.name for each in [scheme, *others])
        raise UsageError(f"export takes one parameter set, and {arguments.scheme} is {names}")
    if arguments.impl not in scheme.sources:
        raise UsageError(f"{scheme.name} has no {arguments.impl}, only {', '.join(scheme.sources)}")
    back_end = scheme.implementation(arguments.impl).back_end
    if arguments.layout == "pqm4" and back_end.name not in default_core().keys.back_ends:
        raise UsageError(f"pqm4 cannot run {arguments.impl}")
    if arguments.layout == "pqm4" and scheme.kind == "pke":
        raise UsageError("pqm4 has no place for an encryption scheme")
    return scheme


def _destination(arguments: Namespace, scheme: Scheme) -> Path:
    folder: Path = arguments.folder
    if arguments.layout != "pqm4":
        return folder
    wanted, holder = f"crypto_{scheme.kind}", folder.resolve().parent.parent.name
    if holder not in ("crypto_kem", "crypto_sign"):
        return folder / wanted / scheme.name / str(arguments.impl)
    if holder != wanted:
        raise UsageError(f"{scheme.name} belongs under {wanted}, not under {holder}")
    return folder


def _write(folder: Path, files: Files) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise UsageError(f"{folder} is not empty; export overwrites nothing")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text, encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write to {folder}: {error.strerror}") from error


def run(arguments: Namespace) -> int:
    scheme = _chosen(arguments)
    folder = _destination(arguments, scheme)
    implementation = _implementation(arguments)
    files = LAYOUTS[arguments.layout](scheme, implementation)
    if not implementation.back_end.is_for_desktops and arguments.layout == "library":
        options = BuildOptions(keccak=implementation.keccak or keccak_names()[0])
        image = Session(scheme, implementation, find_platform(DEFAULT_SIMULATOR), options).image
        files[PurePosixPath("README.md")] += proven_stack.section(image)
    _write(folder, files)
    if scheme.benchmark_only:
        tasks.note(f"warning: {scheme.name} is {scheme.security_status}")
    output.write(f"{folder}\n")
    return 0
