"""Examines a real board, and keeps what its owner can send us."""

import json
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import mupq
from mupq import paths
from mupq.catalog.schemes import load_schemes
from mupq.doctor.loops import time_loops, with_loops
from mupq.doctor.machine import Diagnosis
from mupq.errors import RunError, UsageError
from mupq.files import write_atomically
from mupq.platforms.base import Platform
from mupq.platforms.real.real_board import DEVICE_ID_MASK, RealBoard
from mupq.protocol import commands
from mupq.protocol.device import Device
from mupq.results import store
from mupq.run.sampler import sample_all
from mupq.run.session import Session

TRIAL_SCHEME = "ntruplus768"
TRIAL_IMPLEMENTATIONS = ("clean", "m4speed")  # compiled C, and assembly
CLOCK_SECONDS = 1.0
CLOCK_TOLERANCE = 0.03  # the Nucleos run from an RC oscillator


def examine_clock(device: Device) -> Diagnosis:
    """The counter is read at some moment of each greeting, so its rate is known within bounds."""

    def reading() -> tuple[float, int, float]:
        return time.monotonic(), device.greet().counter_value, time.monotonic()

    first_asked, first, first_answered = reading()
    time.sleep(CLOCK_SECONDS)
    last_asked, last, last_answered = reading()
    least = (last - first) / (last_answered - first_asked)
    most = (last - first) / (last_asked - first_answered)
    nominal = device.greeting.counter_hz
    is_right = least <= nominal * (1 + CLOCK_TOLERANCE) and most >= nominal * (1 - CLOCK_TOLERANCE)
    text = f"set to {nominal / 1e6:g} MHz; {least / 1e6:.1f} to {most / 1e6:.1f} MHz by the host"
    remedy = "\nWhat to do: check that the board has the crystal that its board.toml expects"
    return (
        Diagnosis("ok", "clock", text) if is_right else Diagnosis("PROBLEM", "clock", text + remedy)
    )


def _vital_signs(device: Device) -> Iterator[Diagnosis]:
    """A device has already refused any other chip than the board's."""
    chip = device.greeting.chip_id
    identity = f"device id {chip & DEVICE_ID_MASK:#x}, revision {chip >> 16:#x}"
    if device.counter == "model":
        identity += "; this is the simulator, not silicon"
    yield Diagnosis("ok", "identity", identity)

    data = bytes(range(256)) * 4
    device.write(0, data)
    whole = device.read(commands.Span(0, len(data))) == data
    outcome = "came back" if whole else "came back changed: the board's RAM is at fault"
    yield Diagnosis("ok" if whole else "PROBLEM", "round trip", f"{len(data)} bytes {outcome}")
    yield Diagnosis("ok", "random generator", f"it gave {device.random_seed()[:8].hex()}...")


def _operation_cycles(session: Session) -> dict[str, int]:
    sampler = sample_all(session, session.image, 1, timed=True)
    return {operation.name: samples.cycles[0] for operation, samples in sampler.samples.items()}


