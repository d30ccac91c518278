"""The package's parts import each other as the table in docs/contributing/architecture.md says."""

import ast
import re
from collections import Counter

import pytest

from mupq import paths

TABLE = re.findall(
    r"^\| `mupq/(\w+)(?:/|\.py)` \|[^|]*\|([^|]*)\|$",
    (paths.ROOT / "docs/contributing/architecture.md").read_text(),
    re.MULTILINE,
)
STANDS_ON = {part: re.findall(r"`(\w+)`", cell) for part, cell in TABLE}
EVERYWHERE = {"errors", "files", "paths", "tasks"}
PARTS = sorted(
    {
        path.relative_to(paths.PACKAGE).parts[0].removesuffix(".py")
        for path in paths.PACKAGE.rglob("*.py")
    }
    - {"__init__", "__main__", *EVERYWHERE}
)


def below(part):
    return {each for under in STANDS_ON[part] for each in (under, *below(under))}


def nodes(part):
    for file in [*paths.PACKAGE.glob(f"{part}.py"), *paths.PACKAGE.glob(f"{part}/**/*.py")]:
        yield from ast.walk(ast.parse(file.read_text()))


def imported_parts(part):
    for node in nodes(part):
        if isinstance(node, ast.Import):
            names = (alias.name for alias in node.names)
            yield from (name.split(".")[1] for name in names if name.startswith("mupq."))
        elif isinstance(node, ast.ImportFrom) and node.module == "mupq":
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module.startswith("mupq."):
            yield node.module.split(".")[1]


def classes(part):
    return [node.name for node in nodes(part) if isinstance(node, ast.ClassDef)]


@pytest.mark.parametrize("part", PARTS)
def test_a_part_imports_only_what_lies_below_it(part):
    assert set(imported_parts(part)) - {part, *EVERYWHERE} <= below(part)


def test_nobody_else_tests_the_class_of_a_platform():
    platforms = "|".join(classes("platforms"))
    for node in (node for part in PARTS if part != "platforms" for node in nodes(part)):
        if isinstance(node, ast.Call | ast.Compare):
            assert not re.match(rf"(isinstance|type)\(.*\b({platforms})\b", ast.unparse(node))


def test_each_public_class_has_a_name_of_its_own():
    counts = Counter(name for part in PARTS for name in classes(part) if not name.startswith("_"))
    assert [name for name, count in counts.items() if count > 1] == []
