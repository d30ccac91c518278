"""The simulator's C core, linked against the libraries in the Unicorn and Capstone wheels."""

import functools
from importlib import metadata
from pathlib import Path

from mupq import paths
from mupq.build.graph import Step, fingerprint
from mupq.build.inputs import Snapshot
from mupq.build.toolchain import HOST_GCC, ON_MACOS

# Each wheel's file, and the name by which the loader looks for it.
LIBRARIES = {
    "unicorn": ("libunicorn.so.2", "libunicorn.so.2"),
    "capstone": ("libcapstone.so", "libcapstone.so.5"),
}
OWN_FOLDER = "$ORIGIN"
if ON_MACOS:
    LIBRARIES = {
        "unicorn": ("libunicorn.2.dylib", "libunicorn.2.dylib"),
        "capstone": ("libcapstone.dylib", "libcapstone.5.dylib"),
    }
    OWN_FOLDER = "@loader_path"


@functools.cache
def _package_folder(name: str) -> Path:
    return Path(str(metadata.distribution(name).locate_file(name)))


def model_digest() -> str:
    """The timing model's identity: all of the simulator's sources, and its libraries' versions."""
    sources = Snapshot().digests(sorted((paths.HOST / "simulator").glob("*.[ch]")))
    return fingerprint(sources, [metadata.version(name) for name in LIBRARIES])


def simulator() -> Step:
    packages = {name: _package_folder(name) for name in LIBRARIES}
    folder = paths.build_folder() / "simulator" / fingerprint(packages, paths.HOST, HOST_GCC.digest)
    flags = ["-O2", *(f"-isystem{package / 'include'}" for package in packages.values())]
    sources = sorted((paths.HOST / "simulator").glob("*.c"))
    links = []
    for name, (file, soname) in LIBRARIES.items():
        library = packages[name] / "lib" / file
        command = ("ln", "-sf", str(library), str(folder / soname))
        links.append(Step(folder / soname, command))
    objects = [HOST_GCC.compile(source, flags) for source in sources]
    return HOST_GCC.link(folder / "simulator", [*objects, *links], [f"-Wl,-rpath,{OWN_FOLDER}"])
