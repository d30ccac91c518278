"""Outside folders as schemes and implementations."""

from collections import Counter
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from os import cpu_count
from pathlib import Path

from mupq.build.code import BuiltInCode
from mupq.catalog.back_ends import Implementation, portable
from mupq.catalog.contracts import Contract
from mupq.catalog.names import one_line
from mupq.catalog.operations import SIZE_NAMES
from mupq.catalog.schemes import REFERENCE, Scheme
from mupq.outside.claims import read_claims, set_named
from mupq.outside.code import BuiltInReference, OutsideImplementation
from mupq.outside.discovery import Place, discover
from mupq.outside.folder import Folder

REFERENCE_NAMES = ("clean", "ref", "reference", "portable", "opt")
WORST_CYCLES = 10_000_000_000  # nothing is known of the code; this sets the default time-out


@dataclass(frozen=True, eq=False)
class OutsideScheme(Scheme):
    """Its kind, sizes and reference are known only once it is examined."""

    # Also those that were not asked for, but may be the reference.
    folders: dict[str, Folder] = field(default_factory=dict)
    built_in: Sequence[Scheme] = ()

    @property
    def has_own_common(self) -> bool:
        return any(folder.place.commons for folder in self.folders.values())

    def implementation(self, name: str) -> Implementation:
        if self.namesake and self.vectors_path and name == self.reference:
            code = BuiltInCode(self.namesake, self.namesake.implementation(REFERENCE))
            return BuiltInReference(name, portable(), code=code)
        folder = self.folders[name]
        return OutsideImplementation(
            name,
            folder.back_end,
            recipe=folder.recipe,
            interface=folder.interface,
            problem=folder.problem,
        )


def _scheme(asked: Sequence[Place], references: Iterable[Place], own_common: bool) -> OutsideScheme:
    first = asked[0]
    name = one_line(first.scheme) or "root"
    tree = one_line(first.tree.name) or "root"
    sharing = ", with its own common/" if own_common and first.commons else ""
    folders: dict[str, Folder] = {}
    offered = []
    for place in dict.fromkeys([*asked, *references]):
        folder = Folder(one_line(place.implementation), place, own_common)
        while folder.name in folders:  # nested trees may repeat a name
            folder.name += f"@{one_line(place.path.parents[2].name)}"
        folders[folder.name] = folder
        if place in asked:
            offered.append(folder.name)
    return OutsideScheme(
        name=name,
        family_title=name,
        folder=first.path.parent,
        kind=first.expected_kind,
        version=f"outside code{sharing}",
        status=f"outside code: from {tree}{sharing}; its security is not assessed here",
        benchmark_only=None,
        level=0,
        aliases=(),
        sizes=dict.fromkeys(SIZE_NAMES[first.expected_kind], 0),
        defines={},
        sources=dict.fromkeys(offered, ()),
        worst_cycles=WORST_CYCLES,
        contract=Contract(),
        reference=None,
        vectors_path=None,
        tree=tree,
        folders=folders,
    )


def _told_apart(schemes: list[OutsideScheme], built_in: Sequence[Scheme]) -> list[OutsideScheme]:
    """A name that clashes gets its tree's name after an @. Both spellings select the scheme."""
    counts = Counter(scheme.name for scheme in schemes)
    result: list[OutsideScheme] = []
    for scheme in schemes:
        if set_named(scheme.name, built_in) or counts[scheme.name] > 1:
            tree = next(iter(scheme.folders.values())).place.tree
            holder = tree.parent if tree == scheme.folder.resolve() else tree
            name = f"{scheme.name}@{one_line(holder.name)}"
            while any(name == other.name for other in result):
                name += "'"
            result.append(replace(scheme, name=name, aliases=(scheme.name,)))
        else:
            result.append(scheme)
    return [replace(scheme, built_in=built_in) for scheme in result]


