"""Asks the compiler what a folder's api.h offers: its kind, sizes and ways of being called."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass

from mupq import paths
from mupq.build.board_toolchain import toolchain_of
from mupq.build.links import with_real_paths
from mupq.build.toolchain import HOST_GCC
from mupq.catalog.cores import default_core
from mupq.errors import RunError
from mupq.outside.compiling import folder_flags
from mupq.outside.discovery import SETTINGS_FILE
from mupq.outside.recipe import Recipe

ADAPTER = paths.HARNESS / "outside_adapter.c"
SECONDS = 60
MESSAGE_LINES = 20
MAX_SIZE_BYTES = 16 << 20
ENCRYPTED_MESSAGE_BYTES = 32

# By kind: the adapter's name for a call, the function, and its arguments. `*` is where a length
# is written, and `#` the length of the buffer before it.
CALLS = {
    "kem": {
        "KEYGEN": ("crypto_kem_keypair", "pk sk"),
        "ENCAPS": ("crypto_kem_enc", "sent plain pk"),
        "DECAPS": ("crypto_kem_dec", "plain sent sk"),
    },
    "sign": {
        "KEYGEN": ("crypto_sign_keypair", "pk sk"),
        "SIGN": ("crypto_sign", "sent * plain # sk"),
        "OPEN": ("crypto_sign_open", "plain * sent # pk"),
    },
    "pke": {
        "KEYGEN": ("crypto_encrypt_keypair", "pk sk"),
        "ENCRYPT": ("crypto_encrypt", "sent * plain # pk"),
        "DECRYPT": ("crypto_encrypt_open", "plain * sent # sk"),
    },
}
WITH_CONTEXT = ("SIGN_WITH_CONTEXT", "OPEN_WITH_CONTEXT")
SECOND_HEADERS = ("kem.h", "sign.h")  # where api.h has only the sizes


@dataclass(frozen=True)
class Interface:
    kind: str
    sizes: dict[str, int]
    takes_context: bool
    adapter_macros: tuple[str, ...]


def _arguments(spelled: str) -> list[str]:
    words = spelled.split()
    special = {"*": "kpqc_written", "#": "kpqc_{}_bytes(kpqc_call)"}
    return [
        special.get(word, f"kpqc_{word}(kpqc_call)").format(words[at - 1])
        for at, word in enumerate(words)
    ]


def _candidates(kind: str, prefix: str) -> Iterator[tuple[str, str]]:
    """Each way of making each call, the preferred ones first."""
    for call, (function, spelled) in CALLS[kind].items():
        *first, key = _arguments(spelled)
        for name in dict.fromkeys([prefix + function, function]):
            forms = [(call, name, [*first, key])]
            if call in ("SIGN", "OPEN"):
                # Brackets reach a function whose macro of the same name hides the context.
                for taker in (f"{name}_ctx", name, f"({name})"):
                    forms.append((call, taker, [*first, "NULL", "0", key]))
                    forms.append(
                        (f"{call}_WITH_CONTEXT", taker, [*first, *_arguments("context #"), key])
                    )
            for ending in ("", ", 0"):  # the second for a function that returns nothing
                for use, taker, arguments in forms:
                    yield use, f"{taker}({', '.join(arguments)}){ending}"


class _Compiler:
    def __init__(self, recipe: Recipe, headers: list[str]) -> None:
        board_gcc = toolchain_of(default_core())
        on_board = not recipe.back_end.is_for_desktops and bool(shutil.which(board_gcc.compiler))
        toolchain = board_gcc if on_board else HOST_GCC
        flags = folder_flags(recipe, recipe.back_end, not recipe.back_end.is_for_desktops)
        self.macros = [
            f'-DKPQC_{n}_HEADER="{h}"' for n, h in zip(("API", "SECOND"), headers, strict=False)
        ]
        self._command = [toolchain.compiler, *toolchain.flags, *flags, *self.macros]

    def attempt(self, code: str, *flags: str) -> subprocess.CompletedProcess[str]:
        return self.run(code, "-DKPQC_PROBING", f"-include{ADAPTER}", *flags)

    def run(self, code: str, *flags: str) -> subprocess.CompletedProcess[str]:
        # -w would hide what the probes turn into errors.
        command = [word for word in self._command if word != "-w" or "-fsyntax-only" not in flags]
        try:
            return subprocess.run(
                [*command, *flags, "-xc", "-"],
                input=code,
                capture_output=True,
                errors="replace",
                cwd=ADAPTER.parent,
                env={**os.environ, "LC_ALL": "C"},
                timeout=SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired as error:
            raise RunError(f"the compiler did not get through the header in {SECONDS} s") from error

    def output(self, code: str, *flags: str) -> str:
        result = self.attempt(code, *flags)
        if result.returncode:
            said = with_real_paths(result.stderr).splitlines()[:MESSAGE_LINES]
            raise RunError("\n".join(["the build failed:", *said]))
        return result.stdout


def preprocessed(recipe: Recipe, code: str) -> str:
    """Empty if that fails."""
    result = _Compiler(recipe, []).run(code, "-E", "-P")
    return "" if result.returncode else result.stdout


def _prefix(macros: set[str], header: str) -> str:
    ending = "CRYPTO_PUBLICKEYBYTES"
    found = sorted((name for name in macros if name.endswith(ending)), key=len)
    if not found:
        raise RunError(f"{header} does not define {ending}, with or without a prefix")
    return found[0].removesuffix(ending)


def _sizes(compiler: _Compiler, kind: str, prefix: str, macros: set[str]) -> dict[str, int]:
    def macro(name: str) -> str:
        return f"({prefix}CRYPTO_{name})"

    wanted = {"pk": macro("PUBLICKEYBYTES"), "sk": macro("SECRETKEYBYTES")}
    if kind == "sign":
        wanted["sig"] = macro("BYTES")
    elif kind == "kem":
        wanted |= {"ct": macro("CIPHERTEXTBYTES"), "ss": macro("BYTES")}
    else:  # in NIST's API for encryption, CRYPTO_BYTES is what a ciphertext adds to its message
        usual = ENCRYPTED_MESSAGE_BYTES
        most = macro("MAXPLAINTEXT") if f"{prefix}CRYPTO_MAXPLAINTEXT" in macros else usual
        fixed = f"{prefix}CRYPTO_CIPHERTEXTBYTES" in macros
        wanted["ct"] = macro("CIPHERTEXTBYTES") if fixed else f"{macro('BYTES')} + {usual}"
        wanted["msg"] = f"{most} < {usual} ? {most} : {usual}"
    lines = [f'__asm__("kpqc_size %c0" : : "n"((long)({value})));' for value in wanted.values()]
    code = "\n".join(["void kpqc_sizes(void) {", *lines, "}"])
    values = re.findall(r"kpqc_size (-?\d+)", compiler.output(code, "-O1", "-S", "-o-"))
    sizes = dict(zip(wanted, map(int, values), strict=True))
    for name, size in sizes.items():
        if not 0 < size <= MAX_SIZE_BYTES:
            raise RunError(f"the size of {name} is {size}, not from 1 to {MAX_SIZE_BYTES} bytes")
    return sizes


def compiled_sizes(recipe: Recipe, kind: str, prefix: str) -> dict[str, int]:
    """Of a KEM or a signature."""
    return _sizes(_Compiler(recipe, [recipe.header]), kind, prefix, set())


def _calls(compiler: _Compiler, kind: str, prefix: str) -> tuple[dict[str, str], dict[str, str]]:
    """One compilation tries every candidate, each on its own line. Returns the calls that work,
    and the compiler's objection to the preferred form of the others."""
    candidates = list(_candidates(kind, prefix))
    lines = [f"ADAPT(kpqc_try{at}, ({call}))" for at, (_, call) in enumerate(candidates)]
    code = "\n".join(lines)
    flags = ("-fsyntax-only", "-ftrack-macro-expansion=0", "-Werror=implicit-function-declaration")
    errors: dict[int, str] = {}
    said = compiler.attempt(code, *flags, "-Werror=int-conversion").stderr
    for line, text in re.findall(r"^<stdin>:(\d+):(?:\d+:)? error: (.*)$", said, re.MULTILINE):
        errors.setdefault(int(line) - 1, text)
    # The compiler objects to an undeclared name once, and then knows it.
    undeclared = set(re.findall(r"implicit declaration of function '(\w+)'", said))
    expanded = compiler.attempt(code, "-E", "-P").stdout
    working: dict[str, str] = {}
    objections: dict[str, str] = {}
    for at, (use, call) in enumerate(candidates):
        body = expanded.partition(f"kpqc_try{at}(")[2].partition("kpqc_try")[0]
        if at in errors or undeclared.intersection(re.findall(r"\w+", body)):
            objections.setdefault(use, errors.get(at, "it is not declared"))
        else:
            working.setdefault(use, call)
    return working, {use: objections[use] for use in CALLS[kind] if use not in working}


