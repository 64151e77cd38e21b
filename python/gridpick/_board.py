"""A board on its own."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _values as values
from ._drawing import Drawn, text_of
from ._grids import Grid
from ._spec import Posed, Spec, given
from ._work import finished

Symbols: TypeAlias = str | float | Iterable[str | float]
Headings: TypeAlias = Literal["none", "top", "side", "both"]

# As the native `squares` numbers them.
_WALL, _FIRST_OPEN, _FIRST_LABEL = 0, 2, 3


class Board(Drawn):
    """Open cells, holes and walls. Read one to look at it, or to share it among problems.

    By default 0, False and whatever is masked or missing are holes, which attacks pass over; "#" is a wall, which
    stops them; and every other letter or number is an open cell with that label.

    Args:
        rows: An array, a data frame, a list of rows, a string that holds the rows, or a `pathlib.Path`.
        open, holes, walls: A symbol that has this meaning, or a list of them.
        case_sensitive: Whether "s" and "S" differ.
        skip_lines: Lines to drop from a text, all the rest being rows.
        encoding: That of a file or of bytes; by default, UTF-8.
        headings: Which headings a text has, where they could also be cells: "none", "top", "side" or "both".
        no_data: A number that makes a hole of a raster's cell, or a list of them.
        quiet: Whether to keep back the notes on what was assumed.

    >>> board = Board(["SY#", "Y0S"])
    >>> board
    <Board 2x3, labels S Y>
    >>> board.labelled("S").astype(int)
    array([[1, 0, 0],
           [0, 0, 1]])
    """

    def __init__(
        self,
        rows: Grid,
        *,
        open: Symbols | None = None,
        holes: Symbols | None = None,
        walls: Symbols | None = None,
        case_sensitive: bool = False,
        skip_lines: int | None = None,
        encoding: str | None = None,
        headings: Headings | None = None,
        no_data: Symbols | None = None,
        quiet: bool = False,
    ) -> None:
        symbols = {"open": open, "holes": holes, "walls": walls, "case_sensitive": case_sensitive}
        reading = {"skip_lines": skip_lines, "encoding": encoding, "headings": headings, "no_data": no_data}
        keywords = {"board": rows, "any": True, **reading, **symbols}
        self._posed = Posed(Spec(given(keywords))).bare()
        notes = self._posed.loaded.notes
        if not values.switch("quiet", quiet):
            self._posed.note(*notes)

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and of columns."""
        return self._posed.loaded.shape

    @property
    def labels(self) -> list[str]:
        """The labels of its open cells."""
        return self._posed.loaded.labels

    @property
    def open(self) -> NDArray[np.bool_]:
        """A mask of the cells that may be chosen."""
        return self._squares() >= _FIRST_OPEN

    @property
    def walls(self) -> NDArray[np.bool_]:
        """A mask of the walls."""
        return np.equal(self._squares(), _WALL)

    def labelled(self, label: str | float) -> NDArray[np.bool_]:
        """A mask of the cells with one of the `labels`."""
        label = values.symbol("labelled", label)
        if label not in self.labels:
            raise ValueError(f"no cell has the label {label!r}; the labels are spelt {values.brief(self.labels)}")
        return np.equal(self._squares(), _FIRST_LABEL + self.labels.index(label))

    def svg(self) -> str:
        """Its picture, as SVG."""
        return self._posed.svg()

    def _squares(self) -> NDArray[np.uint16]:
        return np.frombuffer(finished(self._posed.loaded.squares().start()), "<u2").reshape(self.shape)

    def __str__(self) -> str:
        return text_of(self._posed.loaded.text(b"")).rstrip("\n")

    def __repr__(self) -> str:
        shown = [label if label.isprintable() else ascii(label) for label in self.labels[:12]]
        labels = f", labels {' '.join(shown)}{' ...' if self.labels[12:] else ''}" if shown else ""
        return f"<Board {self.shape[0]}x{self.shape[1]}{labels}>"


def board_of(posed: Posed) -> Board:
    board = Board.__new__(Board)
    board._posed = posed.bare()
    return board
