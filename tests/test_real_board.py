"""The real driver, flashers and pyserial against all that goes wrong with a virtual board."""

import errno
import gc
import json
import os
import random
import re
import select
import subprocess
import termios
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from serial.tools import list_ports

from mupq import paths
from mupq.catalog import boards
from mupq.doctor.board import examine_clock
from mupq.errors import BoardError
from mupq.platforms import find_platform
from mupq.platforms.real import probes
from mupq.platforms.real.real_board import Connection
from mupq.protocol import commands, device, frames, transport
from mupq.protocol.commands import Function, Span, Type
from mupq.protocol.frames import Frame
from mupq.results import standing, store
from mupq.results.rows import MODELLED
from scripts.virtual_board.board import VirtualBoard
from scripts.virtual_board.stlink import FIRST_SERIAL
from tests.support import SIMULATOR, case, session_of
from tests.toy import toy_named, toy_taking

BOARD = "stm32f4discovery"
QUICK = "--impl lowstack -i 2 --nohashing --format json"
LATENCY_SECONDS = 0.001
# The ways to a board; {port} is its serial port.
ST_FLASH, OPENOCD, PROBE = "-u {port}", "-u {port} --flasher openocd", ""
EVERY_WAY = [ST_FLASH, case(OPENOCD, quick=False), case(PROBE, quick=False)]


