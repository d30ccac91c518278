"""Names, which may come from users' folders, in the forms that matching and files need."""

import re

LONGEST_SLUG = 48


def bare(name: str) -> str:
    """Without case and punctuation, so that NTRU+KEM768 and ntruplus-kem-768 are one name."""
    return re.sub(r"[\W_]", "", name.lower().replace("+", "plus")) or name


def one_line(name: str) -> str:
    """Without control characters and undecodable bytes, so that it cannot drive a terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]", "?", name)


def slug(name: str) -> str:
    """For a part of a file's name. Unlike names may have the same slug."""
    return re.sub(r"[^A-Za-z0-9.+-]", "_", name)[:LONGEST_SLUG]


def in_any_tree(name: str) -> str:
    """An outside scheme's name without the tree's after its @, yet unlike a built-in name."""
    return name[: name.rfind("@") + 1] or name
