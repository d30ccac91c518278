"""Frames survive a bad line, and neither end's parser can be upset."""

import random
import subprocess
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mupq import paths
from mupq.build import graph, library
from mupq.build.code import Code
from mupq.build.images import HARNESS_SOURCES
from mupq.build.programs import link_program
from mupq.build.targets import HostTarget
from mupq.catalog.back_ends import portable
from mupq.catalog.schemes import load_schemes
from mupq.platforms import find_platform
from mupq.platforms.base import Link
from mupq.protocol import frames, transport
from mupq.protocol.commands import Command, Type
from mupq.protocol.frames import Frame
from mupq.run.workload import Workload
from scripts.virtual_board.firmware import Firmware
from scripts.virtual_board.line import SerialLine
from tests.support import IMPLEMENTATIONS, SANITIZED, SIMULATOR, case, session_of
from tests.toy import toy_named, toy_taking

any_frame = st.builds(
    Frame, st.integers(0, 255), st.integers(0, 255), st.binary(max_size=frames.MAX_PAYLOAD)
)
DAMAGE = {
    "flip": lambda byte, at: bytes([byte ^ 1 << at % 8]),
    "delimit": lambda byte, at: frames.END,
    "drop": lambda byte, at: b"",
    "insert": lambda byte, at: bytes([(0xC0, 0xDB, 0x00)[at % 3], byte]),
}


@given(st.binary(), st.lists(any_frame, max_size=4), st.integers(1, 50))
def test_frames_are_found_after_noise_and_in_any_pieces(noise, sent, piece):
    stream = noise + b"".join(map(frames.encode, sent))
    decoder = frames.Decoder()
    found = [
        f for at in range(0, len(stream), piece) for f in decoder.feed(stream[at : at + piece])
    ]
    assert list(filter(None, found)) == sent


@given(any_frame, st.sampled_from(sorted(DAMAGE)))
def test_a_damaged_frame_is_never_taken_for_another(frame, kind):
    data = frames.encode(frame)
    for at, byte in enumerate(data):
        damaged = data[:at] + DAMAGE[kind](byte, at) + data[at + 1 :]
        assert set(frames.Decoder().feed(damaged + frames.END)) <= {frame, None}


class TimedLink(Link):
    """A virtual board's line in a time of its own, so that a sweep is exact and takes no waiting.
    It damages the byte `at`, counting along both directions."""

    lossy = True

    def __init__(self, firmware, latency):
        self.firmware, self.now = firmware, 0.0
        self.line = SerialLine(115200, latency)
        self.line.to_board = self.line.from_board = self.carry
        self.count, self.at, self.damage, self.sends = 0, -1, None, 0
        self.transport = transport.Transport(self)

    def carry(self, data):
        at, self.count = self.at - self.count, self.count + len(data)
        if 0 <= at < len(data):
            return data[:at] + self.damage(data[at], self.at) + data[at + 1 :]
        return data

    def send(self, data):
        self.sends += 1
        self.firmware.hear(self.line.send(self.now, data))

    def receive(self, seconds):
        while not self.firmware.is_waiting:
            self.line.carry(self.firmware.collect())
        self.now = max(self.now, min(self.now + seconds + 1e-9, self.line.next_delivery))
        return self.line.deliver(self.now)

    def abort(self):
        pass

    def close(self):
        pass

    def answers(self, commands):
        replies = []
        for command in commands:
            self.transport.exchange([command], 10, replies)
        return [(reply.type, reply.payload) for reply in replies]


@pytest.fixture
def timed_link(toys, tmp_path, monkeypatch):
    """Gives a link to a greeted toy, and the commands of one encapsulation."""
    platform = find_platform(SIMULATOR)
    firmware = Firmware(platform.board, tmp_path)

    def start(scheme, latency):
        image = session_of(scheme, "lowstack", platform).image
        image.build()
        firmware.boot(0, image.program.runnable.output.read_bytes())
        link = TimedLink(firmware, latency)
        monkeypatch.setattr(transport, "time", SimpleNamespace(monotonic=lambda: link.now))
        workload = Workload(scheme, 0)
        keygen, encaps = (workload.call(op, 0, mark_stack=True) for op in workload.operations[:2])
        link.answers([Command(Type.HELLO), *keygen])
        link.count = 0
        return link, encaps

    yield start
    firmware.close()


