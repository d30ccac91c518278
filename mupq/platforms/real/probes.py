"""Finds the ST-LINK probes that are plugged in."""

import re
import shutil
import subprocess
from pathlib import Path

from mupq.errors import UsageError

ST_VENDOR = 0x0483
ST_LINK_PRODUCTS = {
    *(0x3744, 0x3748, 0x374A, 0x374B, 0x3752),  # V1, V2, V2-1
    *(0x374D, 0x374E, 0x374F, 0x3753, 0x3754, 0x3757),  # V3
}
USB_DEVICES = Path("/sys/bus/usb/devices")
ST_INFO_SECONDS = 20


def _from_sysfs() -> list[str]:
    serials = []
    for device in USB_DEVICES.glob("*"):
        try:
            vendor, product = (int((device / f).read_text(), 16) for f in ("idVendor", "idProduct"))
            if vendor == ST_VENDOR and product in ST_LINK_PRODUCTS:
                serial = (device / "serial").read_text(encoding="utf-8").removesuffix("\n")
                # An old V2 has 12 raw bytes, which the flashers want in hexadecimal.
                is_raw = len(serial) == 12
                serials.append("".join(f"{ord(c) & 255:02X}" for c in serial) if is_raw else serial)
        except (OSError, ValueError):
            continue  # a hub or an interface
    return serials


def _from_st_info() -> list[str]:
    if not shutil.which("st-info"):
        return []
    try:
        answer = subprocess.run(
            ["st-info", "--probe"],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=ST_INFO_SECONDS,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return []
    return re.findall(r"^\s*serial:\s*(\w+)", answer.stdout, re.MULTILINE)


def find_probes() -> list[str]:
    """Their serial numbers. st-info comes second, as it disturbs probes that are in use."""
    return sorted(_from_sysfs() or _from_st_info())


def refuse_ambiguous_probe() -> None:
    """Left to themselves, the flashers would take whichever comes first."""
    if len(probes := find_probes()) > 1:
        raise UsageError(
            f"{len(probes)} ST-LINK probes are plugged in; choose one of them with --probe:"
            f" {', '.join(probes)}"
        )