@pytest.fixture(autouse=True)
def no_real_hardware(tmp_path, monkeypatch):
    """Whatever is plugged into this machine is out of the driver's sight."""
    monkeypatch.setattr(probes, "USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(list_ports, "comports", list)


def virtual(name=BOARD):
    return VirtualBoard(find_platform(name).board, LATENCY_SECONDS)


@pytest.fixture
def rig(request, monkeypatch):
    with virtual(getattr(request, "param", BOARD)) as board:
        monkeypatch.setenv("PATH", board.environment["PATH"])
        yield board
        gc.collect()  # which ends the run's OpenOCD


@pytest.fixture
def bench(toys, rig, kpqc):
    def run(more="", scheme="toy", way=ST_FLASH, board=BOARD):
        return kpqc(f"bench {scheme} -p {board} {way.format(port=rig.port)} {QUICK} {more}")

    return run


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(device, "BOARD_ROUTINE_SECONDS", 1)


def toy_device(board=None, scheme="toy"):
    """Through the probe, unless the board is given."""
    scheme = toy_named(scheme) if isinstance(scheme, str) else scheme
    return session_of(scheme, "lowstack", board or find_platform(BOARD)).start()


def is_blank(rig):
    return set(rig.chip.flash.contents) == {0xFF}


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


@pytest.mark.parametrize("way", [ST_FLASH, OPENOCD, PROBE, case("--adapter stlink", quick=False)])
def test_a_board_gives_what_the_simulator_gives(bench, kpqc, way):
    ran = bench(
        f"--probe {FIRST_SERIAL.lower() if 'adapter' not in way else FIRST_SERIAL}", way=way
    )
    assert ran.status == 0, ran.err
    assert figures(ran) == figures(kpqc(f"bench toy -p {SIMULATOR} {QUICK}"))
    assert {row["counter"] for row in ran.rows} == {"model"}
    provenance = ran.rows[0]["provenance"]
    assert provenance["chip_id"] == "0x51a10413"
    assert re.match(r"st-flash 1\.\d" if way == ST_FLASH else r"openocd \d", provenance["flasher"])
    assert provenance["link"] == ("uart" if "-u" in way else "probe")


@pytest.mark.full
@pytest.mark.parametrize(
    ("rig", "name"), [(name, name) for name in ("nucleo-l476rg", "nucleo-l4r5zi")], indirect=["rig"]
)
def test_so_does_a_nucleo(bench, kpqc, name):
    ran = bench(board=name)
    assert ran.status == 0, ran.err
    assert figures(ran) == figures(kpqc(f"bench toy -p {name}-sim {QUICK}"))


def test_the_script_runs_a_command_beside_a_virtual_board():
    script = paths.ROOT / "scripts/virtual-board"
    command = 'st-info --serial && test -c "$VIRTUAL_UART" && exit 7'
    ran = subprocess.run([script, BOARD, "sh", "-c", command], capture_output=True, text=True)
    assert (ran.returncode, ran.stdout.strip()) == (7, FIRST_SERIAL), ran.stderr


@pytest.mark.full
def test_a_port_alone_means_board_and_host_in_one_table(toys, rig, kpqc):
    ran = kpqc(f"bench toy -u {rig.port} {QUICK}")
    assert {row["platform"] for row in ran.rows} == {"host", BOARD}


def test_a_virtual_boards_rows_never_pass_for_silicon(bench, monkeypatch):
    assert bench().status == bench("--nospeed").status == 0
    assert {row.origin for row in store.load(Path("results"))[0]} == {MODELLED}
    monkeypatch.setattr(boards, "SIMULATED_REVISION", 0xFFFF)  # the chip now passes for a real one
    assert {row["counter"] for row in bench("--resume").rows} == {"dwt"}
    assert len(standing.answers(store.load(Path("results"))[0])) == 9


@pytest.mark.parametrize("way", [case(ST_FLASH, quick=False), PROBE])
def test_checks_take_turns_on_the_one_board(toys, rig, kpqc, way):
    where = f"-p {BOARD} {way.format(port=rig.port)}"
    ran = kpqc(f"test toy --impl clean,lowstack --checks functional,kat {where}")
    assert ran.out.endswith("4 passed, 0 failed\n"), ran.err


def usb_port(name, vendor=0x0403, product=0x6001):
    return SimpleNamespace(device=name, vid=vendor, pid=product, serial_number="1")


def test_the_only_adapter_is_found_and_two_are_refused(bench, rig, monkeypatch):
    ports = [usb_port("/dev/of-the-probe", 0x0483, 0x374B), usb_port("/dev/built-in", None)]
    monkeypatch.setattr(list_ports, "comports", lambda: ports)
    assert_trouble(bench(way="--link uart"), "no serial port was found", "PA2")
    ports.append(usb_port(rig.port))
    assert bench(way="--link uart").status == 0
    ports.append(usb_port("/dev/another"))
    ran = bench(way="--link uart")
    assert ran.status == 2
    assert "/dev/another" in ran.err


@pytest.mark.parametrize(
    ("way", "words"),
    [
        ("--link probe -u {port}", "leave out --uart"),
        ("--link probe --flasher st-flash", "--link probe needs OpenOCD"),
        ("--adapter jlink --flasher st-flash", "--adapter needs OpenOCD"),
        ("--adapter ../board/x", "is not an adapter's name"),
    ],
)
def test_options_that_do_not_go_together(bench, way, words):
    ran = bench(way=way)
    assert ran.status == 2
    assert words in ran.err


def test_two_probes_and_no_serial_is_refused(bench, rig):
    rig.probe.count = 2
    ran = bench()
    assert (ran.status, is_blank(rig)) == (2, True)
    assert f"--probe: {FIRST_SERIAL}, " in ran.err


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
    ("way", "board", "words"),
    [
        (ST_FLASH, BOARD, "no ST-LINK probe was found"),
        (OPENOCD, BOARD, "no ST-LINK probe was found"),
        (PROBE, BOARD, "no ST-LINK probe was found"),
        case(OPENOCD, "nucleo-l476rg", "no ST-LINK probe was found", quick=False),
        case("--link probe", "nucleo-l4r5zi", "no ST-LINK probe was found", quick=False),
        ("--adapter jlink", BOARD, "the adapter was not found"),
        ("--adapter nonsense", BOARD, "does not know that adapter"),
    ],
)
def test_no_probe(bench, rig, way, board, words):
    rig.probe.count = 0
    assert_trouble(bench(way=way, board=board), words)


