"""Compiles again, with the warnings on, what was built without -Werror: outside code, and ours
under another compiler than GCC 12.2 or Clang 14."""

import os
import re
import subprocess

from mupq import tasks
from mupq.build.images import Image
from mupq.build.links import with_real_paths
from mupq.checks.findings import listed

# These say that memory is misused. The others are matters of style, and are only counted.
OF_MEMORY = re.compile(
    r"\[-W(array-bounds|stringop-over|format-overflow|uninitialized|use-after-free|dangling"
    r"|return-local-addr|return-stack-address|free-nonheap-object|sizeof-pointer|sizeof-array-arg"
    r"|nonnull\b|aggressive-loop|implicit-function-declaration|int-conversion|fortify-source)"
)


def check(image: Image) -> str:
    steps = image.without_harness[0]
    lenient = {s.source for s in steps if s.source and "-Werror" not in s.command}
    sources = image.code.sources_without_warnings() or lenient
    if not sources:
        return "no warning"
    warnings: dict[str, None] = {}
    for step in steps:
        if step.source in sources:
            tasks.check_cancelled()
            options = [word for word in step.command[: step.command.index("-MD")] if word != "-w"]
            said = subprocess.run(
                [*options, "-g0", "-S", str(step.source), "-o", os.devnull],
                capture_output=True,
                errors="replace",
                env={**os.environ, "LC_ALL": "C"},
                check=False,
            ).stderr
            warnings |= dict.fromkeys(re.findall(r"^.*: warning: .*$", with_real_paths(said), re.M))
    if serious := list(filter(OF_MEMORY.search, warnings)):
        raise listed("the compiler warns", serious)
    count = "1 warning" if len(warnings) == 1 else f"{len(warnings)} warnings"
    return f"{count}, none about memory"