class BoardExamination:
    def __init__(self, board: RealBoard) -> None:
        self._board = board
        self._scheme = next(scheme for scheme in load_schemes() if scheme.name == TRIAL_SCHEME)
        self._source = "measured"
        self._facts: dict[str, object] = {}
        # By clock and name: the cycles on the board, and in the model.
        self._cycles: dict[str, dict[str, tuple[float, float]]] = {}

    def _session(self, platform: Platform, name: str = TRIAL_IMPLEMENTATIONS[0]) -> Session:
        return Session(self._scheme, self._scheme.implementation(name), platform)

    def _first_look(self) -> Iterator[Diagnosis]:
        board = self._board
        with self._session(board).start() as device:
            if device.counter == "model":
                self._source = "simulated"
            self._facts = {
                "chip_id": f"{device.greeting.chip_id:#010x}",
                "counter": device.counter,
                "link": board.link,
                "flasher": board.flasher.title,
                "adapter": board.flasher.adapter,
                "compiler": device.image.target.toolchain.version,
                "flags": " ".join(device.image.target.toolchain.flags),
                "hal": "libopencm3" if board.targets()[0].opencm3 else None,
                "placement": board.placements[0].name,
            }
            text = f"flashed by {board.flasher.title}; it answers through the {board.link}"
            yield Diagnosis("ok", board.name, text)
            yield from _vital_signs(device)
            if not board.simulator():
                yield examine_clock(device)

    def _loops(self, board: RealBoard, simulator: Platform) -> Iterator[Diagnosis]:
        session = self._session(board)
        image = with_loops(session.image)
        with session.start(image) as device:
            yield examine_clock(device)
            on_board = time_loops(device)
        with session.on(simulator).start(image) as device:
            modelled = time_loops(device)
        self._cycles[board.setup.clock] = {n: (on_board[n], modelled[n]) for n in modelled}
        alike = sum(on_board[name] == modelled[name] for name in modelled)
        text = f"{alike} of {len(modelled)} {self._source} as modelled"
        yield Diagnosis("ok", f"loops at {device.greeting.counter_hz / 1e6:g} MHz", text)

    def _operations(self, name: str, simulator: Platform) -> Iterator[Diagnosis]:
        on_board = _operation_cycles(self._session(self._board, name))
        modelled = _operation_cycles(self._session(simulator, name))
        for operation, cycles in on_board.items():
            expected = modelled[operation]
            key = f"{TRIAL_SCHEME} {name} {operation}"
            self._cycles[self._board.setup.clock][key] = cycles, expected
            error = 100 * (expected - cycles) / cycles
            text = f"{cycles:,} cycles {self._source}, {expected:,} modelled: {error:+.1f} %"
            yield Diagnosis("ok", f"{name} {operation}", text)

    def _steps(self) -> Iterator[Diagnosis]:
        try:
            yield from self._first_look()
            for board in map(self._board.at_clock, self._board.board.keys.clocks):
                if simulator := board.simulator():
                    yield from self._loops(board, simulator)
            if simulator := self._board.simulator():
                self._facts["model"] = simulator.model()
                for name in TRIAL_IMPLEMENTATIONS:
                    yield from self._operations(name, simulator)
        except UsageError:
            raise
        except RunError as error:
            yield Diagnosis("PROBLEM", self._board.name, str(error))

    def _report(self, examined_at: str, problems: list[str]) -> str:
        """It has no path and no serial number."""
        clocks = self._board.board.keys.clocks
        report = {
            "board": self._board.name,
            "examined_at": examined_at,
            "tool_version": mupq.__version__,
            "system": sys.platform,
            **self._facts,
            "problems": [paths.without_locations(problem, paths.HAL) for problem in problems],
            "cycles": [
                {
                    "hz": clocks[clock].hz,
                    "wait_states": clocks[clock].wait_states,
                    "name": name,
                    self._source: on_board,
                    "modelled": modelled,
                }
                for clock, pairs in self._cycles.items()
                for name, (on_board, modelled) in pairs.items()
            ],
        }
        return json.dumps(report, indent=1) + "\n"

    def run(self) -> Iterator[Diagnosis]:
        """A board that has answered gets a file in the current folder."""
        problems = []
        for diagnosis in self._steps():
            if diagnosis.verdict == "PROBLEM":
                problems.append(f"{diagnosis.topic}: {diagnosis.text.splitlines()[0]}")
            yield diagnosis
        if not self._facts:
            return
        now = store.now()
        path = Path(f"doctor-{self._board.name}-{''.join(filter(str.isdigit, now))[:14]}.json")
        try:
            write_atomically(path, self._report(now, problems))
        except OSError as error:
            yield Diagnosis("PROBLEM", "report", f"cannot write {path} here: {error.strerror}")
        else:
            plea = "; please send it to us" if self._source == "measured" else ""
            yield Diagnosis("ok", "report", f"{path}{plea}")
