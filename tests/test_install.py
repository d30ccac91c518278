"""The package away from its checkout, and a checkout that cannot be written to."""

import json
import os
import sys
import sysconfig
import venv
from pathlib import Path

import ninja
import pytest

from mupq import paths
from tests.support import HOST, SIMULATOR, output_of

AWKWARD = "양자 내성, it's here"
PIP = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")
OFFLINE = ("--no-deps", "--no-build-isolation", "--no-index")


def git_url():
    """Of the files as they are now, committed or not."""
    git = ("git", "--git-dir=repository", f"--work-tree={paths.ROOT}")
    output_of("git", "init", "-q", "--bare", "repository")
    output_of(*git, "add", "--all")
    output_of(*git, "-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "All")
    return f"git+{Path('repository').resolve().as_uri()}"


def installed(source, name):
    """A new environment. It borrows the libraries of this one, but not mupq."""
    home = Path(AWKWARD, name).resolve()
    venv.create(home, symlinks=True)
    (packages,) = home.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (home / "bin/ninja").symlink_to(Path(ninja.BIN_DIR, "ninja"))
    output_of(
        *PIP, "--python", home / "bin/python", "install", "--ignore-installed", *OFFLINE, source
    )
    return home


def package(home):
    (folder,) = home.glob("lib/*/site-packages/mupq")
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder): path.read_bytes() for path in files}


def installed_from_a_wheel():
    output_of(*PIP, "wheel", *OFFLINE, "--wheel-dir=wheels", paths.ROOT)
    return installed(*Path("wheels").iterdir(), "from a wheel")


@pytest.mark.full
def test_a_git_url_installs_what_the_wheel_does():
    assert package(installed(git_url(), "from git")) == package(installed_from_a_wheel())


def test_the_installed_command_runs_from_an_empty_folder(monkeypatch):
    home = installed_from_a_wheel()
    before = package(home)

    cache, work = home.parent / "cache", home.parent / "work"
    work.mkdir()
    monkeypatch.delenv("KPQC_BUILD_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache))
    line = "bench ntruplus768 --impl clean,m4stack -i 2 --nohashing --nosize --format json"
    rows = json.loads(output_of(home / "bin/kpqc-bench", *line.split(), cwd=work))["results"]
    assert {(row["platform"], row["status"]) for row in rows} == {(HOST, "ok"), (SIMULATOR, "ok")}
    compiled = json.loads((cache / "kpqc-bench/build/compile_commands.json").read_text())
    assert all(Path(entry["file"]).is_relative_to(home) for entry in compiled)
    assert package(home) == before
    assert [path.name for path in work.iterdir()] == ["results"]

    output_of(home / "bin/kpqc-bench", "export", "haetae2", "--impl=m4stack", "out", cwd=work)
    assert (work / "out/LICENSE").read_text() == (paths.ROOT / "LICENSE").read_text()


def test_builds_and_results_avoid_what_is_read_only(monkeypatch):
    """Root may write anywhere, so the answer of the system is replaced."""
    monkeypatch.delenv("KPQC_BUILD_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", "/cache")
    assert paths.default_results() == Path("results")
    monkeypatch.setattr(os, "access", lambda *_: False)
    assert paths.build_folder() == Path("/cache/kpqc-bench/build")
    assert paths.default_results() == Path("/cache/kpqc-bench/results")
