"""The reference of an outside scheme: the host build of a portable folder, if it can serve."""

from mupq.build.images import BuildOptions, Image
from mupq.build.targets import HostTarget
from mupq.catalog.schemes import Scheme
from mupq.checks import records
from mupq.checks.api import SchemeApi
from mupq.errors import FatalError, RunError
from mupq.outside.image import image_of
from mupq.platforms.base import Platform
from mupq.platforms.host import Host
from mupq.protocol.device import Device

TRIAL = {"seed": bytes(range(records.SEED_BYTES)), "msg": b"M"}


def reference_image(scheme: Scheme) -> Image:
    """For a scheme with no reference, an image that is never started."""
    name = scheme.reference or next(iter(scheme.sources))
    return image_of(HostTarget(), scheme, name, BuildOptions())


def is_own_reference(image: Image, platform: Platform) -> bool:
    """Then agreeing with the reference shows no more than the round trip does."""
    same = image.implementation.name == image.scheme.reference
    return image.scheme.is_outside and same and isinstance(platform, Host)


def start_sibling(scheme: Scheme, timeout: float | None) -> Device | None:
    """None if it does not build or work, or if a seed does not fix its answers: it may have
    random bytes from elsewhere, or leave parts of its outputs unwritten."""
    if not scheme.reference:
        return None
    device = None
    try:
        device = Device(Host(), reference_image(scheme), timeout)
        first, second = (records.compute(SchemeApi(device, filler), TRIAL) for filler in (0, 0xFF))
        if first == second:
            serving, device = device, None
            return serving
    except FatalError:
        raise
    except RunError:
        pass
    finally:
        if device:
            device.close()
    return None
