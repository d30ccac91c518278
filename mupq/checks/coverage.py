"""How much of a check was run."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Coverage:
    text: str
    is_cut: bool = False  # the budget left out some of what was asked for
    is_sliver: bool = False  # an operation was left out, or too little was tried to call it checked

    @classmethod
    def counted(cls, done: int, asked: int, text: str) -> "Coverage":
        return cls(text, done < asked, 2 * done < asked)

    @classmethod
    def joined(cls, parts: Iterable["Coverage | str"], separator: str = "; ") -> "Coverage":
        """Of parts that look at different things. Plain text only adds a remark."""
        each = [cls(part) if isinstance(part, str) else part for part in parts]
        return cls(
            separator.join(part.text for part in each),
            any(part.is_cut for part in each),
            any(part.is_sliver for part in each),
        )

    @classmethod
    def repeated(cls, first: "Coverage", *others: "Coverage | str") -> "Coverage":
        """Of several tools or builds on the same calls, where the first gets the most."""
        return replace(cls.joined([first, *others]), is_sliver=first.is_sliver)

    def titled(self, title: str) -> "Coverage":
        return replace(self, text=f"{title}: {self.text}")
