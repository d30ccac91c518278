"""The real driver and real pyserial against all that goes wrong on a rig."""

import errno
import os
import random
import shutil
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from mupq.build import graph
from mupq.build.simulator import simulator
from mupq.platforms.real import probes
from mupq.protocol import device, frames
from mupq.protocol.commands import Type
from tests.stand_ins import Rig
from tests.support import SIMULATOR

BOARD = "stm32f4discovery"
QUICK = "--impl lowstack -i 2 --nohashing --format json"


@pytest.fixture(autouse=True)
def no_real_hardware(tmp_path, monkeypatch):
    """Whatever is plugged into this machine is out of the driver's sight."""
    monkeypatch.setattr(probes, "USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(list_ports, "comports", list)


@pytest.fixture
def rig(tmp_path, monkeypatch):
    core = simulator()
    graph.build([core])
    memory = ["--flash=8000000:100000", "--ram=20000000:20000", "--ram=10000000:10000"]
    (tmp_path / "rig").mkdir()
    made = Rig(tmp_path / "rig", [core.output, "--chip=stm32f407", "--baud=115200", *memory])
    monkeypatch.setenv("PATH", f"{made.folder}{os.pathsep}{os.environ['PATH']}")
    yield made
    made.close()


@pytest.fixture
def bench(toys, rig, kpqc):
    return lambda more="", scheme="toy": kpqc(
        f"bench {scheme} -p {BOARD} -u {rig.port} {QUICK} {more}"
    )


def assert_trouble(ran, *words):
    assert (ran.status, ran.err.count("What to do:")) == (1, 1), ran.err
    for expected in words:
        assert expected in ran.err


def when_sent(kind, nth, action):
    """A filter that acts when the nth command of a kind goes to the board."""
    decoder, seen = frames.Decoder(), set()

    def watch(data):
        for frame in filter(None, decoder.feed(data)):
            if frame.type == kind and frame.sequence not in seen:
                seen.add(frame.sequence)
                if len(seen) == nth:
                    action()
        return data

    return watch


def figures(ran):
    return [(row["operation"], row["mean"], row["stack_bytes"]) for row in ran.rows]


@pytest.mark.parametrize("flasher", ["st-flash", "openocd"])
def test_a_board_gives_what_the_simulator_gives(bench, rig, kpqc, flasher):
    ran = bench(f"--flasher {flasher} --probe 0671ff")
    assert ran.status == 0, ran.err
    assert figures(ran) == figures(kpqc(f"bench toy -p {SIMULATOR} {QUICK}"))
    (call,) = rig.calls
    assert call.startswith(flasher)
    assert "serial 0671FF" in call


def test_a_port_alone_means_board_and_host_in_one_table(toys, rig, kpqc):
    ran = kpqc(f"bench toy -u {rig.port} {QUICK}")
    assert {row["platform"] for row in ran.rows} == {"host", BOARD}


def test_only_silicon_is_called_dwt(bench, monkeypatch):
    assert {row["counter"] for row in bench().rows} == {"model"}
    monkeypatch.setattr(device, "SIMULATED_REVISION", 0xFFFF)  # the chip now passes for a real one
    assert {row["counter"] for row in bench().rows} == {"dwt"}


def test_checks_take_turns_on_the_one_board(toys, rig, kpqc):
    ran = kpqc(f"test toy --impl clean,lowstack --checks functional,kat -p {BOARD} -u {rig.port}")
    assert ran.out.endswith("4 passed, 0 failed\n"), ran.err


def usb_port(name, vendor=0x0403, product=0x6001):
    return SimpleNamespace(device=name, vid=vendor, pid=product, serial_number="1")


def test_the_only_adapter_is_found_and_two_are_refused(toys, rig, kpqc, monkeypatch):
    ports = [usb_port("/dev/of-the-probe", 0x0483, 0x374B), usb_port("/dev/built-in", None)]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    assert_trouble(kpqc(f"bench toy -p {BOARD} {QUICK}"), "no serial port was found", "PA2")
    ports.append(usb_port(rig.port))
    assert kpqc(f"bench toy -p {BOARD} {QUICK}").status == 0
    ports.append(usb_port("/dev/another"))
    ran = kpqc(f"bench toy -p {BOARD} {QUICK}")
    assert ran.status == 2
    assert "/dev/another" in ran.err


def test_two_probes_and_no_serial_is_refused(bench, rig):
    rig.arrange(probes=["AA", "BB"])
    ran = bench()
    assert (ran.status, rig.calls) == (2, [])
    assert "--probe: AA, BB" in ran.err


def test_probes_are_found_without_st_info(tmp_path):
    for name, product, number in (
        ("1-1", "3748", "Pÿp\x06Iu\n"),
        ("1-2", "374b", "066DFF"),
        ("1-3", "5740", "x"),
    ):
        (tmp_path / "usb" / name).mkdir(parents=True)
        for file, text in (
            ("idVendor", "0483"),
            ("idProduct", product),
            ("serial", number.ljust(12, "\x07") if name == "1-1" else number),
        ):
            (tmp_path / "usb" / name / file).write_text(text + "\n", encoding="utf-8")
    assert probes.find_probes() == ["066DFF", "50FF700649750A0707070707"]


@pytest.mark.parametrize(
    ("flasher", "board", "words"),
    [
        ("st-flash", BOARD, "Couldn't find any ST-Link"),
        ("openocd", BOARD, "open failed"),
        ("openocd", "nucleo-l476rg", "open failed"),
        ("openocd", "nucleo-l4r5zi", "open failed"),
    ],
)
def test_the_real_flashers_accept_our_arguments_and_find_no_probe(
    toys, rig, kpqc, flasher, board, words
):
    (rig.folder / flasher).unlink()
    assert shutil.which(flasher), "scripts/setup.sh dev installs it"
    # No probe has this serial number, so a board on this machine is safe.
    ran = kpqc(f"bench toy -p {board} -u {rig.port} --flasher {flasher} --probe {'0' * 24} {QUICK}")
    assert_trouble(ran, "no ST-LINK probe was found", words)


@pytest.mark.parametrize(
    ("flasher", "flag"), [("st-flash", "--connect-under-reset"), ("openocd", "connect_assert_srst")]
)
def test_a_flash_that_fails_once_is_tried_under_reset(bench, rig, flasher, flag):
    rig.arrange(failures=["Can not connect to target"])
    assert bench(f"--flasher {flasher}").status == 0
    assert [flag in call for call in rig.calls] == [False, True]


@pytest.mark.parametrize(
    ("said", "problem", "attempts"),
    [
        ("Verification of flash failed at offset: 0", "flashing failed", 2),
        ("unknown chip id! 0", "cannot reach the chip", 2),
        ("Could not open USB device 0x0483:0x374b, access error.", "udev rules", 1),
        ("Stlink usb device found, but unable to claim", "the probe is busy", 1),
    ],
)
def test_a_flash_that_fails_for_good(bench, rig, said, problem, attempts):
    rig.arrange(failures=[said] * 9)
    assert_trouble(bench(), said, problem)
    assert len(rig.calls) == attempts


def test_a_missing_port(bench, rig):
    assert_trouble(bench("-u /dev/no-such-port"), "No such file", "check --uart")
    assert rig.calls == []


def test_a_busy_port_leaves_the_other_runs_board_alone(bench, rig):
    with serial.Serial(rig.port, exclusive=True):
        assert_trouble(bench(), "is in use", "stop the other run")
    assert rig.calls == []


def test_a_forbidden_port(bench, rig, monkeypatch):
    """File modes do not stop root, so the refusal is made here."""
    real_open = os.open

    def refusing(path, *rest, **named):
        if path == rig.port:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return real_open(path, *rest, **named)

    monkeypatch.setattr(os, "open", refusing)
    assert_trouble(bench(), "Permission denied", "dialout")


def test_a_url_is_for_one_run_alone(bench, spawn):
    other = spawn(f"bench toy -p {BOARD} -u loop://?logging=error {QUICK}")
    assert "building" in other.stderr.readline()
    assert_trouble(bench("-u loop://?logging=error"), "is in use")


def test_a_silent_board(bench, rig):
    rig.from_board = lambda data: b""
    assert_trouble(bench(), "there is no answer", "PA2", "PA3", "ground", "adapter")


def test_a_board_that_talks_another_language(bench, rig):
    rig.from_board = lambda data: b"==========\nkeypair cycles:\n"
    assert_trouble(bench(), "garbled")


def test_yesterdays_firmware(bench, rig):
    assert bench(scheme="toy-heap-5k").status == 0
    rig.arrange(writes=False)
    assert_trouble(bench(), "other firmware answers", "--probe")


def test_a_second_reset_after_flashing_is_survived(bench, rig):
    rig.to_board = when_sent(Type.CALL, 1, rig.reset)
    ran = bench()
    assert ran.status == 0
    assert "reset again after flashing" in ran.err


def test_a_reset_in_mid_run(bench, rig):
    rig.to_board = when_sent(Type.DIGEST, 2, rig.reset)
    assert_trouble(bench(), "reset in the middle of the run", "--resume")


def test_unplugging_in_mid_run_keeps_what_was_finished(bench, rig, kpqc):
    rig.to_board = lambda data: data if len(rig.calls) < 2 else rig.unplug() or b""
    assert_trouble(bench("--impl clean"), "was lost", "--resume")
    assert len(kpqc("report --format json").rows) == 3


def test_a_hard_fault_names_the_function(bench):
    ran = bench(scheme="toy-traps")
    assert ran.status == 1
    assert "in misbehave" in ran.row(operation="encaps")["reason"]
    assert "hard fault (an undefined instruction)" in ran.row(operation="encaps")["reason"]
    assert ran.row(operation="decaps")["status"] == "ok"


def test_a_stack_overflow_does_not_fit(bench):
    ran = bench(scheme="toy-stack-150k")
    assert (ran.status, ran.row(operation="encaps")["status"]) == (0, "does-not-fit")
    assert 18_900 < ran.row(operation="encaps")["shortfall_bytes"] < 19_100


def test_a_counter_that_does_not_count(bench, rig):
    rig.simulator_command.append("--break=dwt")
    assert_trouble(bench(), "counter does not count")


def test_a_generator_that_never_gets_ready(toys, rig, kpqc):
    rig.simulator_command.append("--break=rng")
    ran = kpqc(f"test toy --impl clean --checks functional -p {BOARD} -u {rig.port}")
    assert_trouble(ran, "random generator never gets ready")


def test_a_noisy_line_changes_no_figure(bench, rig):
    clean = bench()
    generator = random.Random(3)
    rig.to_board = rig.from_board = lambda data: bytes(
        b ^ (generator.random() < 0.004) for b in data
    )
    assert figures(bench()) == figures(clean)


def test_doctor_examines_a_board(rig, kpqc):
    ran = kpqc(f"doctor -p {BOARD} -u {rig.port}")
    assert ran.status == 0, ran.out
    for words in ("0671FF", "device id 0x413", "24 MHz", "1024 bytes came back", "not silicon"):
        assert words in ran.out
    assert ran.out.count("modelled: +0.0 %") == 6


def test_doctor_gives_the_wiring_of_a_silent_board(rig, kpqc):
    rig.from_board = lambda data: b""
    ran = kpqc(f"doctor -u {rig.port}")
    assert ran.status == 1
    assert "its RX to PA2, its TX to PA3, and its ground to GND" in ran.out
