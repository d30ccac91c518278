import gc
import json
import os
import subprocess
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from mupq import cli, paths
from tests import toy

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--shard", default="1/1", metavar="I/N", help="run every Nth test, from the Ith"
    )


def pytest_xdist_auto_num_workers():
    """One more than there are cores, as a test often waits for another's build."""
    return (os.cpu_count() or 1) + 1


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    index, count = map(int, config.getoption("shard").split("/"))
    items[:] = items[index - 1 :: count]


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage walks through every test and its parameters


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return json.loads(self.out)["results"]

    def row(self, **wanted):
        (found,) = (r for r in self.rows if all(r[key] == value for key, value in wanted.items()))
        return found


@pytest.fixture(autouse=True)
def own_folder_and_drivers(tmp_path, monkeypatch):
    monkeypatch.setenv("KPQC_BUILD_DIR", str(paths.build_folder()))
    monkeypatch.delenv("OPENCM3_DIR", raising=False)
    monkeypatch.delenv("KPQC_BOARDS", raising=False)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def kpqc(capsys):
    """Runs the command in this process. Words are split at spaces, unless given one by one."""

    def run(line, *words):
        capsys.readouterr()
        status = cli.main([*line.split(), *map(str, words)])
        return Ran(status, *capsys.readouterr())

    return run


@pytest.fixture
def toys(monkeypatch):
    """Puts the toy family in place of the real ones."""
    monkeypatch.setattr(paths, "SCHEMES", toy.install(paths.build_folder() / "toys"))


@pytest.fixture
def spawn():
    """Starts the command as a process of its own, on whichever families are in place."""
    started = []

    def start(line, *words):
        command = [sys.executable, toy.__file__, paths.SCHEMES, *line.split(), *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(subprocess.Popen(command, stdin=subprocess.DEVNULL, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()