@pytest.mark.parametrize("way", EVERY_WAY)
def test_a_chip_that_must_be_caught_under_reset(bench, rig, way):
    rig.probe.needs_reset = True
    ran = bench(f"--probe {FIRST_SERIAL}", way=way)
    assert ran.status == 0, ran.err
    assert "trying again under reset" in ran.err


@pytest.mark.parametrize("way", EVERY_WAY)
@pytest.mark.parametrize(
    ("spoil", "problem", "is_retried"),
    [
        (lambda rig: setattr(rig.chip.flash, "is_write_protected", True), "flashing failed", True),
        (lambda rig: setattr(rig.probe, "reaches_chip", False), "cannot reach the chip", True),
        (lambda rig: setattr(rig.probe, "is_forbidden", True), "udev rules", False),
    ],
    ids=["protected", "unreachable", "forbidden"],
)
def test_a_flash_that_fails_for_good(bench, rig, way, spoil, problem, is_retried):
    spoil(rig)
    ran = bench(f"--probe {FIRST_SERIAL}", way=way)
    assert_trouble(ran, problem)
    assert ("trying again" in ran.err) == is_retried


@pytest.mark.parametrize("way", EVERY_WAY)
def test_a_probe_that_another_run_holds(bench, way):
    with toy_device():
        assert_trouble(bench(f"--probe {FIRST_SERIAL}", way=way), "the probe is busy")


def test_a_missing_port(bench, rig):
    assert_trouble(bench("-u /dev/no-such-port"), "No such file", "check --uart")
    assert is_blank(rig)


def test_a_busy_port_leaves_the_other_runs_board_alone(bench, rig):
    with serial.Serial(rig.port, exclusive=True):
        assert_trouble(bench(), "is in use", "stop the other run")
    assert is_blank(rig)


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


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("_reconfigure_port", "cannot set"),
        ("reset_input_buffer", "was lost"),
        ("write", "was lost"),
        ("read", "was lost"),
    ],
)
def test_a_failure_of_the_ports_driver(bench, monkeypatch, step, words):
    def fail(*_, **__):
        raise termios.error(errno.EIO, os.strerror(errno.EIO))

    monkeypatch.setattr(serial.Serial, step, fail)
    assert_trouble(bench(), words, "Input/output error")


def test_a_silent_board(bench, rig, impatient):
    rig.line.from_board = lambda data: b""
    assert_trouble(bench(), "there is no answer", "PA2", "PA3", "ground", "adapter")


def test_a_board_that_talks_another_language(bench, rig):
    rig.line.from_board = lambda data: b"==========\nkeypair cycles:\n"
    assert_trouble(bench(), "garbled")


def test_a_port_of_another_board(bench, monkeypatch):
    assert bench(scheme="toy-heap-5k").status == 0
    monkeypatch.setenv("PATH", os.environ["PATH"].split(os.pathsep, 1)[1])
    with virtual() as other:
        monkeypatch.setenv("PATH", other.environment["PATH"])
        assert_trouble(bench(), "other firmware answers", "--probe")


def test_what_came_before_flashing_is_dropped(toys, rig):
    board = find_platform(BOARD, connection=Connection(uart=rig.port))
    with toy_device(board) as first:
        first.link.send(frames.encode(Frame(1, Type.HELLO, b"")))  # nobody reads the answer
        assert select.select([board.port], [], [], 10)[0]
    with toy_device(board, "toy-heap-5k") as second:
        assert second.greeting.build_id != first.greeting.build_id


def test_a_second_reset_after_flashing_is_survived(bench, rig):
    rig.line.to_board = when_sent(Type.CALL, 1, rig.chip.reset)
    ran = bench()
    assert ran.status == 0
    assert "reset again after flashing" in ran.err


def test_a_reset_in_mid_run(bench, rig):
    rig.line.to_board = when_sent(Type.DIGEST, 2, rig.chip.reset)
    assert_trouble(bench(), "reset in the middle of the run", "--resume")


