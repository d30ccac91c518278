"""The security levels of well-known parameter sets that are not built in."""

import re

from mupq.catalog.names import bare

_BY_BITS = {"128": 1, "192": 3, "256": 5}
# A pattern for the bare name, and the level by what its group matches.
_KNOWN = {
    r"(?:mlkem|kyber)(\d+)": {"512": 1, "768": 3, "1024": 5},
    r"(?:mldsa|dilithium)(\d+)": {"44": 2, "65": 3, "87": 5, "2": 2, "3": 3, "5": 5},
    r"(?:falcon|fndsa)[a-z]*(\d+)": {"512": 1, "1024": 5},
    r"(?:slhdsa|sphincs(?:plus)?)(?:sha2|shake)(\d+)[fs](?:simple)?": _BY_BITS,
    r"hqc(\d+)": _BY_BITS,
}


def known_level(name: str) -> int:
    """0 for any other name."""
    for pattern, levels in _KNOWN.items():
        if found := re.fullmatch(pattern, bare(name)):
            return levels.get(found[1], 0)
    return 0
