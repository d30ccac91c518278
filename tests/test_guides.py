"""The commands of docs/guides.md as they stand, the examples of --help, and the manual's links."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from mupq import paths
from mupq.build import elf
from mupq.build.stack_bound import StackProver
from mupq.cli.commands import COMMANDS
from mupq.cli.parser import Parser
from tests.support import case, finished, output_of

_, *SECTIONS = (paths.ROOT / "docs/guides.md").read_text(encoding="utf-8").split("\n## ")
# By a word of each title: what its commands must print.
EXPECTED = {
    "bootloader": r"haetae2 m4speed",
    "own implementation": r"(?s)ntruplus768\n.*m4speed keygen.*ntruplus768@mine",
    "my board": r"(?s)My\s+STM32F4\s+at\s+24\s+MHz.*my-f4/.*\.bin",
    "firmware": r"(?s)genuine, with \d+ bytes.*refused, with.*It does not boot",
    "LaTeX": r"Output written on tables\.pdf",
    "pqm4": r"clean decaps +~[\d,]+",
}
QUICK_GUIDES = ("my board", "firmware")  # the features of the others have quick tests elsewhere


def check_fit_against_the_bootloader(kpqc, stack_bytes):
    """The example has its key in flash, and under 1 KB of code and 32 bytes of stack of its own."""
    (row,) = kpqc("fit haetae2 --impl m4stack --role verify --image 400K -i 1 --format json").rows
    linked, key_bytes = elf.footprint(Path("boot.elf")), Path("vendor.pub").stat().st_size
    assert 0 <= linked.flash_bytes - key_bytes - row["flash_bytes"] < 1024
    assert (
        row["stack_is_proven"] and 0.8 * row["stack_bytes"] < stack_bytes <= row["stack_bytes"] + 32
    )
    assert 0 <= linked.static_bytes - 256 - (row["buffer_bytes"] - key_bytes) < 32
    stated = re.search(
        r"`crypto_sign_verify_final` \| ([\d,]+)",
        Path("device/README.md").read_text(encoding="utf-8"),
    )
    proven = StackProver(Path("boot.elf")).bound("kpqc_haetae2_m4stack_crypto_sign_verify_final")
    assert stack_bytes - 32 <= proven == int(stated[1].replace(",", "")) <= row["stack_bytes"]


def check_the_signing_tool():
    damaged = bytearray(Path("vendor.key").read_bytes())
    damaged[1100] ^= 0x11  # in the secret vector, which signing takes on trust
    Path("damaged.key").write_bytes(damaged)
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    assert Path("vendor.key").stat().st_mode & 0o777 == 0o600
    for line, status, words in [
        ("keygen vendor.key new.pub", 2, "vendor.key: it exists"),
        ("keygen new.key vendor.pub", 2, "vendor.pub: it exists"),
        ("sign vendor.key image.bin vendor.key", 2, "vendor.key: it exists"),
        ("sign vendor.pub image.bin new.sig", 2, "not a secret key"),
        ("sign damaged.key image.bin new.sig", 2, "the key is damaged"),
        ("sign vendor.key device new.sig", 2, "device: Is a directory"),
        ("verify vendor.pub image.bin image.sig", 1, "not genuine"),
    ]:
        ran = finished("./sign_tool", *line.split())
        assert ran.returncode == status and words in ran.stderr
    assert before == {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    output_of("./sign_tool", "sign", "vendor.key", "image.bin", "new.sig")
    output_of("./sign_tool", "verify", "vendor.pub", "image.bin", "new.sig")


def guide(section):
    title = section.splitlines()[0]
    (word,) = (word for word in EXPECTED if word in title)
    return case(word, section, quick=word in QUICK_GUIDES, id=word)


@pytest.mark.parametrize(("word", "section"), [guide(section) for section in SECTIONS])
def test_a_guide_works_as_written(kpqc, word, section):
    (script,) = re.findall(r"```sh\n(.*?)```", section, re.DOTALL)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    out = output_of("sh", "-ec", f"exec 2>&1\n{script}", env=os.environ | {"PATH": path})
    assert re.search(EXPECTED[word], out), out
    if word == "firmware":
        check_fit_against_the_bootloader(kpqc, int(re.search(r"genuine, with (\d+)", out)[1]))
        check_the_signing_tool()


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
    titles = re.findall(r"^#+ (.*)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def test_every_link_of_the_manual_leads_somewhere():
    pages = [
        p
        for pattern in ("*.md", "docs/**/*.md", "kpqc_schemes/*/*.md")
        for p in paths.ROOT.glob(pattern)
    ]
    broken = []
    for page in pages:
        for file, anchor in re.findall(
            r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text(encoding="utf-8")
        ):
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
