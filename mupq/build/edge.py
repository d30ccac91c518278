"""The object that clears stack and registers after each call, at the depth that suits the build:
a measured one, a proven one, or that of an export. docs/secrets.md says which."""

import platform
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mupq import paths
from mupq.build import graph, proven_depths
from mupq.build.board_toolchain import toolchain_of
from mupq.build.graph import Step
from mupq.build.targets import BoardTarget, Target
from mupq.build.toolchain import AARCH64_GCC, LINUX_GCC, define_flags
from mupq.catalog import stack
from mupq.catalog.back_ends import Implementation
from mupq.catalog.schemes import Scheme

SOURCE = paths.COMMON / "edge_api.c"
FOLLOW_SECRETS = "-DKPQC_FOLLOW_SECRETS"
# By operation; see common/family_api.h.
FAMILY_FUNCTIONS = {
    "keygen": "family_keypair",
    "encaps": "family_enc",
    "decaps": "family_dec",
    "encrypt": "family_encrypt",
    "decrypt": "family_encrypt_open",
    "sign": "family_signature",
    "encaps_begin": "family_enc_begin",
    "feed": "family_enc_feed",
    "encaps_finish": "family_enc_finish",
}
PROVER_FILES = tuple(
    Path(__file__).with_name(f"{name}.py")
    for name in ("proven_depths", "stack_bound", "stack_effects", "thumb")
)


def sources(scheme: Scheme) -> list[Path]:
    return [SOURCE] if stack.has_edge(scheme) else []


def processor_of(target: Target) -> str | None:
    """Its name in stack.toml, unless the toolchain is another than its usual one."""
    usual = {AARCH64_GCC: "aarch64", LINUX_GCC: platform.machine()}
    if isinstance(target, BoardTarget):
        usual = {toolchain_of(target.board.core): target.board.core.name}
    # The image in which the simulator follows secrets must clear no more than the timed one.
    unmarked = tuple(flag for flag in target.toolchain.flags if flag != FOLLOW_SECRETS)
    return usual.get(replace(target.toolchain, flags=unmarked))


@dataclass(frozen=True)
class Edge:
    target: Target
    scheme: Scheme
    implementation: Implementation
    flags: Sequence[str]  # of the optimiser
    behind: Sequence[Step]  # the family's objects, and the shared ones

    @property
    def _with_keccak(self) -> Implementation:
        return replace(self.implementation, keccak=self.target.keccak)

    @property
    def _kind(self) -> str:
        if isinstance(self.target, BoardTarget):
            return stack.kind_of(self.target.board.core)
        return stack.DESKTOP

    def _measured_depths(self) -> dict[str, int] | None:
        if not (processor := processor_of(self.target)):
            return None
        build = f"{processor} {' '.join(self.flags)}"
        compiler = self.target.toolchain.version
        return stack.exact_depths(self.scheme, self._with_keccak, self._kind, build, compiler)

    def _export_depths(self) -> dict[str, int]:
        return stack.export_depths(self.scheme, self._with_keccak, self._kind)

    def _proof(self) -> Step | None:
        """With -flto, frames depend on the whole program. -O0 has more generous depths."""
        if self._kind == stack.DESKTOP or {"-flto", "-O0"} & set(self.flags):
            return None
        toolchain, unproven = self.target.toolchain, self._export_depths()
        roots = {each: self.scheme.symbol_prefix + FAMILY_FUNCTIONS[each] for each in unproven}
        orders = [f"{stack.depth_macro(each)}={roots[each]}={unproven[each]}" for each in roots]
        key = graph.fingerprint([step.output for step in self.behind], orders)
        folder = paths.build_folder() / "probes" / key
        probe = toolchain.link_probe(
            folder / "probe.elf", self.behind, [*roots.values()], self.flags
        )
        output = folder / "depths"
        in_our_folder = ("sh", "-c", 'cd "$0" && exec "$@"', str(paths.PACKAGE.parent))
        proving = (sys.executable, "-m", proven_depths.__name__, str(probe.output), str(output))
        return Step(output, (*in_our_folder, *proving, *orders), files=PROVER_FILES, needs=(probe,))

    def compile(self, flags: Sequence[str]) -> Step:
        """Only it gets the depths, so that a new table leaves the other objects as they are."""
        toolchain = self.target.toolchain
        if measured := self._measured_depths():
            return toolchain.compile(SOURCE, [*flags, *define_flags(stack.exact_macros(measured))])
        if proof := self._proof():
            depths = [*define_flags(stack.exact_macros({})), f"@{proof.output}"]
            return replace(toolchain.compile(SOURCE, [*flags, *depths]), needs=(proof,))
        generous = stack.depth_macros(self.scheme, self._with_keccak)
        return toolchain.compile(SOURCE, [*flags, *define_flags(generous)])

    def deeper_in_export(self) -> dict[str, int]:
        """By operation, how many more bytes an export clears than this build."""
        exported, own = self._export_depths(), self._measured_depths()
        if not own and (proof := self._proof()):
            graph.build([proof])
            proven = proven_depths.read(proof.output)
            own = {each: stack.rounded(proven[stack.depth_macro(each)]) for each in exported}
        return {each: max(0, exported[each] - own[each]) for each in exported} if own else {}
