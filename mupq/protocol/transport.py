"""Pairs commands with their replies. Over a lossy link it asks again until one arrives whole."""

import time
from collections.abc import Sequence

from mupq import tasks
from mupq.platforms.base import Link, Trouble
from mupq.protocol import frames
from mupq.protocol.commands import Command, Type
from mupq.protocol.frames import Frame

POLL_SECONDS = 0.2
FIRST_REPEAT_SECONDS = 0.25
LONGEST_REPEAT_SECONDS = 8.0
MOST_DAMAGED_FRAMES = 16  # for one command


class NoReplyError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


class Transport:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._decoder = frames.Decoder()
        self._sequence = 0
        self._heard = False  # any byte, during this exchange

    def receive(self, seconds: float = POLL_SECONDS) -> list[Frame | None]:
        tasks.check_cancelled()
        data = self._link.receive(min(seconds, POLL_SECONDS))
        self._heard |= bool(data)
        return self._decoder.feed(data)

    def exchange(self, group: Sequence[Command], seconds: float, replies: list[Frame]) -> None:
        """Appends the replies, up to the first that is not OK. Raises NoReplyError."""
        requests = [Frame((self._sequence + i) % 256, *c) for i, c in enumerate(group, 1)]
        self._sequence = requests[-1].sequence
        self._heard = False
        deadline = time.monotonic() + seconds
        if self._link.lossy:
            (request,) = requests
            replies.append(self._insist(request, deadline))
            return
        self._link.send(b"".join(map(frames.encode, requests)))
        due = [request.sequence for request in reversed(requests)]
        while due:
            if (left := deadline - time.monotonic()) <= 0:
                raise NoReplyError(Trouble.SILENT)
            for frame in self.receive(left):
                if not frame or frame.type == Type.DAMAGED or [frame.sequence] != due[-1:]:
                    raise NoReplyError(Trouble.GARBLED)
                replies.append(frame)
                due.pop()
                if frame.type != Type.OK:
                    return

    def _insist(self, request: Frame, deadline: float) -> Frame:
        """Repeating is safe: the harness answers a repeated sequence number from memory. Silence
        is also a reason to repeat, as a lost delimiter looks just like a long call."""
        pause, repeat_at, damaged = FIRST_REPEAT_SECONDS, 0.0, 0
        while (now := time.monotonic()) < deadline and damaged < MOST_DAMAGED_FRAMES:
            if now >= repeat_at:
                self._link.send(frames.encode(request))
                repeat_at, pause = now + pause, min(2 * pause, LONGEST_REPEAT_SECONDS)
            for frame in self.receive():
                if not frame or frame.type == Type.DAMAGED:
                    damaged += 1
                    repeat_at, pause = 0, FIRST_REPEAT_SECONDS
                elif frame.sequence == request.sequence:
                    return frame
        garbled = damaged >= MOST_DAMAGED_FRAMES or (self._heard and request.type != Type.CALL)
        raise NoReplyError(Trouble.GARBLED if garbled else Trouble.SILENT)