def test_unplugging_in_mid_run_keeps_what_was_finished(bench, rig, kpqc):
    images = set()

    def unplug_under_the_second_image(data):
        images.add(rig.chip.flash.contents)
        return data if len(images) < 2 else rig.unplug() or b""

    rig.line.to_board = unplug_under_the_second_image
    assert_trouble(bench("--impl clean"), "was lost", "--resume")
    assert len(kpqc("report --format json").rows) == 3


def test_the_probe_link_tells_of_a_reset_and_of_unplugging(toys, rig):
    with toy_device() as board:
        board.ask(commands.call(Function.DO_NOTHING, {}))
        board.platform._openocd._evaluate("reset run")
        with pytest.raises(BoardError, match="reset in the middle of the run"):
            board.random_seed()
        rig.unplug()
        with pytest.raises(BoardError, match=r"(?s)probe was lost.*--resume"):
            for _ in range(100):
                board.greet()


@pytest.mark.parametrize("way", [case(ST_FLASH, quick=False), PROBE])
def test_a_hard_fault_names_the_function(bench, way):
    ran = bench(scheme="toy-traps", way=way)
    assert ran.status == 1
    assert "in misbehave" in ran.row(operation="encaps")["reason"]
    assert "hard fault (an undefined instruction)" in ran.row(operation="encaps")["reason"]
    assert ran.row(operation="decaps")["status"] == "ok"


def test_openocd_listens_on_no_port_and_ends_with_the_run(toys, rig):
    with toy_device() as board:
        process = board.platform._openocd._interpreter._process
        opened = {link.readlink().name for link in Path(f"/proc/{process.pid}/fd").iterdir()}
        table = [line.split() for line in Path("/proc/net/tcp").read_text().splitlines()[1:]]
        states = [row[3] for row in table if f"socket:[{row[9]}]" in opened]
        assert states == ["01"]  # established: its connection to the virtual probe
        process.stdin.close()  # as when the run is killed
        process.stdin = None
        assert process.wait(10) == 0


def test_the_probe_names_the_function_of_a_time_out(bench):
    ran = bench("--timeout 3", scheme="toy-loops", way=PROBE)
    assert "timed out after 3 s in misbehave" in ran.row(operation="encaps")["reason"]
    assert ran.row(operation="decaps")["status"] == "ok"


def test_the_probe_leaves_a_call_alone_for_as_long_as_the_last_one_took(toys, rig, monkeypatch):
    """A busy machine makes gaps too, so the rest that was asked for is held to the same length."""
    rest, rests = transport._rest, []
    monkeypatch.setattr(transport, "_rest", lambda seconds: (rests.append(seconds), rest(seconds)))
    with toy_device(scheme=toy_taking(5_000_000)) as board:
        call = commands.call(Function.ENCAPS, dict.fromkeys(commands.ROLES, Span(0, 32)))
        board.ask(commands.seed(bytes(commands.SEED_BYTES)))
        seconds = commands.parse_call(board.ask(call)).cycles / board.greeting.counter_hz
        rig.probe.accesses = []
        board.ask(call)
    assert max(later - sooner for sooner, later in pairwise(rig.probe.accesses)) > seconds > 0.2
    assert rests[-2] == 0 and seconds < rests[-1] < 1.1 * seconds


@pytest.mark.parametrize("way", [ST_FLASH, case(PROBE, quick=False)])
def test_a_stack_overflow_does_not_fit(bench, way):
    ran = bench(scheme="toy-stack-150k", way=way)
    assert (ran.status, ran.row(operation="encaps")["status"]) == (0, "does-not-fit")
    assert 18_900 < ran.row(operation="encaps")["shortfall_bytes"] < 19_100


@pytest.mark.parametrize(("boots_again", "words"), [(True, "hard fault"), (False, "timed out")])
def test_start_up_disarms_what_a_flasher_left(bench, rig, boots_again, words):
    """As st-flash 1.8.0 can leave it. Armed after start-up, it does halt the core."""

    def arm():
        rig.firmware.debug.dhcsr, rig.firmware.debug.demcr = 1, 0x01000500
        if boots_again:
            rig.chip.reset()

    rig.line.to_board = when_sent(Type.CALL, 1, arm)
    ran = bench("" if boots_again else "--timeout 3", scheme="toy-traps")
    assert words in ran.row(operation="encaps")["reason"]


