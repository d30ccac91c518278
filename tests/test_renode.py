"""The Discovery's image on peripheral models that are other people's work. Needs Renode."""

import shutil
import subprocess
import time
from pathlib import Path

import pytest

from mupq.catalog.vectors import load_vectors
from mupq.platforms import find_platform
from mupq.platforms.base import DEFAULT_SETUP
from mupq.platforms.board import BoardPlatform
from mupq.platforms.real.port import SerialLink, open_port
from mupq.protocol import device
from mupq.run.api import SchemeApi
from mupq.run.known_answers import check_digests
from tests.support import SCHEMES, session_of

DESCRIPTION = Path(__file__).parent / "fixtures" / "discovery.repl"


class Renode(BoardPlatform):
    name = "renode"

    def start(self, program):
        shutil.copyfile(DESCRIPTION, "board.repl")
        shutil.copyfile(program.runnable.output, "image.bin")
        port = Path("uart").absolute()
        Path("run.resc").write_text(
            "mach create\n"
            "machine LoadPlatformDescription $ORIGIN/board.repl\n"
            f'emulation CreateUartPtyTerminal "port" "{port}" true\n'
            "connector Connect sysbus.usart2 port\n"
            "sysbus LoadBinary $ORIGIN/image.bin 0x08000000\n"
            "cpu VectorTableOffset 0x08000000\n"
            "start\n"
        )
        with Path("renode.log").open("w") as log:
            command = ["renode", "--disable-gui", "--console", Path("run.resc").absolute()]
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
        deadline = time.monotonic() + 120
        while not port.exists() and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.2)
        if not port.exists():
            process.kill()
            pytest.fail(Path("renode.log").read_text())
        return SerialLink(open_port(str(port), self.board.keys.baud), process.kill)


@pytest.mark.skipif(not shutil.which("renode"), reason="Renode is not installed")
def test_the_discovery_image_runs_under_renode(monkeypatch):
    monkeypatch.setattr(device, "BOARD_ROUTINE_SECONDS", 60)
    renode, scheme = (
        Renode(find_platform("stm32f4discovery").board, DEFAULT_SETUP),
        SCHEMES["ntruplus768"],
    )
    with SchemeApi(session_of(scheme, "m4speed", renode)) as api:
        assert api.device.random_seed() != api.device.random_seed()
        check_digests(api, load_vectors(scheme), 1)
        assert 300_000 < api.cycles_spent < 1_500_000  # Renode counts instructions
