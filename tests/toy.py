"""The toy family with its planted faults. As a program it is kpqc-bench with that family alone."""

import hashlib
import json
import signal
import sys
from dataclasses import replace
from pathlib import Path

from mupq import cli, paths
from mupq.catalog.schemes import load_schemes
from mupq.files import write_atomically

SOURCES = Path(__file__).parent / "fixtures" / "toy"
SETS = {
    "toy": {},
    "toy-traps": {"FAULT": 1},
    "toy-wild": {"FAULT": 2},
    "toy-loops": {"FAULT": 3},
    "toy-wrong": {"FAULT": 4},
    "toy-refuses": {"FAULT": 5},
    "toy-overruns": {"FAULT": 6},
    "toy-careless": {"FAULT": 7},
    "toy-recurses": {"FAULT": 8},
    "toy-stack-50k": {"FAULT": 9, "AMOUNT": 50_000},
    "toy-stack-120k": {"FAULT": 9, "AMOUNT": 120_000},
    "toy-stack-130k": {"FAULT": 9, "AMOUNT": 130_000},
    "toy-stack-150k": {"FAULT": 9, "AMOUNT": 150_000},
    "toy-stack-2m": {"FAULT": 9, "AMOUNT": 2_750_596},
    "toy-heap-5k": {"FAULT": 10, "AMOUNT": 5_000},
    "toy-heap-200k": {"FAULT": 10, "AMOUNT": 200_000},
    "toy-static-5k": {"FAULT": 11, "AMOUNT": 5_000},
    "toy-static-200k": {"FAULT": 11, "AMOUNT": 200_000},
    "toy-draws-1": {"FAULT": 12, "AMOUNT": 1},
    "toy-draws-64": {"FAULT": 12, "AMOUNT": 64},
    "toy-aligned": {"FAULT": 13},
    "toy-long": {"FAULT": 14, "AMOUNT": 310_000},
    "toy-broken": {"DOES_NOT_COMPILE": 1},
}
# The first two 32-byte draws from record 0's seed, as in NIST's response files.
SK = bytes.fromhex("7C9935A0B07694AA0C6D10E4DB6B1ADD2FD81A25CCB148032DCD739936737F2D")
CT = bytes.fromhex("8626ED79D451140800E03B59B956F8210E556067407D13DC90FA9E8B872BFB8F")
PK = hashlib.sha3_256(SK).digest()
SS = hashlib.sha3_256(PK + CT).digest()

FAMILY = """title = "Toy"
kind = "kem"
version = "1"
status = "a toy"
sources = ["toy.c"]
implementations = { clean = {}, lowstack = {}, avx2 = {}, m4stack = {} }
"""


def write_family(folder, files):
    """Leaves files alone that are already right, so that nothing is built again."""
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists() or path.read_text() != text:
            write_atomically(path, text)


def install(schemes_folder):
    files = {source.name: source.read_text() for source in SOURCES.iterdir()}
    files["scheme.toml"] = FAMILY
    for name, macros in SETS.items():
        defines = ", ".join(f"{macro} = {value}" for macro, value in macros.items())
        files["scheme.toml"] += (
            f"[sets.{name}]\nlevel = 1\ndefines = {{ {defines} }}\n"
            "sizes = { pk = 32, sk = 32, ct = 32, ss = 32 }\n"
        )
        digest = hashlib.sha256(PK + SK + CT + SS).hexdigest()
        files[f"vectors/{name}.json"] = json.dumps({"digests": {"1": digest}})
    write_family(schemes_folder / "toy", files)
    return schemes_folder


def toy_named(name):
    """The family must be in place."""
    return next(scheme for scheme in load_schemes() if scheme.name == name)


def toy_taking(cycles):
    """Its encapsulation takes about so many more cycles than the toy's."""
    long = toy_named("toy-long")
    return replace(long, defines={**long.defines, "AMOUNT": cycles // 14_000})


def toy_spinning(turns):
    """Its encapsulation has a loop of two instructions."""
    return replace(toy_named("toy"), defines={"FAULT": 15, "AMOUNT": turns})


if __name__ == "__main__":
    # A test run in the background would pass on that it ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    paths.SCHEMES = Path(sys.argv[1])
    sys.exit(cli.main(sys.argv[2:]))
