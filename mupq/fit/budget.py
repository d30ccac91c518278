"""The memory and the time that a device has."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Budget:
    title: str
    ram: dict[str, int]  # by run
    flash_bytes: int
    reserved_ram_bytes: int = 0  # the application's, which may lie in any run, or in several
    reserved_flash_bytes: int = 0
    max_milliseconds: float | None = None
    clock_hz: int | None = None  # where it is not the one measured at
