"""Finds residue on the simulator, whose secret tracker knows each bit of stack and registers."""

from collections.abc import Sequence
from contextlib import closing

from mupq.build.images import Image
from mupq.catalog.operations import KEYGEN
from mupq.checks.effort import Effort
from mupq.checks.recorded_call import RecordedCall
from mupq.checks.secrets import leftovers
from mupq.checks.secrets.flow import BUDGET, NO_BUDGET, Follower
from mupq.checks.secrets.leftovers import Leftover, Search
from mupq.checks.secrets.masks import masks_of
from mupq.run.session import Session

HOPELESS_SECONDS = 0.03  # a call that takes a desktop longer cannot end within the budget
# By their places in host/simulator/flow.h.
REGISTERS = [
    *(f"r{n}" for n in range(13)),
    *("sp", "lr", "pc"),
    *(f"s{n}" for n in range(32)),
    *("flags", "fpscr"),
]


def search(session: Session, image: Image, calls: Sequence[RecordedCall], effort: Effort) -> Search:
    found = Search()
    key_mask = leftovers.key_mask(calls) if calls[0].stage == KEYGEN else b""
    budget = NO_BUDGET if effort.full else BUDGET
    with closing(Follower(session, image, budget)) as follower:
        for call in calls:
            masks = masks_of(session.scheme, call, key_mask)
            is_hopeless = call.seconds > HOPELESS_SECONDS and not effort.full
            run = None if is_hopeless else follower.follow(call.on, masks)
            if run and not run.was_cut:
                names = [REGISTERS[place] for place in run.secret_registers]
                found.looked_at.append((call, Leftover(*run.secret_stack, names)))
            else:
                found.too_slow.append(call)
    return found
