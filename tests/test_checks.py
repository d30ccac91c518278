"""Each check of `kpqc-bench test` catches the fault that it is there for."""

import json

import pytest

from mupq import paths
from mupq.results import checks, store
from tests import toy
from tests.support import HOST, SIMULATOR

pytestmark = pytest.mark.usefixtures("toys")

SEED = "061550234D158C5EC95595FE04EF7A25767F2E24CC2BC479D09D86DC9ABCFDE7056A8C266F9EF97ED08541DBD2E1FFA1"  # noqa: E501
FIELDS = {"pk": toy.PK, "sk": toy.SK, "ct": toy.CT, "ss": toy.SS}
RECORD = f"seed = {SEED}\n" + "".join(f"{k} = {v.hex().upper()}\n" for k, v in FIELDS.items())
RESPONSE = f"# toy\n\ncount = 0\n{RECORD}\ncount = 1\n{RECORD}\n"


def test_the_sound_toy_passes(kpqc):
    ran = kpqc("test toy --impl clean,lowstack --checks functional,kat")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "8 passed, 0 failed")


def test_outcomes_are_shown_as_a_matrix_and_stored(kpqc, tmp_path):
    ran = kpqc("test toy toy-refuses --impl lowstack -p host --checks functional,kat --results r")
    lines = [line.split() for line in ran.out.splitlines()]
    assert ["scheme", "implementation", "platform", "functional", "kat"] in lines
    assert ["toy-refuses", "lowstack", "host", "failed", "failed"] in lines
    kpqc("test toy --impl lowstack -p host --checks kat --results r")
    (tmp_path / "r/cut.checks.json").write_text('{"format": 1, "checks": [{"scheme": "toy"}]}')
    rows, problems = checks.load([tmp_path / "r"])
    assert sorted(row.status for row in rows) == ["failed"] * 2 + ["passed"] * 3
    newest = max(rows, key=lambda row: row.measured_at)
    assert (newest.scheme, newest.check) == ("toy", "kat")
    assert len(problems) == 1 and "cut.checks.json is left out" in problems[0]
    assert store.load(tmp_path / "r") == ([], [])


@pytest.mark.parametrize(
    ("scheme", "platform", "words"),
    [
        ("toy-overruns", HOST, "at byte 32 of the ciphertext buffer"),
        ("toy-overruns", SIMULATOR, "at byte 32 of the ciphertext buffer"),
        ("toy-careless", HOST, "randombytes failed"),
        ("toy-refuses", HOST, "returned 7"),
        ("toy-aligned", SIMULATOR, "unaligned LDRD"),
    ],
)
def test_functional_catches(kpqc, scheme, platform, words):
    ran = kpqc(f"test {scheme} --impl lowstack -p {platform} --checks functional")
    assert ran.status == 1
    assert words in ran.out


def test_what_does_not_fit_is_neither_passed_nor_failed(kpqc):
    ran = kpqc(f"test toy-stack-150k --impl lowstack -p {SIMULATOR} --checks kat")
    assert (ran.status, ran.out.splitlines()[-1]) == (1, "0 passed, 0 failed, 1 skipped")
    assert "nothing was checked" in ran.err


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"digests": {"1": "00" * 32}}, "not the known answer"),
        ({"cases": [{"why": "w", "op": "decaps", "expect": None}]}, "decaps accepted it"),
        ({"cases": [{"why": "w", "op": "decaps", "expect": {"ss": "00"}}]}, "ss is not the known"),
    ],
)
def test_kat_catches_wrong_vectors(kpqc, tmp_path, monkeypatch, change, words):
    monkeypatch.setattr(paths, "SCHEMES", toy.install(tmp_path))
    path = tmp_path / "toy/vectors/toy.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    ran = kpqc("test toy --impl clean -p host --checks kat")
    assert ran.status == 1
    assert words in ran.out


@pytest.fixture
def against(kpqc, tmp_path):
    def check(content):
        (tmp_path / "a b.rsp").write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return kpqc("test toy --impl clean -p host --kat", "a b.rsp")

    return check


@pytest.mark.parametrize(
    "content",
    [
        RESPONSE,
        RESPONSE.replace("\n", "\r\n"),
        RESPONSE.replace("\n", "\r"),
        RESPONSE.lower(),
        RESPONSE.upper(),
        RESPONSE.replace("\n", " \t\n\n\n"),
        RESPONSE.replace("\n\n", "\n").replace(" = ", "=").strip(),
        RESPONSE.encode("utf-8-sig"),
        RESPONSE.encode("utf-16"),
        ("# 한글\n" + RESPONSE).encode("cp949"),
    ],
    ids=range(10),
)
def test_a_response_file_reads_the_same_however_it_was_saved(against, content):
    ran = against(content)
    assert ran.status == 0
    assert "2 of 2 records" in ran.out


def test_a_wrong_response_file_names_the_first_record_and_field(against):
    wrong = RECORD.replace("ct = 8626ED", "ct = 8626EE").replace("ss = ", "ss = 00")
    ran = against(f"count = 0\n{RECORD}count = 1\n{wrong}count = 2\n{wrong}")
    assert ran.status == 1
    assert "record 1 (line 7): ct differs at byte 2: EE in the file, ED computed" in ran.out


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "has no records"),
        (RESPONSE.replace("pk = ", "pk = Z"), "line 5: pk is not"),
        (RESPONSE[: RESPONSE.rindex("ss =")], "record 1 has no ss"),
        (RESPONSE.replace("count = 1\n", ""), "record 0 has a second seed"),
        (RESPONSE.replace(SEED, "00"), "a seed of 1 bytes"),
        (bytes(range(1, 256)), "line 1"),
        (RESPONSE + "ctx = 00", "has ctx, which would go unchecked"),
    ],
    ids=range(7),
)
def test_a_malformed_response_file_is_a_wrong_call(against, content, words):
    ran = against(content)
    assert (ran.status, ran.out) == (2, "")
    assert words in ran.err


def test_a_huge_response_file_is_refused_unread(kpqc, tmp_path):
    with (tmp_path / "huge.rsp").open("wb") as file:
        file.truncate(1 << 34)
    ran = kpqc("test toy --kat huge.rsp")
    assert ran.status == 2
    assert "limit of 256 MiB" in ran.err