def _probe_with(recipe: Recipe, headers: list[str]) -> Interface:
    compiler = _Compiler(recipe, headers)
    text = compiler.output("", "-E", "-P", "-dD")
    macros = set(re.findall(r"^#define (\w+)", text, re.MULTILINE))
    prefix = _prefix(macros, recipe.header)
    kind = "kem" if f"{prefix}CRYPTO_CIPHERTEXTBYTES" in macros else "sign"
    if "crypto_encrypt_open" in text and "crypto_kem_dec" not in text:
        kind = "pke"
    sizes = _sizes(compiler, kind, prefix, macros)
    calls, objections = _calls(compiler, kind, prefix)
    if objections:
        use, objection = next(iter(objections.items()))
        function, spelled = CALLS[kind][use]
        raise RunError(
            f"{recipe.header} has no {function} with the usual {len(spelled.split())} arguments:"
            f" {objection}; a {SETTINGS_FILE} can name a header that adapts it"
        )
    refuses_contexts = re.search(r"^#define KPQC_MAX_CONTEXT_BYTES 0$", text, re.MULTILINE)
    takes_context = all(use in calls for use in WITH_CONTEXT) and not refuses_contexts
    uses = [*CALLS[kind], *(WITH_CONTEXT if takes_context else ())]
    adapter_macros = (
        *compiler.macros,
        f"-DKPQC_SIZES={','.join(map(str, sizes.values()))}",
        *(f"-DKPQC_CALL_{use}=({calls[use]})" for use in uses),
    )
    return Interface(kind, sizes, takes_context, adapter_macros)


def probe(recipe: Recipe) -> Interface:
    def exists(header: str) -> bool:
        return any((folder / header).is_file() for folder in recipe.includes)

    if not exists(recipe.header):
        raise RunError(f"{recipe.includes[0]} has no {recipe.header}")
    try:
        return _probe_with(recipe, [recipe.header])
    except RunError as first_error:
        for second in filter(exists, SECOND_HEADERS):
            try:
                return _probe_with(recipe, [recipe.header, second])
            except RunError:
                continue
        raise first_error
