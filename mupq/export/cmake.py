"""The CMake file of a library."""

from collections.abc import Iterable
from pathlib import PurePosixPath

import mupq
from mupq.export.example import has_sign_tool
from mupq.export.package import Package, abi_version, choice_header
from mupq.export.sources import COMPILED_SUFFIXES, common_place
from mupq.export.template import filled


def _listed(files: Iterable[PurePosixPath], indent: int) -> str:
    return "\n".join(" " * indent + str(p) for p in sorted(files) if p.suffix in COMPILED_SUFFIXES)


def cmake_text(
    package: Package, of_base: Iterable[PurePosixPath], of_choice: Iterable[PurePosixPath]
) -> str:
    choice = ""
    if package.choice:
        choice = filled(
            "choice.cmake",
            choice=package.choice.name,
            header=common_place(choice_header(package.choice.back_end)),
            sources=_listed(of_choice, 8),
            flags=";".join(package.choice.back_end.keys.flags),
        )
    return filled(
        "CMakeLists.txt",
        name=package.name,
        own=package.own_name,
        sets=", ".join(scheme.name for scheme in package.schemes),
        sources=_listed(of_base, 4),
        flags=package.flags,
        choice=choice,
        examples="\n".join(
            f"    add_example({package.program('example', each)} {package.example_folder(each)})"
            for each in package.schemes
        ),
        tools="".join(
            f"    add_program({package.program('sign_tool', each)}"
            f" {package.example_folder(each)}/sign_tool.c)\n"
            for each in package.schemes
            if has_sign_tool(package, each)
        ),
        version=mupq.__version__,
        abi=abi_version(),
    )
