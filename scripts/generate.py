"""Rewrites the generated/ folders: `python -m scripts.generate [common|FAMILY...]`.

A folder's `generate` package has `outputs()`, which maps file names to their text.
"""

import importlib
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def folders() -> list[Path]:
    candidates = [ROOT / "common", *sorted((ROOT / "kpqc_schemes").iterdir())]
    return [folder for folder in candidates if (folder / "generate").is_dir()]


def expected_files(folder: Path) -> dict[Path, str]:
    name = ".".join([*folder.relative_to(ROOT).parts, "generate"])
    outputs: dict[str, str] = importlib.import_module(name).outputs()
    banner = f"// Written by {name}; change that and run `make generate`.\n"
    return {folder / "generated" / file: banner + text for file, text in outputs.items()}


def write(folder: Path) -> None:
    expected = expected_files(folder)
    (folder / "generated").mkdir(exist_ok=True)
    for stale in set((folder / "generated").iterdir()) - set(expected):
        stale.unlink()
    for path, text in expected.items():
        if not path.exists() or path.read_text() != text:
            path.write_text(text)


if __name__ == "__main__":
    for folder in folders():
        if folder.name in sys.argv[1:] or not sys.argv[1:]:
            write(folder)
