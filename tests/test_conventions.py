"""The rules of docs/contributing/adding-a-scheme.md that the objects and the tree can show."""

import re

import pytest

from mupq import paths
from mupq.build import graph, library
from mupq.platforms import find_platform
from scripts import generate
from tests.support import (
    HOST,
    IMPLEMENTATIONS,
    SCHEMES,
    SIMULATOR,
    case,
    output_of,
    require,
    scheme_cases,
)

ALLOWED_IMPORTS = r"kpqc_\w+|mem(cpy|move|set|cmp)|__aeabi_l(mul|lsl|lsr|asr)"
# These divide only values that are about to be published.
MAY_DIVIDE = r"rans_encode"

FAMILIES = sorted({scheme.folder for scheme in SCHEMES.values()})
FOLDERS = {"fast", "streaming", "m4", "avx2", "generate", "generated", "vectors"}
VERSION_FOLDERS = {"ntruplus": {"final", "round2"}}
COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


def objects(name, implementation, optimisation):
    platform = find_platform(HOST if implementation == "avx2" else SIMULATOR)
    require(implementation, platform)
    target = platform.targets()[0]
    steps = library.scheme_objects(
        target, SCHEMES[name], IMPLEMENTATIONS[implementation], [optimisation]
    )
    graph.build(steps)
    return [step.output for step in steps]


@pytest.mark.parametrize(
    ("name", "implementation"),
    scheme_cases("avx2", "m4speed", "m4stack", quick={"smaugt1", "ml-dsa-44"}),
)
def test_symbols_are_prefixed_constant_and_self_contained(name, implementation):
    tool = "nm" if implementation == "avx2" else "arm-none-eabi-nm"
    listing = output_of(tool, *objects(name, implementation, "-O3"))
    symbols = re.findall(r"^[0-9a-f ]+ (\w) (\S+)$", listing, re.MULTILINE)
    exported = [symbol for kind, symbol in symbols if kind in "TRW"]
    assert exported
    assert [s for s in exported if not s.startswith(SCHEMES[name].symbol_prefix)] == []
    assert [symbol for kind, symbol in symbols if kind in "bBdDC"] == []
    assert [s for kind, s in symbols if kind == "U" and not re.fullmatch(ALLOWED_IMPORTS, s)] == []


@pytest.mark.parametrize("optimisation", ["-O3", case("-Os", quick=False)])
@pytest.mark.parametrize(("name", "implementation"), scheme_cases("clean", "m4speed", "m4stack"))
def test_m4_code_does_not_divide(name, implementation, optimisation):
    listing = output_of(
        "arm-none-eabi-objdump", "-dr", *objects(name, implementation, optimisation)
    )
    _, *parts = re.split(r"^[0-9a-f]+ <(\S+)>:$", listing, flags=re.MULTILINE)
    assert parts
    dividing = [
        f
        for f, code in zip(parts[::2], parts[1::2], strict=True)
        if re.search(r"\t[su]div|__aeabi_\w*div", code)
    ]
    assert [function for function in dividing if not re.search(MAY_DIVIDE, function)] == []


@pytest.mark.parametrize("folder", generate.folders(), ids=lambda folder: folder.name)
def test_generated_files_are_up_to_date(folder):
    present = {path: path.read_text() for path in (folder / "generated").iterdir()}
    assert present == generate.expected_files(folder), "run `make generate`"


def back_ends(family):
    return {header.parent.name for header in family.glob("*/replacements.h")}


@pytest.mark.parametrize("family", FAMILIES, ids=lambda folder: folder.name)
def test_families_have_the_same_folders(family):
    present = {path.name for path in family.iterdir() if path.is_dir()} - {"__pycache__"}
    assert back_ends(family) >= {"m4", "avx2"}
    assert present == FOLDERS | back_ends(family) | VERSION_FOLDERS.get(family.name, set())


@pytest.mark.parametrize("family", FAMILIES, ids=lambda folder: folder.name)
def test_no_code_names_a_back_end_outside_its_folder(family):
    """A generated file belongs to the back end that its name has."""
    sources = [path for path in family.rglob("*") if path.suffix in {".c", ".h", ".S", ".inc"}]
    assert sources
    naming = [
        f"{path.relative_to(family)} names {back_end}"
        for back_end in back_ends(family)
        for path in sources
        if not path.is_relative_to(family / back_end)
        and not (path.parent.name == "generated" and back_end in path.stem.split("_"))
        and back_end in re.split(r"[\W_]+", COMMENT.sub("", path.read_text()).lower())
    ]
    assert naming == []


@pytest.mark.parametrize("family", FAMILIES, ids=lambda folder: folder.name)
def test_no_back_end_hides_a_header_of_common(family):
    """Its folder comes first on the include path."""
    names = {path.name for name in back_ends(family) for path in (family / name).iterdir()}
    assert [name for name in names if (paths.COMMON / name).is_file()] == []
