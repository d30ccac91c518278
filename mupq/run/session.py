"""A session: one implementation of one set on one platform, with the user's options."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from mupq.build.images import BuildOptions, Image
from mupq.build.keys import LargeKey
from mupq.build.targets import Target
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme
from mupq.platforms import DEFAULT_SIMULATOR, find_platform
from mupq.platforms.base import Platform
from mupq.platforms.host import Host
from mupq.protocol.device import Device
from mupq.run import arena


@dataclass(frozen=True, eq=False)
class Session:
    scheme: Scheme
    implementation: Implementation
    platform: Platform
    options: BuildOptions = field(default_factory=BuildOptions)
    timeout: float | None = None  # for one operation, if the user gave one

    def __str__(self) -> str:
        return f"{self.scheme.name} {self.implementation.name} on {self.platform.name}"

    def image_for(self, target: Target | None = None, large_key: LargeKey | None = None) -> Image:
        arena_bytes = arena.size_for(self.scheme, self.options.message_bytes, large_key)
        parts = self.scheme, self.implementation, self.options, arena_bytes
        return Image(target or self.platform.targets()[0], *parts, large_key=large_key)

    @cached_property
    def image(self) -> Image:
        """In the platform's first placement."""
        return self.image_for()

    def seconds(self, slowdown: float = 1) -> float:
        """The time-out for one operation, under a tool that slows it so many times."""
        return self.timeout or slowdown * self.platform.default_timeout(self.image)

    def start(self, image: Image | None = None) -> Device:
        return Device(self.platform, image or self.image, self.seconds())

    def on(self, platform: Platform) -> "Session":
        return replace(self, platform=platform)

    def with_enlarged_memory(self) -> "tuple[Session, Image]":
        """On the board's simulator, where there is room for any key and any stack."""
        simulator = self.platform.simulator() or find_platform(DEFAULT_SIMULATOR)
        session = self.on(simulator)
        return session, session.image_for(simulator.enlarged_target())

    def reference(self) -> "Session | None":
        """The host build that this one must agree with, if the scheme names one."""
        if not self.scheme.reference:
            return None
        implementation = self.scheme.implementation(self.scheme.reference)
        return Session(self.scheme, implementation, Host(), timeout=self.timeout)

    @property
    def is_its_own_reference(self) -> bool:
        """With no known answer behind it, agreeing with itself shows no more than a round trip."""
        same = self.implementation.name == self.scheme.reference and self.platform.is_desktop
        return same and not self.scheme.vectors_path

    def targets_to_check(self) -> Sequence[Target]:
        """A simulator checks the code for keys that its board has no room for, in enlarged RAM."""
        board, enlarged = self.platform.board, self.platform.enlarged_target()
        if board and enlarged and board.finds_keys_large(self.scheme.sizes):
            return [*self.platform.targets()[:1], enlarged]
        return self.platform.targets()
