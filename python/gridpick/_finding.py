"""The answer to a puzzle."""

from _gridpick import native

from ._drawing import Drawn, Lazy
from ._stats import stats_of


class Finding(Drawn):
    """How many solutions a puzzle has. It prints as the solved puzzle.

    Attributes:
        verdict: "none", "unique" or "many".
        solutions: None, one or two, each a list of cells.
        differences: The cells where two solutions differ.
        conflict: Why there is no solution, as a sentence.
        culprits: The clues or rooms that cannot hold together, each as its name and its cells.
        stats: How it was found.
    """

    def __init__(self, raw: native.Finding) -> None:
        self.verdict, self.solutions, self.differences = raw.verdict, raw.solutions, raw.differences
        self.conflict, self.culprits = raw.conflict, raw.culprits
        self.stats = stats_of(raw.stats)
        self._text, self._svg = Lazy(raw.text), Lazy(raw.svg)

    @property
    def unique(self) -> bool:
        """Whether there is exactly one solution."""
        return self.verdict == "unique"

    def svg(self) -> str:
        """The solved puzzle, as SVG."""
        return self._svg.content().decode()

    def __str__(self) -> str:
        return self._text.content().decode().rstrip("\n")

    def __repr__(self) -> str:
        return f"<Finding {self.verdict}{': ' + self.conflict if self.conflict else ''}>"
