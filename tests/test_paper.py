"""A paper's table and figure, and making them again from a CSV file."""

import csv
import io
import json
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from mupq import paths
from mupq.results import csv_rows
from tests.stored import ROW, RUN, SETUP, keep, keep_hostile_names, rows_of
from tests.support import case

KEYGEN, SIGN, VERIFY = rows_of("haetae2", "m4stack", [2_400_000, 1, 720_400])
SPREAD = [KEYGEN, replace(SIGN, raw_samples=[20_000_000, 30_000_000, 40_000_000]), VERIFY]


def lines_of(kpqc, view, options=""):
    ran = kpqc(f"report --format json --view {view} {options}")
    assert ran.status == 0, ran.err
    return [row for table in json.loads(ran.out)["views"][view] for row in table["rows"]]


def test_the_operations_stand_side_by_side_in_thousands(kpqc):
    keep(*SPREAD)
    (line,) = lines_of(kpqc, "cycles")
    assert (line["scheme"], line["verify kcycles"], line["marks"]) == (
        "HAETAE-2",
        720.4,
        "modelled",
    )
    assert line["sign ±95%"] == pytest.approx(100 * 4.303 * 10 / 3**0.5 / 30, rel=1e-3)
    assert re.search(
        r"m4stack +1-3 +~2,400 +~30,000 +82.8% +~720.4", kpqc("report --view cycles").out
    )


@pytest.mark.parametrize(
    ("words", "titles"),
    [
        ("sign", ["sign kcycles", "sign ±95%"]),
        ("Runs,interval", ["runs", "sign ±95%"]),
        ("ROM,verify-stack", ["verify stack", "ROM"]),
    ],
)
def test_columns_are_chosen(kpqc, words, titles):
    keep(*SPREAD)
    (line,) = lines_of(kpqc, "cycles", f"--columns {words}")
    assert list(line) == ["scheme", "implementation", *titles, "marks", "notes"]


def test_a_ratio_is_paired_where_the_work_is_the_same(kpqc):
    quicker = replace(
        SIGN, implementation="m4speed", raw_samples=[10_000_000, 15_000_000, 20_000_000]
    )
    keep(SPREAD[1], quicker, replace(quicker, scheme="haetae3"))
    found = {
        line["over that of"]: line
        for line in lines_of(kpqc, "ratios")[::-1]
        if "m4stack" in line["time of"]
    }
    assert (found["m4speed"]["sign ratio"], found["m4speed"]["sign ±95%"]) == (2, 0)
    assert found["haetae3 m4speed"]["sign ±95%"] == pytest.approx(82.81 * 2**0.5, rel=1e-3)


def test_a_paired_interval_is_that_of_the_residuals(kpqc):
    keep(
        replace(SIGN, raw_samples=[190, 200, 210]),
        replace(SIGN, implementation="m4speed", raw_samples=[100] * 3),
    )
    assert lines_of(kpqc, "ratios")[0]["sign ±95%"] == pytest.approx(
        100 * 4.303 * 10 / 3**0.5 / 200, rel=1e-4
    )


def test_an_expected_mean_keeps_its_mark_and_its_own_interval(kpqc):
    estimate = {"expected_mean": 25e6, "expected_mean_high": 25.5e6, "estimated_by": "attempts"}
    keep(replace(SPREAD[1], **estimate))
    Path("saved.csv").write_text(kpqc("report --format csv").out)
    assert re.search(r"~25,000° +2.0%", kpqc("report --view cycles --results saved.csv").out)
    ran = kpqc("report --plot cycles")
    assert "~25,000k°" in ran.out and "° It retries" in ran.err


def test_latex_drops_no_column(kpqc):
    keep(*SPREAD, *rows_of("aimer3-256s", "m4stack", [3_000_000, 17_000_000_000, 16_000_000_000]))
    text = kpqc("report --view measurements --format latex").out
    for title in lines_of(kpqc, "measurements")[0].keys() - {
        "marks",
        "notes",
        "±95%",
        "implementation",
    }:
        assert re.search(rf"(^|& ){title} (&|\\\\)", text, re.MULTILINE), title
    assert r"82.8\%" in text


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
@pytest.mark.full
def test_tables_and_plots_of_the_shipped_results_fit_a_narrow_page(kpqc):
    shipped = ("--results", paths.ROOT / "benchmarks.csv")
    text = kpqc("report --view cycles --format latex", *shipped).out
    tables = re.findall(r"\\begin\{table\}.*?\\end\{table\}", text, re.DOTALL)
    assert len(set(re.findall(r"\\label\{(.*?)\}", text))) == len(tables) > 4
    assert all(table.count(r"$\pm$95") == 3 and "runs" in table for table in tables)
    for name in ("cycles", "ram"):
        line = f"report smaugt1 -p {ROW.platform} --plot {name} --width 122mm --output {name}.pdf"
        assert "For its caption: " in kpqc(line, *shipped).err
    Path("paper.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs,float,graphicx}\setlength{\textwidth}{122mm}"
        rf"\begin{{document}}{''.join(tables)}"
        r"\noindent\includegraphics{cycles}\par\noindent\includegraphics{ram}\end{document}"
    )
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    ran = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, check=False)
    assert ran.returncode == 0 and rb"Overfull \hbox" not in ran.stdout, ran.stdout[-2000:]


