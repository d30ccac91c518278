"""What is true of a parameter set wherever it runs, also of one whose code is not at hand."""

from dataclasses import dataclass, field

from mupq.catalog.schemes import Scheme

OTHER_FAMILY = "other"  # of a set that is known only by its figures


@dataclass(frozen=True)
class Facts:
    kind: str
    family: str
    status: str
    level: int = 0  # 0 where it is not known
    sizes: dict[str, int] = field(default_factory=dict)
    benchmark_only: bool = False
    display_name: str | None = None  # as papers spell it
    in_default_run: bool = False
    source: str | None = None  # of the sizes, where they are from others

    @classmethod
    def of(cls, scheme: Scheme) -> "Facts":
        names = scheme.kind, scheme.family_title, scheme.security_status
        capitalised = scheme.name.replace(scheme.family_title.lower(), scheme.family_title)
        spelling = scheme.display_name or next(iter(scheme.aliases), capitalised)
        facts = scheme.level, scheme.sizes, bool(scheme.benchmark_only)
        return cls(*names, *facts, spelling, scheme.in_default_run)

    @property
    def wire_bytes(self) -> int:
        """The public key with a ciphertext or a signature; 0 where they are not known."""
        return sum(self.sizes.get(name, 0) for name in ("pk", "ct", "sig"))

    @property
    def level_group(self) -> str:
        """No set is at level 4, and the papers rank levels 1 and 2 together."""
        return {0: "unstated", 1: "1-2", 2: "1-2"}.get(self.level, str(self.level))
