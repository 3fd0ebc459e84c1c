"""The user's own words for solvers, curves and columns."""

from collections.abc import Iterable, Sequence

from .results import BadInput, printable


def begins(name: str, start: str) -> bool:
    """Settings that tell runs apart follow a name after a comma, as in `ida/pdb, threads=2`."""
    return name == start or name.startswith(f"{start}, ")


class Labels:
    def __init__(self, pairs: Iterable[Sequence[str]]) -> None:
        self.texts = {printable(name): printable(text) for name, text in pairs}
        if not all(self.texts.values()):
            raise BadInput("--label needs a text that is not empty")

    def of(self, name: str) -> str:
        start = max((start for start in self.texts if begins(name, start)), key=len, default=None)
        return name if start is None else self.texts[start] + name.removeprefix(start)

    def require_among(self, names: Sequence[str]) -> None:
        """Or a slip of the keyboard would leave the old name in a paper."""
        for start in self.texts:
            if not any(begins(name, start) for name in names):
                known = ", ".join(f"'{name}'" for name in dict.fromkeys(names))
                raise BadInput(f"--label '{start}' names none of {known}")
