"""The stack of built-in code as `export` writes it, which is what a user ships."""

from dataclasses import replace

from mupq.build import library
from mupq.build.images import Image
from mupq.catalog import stack
from mupq.catalog.boards import KEYS_STREAMED
from mupq.results.rows import Row


def as_exported(image: Image, row: Row) -> Row:
    """The two differ only in how deep they clear, and a call takes the depth that it clears."""
    if row.stack_bytes is None or not stack.has_edge(image.scheme):
        return row
    target = replace(image.target, keccak=image.keccak)
    edge = library.edge_of(target, image.scheme, image.implementation, image.options.flags)
    deeper = edge.deeper_in_export()
    steps = stack.STREAMED_STEPS.get(row.operation) if row.keys == KEYS_STREAMED else None
    more = max(deeper.get(step, 0) for step in steps or [row.operation])
    return replace(
        row,
        stack_bytes=row.stack_bytes + more,
        stack_bound_bytes=row.stack_bound_bytes and row.stack_bound_bytes + more,
    )
