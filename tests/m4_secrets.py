"""The folders of fixtures/m4_secrets as outside code on the simulator."""

from mupq.outside.schemes import examined, load_outside
from mupq.plan import Subject
from mupq.platforms import find_platform
from tests.fixtures.outside import lay_out
from tests.support import SIMULATOR


def subject_in(folder, platform=SIMULATOR):
    (scheme,) = examined(load_outside([folder], []))
    return Subject(scheme, scheme.implementation("clean"), find_platform(platform))


def outside_subject(parent, fixture, files=None, platform=SIMULATOR, **defines):
    folder = lay_out(parent / fixture / "clean", f"../m4_secrets/{fixture}", files, **defines)
    return subject_in(folder, platform)
