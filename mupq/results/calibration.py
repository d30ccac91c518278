"""How far modelled cycles were from those of silicon; see docs/timing-model.md."""

import csv
import functools
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mupq.results.rows import Row

FIGURES_FILE = Path(__file__).with_name("calibration.csv")
FITTED, HELD_OUT, FURTHER = "fitted", "held out", "further"  # on the STM32L4R5
DISCOVERY, WAIT_STATES = "discovery", "wait states"
DISCOVERY_SIMULATOR = "stm32f4discovery-sim"
PQM4_SETUP = "nucleo-l4r5zi-sim", "sram1+2+3"  # with the stack and the buffers in SRAM3


class PublishedCount(NamedTuple):
    """A cycle count that was published from a real board, beside the model's."""

    group: str
    source: str  # a repository on GitHub
    commit: str
    scheme: str
    implementation: str
    operation: str
    wait_states: int
    published: int
    modelled: int

    @property
    def error(self) -> float:
        return self.modelled / self.published - 1


class ModelError(NamedTuple):
    """Absolute errors, as shares of the published counts."""

    mean: float
    worst: float

    @classmethod
    def of(cls, chosen: Iterable[PublishedCount]) -> "ModelError":
        errors = [abs(figure.error) for figure in chosen]
        return cls(sum(errors) / len(errors), max(errors))

    def __str__(self) -> str:
        return f"{100 * self.mean:.1f} % mean and {100 * self.worst:.1f} % worst error"


@functools.cache
def figures() -> list[PublishedCount]:
    _, *lines = csv.reader(FIGURES_FILE.read_text(encoding="utf-8").splitlines())
    return [PublishedCount._make([*line[:-3], *map(int, line[-3:])]) for line in lines]


def error_of(*groups: str) -> ModelError:
    return ModelError.of(figure for figure in figures() if figure.group in groups)


def is_like(row: Row, group: str) -> bool:
    """Whether the row is from the group's board, with its memory used as the group's was."""
    if group in (FITTED, HELD_OUT, FURTHER):
        where = row.platform, row.provenance.placement
        return where == PQM4_SETUP and not row.setup.wait_states
    return row.platform == DISCOVERY_SIMULATOR and (
        group == DISCOVERY or bool(row.setup.wait_states)
    )


def _groups(row: Row) -> list[str]:
    """The fitted group would flatter the model, and so would the further one, which is mostly
    other sets of the fitted schemes."""
    groups = () if row.is_lower_bound else (HELD_OUT, DISCOVERY, WAIT_STATES)
    return [group for group in groups if is_like(row, group)]


def model_error(row: Row) -> str:
    phrases = {
        HELD_OUT: f"{error_of(HELD_OUT)} against pqm4's silicon figures for this board",
        DISCOVERY: f"{error_of(DISCOVERY)} against pqm4's silicon figures for this board",
        WAIT_STATES: f"which have no wait states; {error_of(WAIT_STATES)} against AES with them",
    }
    return ", ".join(map(phrases.__getitem__, _groups(row))) or "no error is known for this set-up"


def worst_error(row: Row) -> float:
    """The worst of all groups, where none is for its set-up."""
    groups = _groups(row)
    return (error_of(*groups) if groups else ModelError.of(figures())).worst
