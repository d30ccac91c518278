"""The family of fixtures/flawed: a sound set of each kind, and one for each planted flaw."""

import re
from pathlib import Path

from tests.toy import write_family

SOURCES = Path(__file__).parent / "fixtures" / "flawed"
SIZES = {"kem": "ct = 32, ss = 32", "pke": "ct = 65, msg = 32", "sign": "sig = 48"}
FAMILY = """title = "Flawed"
version = "1"
status = "a toy"
implementations = { clean = {}, lowstack = {} }
"""


def _set(name, kind, macros):
    defines = ", ".join(f"{macro} = 1" for macro in [f"IS_{kind.upper()}", *macros])
    return (
        f'[sets.{name}]\nkind = "{kind}"\nlevel = 1\nsources = ["{kind}.c"]\n'
        f"defines = {{ {defines} }}\nsizes = {{ pk = 32, sk = 64, {SIZES[kind]} }}\n"
    )


def install(schemes_folder):
    """The flaw A_B gives the set a-b, and the sound sets are sound-KIND."""
    files = {source.name: source.read_text() for source in SOURCES.iterdir()}
    manifest = FAMILY
    for kind in SIZES:
        manifest += _set(f"sound-{kind}", kind, [])
        code = files[f"{kind}.c"] + files["flawed.h"] * (kind == "kem")
        for flaw in sorted(set(re.findall(r"PLANTED\(([A-Z_]+)\)", code))):
            manifest += _set(flaw.lower().replace("_", "-"), kind, [flaw])
    write_family(schemes_folder / "flawed", files | {"scheme.toml": manifest})
    return schemes_folder


def place_of(name):
    """The file and line that a finding must name."""
    mark = f"// {name.upper().replace('-', '_')} here"
    lines = (SOURCES / "kem.c").read_text().splitlines()
    return f"kem.c:{next(n for n, line in enumerate(lines, 1) if line.endswith(mark))}: "
