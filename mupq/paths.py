"""Where the sources are, and where builds and results go."""

import os
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel has the C sources inside the package; see pyproject.toml.
IS_CHECKOUT = not (PACKAGE / "sources").is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE / "sources"
COMMON = ROOT / "common"
BACK_ENDS = COMMON / "back_ends"
HAL = ROOT / "hal"
HARNESS = PACKAGE / "harness"
HOST = ROOT / "host"
SCHEMES = ROOT / "kpqc_schemes"


def cache_folder() -> Path:
    """The same as in scripts/venv.sh."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kpqc-bench"


def build_folder() -> Path:
    if chosen := os.environ.get("KPQC_BUILD_DIR"):
        return Path(chosen).resolve()
    return (
        ROOT if IS_CHECKOUT and os.access(ROOT, os.W_OK) else cache_folder()
    ).resolve() / "build"


def default_results() -> Path:
    here = Path("results")
    return here if here.exists() or os.access(".", os.W_OK) else cache_folder() / "results"


def without_locations(message: str, scheme_folder: Path) -> str:
    """For what is stored: a result is shared, and says nothing of where its files lay."""
    near = [*scheme_folder.parents, *scheme_folder.resolve().parents, ROOT, build_folder().parent]
    for folder in sorted({str(each) for each in near if each.name}, key=len, reverse=True):
        message = re.sub(rf"(?<![\w./-]){re.escape(folder)}/", "", message)
    return re.sub(r"(?<![\w.)/-])/(?:[^\s/:'\"]+/)+", "", message)
