"""Where the sources are, and where builds and results go."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
# A wheel has the C sources inside the package; see pyproject.toml.
IS_CHECKOUT = not (PACKAGE / "sources").is_dir()
ROOT = PACKAGE.parent if IS_CHECKOUT else PACKAGE / "sources"
COMMON = ROOT / "common"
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
