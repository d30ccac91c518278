"""HAETAE's tables."""

from kpqc_schemes.haetae.generate.avx2 import (
    avx2_ntt_tables,
    avx2_ternary_tables,
    avx2_threshold_tables,
)
from kpqc_schemes.haetae.generate.gauss import scale_tables, threshold_tables
from kpqc_schemes.haetae.generate.m4 import m4_ntt_tables, m4_score_tables, m4_threshold_tables
from kpqc_schemes.haetae.generate.m4_search import m4_search_tables
from kpqc_schemes.haetae.generate.rans import rans_tables
from kpqc_schemes.haetae.generate.transforms import ntt_tables, score_tables


def outputs() -> dict[str, str]:
    return {
        "avx2_ntt_tables.h": avx2_ntt_tables(),
        "avx2_ternary_tables.h": avx2_ternary_tables(),
        "avx2_threshold_tables.h": avx2_threshold_tables(),
        "m4_ntt_tables.inc": m4_ntt_tables(),
        "m4_score_tables.inc": m4_score_tables(),
        "m4_search_tables.h": m4_search_tables(),
        "m4_threshold_tables.inc": m4_threshold_tables(),
        "ntt_tables.h": ntt_tables(),
        "rans_tables.h": rans_tables(),
        "scale_tables.h": scale_tables(),
        "score_tables.h": score_tables(),
        "threshold_tables.h": threshold_tables(),
    }
