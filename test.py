#!/usr/bin/env python3
"""The same as `kpqc-bench test`, from this checkout's own environment."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    launcher = Path(__file__).resolve().parent / "scripts" / "in-venv.sh"
    os.execv(launcher, [str(launcher), "run", "kpqc-bench", "test", *sys.argv[1:]])
