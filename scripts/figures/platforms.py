"""The table of what runs where."""

from mupq.catalog.back_ends import Implementation, implementations
from mupq.platforms import find_platform, platform_names
from mupq.platforms.base import Platform
from scripts.figures.layout import markdown

TITLES = ["Platform", "Processor", "RAM", "Implementations", "Counts", "Checks that it lacks"]


def _processor(platform: Platform) -> str:
    if platform.board:
        return platform.board.core.keys.title
    return "x86-64 or aarch64" if platform.is_native else str(platform.machine)


def _ram(platform: Platform) -> str:
    kilobytes = sum(platform.board.runs_of_ram.values()) >> 10 if platform.board else 0
    if not kilobytes:
        return ""
    return f"{kilobytes >> 10} MB" if kilobytes % 1024 == 0 else f"{kilobytes} KB"


def _runs(platform: Platform, implementation: Implementation) -> bool:
    """The host stands for every desktop, whichever this one is."""
    back_end = implementation.back_end
    return back_end.is_for_desktops if platform.is_native else platform.runs(back_end)


def _counts(platform: Platform) -> str:
    if not platform.counts_cycles:
        return "instructions" if platform.has_counter else "nothing"
    if platform.is_desktop:
        return "cycles or timer ticks"
    return "modelled cycles" if platform.is_modelled else "cycles"


def _checks_lacking(platform: Platform) -> list[str]:
    if platform.is_native or platform.simulator():
        return []
    return ["constant-time"] if platform.is_desktop else ["constant-time", "residue"]


def _cells(platform: Platform) -> list[str]:
    running = [name for name, each in implementations().items() if _runs(platform, each)]
    return [
        f"`{platform.name}`",
        _processor(platform),
        _ram(platform),
        ", ".join(running),
        _counts(platform),
        ", ".join(_checks_lacking(platform)),
    ]


def table() -> str:
    return markdown(TITLES, (_cells(find_platform(name)) for name in platform_names()), "---")
