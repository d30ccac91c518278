"""Which implementation of which scheme runs where."""

from collections.abc import Sequence
from dataclasses import dataclass

from mupq import tasks
from mupq.build.images import BuildOptions, Image
from mupq.build.targets import Target
from mupq.catalog.schemes import Implementation, Scheme
from mupq.errors import UsageError
from mupq.outside.image import image_of
from mupq.platforms.base import Platform
from mupq.platforms.simulator import Simulator


@dataclass(frozen=True)
class Subject:
    scheme: Scheme
    implementation: Implementation
    platform: Platform

    def __str__(self) -> str:
        return f"{self.scheme.name} {self.implementation.name} on {self.platform.name}"

    def image(self, options: BuildOptions, target: Target | None = None) -> Image:
        """In the platform's first placement, unless a target is given."""
        target = target or self.platform.targets()[0]
        return image_of(target, self.scheme, self.implementation.name, options)

    def targets_to_check(self) -> Sequence[Target]:
        """A simulator checks the code for keys that its board has no room for, in enlarged RAM."""
        if isinstance(self.platform, Simulator) and self.platform.finds_keys_large(self.scheme):
            return [*self.platform.targets()[:1], self.platform.enlarged_target()]
        return self.platform.targets()


def plan(
    schemes: Sequence[Scheme],
    implementations: Sequence[str],
    platforms: Sequence[Platform],
    *,
    all_outside: bool = False,
) -> list[Subject]:
    """Leaves out what a scheme lacks or a platform cannot run; notes what only this CPU cannot.

    With `all_outside`, `implementations` limits only the built-in schemes.
    """
    subjects = []
    notes: dict[str, None] = {}
    for scheme in schemes:
        for platform in platforms:
            for name in scheme.sources:
                if name not in implementations and not (all_outside and scheme.is_outside):
                    continue
                implementation = scheme.implementation(name)
                if not platform.runs_kernels(implementation.kernels):
                    continue
                if reason := platform.lacks(implementation):
                    notes[f"note: {name} is left out on {platform.name}: {reason}"] = None
                else:
                    subjects.append(Subject(scheme, implementation, platform))
    for note in notes:
        tasks.note(note)
    if not subjects:
        where = " or ".join(platform.name for platform in platforms)
        names = "" if all_outside else f" as {', '.join(implementations)}"
        raise UsageError(f"nothing to do: no chosen scheme runs{names} on {where}")
    return subjects
