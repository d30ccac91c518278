"""Sets apart the findings in functions that the author of outside code declares public."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field


def plain_function(name: str) -> str:
    """Without the suffix of a copy that the compiler made, or the parameters of C++."""
    return re.sub(r"[.(].*", "", name)


@dataclass
class Sorter:
    public: Collection[str]
    _accepted: dict[str, str] = field(default_factory=dict)  # the function, by finding

    def accepts(self, function: str, finding: str) -> bool:
        """The function is the finding's own: a declaration covers nothing that it calls."""
        if plain_function(function) in self.public:
            self._accepted[finding] = plain_function(function)
        return plain_function(function) in self.public

    def remarks(self) -> Iterable[str]:
        counts = Counter(self._accepted.values())
        if self.public:
            each = ", ".join(f"{counts[name]} in {name}" for name in self.public)
            yield f"findings accepted as public: {each}"
