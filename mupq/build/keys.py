"""A key that is too large for RAM, and how an image is built round it."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

from mupq import paths
from mupq.build import cache
from mupq.build.graph import Step
from mupq.build.programs import SUPPORT_FLAGS
from mupq.build.toolchain import Toolchain
from mupq.files import write_atomically

PIECE_BYTES = 1024  # of a streamed key


@dataclass(frozen=True)
class LargeKey:
    """The image has only the one function that takes this key."""

    name: str  # "pk" or "sk"
    function: int  # as the harness numbers them
    streamed: bool  # fed in pieces; otherwise the image carries it in flash
    data: bytes = field(repr=False)

    @property
    def ram_bytes(self) -> int:
        return PIECE_BYTES if self.streamed else 0

    @property
    def pieces(self) -> list[bytes]:
        """One for each call of a streamed operation, which begins and ends with an empty one."""
        starts = range(0, len(self.data), PIECE_BYTES)
        return [b"", *(self.data[at : at + PIECE_BYTES] for at in starts), b""]

    @property
    def adapter_flags(self) -> list[str]:
        streaming = ["-DKPQC_STREAM_KEY"] if self.streamed else []
        return [f"-DKPQC_ONLY_FUNCTION={self.function:d}", *streaming]

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:16]


def flash_key_object(toolchain: Toolchain, key: LargeKey | None) -> Step:
    flags = list(SUPPORT_FLAGS)
    if key and not key.streamed:
        file = paths.build_folder() / "keys" / key.digest / "key.bin"
        if cache.stamp_of(file) is None:
            file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file, key.data)
            cache.stamp_file(file).touch()
        flags += [f"-I{file.parent}", f"-DKPQC_FLASH_KEY_BYTES={len(key.data)}"]
    return toolchain.compile(paths.HARNESS / "flash_key.c", flags)
