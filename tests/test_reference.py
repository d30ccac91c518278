"""--reference: published figures from a file in pqm4's layout, however it was saved."""

import json
import re
from pathlib import Path

import pytest

from tests.stored import RUN, keep

SAMPLE = """\
Speed Evaluation,,,,,,,,,,
Signature Schemes,,,,,,,,,,
Scheme,Implementation,Key Generation [cycles] (mean),Key Generation [cycles] (min),\
Key Generation [cycles] (max),Sign [cycles] (mean),Sign [cycles] (min),Sign [cycles] (max),\
Verify [cycles] (mean),Verify [cycles] (min),Verify [cycles] (max)
made-up (1000 executions),m4,1234,1000,2000,7654321,7000000,9000000,950,900,999
Memory Evaluation,,,,,,,,,,
Scheme,Implementation,Key Generation [bytes],Sign [bytes],Verify [bytes],,,,,,
made-up,m4,512,45678,2048,,,,,,
Hashing Evaluation,,,,,,,,,,
Scheme,Implementation,Key Generation [%],Sign [%],Verify [%],,,,,,
made-up,m4,1.5,60.5,99.0,,,,,,
Size Evaluation,,,,,,,,,,
Scheme,Implementation,.text [bytes],.data [bytes],.bss [bytes],Total [bytes],,,,,
made-up,m4,20000,100,8,20108,,,,,
"""


def grouped(text, separator, quote=""):
    def regroup(found):
        return quote + f"{int(found[0]):,}".replace(",", separator) + quote

    return re.sub(r"(?<=[,;])\d{4,}", regroup, text)


CONTINENTAL = re.sub(r"(?<=\d)\.(?=\d)", ",", SAMPLE.replace(",", ";"))


@pytest.fixture
def read(kpqc):
    def run(text, encoding="utf-8"):
        Path("theirs.csv").write_bytes(text.encode(encoding))
        return kpqc("report --format json --reference theirs.csv")

    return run


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SAMPLE, "utf-8"),
        (SAMPLE.replace("\n", "\r\n"), "utf-8-sig"),
        (SAMPLE.replace("\n", "\r"), "utf-8"),
        (SAMPLE.replace(",", "\t"), "utf-16"),
        ("Figures, as of 2026; draft\n\n" + SAMPLE.replace("\n", "\n,,,\n\n"), "utf-8"),
        (SAMPLE.replace("\n", "\n,"), "utf-8"),
        (grouped(SAMPLE, ",", '"'), "utf-8"),
        ("sep=;\n" + grouped(CONTINENTAL, "."), "utf-8"),
        (grouped(CONTINENTAL, "\N{NARROW NO-BREAK SPACE}"), "utf-8"),
        (grouped(CONTINENTAL, "\N{NO-BREAK SPACE}"), "cp1252"),
        (CONTINENTAL.replace("7654321", "7.654.321,00").replace("60,5", "60,5 %"), "utf-8"),
    ],
)
def test_a_spreadsheet_changes_nothing(read, text, encoding):
    keygen, sign, verify = json.loads(read(text, encoding).out)["published"]
    expected = {"scheme": "made-up", "origin": "published", "samples": 1000, "mean": 7654321}
    expected |= {"stack_bytes": 45678, "static_bytes": 108, "hashing_percent": 60.5}
    assert expected.items() <= sign.items()
    assert (keygen["mean"], verify["max"], verify["flash_all_operations_bytes"]) == (
        1234,
        999,
        20100,
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no row has the titles"),
        ("PK\x03\x04\0\0", "save it as CSV"),
        (SAMPLE.replace("7654321", "7.65E+06"), "line 4: '7.65E+06' has lost digits"),
        (SAMPLE.replace("7654321", "#######"), "line 4: '#######' is not a number"),
        (SAMPLE.replace("7654321", "-5"), "line 4: '-5' is not a number"),
        (SAMPLE.replace("60.5", "605"), "line 10: '605' is not a percentage"),
        (grouped(SAMPLE, ","), "line 4: it has more figures than its header"),
        (SAMPLE.replace("made-up,m4,512", ",m4,512"), "line 7: it has figures, but lacks"),
        (SAMPLE + "made-up,m4,1,0,0,1\n", "line 14: made-up m4 had other figures"),
        (SAMPLE + "other,m4,1,0,0,1\n", "whether other m4 is a KEM or a signature"),
        ("Scheme,Implementation,Cycles\na,b,1\n", "line 1: no column is titled as in pqm4"),
        pytest.param(SAMPLE * 2000, "larger than the limit of 1 MiB", id="huge"),
    ],
)
def test_what_cannot_be_read_is_named(read, text, words):
    ran = read(text)
    assert (ran.status, ran.out) == (2, "")
    assert "theirs.csv" in ran.err
    assert words in ran.err


def test_an_unknown_column_is_not_dropped_silently(read):
    assert read(SAMPLE).err == ""
    ran = read(SAMPLE.replace("Sign [bytes]", "Signing stack"))
    assert ran.status == 0
    assert "are ignored: 'Signing stack'" in ran.err


def test_our_pqm4_layout_reads_back(kpqc, read):
    keep(*RUN)
    ours = json.loads(kpqc("report --format json --reference").out)
    back = json.loads(read(kpqc("report --format pqm4 --reference").out).out)["published"]
    keys = ("scheme", "operation", "mean", "min", "max", "stack_bytes", "hashing_percent")
    assert sorted([row[key] for key in keys] for row in back) == sorted(
        [row[key] for key in keys] for row in ours["results"] + ours["published"]
    )


def test_a_file_takes_the_place_of_shipped_figures_and_keeps_our_warnings(kpqc):
    keep(*RUN)
    standard = SAMPLE.replace("made-up", "ML-DSA-44").replace(",m4,", ",m4f,")
    Path("theirs.csv").write_text(standard + SAMPLE.replace("made-up", "aimer128f"))
    rows = json.loads(kpqc("report --format json --reference --reference theirs.csv").out)[
        "published"
    ]
    signing = {
        (r["scheme"].lower(), r["implementation"], r["mean"]): r
        for r in rows
        if r["operation"] == "sign"
    }
    assert [mean for *name, mean in signing if name == ["ml-dsa-44", "m4f"]] == [7654321]
    assert "benchmark only" in signing["aimer128f", "m4", 7654321]["security_status"]
