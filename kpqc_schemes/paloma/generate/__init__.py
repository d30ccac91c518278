"""Writes kpqc_schemes/paloma/generated/."""

from kpqc_schemes.paloma.generate import m4_multiply, tables


def outputs() -> dict[str, str]:
    return {
        "multiply_m4.S": m4_multiply.source(),
        "reciprocals.h": tables.reciprocals(),
        "subspaces.h": tables.subspaces(),
    }
