"""Finds residue on the simulator, whose secret tracker knows each bit of stack and registers."""

from collections.abc import Sequence
from contextlib import closing

from mupq.build.images import Image
from mupq.checks import leftovers
from mupq.checks.calls import Call
from mupq.checks.effort import Effort
from mupq.checks.leftovers import Leftover, Search
from mupq.checks.m4_constant_time import BUDGET, SECRET
from mupq.checks.secret_flow import NO_BUDGET, Follower
from mupq.platforms.simulator import Simulator

HOPELESS_SECONDS = 0.03  # a call that takes a desktop longer cannot end within the budget
# By their places in host/simulator/flow.h.
REGISTERS = [
    *(f"r{n}" for n in range(13)),
    *("sp", "lr", "pc"),
    *(f"s{n}" for n in range(32)),
    *("flags", "fpscr"),
]


def search(
    simulator: Simulator,
    image: Image,
    calls: Sequence[Call],
    effort: Effort,
    timeout: float | None,
) -> Search:
    found = Search()
    key_mask = leftovers.key_mask(calls) if calls[0].operation == "keygen" else b""
    budget = NO_BUDGET if effort.full else BUDGET
    with closing(Follower(simulator, image, budget, timeout)) as follower:
        for call in calls:
            masks = {"sk": key_mask} if "sk" in call.inputs else {}
            if leftovers.has_secret_message(image.scheme, call):
                masks["plain"] = SECRET * len(call.inputs["plain"])
            is_hopeless = call.seconds > HOPELESS_SECONDS and not effort.full
            run = None if is_hopeless else follower.follow(call.on, masks)
            if run and not run.was_cut:
                names = [REGISTERS[place] for place in run.secret_registers]
                found.looked_at.append((call, Leftover(*run.secret_stack, names)))
            else:
                found.too_slow.append(call)
    return found
