"""The wires and the USB-serial adapter. Times are in seconds, by the caller's clock."""

import math
from collections import deque
from collections.abc import Callable, Iterable

BITS_PER_BYTE = 10
TimedByte = tuple[float, int]  # when its stop bit ends


class SerialLine:
    """`to_board` and `from_board` see, and may change, every piece that passes."""

    def __init__(self, baud: int, latency: float) -> None:
        self.latency = latency
        self.to_board: Callable[[bytes], bytes] = bytes
        self.from_board: Callable[[bytes], bytes] = bytes
        self._byte_seconds = BITS_PER_BYTE / baud
        self._free_at = 0.0
        self._coming: deque[TimedByte] = deque()

    def send(self, now: float, data: bytes) -> list[TimedByte]:
        """The host's bytes as they reach the board."""
        data = self.to_board(data)
        start = max(now + self.latency, self._free_at)
        self._free_at = start + len(data) * self._byte_seconds
        return [(start + (i + 1) * self._byte_seconds, byte) for i, byte in enumerate(data)]

    def carry(self, sent: Iterable[TimedByte]) -> None:
        """Takes the board's bytes, which may lie in the future."""
        self._coming += sent

    def cut(self, now: float) -> None:
        """The board has stopped, and does not send what it was yet to."""
        while self._coming and self._coming[-1][0] > now:
            self._coming.pop()

    @property
    def next_delivery(self) -> float:
        """The adapter passes on what it has whenever its latency timer runs out."""
        if not self._coming:
            return math.inf
        return math.ceil(self._coming[0][0] / self.latency) * self.latency

    def deliver(self, now: float) -> bytes:
        data = bytearray()
        while self.next_delivery <= now:
            data.append(self._coming.popleft()[1])
        return self.from_board(bytes(data)) if data else b""
