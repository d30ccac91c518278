"""The manual's tables, which scripts/figures writes."""

from scripts.figures import data, leads
from scripts.figures.__main__ import PLACE, TABLES, pages
from tests.support import SCHEMES


def test_every_table_stands_once_and_is_that_of_the_stored_figures():
    expected = pages()
    assert sorted(
        name for text in expected.values() for _, name, _ in PLACE.findall(text)
    ) == sorted(TABLES)
    for path, text in expected.items():
        assert path.read_text(encoding="utf-8") == text, "run `make generate`"


def test_a_lead_is_over_the_best_peer_and_has_its_mark(monkeypatch):
    ours = [row.best_mean for row in data.rows(SCHEMES["smaugt1"], "m4speed")]
    peers = [
        {"set": "smaugt1", "figure": "cycles", "basis": basis}
        | {
            column: str(round(factor * mean)) if factor else ""
            for column, factor, mean in zip(leads.OPERATION_COLUMNS, factors, ours, strict=True)
        }
        for basis, factors in {
            "run": (3, 3, 3),
            "published": (2, 4, 0),
            "inferred": (5, 0.5, 0),
        }.items()
    ]
    monkeypatch.setattr(data, "lines", lambda _: peers)
    assert "| smaugt1 | 2.0† / 0.50? / 3.0 |" in leads.on_the_cortex_m4()
