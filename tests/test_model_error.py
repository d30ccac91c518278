"""The model's error is that of the published counts, wherever it is quoted."""

from dataclasses import replace
from pathlib import Path

import pytest

from mupq.results import calibration
from scripts import model_error
from tests.stored import ROW, SETUP, keep

ROOT = Path(__file__).parent.parent
WAITING = replace(ROW, setup=replace(SETUP, wait_states=5), mean_upper_bound=300_000)


def on_l4r5(row, placement="sram1+2+3"):
    provenance = replace(row.provenance, placement=placement)
    return replace(row, platform="nucleo-l4r5zi-sim", provenance=provenance)


def test_the_manual_and_the_readme_have_the_errors_of_the_data_file():
    manual = (ROOT / "docs/timing-model.md").read_text(encoding="utf-8")
    lines = model_error.table(calibration.figures())
    assert len(lines) == 5 and [line for line in lines if line not in manual] == []
    mean, worst = calibration.error_of(calibration.DISCOVERY)
    readme = " ".join((ROOT / "README.md").read_text(encoding="utf-8").split())
    assert f"{100 * mean:.1f} % off on average and {100 * worst:.1f} % at worst" in readme


@pytest.mark.parametrize(
    ("row", "groups"),
    [
        (ROW, ["discovery"]),
        (WAITING, ["discovery", "wait states"]),
        (on_l4r5(ROW), ["held out"]),
        (on_l4r5(ROW, "sram1"), []),
        (on_l4r5(WAITING), []),
        (replace(ROW, platform="nucleo-l476rg-sim"), []),
    ],
)
def test_a_row_quotes_only_what_was_measured_in_a_set_up_like_its_own(row, groups):
    said = calibration.model_error(row)
    assert said.count("worst error") == len(groups) and ("no error is known" in said) == (
        not groups
    )
    assert all(str(calibration.error_of(group)) in said for group in groups)


def test_the_script_recomputes_from_the_rows_of_the_right_commit_and_board(capsys):
    count = calibration.figures()[0]
    names = {name: getattr(count, name) for name in ("scheme", "implementation", "operation")}
    row = replace(ROW, **names, setup=replace(SETUP, tree=count.commit), raw_samples=[1])
    keep(row, on_l4r5(replace(row, setup=replace(SETUP, tree="another"))))
    assert model_error.main(["results"]) == 1
    keep(on_l4r5(replace(row, raw_samples=[round(1.2 * count.published)])))
    assert model_error.main(["results"]) == 0
    assert "| `fitted` | 1 | 20.0 % | 20.0 % |" in capsys.readouterr().out
