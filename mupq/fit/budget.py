"""The memory and the time that a device has."""

from dataclasses import dataclass

USUAL_PERCENTILE = 99


@dataclass(frozen=True)
class Budget:
    title: str
    ram: dict[str, int]  # by run
    flash_bytes: int
    reserved_ram_bytes: int = 0  # the application's, which may lie in any run, or in several
    reserved_flash_bytes: int = 0
    max_milliseconds: float | None = None
    clock_hz: int | None = None  # where it is not the one measured at
    knows_wait_states: bool = True  # at that clock
    percentile: float | None = USUAL_PERCENTILE  # that must keep to the time; None for the mean
    image_bytes: int | None = None  # to be verified in that time
    has_times: bool = True  # a board under QEMU has none

    @property
    def statistic(self) -> str:
        return "mean" if self.percentile is None else f"p{self.percentile:g}"
