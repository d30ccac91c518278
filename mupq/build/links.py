"""Paths that Ninja can take, for folders of any name."""

import re
from contextlib import suppress
from pathlib import Path

from mupq import paths
from mupq.build.graph import fingerprint
from mupq.errors import RunError

_PLAIN_PATH = re.compile(r"[A-Za-z0-9_+./ -]*")


def _links() -> Path:
    return paths.build_folder() / "outside" / "links"


def plain_folder(folder: Path) -> Path:
    """Ninja and dependency files cannot spell every name; such a folder is reached by a link."""
    if _PLAIN_PATH.fullmatch(str(folder)):
        return folder
    link = _links() / fingerprint(folder)
    link.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileExistsError):
        link.symlink_to(folder, target_is_directory=True)
    return link


def plain_file(path: Path) -> Path:
    if re.search(r"[|\x00-\x1f]", path.name):
        raise RunError(f"{path.parent}: the build cannot take the file name {path.name!r}")
    return plain_folder(path.parent) / path.name


def with_real_paths(message: str) -> str:
    pattern = re.escape(str(_links())) + r"/[0-9a-f]{12}"
    return re.sub(pattern, lambda found: str(Path(found[0]).readlink()), message)
