"""Simulated figures that `make test` holds us to. `make baseline` measures them anew."""

import json
import os
import sys
import tempfile
from pathlib import Path

from mupq import cli
from mupq.files import write_atomically
from mupq.results import decoding

FILE = Path(__file__).parent / "fixtures" / "baseline.json"
RUN = "bench ntruplus768 smaugt1 ml-kem-512 haetae2 ml-dsa-44 aimer3-128f --impl m4speed,m4stack"
RUN += " -p stm32f4discovery-sim -i 1 --nohashing"


def refresh():
    """A row to a line, so that a diff shows what moved."""
    with tempfile.TemporaryDirectory() as folder:
        if status := cli.main([*RUN.split(), "--results", folder, "--output", os.devnull]):
            return status
        if FILE.exists():
            cli.main(["compare", str(FILE), folder, "--allow-unlike"])
        stored = (json.loads(path.read_text()) for path in Path(folder).glob("*.json"))
        lines = ",\n".join(sorted(json.dumps(row) for each in stored for row in each["results"]))
    write_atomically(FILE, f'{{"format": {decoding.FORMAT}, "results": [\n{lines}\n]}}\n')
    return 0


if __name__ == "__main__":
    sys.exit(refresh())
