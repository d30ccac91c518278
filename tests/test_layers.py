"""The package's parts depend on each other in one direction, as docs/architecture.md lists them."""

import ast

import pytest

from mupq import paths

LAYERS = [
    {"errors", "paths"},
    {"files", "tasks"},
    {"catalog"},
    {"build", "results"},
    {"outside", "platforms"},
    {"plan", "protocol", "export"},
    {"checks"},
    {"bench"},
    {"report", "doctor"},
    {"profile", "fit", "compare"},
    {"cli"},
    {"__main__"},
]
HEIGHT = {part: height for height, parts in enumerate(LAYERS) for part in parts}
PARTS = sorted(
    path.stem
    for path in paths.PACKAGE.iterdir()
    if (path.suffix == ".py" and path.stem != "__init__") or (path / "__init__.py").exists()
)


def imported_parts(file):
    for node in ast.walk(ast.parse(file.read_text())):
        if isinstance(node, ast.Import):
            names = (alias.name for alias in node.names)
            yield from (name.split(".")[1] for name in names if name.startswith("mupq."))
        elif isinstance(node, ast.ImportFrom) and node.module == "mupq":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("mupq."):
            yield node.module.split(".")[1]


@pytest.mark.parametrize("part", PARTS)
def test_a_part_imports_only_what_lies_below_it(part):
    files = [*paths.PACKAGE.glob(f"{part}.py"), *paths.PACKAGE.glob(f"{part}/**/*.py")]
    used = {other for file in files for other in imported_parts(file)} - {part}
    assert [other for other in used if HEIGHT[other] >= HEIGHT[part]] == []
