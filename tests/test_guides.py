"""The commands of docs/guides.md as they stand, the examples of --help, and the manual's links."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from mupq import paths
from mupq.cli.commands import COMMANDS
from mupq.cli.parser import Parser
from tests.support import output_of

_, *SECTIONS = (paths.ROOT / "docs/guides.md").read_text().split("\n## ")
# By a word of each title: what its commands must print.
EXPECTED = {
    "bootloader": r"haetae2 m4speed",
    "own implementation": r"(?s)ntruplus768\n.*m4speed keygen.*ntruplus768@mine",
    "my board": r"(?s)My\s+STM32F4\s+at\s+24\s+MHz.*my-f4/.*\.bin",
    "firmware": r"[1-3]\d{4}\s+0\s+\d\s.*boot\.elf",
    "LaTeX": r"Output written on tables\.pdf",
    "pqm4": r"clean decaps +~[\d,]+",
}


@pytest.mark.parametrize("section", SECTIONS, ids=lambda section: section.splitlines()[0])
def test_a_guide_works_as_written(section):
    (expected,) = (text for word, text in EXPECTED.items() if word in section.splitlines()[0])
    (script,) = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    out = output_of("sh", "-ec", script, env=os.environ | {"PATH": path})
    assert re.search(expected, out), out


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_examples_that_parse(name):
    command = COMMANDS[name]
    parser = Parser(f"kpqc-bench {name}", command.__doc__)
    command.add_options(parser)
    examples = re.findall(rf"^  kpqc-bench {name}\b(.*)$", parser.format_help(), re.MULTILINE)
    assert examples
    for example in examples:
        parser.parse(shlex.split(example, comments=True))


def anchors(page):
    titles = re.findall(r"^#+ (.*)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_link_of_the_manual_leads_somewhere():
    pages = [
        p
        for pattern in ("*.md", "docs/*.md", "kpqc_schemes/*/*.md")
        for p in paths.ROOT.glob(pattern)
    ]
    broken = []
    for page in pages:
        for file, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
            target = page.parent / file if file else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {file}#{anchor}")
    assert len(pages) > 20 and broken == []


@pytest.mark.parametrize(
    ("folder", "message"), [("none", "has no BOARD/board.toml"), ("taken", "needs a new name")]
)
def test_a_wrong_folder_of_boards_is_named(kpqc, monkeypatch, folder, message):
    Path("taken/stm32f4discovery").mkdir(parents=True)
    Path("taken/stm32f4discovery/board.toml").touch()
    monkeypatch.setenv("KPQC_BOARDS", folder)
    ran = kpqc("bench ntruplus768")
    assert ran.status == 2 and message in ran.err