def load_outside(
    arguments: Sequence[Path], built_in: Sequence[Scheme], *, own_common: bool = False
) -> list[OutsideScheme]:
    """Looks at names only, so it is quick even for a large tree."""
    asked: dict[tuple[Path, str, str], dict[Path, Place]] = {}
    known: dict[tuple[Path, str, str], dict[Path, Place]] = {}
    for argument in arguments:
        found = discover(argument, lambda name: bool(set_named(name, built_in)))
        for groups, places in zip((asked, known), found, strict=True):
            for place in places:
                key = (place.tree, place.expected_kind, place.scheme)
                where = place.path.parent.resolve() / place.path.name
                groups.setdefault(key, {}).setdefault(where, place)
    schemes = []
    for key, places_by_path in asked.items():
        references = [
            place
            for where, place in known[key].items()
            if where not in places_by_path and place.implementation in REFERENCE_NAMES
        ]
        schemes.append(_scheme(list(places_by_path.values()), references, own_common))
    return _told_apart(schemes, built_in)


def _reference_for(folder: Folder, scheme: OutsideScheme) -> str | None:
    if folder.interface and folder.claims.implements and folder.claims.namesake:
        return f"the built-in {folder.claims.namesake.name}"
    references = [scheme.folders[name] for name in REFERENCE_NAMES if name in scheme.folders]
    for candidate in [*references, folder] if folder.wants_parity else []:
        if candidate.can_be_reference and candidate.shape == folder.shape:
            return candidate.name
    # Code that runs only on the host can be its own. Its calls are then timed in the same batches
    # as ours, and not one by one with colder caches.
    return folder.name if folder.interface and folder.back_end.keys.cpu_features else None


def _as_claimed(part: OutsideScheme, folder: Folder) -> OutsideScheme:
    claims = folder.claims
    part = replace(
        part, display_name=claims.display_name, level=claims.level, namesake=claims.namesake
    )
    if folder.libraries:
        uncounted = f"no size or heap figure has its host libraries ({', '.join(folder.libraries)})"
        part = replace(part, status=f"{part.status}; {uncounted}")
    if folder.interface and claims.implements and (ours := claims.namesake):
        part = replace(part, vectors_path=ours.vectors_path, benchmark_only=ours.benchmark_only)
    return part


def _split(scheme: OutsideScheme) -> list[Scheme]:
    """One part for each group of folders that are alike in all that a scheme says of them."""
    groups: dict[tuple[str | None, object], list[Folder]] = {}
    for name in scheme.sources:
        folder = scheme.folders[name]
        likeness = folder.shape, folder.contract, folder.claims, folder.libraries
        groups.setdefault((_reference_for(folder, scheme), likeness), []).append(folder)
    parts: list[Scheme] = []
    for (reference, _), folders in groups.items():
        sources: dict[str, tuple[Path, ...]] = {folder.name: () for folder in folders}
        part = replace(scheme, sources=sources, contract=folders[0].contract, reference=reference)
        if interface := folders[0].interface:
            part = replace(part, kind=interface.kind, sizes=interface.sizes)
        parts.append(_as_claimed(part, folders[0]))
    return parts


def examined(schemes: Sequence[Scheme], *, only_sizes: bool = False) -> list[Scheme]:
    """Runs the compiler on the outside schemes' headers. Built-in schemes pass through. What is
    examined for `only_sizes` can be listed, but not built."""
    folders: list[Folder] = []
    for scheme in schemes:
        if isinstance(scheme, OutsideScheme):
            beside = [folder.place.path for folder in scheme.folders.values()]
            for folder in scheme.folders.values():
                folder.claims = read_claims(folder.place, beside, scheme.built_in)
                folders.append(folder)
    with ThreadPoolExecutor(cpu_count()) as pool:
        list(pool.map(lambda folder: folder.examine(only_sizes=only_sizes), folders))
    return [
        part
        for scheme in schemes
        for part in (_split(scheme) if isinstance(scheme, OutsideScheme) else [scheme])
    ]