def latencies(*quick):
    return [case(ms / 1000, quick=ms in quick) for ms in (1, 2, 4, 8, 16)]


@pytest.mark.parametrize("latency", latencies(1))
@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_at_any_byte_of_a_transcript_changes_no_answer(timed_link, kind, latency):
    link, transcript = timed_link(toy_named("toy"), latency)
    expected = link.answers(transcript)  # a call that ran twice would draw other bytes
    assert link.count > 200
    for at in range(link.count):
        link.count, link.at, link.damage = 0, at, DAMAGE[kind]
        assert link.answers(transcript) == expected, at


@pytest.mark.parametrize("latency", latencies(1, 16))
def test_a_call_may_end_at_any_moment_of_a_repeat(timed_link, monkeypatch, latency):
    """The repeat moves past the call's end in steps of half a byte."""
    link, transcript = timed_link(toy_taking(600_000), latency)
    expected, sends = link.answers(transcript), set()
    for microseconds in range(15_000, 45_000, 43):
        monkeypatch.setattr(transport, "FIRST_REPEAT_SECONDS", microseconds / 1e6)
        link.sends = 0
        assert link.answers(transcript) == expected, microseconds
        sends.add(link.sends)
    assert len(sends) > 1


def test_a_frame_sent_during_a_reply_is_lost_to_overrun(timed_link):
    link, _ = timed_link(toy_named("toy"), 0.001)
    link.send(b"".join(frames.encode(Frame(number, Type.HELLO, b"")) for number in (1, 2)))
    heard = b"".join(link.receive(0.01) for _ in range(100))
    assert [frame.sequence for frame in frames.Decoder().feed(heard)] == [1]


def test_a_reply_that_is_lost_just_before_the_deadline_is_no_time_out(timed_link):
    link, transcript = timed_link(toy_named("toy"), 0.001)
    deadline, replies = link.now + 1, []
    link.line.from_board = lambda data: data if link.now > deadline else b""
    link.transport.exchange(transcript[:1], 1, replies)
    assert [reply.type for reply in replies] == [Type.OK]


def sanitized_harness():
    scheme, clean, target = load_schemes()[0], IMPLEMENTATIONS["clean"], HostTarget()
    flags = [
        *SANITIZED,
        f"-I{paths.HAL}",
        "-DKPQC_BUILD_ID=fuzz",
        *library.scheme_flags(scheme, clean),
    ]
    names = (*HARNESS_SOURCES, "adapter.c", "build_id.c", "flash_key.c")
    objects = [target.toolchain.compile(paths.HARNESS / name, flags) for name in names]
    objects += library.common_objects(target, portable(), SANITIZED)
    objects += library.scheme_objects(target, scheme, clean, SANITIZED)
    output = paths.build_folder() / "tests" / "sanitized-harness"
    program = link_program(
        target,
        output,
        objects,
        [*SANITIZED, *target.toolchain.heap_counting_flags(Code.allocators)],
        0,
    )
    graph.build([program.runnable])
    return output


def test_the_harness_answers_every_whole_frame_amid_noise(toys):
    generator = random.Random(1)
    stream, sent = [frames.encode(Frame(255, Type.HELLO, b""))], [255]
    for number in range(2_000):
        length = generator.choice([0, 4, 8, 16, 42, 52, 64, 65, 260, generator.randrange(261)])
        words = generator.choices([0, 0, 0, 1, 200, 0xDBC0, 2**26 + 1, 2**32 - 1], k=65)
        payload = b"".join(word.to_bytes(4, "little") for word in words)[:length]
        whole = frames.encode(Frame(number % 255, generator.randrange(10), payload))
        cut = generator.randrange(1, len(whole) - 1)
        noise = [whole[:cut], generator.randbytes(generator.randrange(700)), whole[:-1] + b"\xdb"]
        stream += [generator.choice(noise), whole]
        sent.append(number % 255)
    ran = subprocess.run(
        [sanitized_harness()], input=b"".join(stream), capture_output=True, check=False
    )
    assert ran.returncode == 0, ran.stderr.decode()
    replies = [reply for reply in frames.Decoder().feed(ran.stdout) if reply.type != Type.DAMAGED]
    assert [reply.sequence for reply in replies] == sent
    assert {reply.type for reply in replies} == {Type.OK, Type.REFUSED}
