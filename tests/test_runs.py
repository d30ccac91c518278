"""Nothing that was finished is lost: Ctrl-C, a kill, --resume and --shard."""

import signal
from pathlib import Path

import pytest

from tests.support import SIMULATOR

pytestmark = pytest.mark.usefixtures("toys")

# clean ends at once; lowstack would loop for ten minutes.
STUCK = f"bench toy-loops --impl clean,lowstack -p {SIMULATOR} -i 2 --nohashing --timeout 600"


def names(ran):
    return sorted(
        (r["scheme"], r["implementation"], r["platform"], r["operation"]) for r in ran.rows
    )


def await_first_result(process):
    assert any("clean on" in line and "done" in line for line in iter(process.stderr.readline, ""))


def test_ctrl_c_keeps_and_shows_what_was_finished(spawn, kpqc):
    process = spawn(STUCK)
    await_first_result(process)
    process.send_signal(signal.SIGINT)
    out, err = process.communicate(timeout=60)
    assert process.returncode == 130
    assert "clean decaps" in out
    assert "Traceback" not in err
    assert [row["implementation"] for row in kpqc("report --format json").rows] == ["clean"] * 3


def test_after_a_kill_resume_does_only_what_is_missing(spawn, kpqc):
    process = spawn(STUCK)
    await_first_result(process)
    process.kill()
    kept = kpqc("report --format json").rows
    Path("results/.0123.partial").write_text('{"format": 1, "resu')

    ran = kpqc(
        f"bench toy-loops toy --impl clean -p {SIMULATOR} -i 2 --nohashing --resume --format json"
    )
    assert ran.status == 0
    assert [row for row in ran.rows if row["scheme"] == "toy-loops"] == kept
    assert len(ran.rows) == 6
    assert len(list(Path("results").glob("*.json"))) == 2


@pytest.mark.parametrize(
    ("scheme", "change", "kept"),
    [("toy", "", 1), ("toy", "-i 3", 0), ("toy", "-o size", 0), ("toy-refuses", "", 0)],
)
def test_resume_repeats_what_failed_or_was_asked_differently(kpqc, scheme, change, kept):
    line = f"bench {scheme} --impl lowstack -p host -i 2"
    kpqc(line)
    assert f"{kept} of 1 are already in" in kpqc(f"{line} --resume {change}").err


def test_shards_make_up_the_whole_run_even_in_one_folder_at_once(spawn, kpqc):
    line = "bench toy toy-heap-5k --impl clean,lowstack -i 1 --nohashing --nosize"
    shards = [
        spawn(f"{line} --shard {i}/3 --results {folder}") for i, folder in enumerate("aab", 1)
    ]
    assert [shard.wait(timeout=300) for shard in shards] == [0, 0, 0]
    assert len(list(Path().glob("[ab]/*.json"))) == 8  # nothing was done twice
    merged = kpqc("report --results a --results b --format json")
    assert names(merged) == names(kpqc(f"{line} --format json"))
