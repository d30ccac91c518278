"""The files of one implementation, rewritten so that they compile with no -I and no -D."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath

from mupq import paths
from mupq.build import library
from mupq.build.targets import HostTarget
from mupq.catalog.schemes import Implementation, Scheme
from mupq.errors import RunError
from mupq.platforms import DEFAULT_BOARD, find_platform

CONFIG = "kpqc_config.h"
ON_M4 = "defined(__ARM_ARCH_7EM__) && defined(__ARM_FP)"
M4_KECCAK = f"{ON_M4} && !defined(KPQC_PORTABLE_KECCAK)"
_INCLUDE = re.compile(r'^(\s*#\s*include\s*)"([^"]+)"', re.MULTILINE)
# What a file holds when its condition is false.
_OTHERWISE = {
    ".c": "typedef int kpqc_not_an_empty_file;\n",
    ".S": '#if defined(__linux__)\n    .section .note.GNU-stack, "", %progbits\n#endif\n',
}

Placer = Callable[[Path], PurePosixPath]


def _keccak(implementation: Implementation) -> dict[Path, str | None]:
    """Each source with its condition. As in our benchmarks, a Cortex-M4 gets the assembly."""
    kernels = implementation.kernels
    on_host = HostTarget().keccak_sources(kernels)
    if kernels == "avx2":
        return dict.fromkeys(on_host)
    on_m4 = find_platform(DEFAULT_BOARD).targets()[0].keccak_sources(kernels)
    return {**dict.fromkeys(on_host, f"!({M4_KECCAK})"), **dict.fromkeys(on_m4, M4_KECCAK)}


def _resolve(name: str, includer: Path, scheme: Scheme) -> Path:
    for folder in (includer.parent, scheme.folder, paths.COMMON):
        if (folder / name).is_file():
            return (folder / name).resolve()
    raise RunError(f"{includer} includes {name}, which is missing")


def _closure(sources: Iterable[Path], scheme: Scheme, shared: list[Path]) -> list[Path]:
    """With every header, and with each shared source whose header is among them."""
    found = list(sources)
    for path in found:
        text = path.read_text(encoding="utf-8")
        wanted = [_resolve(name, path, scheme) for _, name in _INCLUDE.findall(text)]
        wanted += [source for source in shared if source.with_suffix(".h") == path]
        found.extend(new for new in dict.fromkeys(wanted) if new not in found)
    return found


def config_text(scheme: Scheme, implementation: Implementation) -> str:
    flags = library.scheme_flags(scheme, implementation)
    macros = [flag[2:].partition("=") for flag in flags if flag.startswith("-D")]
    needs = {
        "m4": (
            ON_M4,
            "a Cortex-M4 with its FPU: -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16",
        ),
        "avx2": (
            "defined(__AVX2__) && defined(__BMI2__)",
            " ".join(instruction_flags(implementation)),
        ),
    }
    lines = [f"// Makes these sources {scheme.name} in its {implementation.name} implementation."]
    lines += ["#ifndef KPQC_CONFIG_H", "#define KPQC_CONFIG_H", ""]
    lines += [f"#define {name} {value or 1}" for name, _, value in macros]
    if implementation.kernels in needs:
        condition, remedy = needs[implementation.kernels]
        lines += ["", f"#if !({condition})", f'#error "this code needs {remedy}"', "#endif"]
    return "\n".join([*lines, "", "#endif", ""])


def instruction_flags(implementation: Implementation) -> list[str]:
    return [flag for flag in library.KERNEL_FLAGS[implementation.kernels] if flag.startswith("-m")]


def flat_name(path: Path, scheme: Scheme) -> str:
    """Files of common/ get a prefix, so that they clash with nothing in another project."""
    if path.is_relative_to(scheme.folder):
        return "_".join(path.relative_to(scheme.folder).parts).removeprefix("generated_")
    return "kpqc_" + "_".join(path.relative_to(paths.COMMON).parts).removeprefix("generated_")


def rewritten_sources(
    scheme: Scheme, implementation: Implementation, place: Placer
) -> dict[PurePosixPath, str]:
    """Texts by their place in the export. The configuration goes beside api.h."""
    own = library.scheme_sources(scheme, implementation)
    api = scheme.folder / "api.h"
    conditions = _keccak(implementation)
    config = place(api).with_name(CONFIG)
    files = {config: config_text(scheme, implementation)}

    def rewritten(path: Path, where: PurePosixPath) -> str:
        def moved(found: re.Match[str]) -> str:
            target = place(_resolve(found[2], path, scheme))
            return f'{found[1]}"{os.path.relpath(target, where.parent)}"'

        text = _INCLUDE.sub(moved, path.read_text(encoding="utf-8"))
        if path in own or path == api:
            return f'#include "{CONFIG}"\n\n{text}'
        if implementation.kernels == "avx2" and path.suffix in _OTHERWISE:
            return f"#define KPQC_KERNELS_AVX2 1\n\n{text}"
        if condition := conditions.get(path):
            return f"#if {condition}\n\n{text}\n#else\n{_OTHERWISE[path.suffix]}#endif\n"
        return text

    shared = library.common_sources(implementation.kernels)
    for path in _closure([*own, *conditions], scheme, shared):
        where = place(path)
        if where in files:
            raise RunError(f"two files of {scheme.name} would be exported as {where}")
        files[where] = rewritten(path, where)
    return files
