"""What every format of a report must do."""

import csv
import io
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mupq import report
from mupq.report.dataset import Dataset
from mupq.report.plots import PLOTS, pareto
from tests.stored import HOSTILE, ROW, RUN, SETUP, keep, keep_hostile_names, rendered, rows_of
from tests.support import case

every_format = pytest.mark.parametrize("name", report.FORMAT_NAMES)


def visible(text):
    return re.sub(r"<style>.*</style>", "", text, flags=re.DOTALL)


@every_format
def test_modelled_is_told_from_silicon_and_the_status_is_given(name):
    modelled = visible(rendered([ROW], name))
    measured = visible(rendered([replace(ROW, counter="dwt", platform="stm32f4discovery")], name))
    assert "modelled" in modelled
    assert "modelled" not in measured
    assert "published" not in modelled.replace('"published": []', "")
    assert "benchmark only" in modelled
    if name in ("table", "md", "html"):
        assert "~240,000" in modelled
        assert "~" not in measured


@pytest.mark.parametrize(
    "name", [case(name, quick=name in ("table", "csv")) for name in report.FORMAT_NAMES]
)
def test_published_figures_are_shown_on_request_and_marked(kpqc, name):
    keep(*RUN)
    text = kpqc(f"report --format {name} --reference").out
    assert "392423" in text.replace(",", "")  # ML-KEM-512's key generation
    assert "pqm4" in text
    if name in ("csv", "pqm4"):
        assert all("published" in line for line in text.splitlines() if "ml-" in line)
    elif name != "json":
        assert set(re.findall(r"(†|dagger\$|.)392,423", text)) <= {"†", "dagger$"}
    assert "392423" not in kpqc(f"report --format {name}").out.replace(",", "")


@every_format
@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"keys": "flash", "key_flash_bytes": 500_000}, "keys in flash|500000"),
        ({"keys": "streamed"}, "streamed"),
        ({"noise_percent": 3.1}, r"\bnoisy\b|too_noisy\": true|,True,"),
    ],
)
def test_caveats_are_in_every_format(name, changes, words):
    plain = replace(ROW, noise_percent=3.0, provenance=replace(ROW.provenance, placement=None))
    assert re.search(words, rendered([replace(plain, **changes)], name))
    assert not re.search(words, rendered([plain], name))


@pytest.mark.parametrize(("name", "marks"), [("table", ">~"), ("md", r"\>\~"), ("html", "&gt;~")])
def test_a_modelled_time_from_before_waits_were_counted_is_a_lower_bound(name, marks):
    old = replace(ROW, setup=replace(SETUP, wait_states=5))
    assert f"{marks}10.00" in rendered([old], name)
    assert f"{marks}10.00" not in rendered([replace(old, mean_upper_bound=250_000)], name)


@pytest.mark.parametrize("width", [80, 100])
def test_the_table_keeps_within_the_terminal(width):
    text = rendered([replace(ROW, raw_samples=[12_345_678_901])], "table", width=width)
    assert max(map(len, text.splitlines())) <= width
    assert "12,345,678,901" in text


def test_every_view_keeps_within_100_columns_in_a_pipe(kpqc, monkeypatch):
    monkeypatch.delenv("COLUMNS", raising=False)
    keep(*RUN, *rows_of("aimer3-256s", "m4stack", [3_000_000, 17_000_000_000, 16_000_000_000]))
    large = {"keys": "flash", "key_flash_bytes": 319_488, "noise_percent": 9.0}
    keep(*rows_of("aimer3-256s", "m4speed", [1, 2, 3], checked_by="round trip only", **large))
    assert "(note 1) round trip only, keys in flash, noisy" in kpqc("report --view all").out
    for line in ("report --impl m4stack", "report --view all"):
        assert 80 < max(map(len, kpqc(line).out.splitlines())) <= 100


