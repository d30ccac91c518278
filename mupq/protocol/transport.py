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
QUIET_SECONDS = 0.1  # far more than an adapter holds bytes back
MOST_DISTURBANCES = 16  # for one command
# The first delimiter ends any part of a frame that the board holds. The others outlast its DAMAGED.
LEAD_IN = frames.END * 16


class NoReplyError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble.value)
        self.trouble = trouble


def _rest(seconds: float) -> None:
    until = time.monotonic() + seconds
    while (left := until - time.monotonic()) > 0:
        tasks.check_cancelled()
        time.sleep(min(left, POLL_SECONDS))


class Transport:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._decoder = frames.Decoder()
        self._sequence = 0
        self._bytes_heard = 0

    def receive(self, seconds: float = POLL_SECONDS) -> list[Frame | None]:
        tasks.check_cancelled()
        data = self._link.receive(min(seconds, POLL_SECONDS))
        self._bytes_heard += len(data)
        if self._link.carries_messages:
            return [frames.from_message(data)] if data else []
        return self._decoder.feed(data)

    def exchange(
        self,
        group: Sequence[Command],
        seconds: float,
        replies: list[Frame],
        busy_seconds: float = 0,
    ) -> None:
        """Appends the replies, up to the first that is not OK. Raises NoReplyError. It does not
        look for a reply during the first `busy_seconds`."""
        requests = [Frame((self._sequence + i) % 256, *c) for i, c in enumerate(group, 1)]
        self._sequence = requests[-1].sequence
        deadline = time.monotonic() + seconds
        if self._link.lossy:
            (request,) = requests
            replies.append(self._insist(request, deadline))
            return
        encode = frames.as_message if self._link.carries_messages else frames.encode
        self._link.send(b"".join(map(encode, requests)))
        _rest(busy_seconds)
        deadline += busy_seconds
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

    def _await_reply(self, request: Frame, seconds: float) -> tuple[Frame | None, bool]:
        """The reply, if it came, and whether anything else did. The board cannot listen while it
        sends, so a repeat that came sooner than a quiet line would be damaged in its turn."""
        began = time.monotonic()
        until, disturbed = began + seconds, False
        while (left := until - time.monotonic()) > 0:
            heard = self._bytes_heard
            for frame in self.receive(left):
                if frame and frame.type != Type.DAMAGED and frame.sequence == request.sequence:
                    return frame, disturbed
            if self._bytes_heard > heard:
                disturbed = True
                until = min(time.monotonic() + QUIET_SECONDS, began + seconds + QUIET_SECONDS)
        return None, disturbed

    def _insist(self, request: Frame, deadline: float) -> Frame:
        """Repeating is safe: the harness answers a repeated sequence number from memory. Silence
        is also a reason to repeat, as a lost delimiter looks just like a long call."""
        encoded = frames.encode(request)
        pause, disturbances = FIRST_REPEAT_SECONDS, 0
        self._link.send(encoded)
        while True:
            # The last repeat is at the deadline, so that a lost reply never passes for a time-out.
            left = deadline - time.monotonic()
            patience = min(pause, left) if left > 0 else FIRST_REPEAT_SECONDS
            reply, disturbed = self._await_reply(request, patience)
            if reply:
                return reply
            disturbances += disturbed
            if disturbances == MOST_DISTURBANCES:
                raise NoReplyError(Trouble.GARBLED)
            if left <= 0 and not disturbed:
                garbled = disturbances and request.type != Type.CALL
                raise NoReplyError(Trouble.GARBLED if garbled else Trouble.SILENT)
            pause = FIRST_REPEAT_SECONDS if disturbed else min(2 * pause, LONGEST_REPEAT_SECONDS)
            self._link.send(LEAD_IN + encoded)
