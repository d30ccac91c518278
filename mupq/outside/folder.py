"""One outside folder, and what examining it finds."""

from dataclasses import dataclass, field

from mupq.build.toolchain import HOST_GCC
from mupq.catalog.back_ends import BackEnd, portable
from mupq.catalog.contracts import Contract
from mupq.errors import FatalError, RunError
from mupq.outside.claims import Claims
from mupq.outside.discovery import Place
from mupq.outside.glance import glance
from mupq.outside.probe import Interface, probe
from mupq.outside.processors import back_end_by_name
from mupq.outside.recipe import Recipe, read_outline, read_recipe


@dataclass(eq=False)
class Folder:
    """Examining it gives a recipe and an interface, or else a problem."""

    name: str
    place: Place
    own_common: bool
    recipe: Recipe | None = None
    interface: Interface | None = None
    problem: str | None = None
    claims: Claims = field(default_factory=Claims)

    def examine(self, *, only_sizes: bool = False) -> None:
        _ = HOST_GCC.version  # a missing compiler is not the folder's fault
        try:
            self.recipe = read_outline(self.place, self.own_common)
            self.interface = glance(self.recipe) if only_sizes else None
            if not self.interface:
                self.recipe = read_recipe(self.place, self.own_common)
                self.interface = probe(self.recipe)
            self._require_claimed_sizes(self.interface)
        except FatalError:
            raise
        except (RunError, OSError) as error:
            self.interface, self.problem = None, str(error)

    def _require_claimed_sizes(self, own: Interface) -> None:
        claimed = self.claims.namesake if self.claims.implements else None
        if claimed and (claimed.kind, claimed.sizes) != (own.kind, own.sizes):
            here, there = (
                ", ".join(f"{name} {size}" for name, size in each.items())
                for each in (own.sizes, claimed.sizes)
            )
            raise RunError(f"it has {here} bytes, and {claimed.name}, which it implements, {there}")

    @property
    def libraries(self) -> tuple[str, ...]:
        return self.recipe.libraries if self.recipe else ()

    @property
    def back_end(self) -> BackEnd:
        return self.recipe.back_end if self.recipe else back_end_by_name(self.name) or portable()

    @property
    def contract(self) -> Contract:
        promises = dict.fromkeys(self.recipe.promises if self.recipe else (), True)
        return Contract(**promises, contexts=bool(self.interface and self.interface.takes_context))

    @property
    def shape(self) -> tuple[str, tuple[int, ...]] | None:
        interface = self.interface
        return (interface.kind, tuple(interface.sizes.values())) if interface else None

    @property
    def can_be_reference(self) -> bool:
        return bool(self.interface) and self.back_end.is_portable and self.wants_parity

    @property
    def wants_parity(self) -> bool:
        return bool(self.recipe and self.recipe.parity)
