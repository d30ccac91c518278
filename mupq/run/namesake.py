"""Whether outside code gives the bytes of the built-in set whose name it has."""

from mupq.catalog.vectors import load_vectors
from mupq.errors import CheckError
from mupq.run import known_answers
from mupq.run.api import SchemeApi
from mupq.run.session import Session

RECORDS_ON_A_DESKTOP = 10
QUICK_CYCLES = 100_000_000  # a slower set gets one record


def gives_same_bytes(api: SchemeApi) -> bool:
    """By the first of the namesake's known answers."""
    scheme, namesake = api.scheme, api.scheme.namesake
    assert namesake
    if (scheme.kind, scheme.sizes) != (namesake.kind, namesake.sizes):
        return False
    is_quick = api.session.platform.is_desktop and namesake.worst_cycles <= QUICK_CYCLES
    count = RECORDS_ON_A_DESKTOP if is_quick else 1
    try:
        known_answers.check_digests(api, load_vectors(namesake), count)
    except CheckError:
        return False
    return True


def started_with_room(session: Session) -> SchemeApi:
    """A board's code runs on a simulator, which holds any key and leaves a real board alone."""
    if session.platform.is_desktop:
        return SchemeApi(session)
    return SchemeApi(*session.with_enlarged_memory())