@pytest.mark.parametrize("name", ["cycles", "pareto", "ram", "signing"])
def test_a_plot_has_its_width_and_leaves_its_notes_to_the_caption(kpqc, name):
    keep(*RUN)
    ran = kpqc(f"report --plot {name} --width 3.5in --reference")
    root = ElementTree.fromstring(ran.out)
    assert root.get("width") == "252pt"
    drawn = " ".join(element.text for element in root if element.tag.endswith("text"))
    assert "stm32f4discovery-sim" in ran.err and "gcc" not in drawn and "NUCLEO" not in drawn
    assert "NUCLEO" in ran.err or name != "pareto"
    points = re.findall(
        r'[" ](-?[\d.]+),-?[\d.]+', " ".join(re.findall(r'points=(".*?")', ran.out))
    )
    assert 0 <= min(map(float, points)) < max(map(float, points)) <= 315


def test_the_longest_bar_of_ram_fills_its_plot(kpqc):
    keep(*rows_of("smaugt1", "m4speed", [1, 1, 1], stack_bytes=9000))
    svg = kpqc("report --plot ram").out
    left, right = re.search(
        r'points="([\d.]+),\S+ ([\d.]+),[^>]*><title>[^<]*of stack', svg
    ).groups()
    assert float(right) - float(left) > 300


def plain(text):
    return text.replace(".0,", ",")


def as_saved_in_germany(text):
    """With semicolons, decimal commas, grouped digits, its own truths, a title and CRLF."""

    def cell(value):
        if re.fullmatch(r"[1-9]\d{3,10}(\.\d)?|\d+\.\d+", value):
            return f"{float(value) if '.' in value else int(value):,}".translate({44: 46, 46: 44})
        return {"True": "WAHR", "False": "FALSCH"}.get(value, value)

    lines = [["Results"], [], *(map(cell, line) for line in csv.reader(io.StringIO(text)))]
    output = io.StringIO()
    csv.writer(output, delimiter=";").writerows(lines)
    return output.getvalue().encode("utf-8-sig")


@pytest.mark.parametrize("saved", [case(str.encode, quick=False), as_saved_in_germany])
def test_a_csv_file_gives_the_tables_of_its_folder(kpqc, saved):
    forced = replace(SETUP, placement="ccm", keys="flash")
    keep(*RUN, *SPREAD, *rows_of("smaugt3", "clean", [1, 2, 3], setup=forced, same_bytes_as="x"))
    Path("saved.csv").write_bytes(saved(kpqc("report --format csv").out))
    for form in ("md", "csv", "pqm4"):
        ran = kpqc(f"report --results saved.csv --format {form}")
        assert (plain(ran.out), ran.err) == (plain(kpqc(f"report --format {form}").out), "")
    ran = kpqc("compare saved.csv results")
    assert ran.status == 0 and re.search(
        r"Of (\d+) figures, none worse by over 2 %, \1 the", ran.out
    )


def test_names_and_other_peoples_figures_survive_a_csv_file(kpqc):
    keep_hostile_names()
    Path("theirs.csv").write_text(
        "Scheme,Implementation,Sign [cycles] (mean)\nfalcon-512,m4,1234\n"
    )
    first = kpqc("report --format csv --reference theirs.csv").out
    Path("saved.csv").write_text(first)
    assert plain(kpqc("report --format csv --results saved.csv").out) == plain(first)
    assert "†1,234" in kpqc("report --results saved.csv").out


def test_compare_judges_means_by_their_intervals(kpqc):
    keep(ROW)
    Path("old.csv").write_text(kpqc("report --format csv").out)
    slower = [sample * 11 // 10 for sample in ROW.raw_samples]
    keep(replace(ROW, raw_samples=slower), folder="as-many")
    keep(replace(ROW, raw_samples=slower * 2), folder="more")
    assert kpqc("compare old.csv as-many").status == 1
    ran = kpqc("compare old.csv more")
    assert ran.status == 0 and "1 within noise" in ran.out


def test_every_shipped_row_is_read():
    path = paths.ROOT / "benchmarks.csv"
    written = list(csv.DictReader(io.StringIO(path.read_text())))
    assert [row.mean for row in csv_rows.read(path)] == [
        float(r["mean"]) if r["mean"] else None for r in written
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (",240000.0,", ",2.4E+05,", "line 2: mean: '2.4E+05' has lost digits"),
        (",240000.0,", ",24.0,", "line 2: the mean, 24.0, is not between min and max"),
        (",240000.0,", ",240000.0" + "," * 90, "more cells than its header"),
        (",counter,", ",Zähler,", "line 1: it should have one column named counter"),
        ("scheme,", "name,", "no row has the titles scheme, implementation"),
    ],
)
def test_a_damaged_csv_file_is_refused(kpqc, old, new, words):
    keep(ROW)
    Path("saved.csv").write_text(kpqc("report --format csv").out.replace(old, new, 1))
    ran = kpqc("report --results saved.csv")
    assert (ran.status, ran.out) == (2, "") and words in ran.err, ran.err


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("--columns runs", "needs --view"),
        ("--view cycles --columns cycels", "no column is named 'cycels'; there are: level"),
        ("--width 122mm", "needs --plot"),
        ("--plot ram --width 122", "not a length from 80mm to 500mm"),
    ],
)
def test_a_wrong_call_is_named(kpqc, line, words):
    keep(*RUN)
    ran = kpqc(f"report {line}")
    assert (ran.status, ran.out) == (2, "") and words in ran.err, ran.err
