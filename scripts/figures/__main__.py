"""Rewrites each table that stands between `<!-- table NAME -->` and `<!-- end -->`."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from mupq import paths
from scripts.figures import leads, own, papers, platforms

TABLES: dict[str, Callable[[], str]] = {
    "headline": own.headline,
    "full-clock": own.at_full_clock,
    "least-flash": own.with_least_flash,
    "instructions": own.instructions,
    "keccak": own.keccak,
    "leads": leads.by_family,
    "leads-cortex-m4": leads.on_the_cortex_m4,
    "leads-desktop": leads.on_the_desktop,
    "paper": papers.table,
    "platforms": platforms.table,
}
PLACE = re.compile(r"(<!-- table ([\w-]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def pages() -> dict[Path, str]:
    """As they should be."""
    texts = {
        path: path.read_text(encoding="utf-8")
        for path in (paths.ROOT / "README.md", *paths.ROOT.glob("docs/*.md"))
    }
    return {
        path: PLACE.sub(lambda found: f"{found[1]}{TABLES[found[2]]()}\n\n{found[3]}", text)
        for path, text in texts.items()
        if PLACE.search(text)
    }


if __name__ == "__main__":
    os.environ.pop("KPQC_BOARDS", None)  # the manual has only our own boards
    for page, content in pages().items():
        page.write_text(content, encoding="utf-8")
