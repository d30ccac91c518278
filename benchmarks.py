#!/usr/bin/env python3
"""The same as `kpqc-bench bench`, from this checkout's own environment."""

import os
import sys
from pathlib import Path

if __name__ == "__main__":
    launcher = Path(__file__).resolve().parent / "scripts" / "kpqc-bench.sh"
    os.execv(launcher, [str(launcher), "bench", *sys.argv[1:]])