@pytest.mark.parametrize(("device_id", "is_right"), [(0x431, False), (0x411, True)])
def test_an_f411_is_refused_and_an_early_f407_is_not(bench, rig, device_id, is_right):
    rig.firmware.debug.device_id = device_id
    if is_right:
        assert bench().status == 0
    else:
        assert_trouble(bench(), "device id 0x431, not 0x413")


def test_a_counter_that_does_not_count(bench, rig):
    rig.firmware.options.append("--break=dwt")
    assert_trouble(bench(), "counter does not count")


def test_a_counter_that_stops_after_boot_gives_no_row(bench, rig, kpqc):
    rig.line.to_board = when_sent(Type.DIGEST, 5, lambda: setattr(rig.firmware.debug, "demcr", 0))
    assert_trouble(bench(), "the cycle counter stopped")
    assert not list(Path("results").glob("*.json"))


def test_a_generator_that_never_gets_ready(toys, rig, kpqc):
    rig.firmware.options.append("--break=rng")
    ran = kpqc(f"test toy --impl clean --checks functional -p {BOARD} -u {rig.port}")
    assert_trouble(ran, "random generator never gets ready")


@pytest.mark.full
def test_a_noisy_line_changes_no_figure(bench, rig):
    clean = bench()
    generator = random.Random(3)
    rig.line.to_board = rig.line.from_board = lambda data: bytes(
        b ^ (generator.random() < 0.004) for b in data
    )
    assert figures(bench()) == figures(clean)


@pytest.mark.parametrize("way", [case(ST_FLASH, quick=False), PROBE])
def test_doctor_examines_a_board_and_writes_a_file(rig, kpqc, way):
    ran = kpqc(f"doctor -p {BOARD} {way.format(port=rig.port)}")
    assert ran.status == 0, ran.out
    for words in (FIRST_SERIAL, "device id 0x413", "24 MHz", "1024 bytes came back", "not silicon"):
        assert words in ran.out
    assert ran.out.count("modelled: +0.0 %") == 6
    (file,) = Path().glob("doctor-*.json")
    report = json.loads(file.read_text())
    assert (report["chip_id"], report["counter"], report["problems"]) == ("0x51a10413", "model", [])
    assert FIRST_SERIAL not in file.read_text()
    assert [each for each in report["cycles"] if each["simulated"] != each["modelled"]] == []
    cycles = {(each["hz"] // 10**6, each["name"]): each["modelled"] for each in report["cycles"]}
    assert (cycles[24, "empty"], cycles[24, "slowest_division"]) == (3, 17)
    assert cycles[168, "wide_code_beyond_cache"] > cycles[24, "wide_code_beyond_cache"] > 512


@pytest.mark.parametrize(("hz", "verdict"), [(12e6, "PROBLEM"), (24e6, "ok"), (25e6, "PROBLEM")])
def test_doctor_finds_a_clock_that_is_off(monkeypatch, hz, verdict):
    passed = []
    clock = SimpleNamespace(monotonic=lambda: sum(passed), sleep=passed.append)
    monkeypatch.setattr("mupq.doctor.board.time", clock)
    board = SimpleNamespace(
        greet=lambda: SimpleNamespace(counter_value=hz * sum(passed)),
        greeting=SimpleNamespace(counter_hz=24_000_000),
    )
    assert examine_clock(board).verdict == verdict


def test_doctor_gives_the_wiring_of_a_silent_board(rig, kpqc, impatient):
    rig.line.from_board = lambda data: b""
    ran = kpqc(f"doctor -u {rig.port}")
    assert ran.status == 1
    assert "its RX to PA2, its TX to PA3, and its ground to GND" in ran.out