def test_text_stays_text(kpqc):
    keep_hostile_names()
    for options in ("--format csv", "--format pqm4", "--format csv --view all"):
        cells = [c for line in csv.reader(io.StringIO(kpqc(f"report {options}").out)) for c in line]
        assert f"'{HOSTILE}" in cells
        assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == []
    markdown = kpqc("report --format md").out
    assert r"=1+1\|\<script\>" in markdown
    assert not re.search(r"(?<!\\)[<`*]|\x1b|^# =", markdown, re.MULTILINE)
    for options in ("", "--view all"):
        assert "[red]?[2J" in kpqc(f"report {options}").out
        assert "\x1b" not in kpqc(f"report {options}").out


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_latex_compiles_and_keeps_within_the_page(kpqc):
    def compiled():
        assert kpqc("report --format latex --output paper.tex").status == 0
        command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper.tex"]
        ran = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
        assert ran.returncode == 0, ran.stdout[-2000:]
        return ran.stdout

    keep(*RUN, *rows_of("aimer3-256s", "m4stack", [3_000_000, 17_000_000_000, 16_000_000_000]))
    assert b"Overfull" not in compiled()
    keep_hostile_names()
    compiled()
    assert r"\input" not in Path("paper.tex").read_text()


def test_the_layout_of_pqm4(kpqc):
    keep(*RUN)
    lines = list(csv.reader(io.StringIO(kpqc("report --format pqm4").out)))
    assert {len(line) for line in lines} == {11}
    parts = ["Key Encapsulation Schemes", "Signature Schemes"]
    assert [line[0] for line in lines if not line[1]] == [
        title
        for table in ("Speed", "Memory", "Hashing", "Size")
        for title in (f"{table} Evaluation", *parts)
    ]
    assert lines[2][:3] == ["Scheme", "Implementation", "Key Generation [cycles] (mean)"]
    assert [",".join(line).rstrip(",") for line in lines if line[0].startswith("smaugt1")] == [
        f"smaugt1 (1 executions),m4speed (modelled){',720000' * 3}{',240000' * 3}{',720000' * 3}",
        "smaugt1,m4speed (modelled),9000,9000,9000",
        "smaugt1,m4speed (modelled),50.0,50.0,50.0",
        "smaugt1,m4speed (modelled),20000,0,200,20200",
    ]


@pytest.mark.parametrize(
    "name", [case(n, quick=n in ("ram", "pareto-kem")) for n in PLOTS if n != "pareto-pke"]
)
def test_a_plot_is_the_same_svg_every_time(kpqc, name):
    keep(*RUN)
    keep_hostile_names()
    first = kpqc(f"report --plot {name}").out
    shutil.rmtree("results")
    keep_hostile_names()
    keep(*reversed(RUN))
    assert kpqc(f"report --plot {name}").out == first
    root = ElementTree.fromstring(first)
    assert not [element for element in root.iter() if "script" in element.tag]
    assert ("NTRU+KEM768" if name == "pareto-kem" else "HAETAE-2") in "".join(root.itertext())
    assert ("-sim" if name == "ram" else "modelled") in "".join(root.itertext())


def test_the_plotted_median_is_that_of_the_tables(kpqc):
    _, sign, _ = rows_of("haetae2", "m4speed", [1, 1, 1])
    keep(replace(sign, raw_samples=[1000, 2000, 4000, 9000]))
    assert "least 1,000, median 3,000, most 9,000" in kpqc("report --plot signing").out


def test_a_plot_as_pdf_has_its_fonts_in_it(kpqc):
    keep(*RUN)
    keep_hostile_names()
    assert kpqc("report --plot pareto --output plot.pdf").status == 0
    content = Path("plot.pdf").read_bytes()
    assert content.startswith(b"%PDF") and b"/FontFile2" in content and b"Helvetica" not in content


def test_the_pareto_front_has_what_nothing_usable_beats():
    entries = {e.scheme: e for e in Dataset(RUN).machines[0].entries}
    usable, broken = entries["haetae2"], entries["aimer128f"]
    figures = [(10, 90), (10, 95), (20, 90), (30, 40), (40, 50), (50, 10)]
    spots = [pareto.Spot(1, 1, broken), *(pareto.Spot(*each, usable) for each in figures)]
    assert [spot[:2] for spot in pareto.front(spots)] == [(10, 90), (30, 40), (50, 10)]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--format pdf", "needs --output"),
        ("--plot ram --format md", "svg or pdf"),
        ("--plot pareto -p host", "nothing to plot"),
        ("--view ranking", "'rankings'"),
        ("--view tls --format pqm4", "takes no --view"),
    ],
)
def test_a_wrong_call_is_named(kpqc, line, words):
    keep(*RUN)
    ran = kpqc(f"report {line}")
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err
