"""Has the simulator book each cycle (host/simulator/call_tree.h), and names what it found."""

import itertools
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from mupq.build import elf
from mupq.build.images import Image
from mupq.build.source_lines import binutil, source_lines
from mupq.profile.chains import INLINED, Chain, InstructionCost, plain_name
from mupq.run.sampler import sample_all
from mupq.run.session import Session


class _Program:
    def __init__(self, image: Image) -> None:
        symbols = elf.symbols(image.program.elf.output)
        self.stack_top = next(s.address for s in symbols if s.name == "hal_stack_end")
        # A function within another comes later, and so prevails.
        by_size = sorted((s for s in symbols if s.is_function), key=lambda s: -s.size)
        self._functions = {symbol.address: symbol for symbol in by_size}
        self._starts = {
            address: start
            for start, symbol in self._functions.items()
            for address in range(start, start + symbol.size, 2)
        }
        self._prefix = image.scheme.symbol_prefix
        self._frames = source_lines(image, self._starts)
        listing = binutil(image, "objdump", "--disassemble", "--no-show-raw-insn")
        found = re.findall(r"^ *([0-9a-f]+):\t([^@;\n]*)", listing, re.MULTILINE)
        self._texts = {int(address, 16): text for address, text in found}

    def name(self, start: int) -> str:
        return self._functions[start].name

    def inlined_at(self, address: int) -> tuple[str, ...]:
        """Outermost first."""
        return tuple(f.function + INLINED for f in reversed(self._frames.get(address, [])[:-1]))

    def stretches(self, scopes: Collection[str]) -> Iterator[str]:
        places: dict[object, int] = {}
        for key, own in itertools.groupby(
            sorted(self._starts), lambda address: (self._starts[address], self.inlined_at(address))
        ):
            addresses = list(own)
            first, place = addresses[0], places.setdefault(key, addresses[0])
            opens_scope = self.name(key[0]) in scopes
            yield f"{first:x}:{addresses[-1] + 2 - first:x}:{key[0]:x}:{place:x}:{opens_scope:d}\n"

    def instruction(self, address: int, executions: int, cycles: int) -> InstructionCost:
        start = self._starts.get(address)
        function = plain_name(self.name(start), self._prefix) if start else "(no symbol)"
        text = " ".join(self._texts.get(address, "?").split()).replace(f"<{self._prefix}", "<")
        text = re.sub(r"[0-9a-f]+ <(.*)>", r"\1", text).replace(f" {function}+", " +")
        frames = [
            frame._replace(function=plain_name(frame.function, self._prefix))
            for frame in self._frames.get(address, [])
        ]
        return InstructionCost(
            function, address - (start or 0), text, frames, executions, cycles, {}
        )


def _read(text: str, program: _Program) -> tuple[list[Chain], dict[str, list[InstructionCost]]]:
    called = [Chain((), 0, 0)]
    costs: list[Chain] = []
    instructions: dict[str, list[InstructionCost]] = {}
    for line in text.splitlines():
        kind, *words = line.split()
        if kind == "chain":
            parent, function, place, calls, lowest_sp = map(int, words)
            names = (*called[parent].functions, *program.inlined_at(place), program.name(function))
            called.append(Chain(names, calls, 0, max(0, program.stack_top - lowest_sp)))
        elif kind == "place":
            chain, place, cycles = map(int, words)
            costs.append(Chain((*called[chain].functions, *program.inlined_at(place)), 0, cycles))
        elif scope := int(words[0]):
            own = instructions.setdefault(program.name(scope), [])
            if kind == "instruction":
                own.append(program.instruction(*map(int, words[1:])))
            else:
                own[-1].stalls[" ".join(words[3:])] = int(words[2])
    return [*called, *costs], instructions


def simulated(
    session: Session, iterations: int, file: Path
) -> tuple[list[Chain], dict[str, list[InstructionCost]]]:
    """The chains, and the instructions under each adapter. RAM is enlarged, so that what does not
    fit can be profiled too."""
    simulator = session.platform.simulator([f"--call-tree={file}"])
    assert simulator
    image = session.image_for(simulator.enlarged_target())
    image.build()
    program = _Program(image)
    scopes = {"kpqc_randombytes", *(f"adapter_{name}" for name in session.scheme.operation_names)}
    file.write_text("".join(program.stretches(scopes)))
    sample_all(session.on(simulator), image, iterations, timed=False)
    return _read(file.read_text(), program)
