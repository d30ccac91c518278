"""What the schemes cost in a TLS handshake."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from mupq.display.cells import cycles, milliseconds, scheme_cell, whole, with_caveats
from mupq.display.tables import Cell, Column, Table, labels
from mupq.report.dataset import Dataset, Entry, Machine, fastest
from mupq.report.views.lines import names
from mupq.results.roles import CLIENT, ROLES, SERVER
from mupq.results.summary import Summary

MOST_PAIRINGS = 64  # beyond this, only sets of one level are paired


class _Part(NamedTuple):
    """One scheme's share of a handshake, with the fastest implementation for each side."""

    client: Entry
    server: Entry

    def rows(self, role: str) -> list[Summary]:
        entry = self.client if role == CLIENT else self.server
        return entry.of(ROLES[role][entry.facts.kind])

    @property
    def name(self) -> Cell:
        cell = scheme_cell(self.client.scheme, self.client.facts)
        rows = self.rows(CLIENT) + self.rows(SERVER)
        named = with_caveats(cell.text, rows)
        return cell._replace(text=named.text, notes=cell.notes + named.notes, remark=named.remark)


def _parts(client: Machine, server: Machine, kind: str) -> list[_Part]:
    def best(machine: Machine, role: str) -> dict[tuple[str, str], Entry]:
        entries = fastest(machine.by_kind().get(kind, []), ROLES[role][kind])
        return {(e.scheme, e.first.platform if e.is_published else ""): e for e in entries}

    servers = best(server, SERVER)
    return [_Part(own, servers[key]) for key, own in best(client, CLIENT).items() if key in servers]


def _costs(*parts: _Part) -> list[Cell]:
    client, server = ([row for part in parts for row in part.rows(r)] for r in (CLIENT, SERVER))
    wire = [part.client.facts.wire_bytes for part in parts]
    return [
        *(cell(rows) for rows in (client, server) for cell in (cycles, milliseconds)),
        milliseconds(client + server),
        whole(sum(wire) if all(wire) else None),
    ]


_COST_COLUMNS = [
    Column("client cycles"),
    Column("client ms", dispensable=1),
    Column("server cycles"),
    Column("server ms", dispensable=1),
    Column("both ms"),
    Column("wire bytes"),
]


def _pairings(client: Machine, server: Machine) -> Table:
    pairs = list(itertools.product(*(_parts(client, server, kind) for kind in ("kem", "sign"))))
    remarks = []
    if len(pairs) > MOST_PAIRINGS:
        pairs = [
            (k, s) for k, s in pairs if k.client.facts.level_group == s.client.facts.level_group
        ]
        remarks = ["Sets of one level are paired. For any other pair: report KEM SIGNATURE."]
    where = f"client on {client.title}, server on {server.title}"
    title = f"Handshakes: {f'both on {client.title}' if client is server else where}"
    lines = [[kem.name, signature.name, *_costs(kem, signature)] for kem, signature in pairs]
    return Table(title, [*labels("KEM", "signature"), *_COST_COLUMNS], lines, remarks)


def _by_scheme(machine: Machine) -> Table:
    lines = []
    for kind in ("kem", "sign"):
        for part in _parts(machine, machine, kind):
            scheme, client = names(part.client, ROLES[CLIENT][kind])
            lines.append(
                [scheme, client, names(part.server, ROLES[SERVER][kind])[1], *_costs(part)]
            )
    code = [Column(f"{role} code", numeric=False, dispensable=2) for role in (CLIENT, SERVER)]
    columns = [*labels("scheme"), *code, *_COST_COLUMNS]
    return Table(f"Each scheme's part: {machine.title}", columns, lines)


def tables(data: Dataset) -> Iterator[Table]:
    yield from (_pairings(board, desktop) for board, desktop in data.boards_with_desktop())
    for machine in data.comparisons:
        yield _pairings(machine, machine)
        yield _by_scheme(machine)
