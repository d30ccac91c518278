"""A folder's kind and sizes at a fraction of a probe's cost, for listing a large tree."""

import ast
import operator
import re

from mupq.errors import RunError
from mupq.outside.code_files import code_text
from mupq.outside.probe import MAX_SIZE_BYTES, Interface, compiled_sizes, preprocessed
from mupq.outside.recipe import Recipe

SIZE_MACROS = {
    "kem": {"pk": "PUBLICKEY", "sk": "SECRETKEY", "ct": "CIPHERTEXT", "ss": ""},
    "sign": {"pk": "PUBLICKEY", "sk": "SECRETKEY", "sig": ""},
}
OPERATORS = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.floordiv,
    ast.RShift: operator.rshift,
}


def _value(node: ast.expr) -> int:
    """Raises ValueError wherever C might reckon otherwise than Python."""
    value = -1
    if isinstance(node, ast.Constant) and type(node.value) is int:
        value = node.value
    elif isinstance(node, ast.BinOp) and type(node.op) in OPERATORS:
        value = OPERATORS[type(node.op)](_value(node.left), _value(node.right))
    if not 0 <= value < 2**31:
        raise ValueError
    return value


def _as_written(header: str, prefix: str) -> dict[str, str]:
    """The sizes of a header that gives plain numbers under no condition but its guard."""
    written, depth = {}, 0
    for directive, rest in re.findall(r"^\s*#\s*(\w+)(.*)", header, re.MULTILINE):
        depth += directive.startswith("if") - (directive == "endif")
        if size := re.match(rf"\s*{prefix}CRYPTO_(\w*)BYTES\b(.*)", rest):
            if directive != "define" or depth > 1 or size[1] in written:
                return {}
            written[size[1]] = size[2].strip()
    needed = SIZE_MACROS["kem" if "crypto_kem" in header or "CIPHERTEXT" in written else "sign"]
    return written if all(written.get(m, "").isdecimal() for m in needed.values()) else {}


def _as_expanded(recipe: Recipe, prefix: str) -> dict[str, str]:
    names = {macro: f"{prefix}CRYPTO_{macro}BYTES" for macro in SIZE_MACROS["kem"].values()}
    lines = [f'#ifdef {name}\nkpqc_size "{macro}" {name}\n#endif' for macro, name in names.items()]
    text = preprocessed(recipe, "\n".join([f'#include "{recipe.header}"', *lines]))
    if "crypto_encrypt_open" in text:
        return {}
    return dict(re.findall(r'^kpqc_size "(\w*)" (.*)', text, re.MULTILINE))


def _reckoned(texts: dict[str, str], kind: str) -> dict[str, int] | None:
    try:
        sizes = {
            name: _value(ast.parse(texts[macro].strip(), mode="eval").body)
            for name, macro in SIZE_MACROS[kind].items()
        }
    except (SyntaxError, ValueError, ZeroDivisionError, RecursionError):
        return None
    return sizes if all(0 < size <= MAX_SIZE_BYTES for size in sizes.values()) else None


def glance(recipe: Recipe) -> Interface | None:
    """It has no calls. None wherever only a probe can tell."""
    path = recipe.includes[0] / recipe.header
    if not path.is_file() or "crypto_encrypt_open" in (header := code_text(path)):
        return None
    prefix = min(re.findall(r"define\s+(\w*)CRYPTO_PUBLICKEYBYTES", header), key=len, default="")
    texts = _as_written(header, prefix) or _as_expanded(recipe, prefix)
    kind = "kem" if "CIPHERTEXT" in texts else "sign"
    if not texts.keys() >= set(SIZE_MACROS[kind].values()):
        return None
    try:
        sizes = _reckoned(texts, kind) or compiled_sizes(recipe, kind, prefix)
    except RunError:
        return None
    return Interface(kind, sizes, takes_context=False, adapter_macros=())
