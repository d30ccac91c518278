"""Names, wrong calls and broken machines: one clear message, and the right exit status."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from mupq import paths
from mupq.build import toolchain
from mupq.catalog.selection import select
from mupq.cli.commands import COMMANDS
from mupq.platforms import host
from tests import toy
from tests.support import SCHEMES


def chosen(*words, exclude=False):
    schemes = select(list(SCHEMES.values()), words, everything=False, exclude=exclude)
    return [scheme.name for scheme in schemes]


@pytest.mark.parametrize(
    ("word", "names"),
    [
        ("NTRU+KEM768", ["ntruplus768"]),
        ("ntru+kem768", ["ntruplus768"]),
        ("SMAUG-T1", ["smaugt1"]),
        ("Haetae-2", ["haetae2"]),
        ("HAETAE", ["haetae2", "haetae3", "haetae5"]),
        ("aimer3-*s", ["aimer3-128s", "aimer3-192s", "aimer3-256s"]),
    ],
)
def test_spellings(word, names):
    assert chosen(word) == names


def test_the_default_run_has_the_lowest_level_of_each_family():
    standards = {"ml-dsa-44", "ml-kem-512"}
    assert set(chosen()) == {"aimer3-128f", "haetae2", "ntruplus768", "smaugt1", *standards}


def test_exclude_inverts_the_words():
    left_out = {*chosen("aimer", "haetae"), "ntruplus864", "ntruplus-pke864"}
    rest = chosen("aimer", "haetae", "*864", exclude=True)
    assert rest == [name for name in SCHEMES if name not in left_out]
    assert "ntruplus768" in rest and "haetae3" not in rest


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("bnech", "'bench'"),
        ("bench ntruplus786", "'ntruplus768'"),
        ("bench -p stm32f4discovry-sim", "'stm32f4discovery-sim'"),
        ("bench --iteratons 5", "'--iterations'"),
        ("bench --impl m4sped", "'m4speed'"),
        ("bench --clock fats", "'fast'"),
        ("bench --placement cmm", "'ccm'"),
        ("bench --cc no-such-cc", "no such program"),
        ("bench --board-cc no-such-cc", "no such program"),
        ("bench --board-cc gcc", "cannot compile for a Cortex-M4"),
        ("bench --board-cc clang --lto", "--lto does not go with Clang"),
        ("bench --float-abi sofft", "'soft'"),
        ("bench -p mps2-an385 --float-abi hard", "the Cortex-M3 has no FPU"),
        ("bench -p host --float-abi soft", "--float-abi does not apply"),
        ("bench -p host --board-cc clang", "--board-cc does not apply"),
        ("bench -i 0", "not a number from 1"),
        ("bench --timeout nan", "not a positive number"),
        ("bench --message-bytes 99999999", "from 0 to 1048576"),
        ("bench --shard 3/2", "is not I/N"),
        ("bench ntruplus768 --impl m4speed -p host", "nothing to do"),
        ("bench -p host -u /dev/ttyUSB0", "need a real board"),
        ("bench -p stm32f4discovery,nucleo-l476rg", "one real board"),
        ("bench -p stm32f4discovery --probe 1;exit", "not hexadecimal"),
        ("bench --results /dev/null/x", "cannot keep results"),
        ("test --checks kta", "'kat'"),
        ("test ntruplus --kat x.rsp", "exactly one"),
        ("test ntruplus768 --kat x.rsp", "cannot read x.rsp"),
        ("bench --cc gcc -p stm32f4discovery-sim", "--cc does not apply"),
        ("bench -p host --clock fast", "--clock does not apply"),
        ("bench -p host --keys flash", "--keys does not apply"),
        ("bench smaugt1 --message-bytes 9", "no chosen scheme signs"),
        ("bench smaugt1 --keys streamed", "--keys streamed does not apply"),
        ("bench --results a --results b", "given twice"),
        ("fuzz smaugt1 -i 5 --seconds 5", "not allowed with"),
        ("fit --mhz 1e308", "not a positive number"),
        ("report", "has no results"),
        ("report --format markdown", "'md'"),
    ],
)
def test_a_wrong_call(kpqc, line, words):
    ran = kpqc(line)
    assert (ran.status, ran.out, len(ran.err.splitlines())) == (2, "", 1)
    assert words in ran.err


def test_an_implementation_that_a_named_scheme_lacks_is_a_wrong_call(kpqc, toys):
    ran = kpqc("bench toy --impl m4speed")
    assert ran.status == 2
    assert "toy has no m4speed" in ran.err


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_an_example(kpqc, capsys, command):
    with pytest.raises(SystemExit, match="0"):
        kpqc(f"{command} --help")
    assert f"  kpqc-bench {command}" in capsys.readouterr().out


def test_list_shows_every_set_with_its_status(kpqc):
    lines = {line.split(" ")[0]: line for line in kpqc("list").out.splitlines()}
    assert set(SCHEMES) | {"host", "stm32f4discovery-sim"} <= set(lines)
    flagged = {name for name in SCHEMES if "benchmark only" in lines[name]}
    warned = r"aimer\d+[fs]|mqsign-lr.*|paloma.*|ntruplus576|ntruplus-pke.*"
    assert flagged == {name for name in SCHEMES if re.fullmatch(warned, name)}
    assert (len(SCHEMES), len(flagged)) == (45, 17)


def test_a_missing_compiler_is_named_with_its_package(kpqc, monkeypatch, tmp_path):
    (tmp_path / "gcc").symlink_to(shutil.which("gcc"))
    monkeypatch.setenv("PATH", str(tmp_path))
    toolchain._version.cache_clear()
    ran = kpqc("bench ntruplus768")
    assert (ran.status, len(ran.err.splitlines())) == (1, 1)
    assert "arm-none-eabi-gcc is not installed" in ran.err
    assert "gcc-arm-none-eabi" in ran.err


def test_a_cpu_without_avx2_leaves_it_out_with_a_note(kpqc, toys, monkeypatch):
    monkeypatch.setattr(host, "cpu_features", lambda: ["sse2", "aes"])
    ran = kpqc("bench toy -p host -i 2 --format json")
    assert (ran.status, {row["implementation"] for row in ran.rows}) == (0, {"clean"})
    assert "avx2 is left out on host: this CPU lacks AVX2" in ran.err


def test_another_compiler_or_optimisation_is_shown_apart(kpqc, toys, tmp_path):
    (tmp_path / "mycc").write_text('#!/bin/sh\n[ "$1" = --version ] && echo My CC || exec gcc "$@"')
    (tmp_path / "mycc").chmod(0o755)
    for choice in ("", "-o O2", "--cc ./mycc"):
        assert kpqc(f"bench toy -p host --impl clean -i 1 --nohashing {choice}").status == 0
    setups = [row["setup"] for row in kpqc("report --format json").rows]
    assert len(setups) == 9
    assert {(s["compiler"] == "My CC", s["flags"][:3]) for s in setups} == {
        (False, "-O3"),
        (False, "-O2"),
        (True, "-O3"),
    }


def test_a_compile_error_fails_its_own_rows_alone(kpqc, toys):
    ran = kpqc("bench toy-broken -p host --impl clean,lowstack -i 2 --format json")
    assert ran.status == 1
    assert "planted compile error" in ran.err
    statuses = {(row["implementation"], row["status"]) for row in ran.rows}
    assert statuses == {("clean", "ok"), ("lowstack", "failed")}


def test_no_older_binary_runs_after_a_header_breaks(kpqc, monkeypatch, tmp_path):
    folder = toy.install(tmp_path / "한글 $schemes: here")
    monkeypatch.setattr(paths, "SCHEMES", folder)
    line = "bench toy -p host --impl clean -i 1 --format json"
    assert kpqc(line).status == 0
    (folder / "toy/planted.h").write_text("#error broken header\n")
    ran = kpqc(line)
    assert (ran.status, {row["status"] for row in ran.rows}) == (1, {"failed"})
    assert "broken header" in ran.err


def test_a_faulty_manifest_is_named(kpqc, monkeypatch, tmp_path):
    monkeypatch.setattr(paths, "SCHEMES", toy.install(tmp_path))
    (tmp_path / "toy/scheme.toml").write_text(toy.FAMILY + "[sets.toy]\nlevel = 1\n")
    ran = kpqc("list")
    assert ran.status == 2
    assert "scheme.toml: sets.toy.sizes: it is missing" in ran.err


@pytest.mark.parametrize(("script", "command"), [("benchmarks.py", "bench"), ("test.py", "test")])
def test_the_front_doors_work_from_any_folder(script, command):
    ran = subprocess.run(
        [paths.ROOT / script, "--help"], capture_output=True, text=True, check=True
    )
    assert ran.stdout.startswith(f"usage: kpqc-bench {command}")


def test_a_closed_standard_output_is_one_line():
    command = ["sh", "-c", 'exec "$0" -m mupq list >&-', sys.executable]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ran.returncode, ran.stderr) == (1, "kpqc-bench: standard output is closed\n")


def test_ctrl_c_while_the_modules_load_is_one_line():
    program = """if True:
        import sys
        from mupq import cli
        class Interrupting:
            def find_spec(self, *_):
                raise KeyboardInterrupt
        sys.meta_path.insert(0, Interrupting())
        sys.exit(cli.main(["list"]))"""
    ran = subprocess.run([sys.executable, "-c", program], capture_output=True, check=False)
    assert (ran.returncode, ran.stderr) == (130, b"kpqc-bench: interrupted\n")


def test_setup_names_what_to_install_where_it_cannot(tmp_path):
    for tool in ("dirname", "uname", "gcc"):
        (tmp_path / tool).symlink_to(shutil.which(tool))
    ran = subprocess.run(
        [paths.ROOT / "scripts/setup.sh"],
        env=os.environ | {"PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert ran.returncode == 1
    assert (
        "please install what Debian calls gcc-arm-none-eabi libnewlib-arm-none-eabi" in ran.stderr
    )
