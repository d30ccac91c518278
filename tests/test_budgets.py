"""A check's budget counts its own calls, so that a slow build changes no verdict."""

import time
from dataclasses import replace

import pytest

from mupq.build import graph
from mupq.checks import effort
from mupq.checks.runner import CHECKS
from tests.support import HOST, session_of
from tests.toy import toy_named

pytestmark = pytest.mark.usefixtures("toys")
QEMU_BOARD, QEMU_DESKTOP = "mps2-an386", "aarch64-qemu"


@pytest.fixture
def slow_builds(monkeypatch):
    """By the clock each takes an hour, as if it had to wait for another run's."""
    build, now, hours = graph.build, time.monotonic, []
    monkeypatch.setattr(graph, "build", lambda targets: hours.append(build(targets)))
    monkeypatch.setattr(time, "monotonic", lambda: now() + 3600 * len(hours))
    return hours


@pytest.mark.parametrize(
    ("check", "platform"),
    [("functional", HOST), ("memory", QEMU_BOARD), ("memory", QEMU_DESKTOP)],
)
def test_a_build_in_the_middle_of_a_check_costs_it_nothing(slow_builds, check, platform):
    scheme = toy_named("toy")
    if check == "functional":  # which then builds the reference, to compare with
        scheme = replace(scheme, vectors_path=None)
    coverage = CHECKS[check](session_of(scheme, "lowstack", platform), effort.Effort(records=1))
    assert len(slow_builds) > 1 and not coverage.is_cut, coverage.text


@pytest.mark.parametrize(
    ("platform", "constant", "amount"),
    [
        (HOST, "HOST_SECONDS", 1e-6),
        (QEMU_DESKTOP, "HOST_SECONDS", 1e-6),
        (QEMU_BOARD, "BOARD_CYCLES", 1000),
        (QEMU_BOARD, "INSTRUCTIONS_A_BYTE_SENT", effort.BOARD_CYCLES),
    ],
)
def test_work_does_use_it_up(monkeypatch, platform, constant, amount):
    monkeypatch.setattr(effort, constant, amount)
    session = session_of(toy_named("toy"), "lowstack", platform)
    coverage = CHECKS["functional"](session, effort.Effort())
    assert (coverage.text, coverage.is_sliver) == ("1 of 4 properties", True)
