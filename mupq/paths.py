"""Where the sources are, and where builds go."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COMMON = ROOT / "common"
HAL = ROOT / "hal"
HARNESS = ROOT / "mupq" / "harness"
HOST = ROOT / "host"
SCHEMES = ROOT / "kpqc_schemes"


def build_folder() -> Path:
    return Path(os.environ.get("KPQC_BUILD_DIR") or ROOT / "build").resolve()
