"""The folders of fixtures/m4_secrets as outside code on the simulator."""

from mupq.outside.schemes import examined, load_outside
from tests.fixtures.outside import lay_out
from tests.support import SIMULATOR, session_of


def session_in(folder, platform=SIMULATOR, optimisation="speed"):
    (scheme,) = examined(load_outside([folder], []))
    return session_of(scheme, "clean", platform, optimisation)


def outside_session(
    parent, fixture, files=None, platform=SIMULATOR, optimisation="speed", **defines
):
    folder = lay_out(parent / fixture / "clean", f"../m4_secrets/{fixture}", files, **defines)
    return session_in(folder, platform, optimisation)
