"""Frames survive a bad line, and neither end's parser can be upset."""

import random
import subprocess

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
from tests.support import IMPLEMENTATIONS, SANITIZED, SIMULATOR, session_of

any_frame = st.builds(
    Frame, st.integers(0, 255), st.integers(0, 255), st.binary(max_size=frames.MAX_PAYLOAD)
)
DAMAGE = {
    "flip": lambda byte, at: bytes([byte ^ 1 << at % 8]),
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


class BadLine(Link):
    """Damages one byte, counting along both directions."""

    lossy = True

    def __init__(self, link):
        self.link, self.count, self.at, self.damage = link, 0, -1, None

    def carry(self, data):
        at, self.count = self.at - self.count, self.count + len(data)
        if 0 <= at < len(data):
            return data[:at] + self.damage(data[at], self.at) + data[at + 1 :]
        return data

    def send(self, data):
        self.link.send(self.carry(data))

    def receive(self, seconds):
        return self.carry(self.link.receive(min(seconds, 0.02)))

    def abort(self):
        pass

    def close(self):
        pass


@pytest.mark.parametrize("kind", DAMAGE)
def test_damage_at_any_byte_of_a_transcript_changes_no_answer(toys, kind):
    scheme, platform = load_schemes()[0], find_platform(SIMULATOR)
    workload = Workload(scheme, 0)
    transcript = workload.call(workload.operations[0], 0, mark_stack=True)
    with session_of(scheme, "clean", platform).start() as device:
        line = BadLine(device.link)
        carrier = transport.Transport(line)

        def answers(commands):
            replies = []
            for command in commands:
                carrier.exchange([command], 60, replies)
            return [(reply.type, reply.payload) for reply in replies]

        answers([Command(Type.HELLO)])
        line.count = 0
        expected = answers(transcript)  # a call that ran twice would draw other keys
        assert line.count > 200
        for at in range(line.count):
            line.count, line.at, line.damage = 0, at, DAMAGE[kind]
            assert answers(transcript) == expected, at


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
