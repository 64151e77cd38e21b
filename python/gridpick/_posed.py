"""A statement with its native problem, which is loaded again after a pickle."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from _gridpick import native

from ._drawing import text_of
from ._errors import warn
from ._statement import Statement


@dataclass(eq=False)
class Posed:
    statement: Statement
    # That whose board stands in for the statement's own.
    base: "Posed | None" = None
    is_bare: bool = False
    is_quiet: bool = False

    @cached_property
    def loaded(self) -> native.Problem:
        board = self.base.loaded if self.base else None
        return board.bare() if board and self.is_bare else self.statement.load(board)

    def bare(self) -> "Posed":
        """The board alone."""
        return Posed(Statement(), self, is_bare=True)

    def svg(self) -> str:
        return text_of(self.loaded.svg(b"", "Board: {}x{}".format(*self.loaded.shape)))

    def note(self, *notes: str) -> None:
        if not self.is_quiet:
            warn(notes)

    def note_obstacle(self, stats: native.Stats) -> None:
        if stats.obstacle:
            self.note(f"no choice meets the constraints: {stats.obstacle}")

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "loaded"}
