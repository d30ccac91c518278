"""Tables of our own figures, for the sets of the default run."""

from collections.abc import Callable, Sequence

from mupq.catalog.schemes import Scheme
from mupq.display.wording import caveats, with_remarks
from mupq.results.summary import Summary
from scripts.figures import data
from scripts.figures.layout import by_operation, markdown, three_digits, whole

CORES = {"mps2-an386": "M4", "mps2-an385": "M3", "microbit": "M0"}


def _table(titles: Sequence[str], cells: Callable[[Scheme], list[str]]) -> str:
    lines = ([scheme.name, *cells(scheme)] for scheme in data.default_sets())
    return markdown(["Set", *titles], lines)


def _modelled_milliseconds(rows: Sequence[Summary]) -> str:
    return by_operation(f"~{three_digits(row.milliseconds)}" for row in rows)


def headline() -> str:
    def cells(scheme: Scheme) -> list[str]:
        fastest, smallest = (data.rows(scheme, name) for name in ("m4speed", "m4stack"))
        desktop = data.rows(scheme, "avx2", "host")
        microseconds = by_operation(three_digits(row.milliseconds, 0.001) for row in desktop)
        return [
            by_operation(f"~{three_digits(row.best_mean, 1000)}" for row in fastest),
            by_operation(whole(row.ram_bytes) for row in smallest),
            with_remarks(microseconds, caveats(desktop)),
        ]

    titles = (
        "Cortex-M4 `m4speed`, thousands of modelled cycles",
        "Cortex-M4 `m4stack`, bytes of RAM beside the buffers",
        "Desktop `avx2`, microseconds",
    )
    return _table(titles, cells)


def at_full_clock() -> str:
    def cells(scheme: Scheme) -> list[str]:
        rows = data.rows(scheme, "m4speed", usual=False)
        excess = max((row.mean_upper_bound or 0) / (row.mean or 1) - 1 for row in rows)
        flash = rows[0].flash_all_operations_bytes
        return [_modelled_milliseconds(rows), f"+{100 * excess:.0f} %", whole(flash)]

    return _table(("Modelled ms", "With the most waits", "Flash for all three, bytes"), cells)


def with_least_flash() -> str:
    def cells(scheme: Scheme) -> list[str]:
        rows = data.rows(scheme, "m4stack", usual=False)
        return [
            by_operation(whole(row.flash_bytes) for row in rows),
            by_operation(whole(row.ram_bytes) for row in rows),
            _modelled_milliseconds(rows),
        ]

    return _table(("Flash, bytes", "RAM beside the buffers, bytes", "Modelled ms"), cells)


def instructions() -> str:
    def cells(scheme: Scheme) -> list[str]:
        on_each = (data.rows(scheme, "lowstack", name, usual=False) for name in CORES)
        return [by_operation(three_digits(r.best_mean, 1000) for r in rows) for rows in on_each]

    return _table([f"Cortex-{core}" for core in CORES.values()], cells)


def keccak() -> str:
    lines = data.lines("keccak.csv")
    figures = list(lines[0])[1:]
    cells = ([f"`{line['Name']}`", *(whole(int(line[key])) for key in figures)] for line in lines)
    return markdown(["Name", *figures], cells)
