"""Keywords as the library's `ProblemSpec`: plain data and files, which pickle as they are.

The library says of what kind each keyword is, so only a new kind needs code here.
"""

import json
import numbers
import os
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from _gridpick import native

from . import _values as values
from ._drawing import text_of
from ._errors import warn
from ._grids import File, file_of
from ._work import finished

# The kind of each keyword, whether it repeats, and its words if they are few.
_FIELDS = native.fields()


def _kind(keyword: str) -> str | None:
    return _FIELDS[keyword][0] if keyword in _FIELDS else None


def given(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are not at their default."""

    def is_off(keyword: str, value: object) -> bool:
        return _kind(keyword) in ("Switch", "Through") and isinstance(value, bool | np.bool_) and not value

    return {keyword: value for keyword, value in keywords.items() if value is not None and not is_off(keyword, value)}


class Spec:
    def __init__(self, keywords: Mapping[str, Any]) -> None:
        self.files: dict[str, File] = {}
        self.cells = values.CellReader()
        self.fields: dict[str, Any] = {}
        # The type of the board's elements bears on its symbols.
        for keyword in sorted(keywords, key=lambda keyword: _kind(keyword) != "File"):
            self.fields[keyword] = self._converted(keyword, keywords)

    def load(self, board: native.Problem | None = None) -> native.Problem:
        """That of `board`, which has been read, stands in for its own."""
        fields = self.fields | ({"board": "board"} if board else {})
        try:
            problem = finished(native.load(json.dumps(fields), self.files, board))
        except ValueError:
            # A mask of another shape says more than one of its cells that is off the board.
            if self.cells.masks or self.cells.doubtful:
                unplaced = {key: value for key, value in fields.items() if _kind(key) not in ("Among", "Place")}
                self.cells.expect(finished(native.load(json.dumps(unplaced), self.files, board)).shape)
            raise
        self.cells.expect(problem.shape)
        return problem

    def _converted(self, keyword: str, keywords: Mapping[str, Any]) -> object:
        value, (kind, repeats, choices) = keywords[keyword], _FIELDS[keyword]
        match kind:
            case "File" if repeats:
                return [self._add_numbers(name, grid) for name, grid in _numbered(keyword, _grids(value))]
            case "File":
                is_board = keyword == "board" and "puzzle" not in keywords
                has_symbols = any(_kind(other) == "Symbol" for other in keywords)
                return self._add(keyword, file_of(keyword, value, is_board=is_board, has_symbols=has_symbols))
            case "Sum":
                return self._layers(keyword, _pairs(keyword, value, "(numbers, total)"), values.decimal_ends)
            case "Shortfall":
                return self._layers(keyword, _pairs(keyword, value, "(numbers, target)"), values.decimal)
            case "Among":
                return [self._among(keyword, each) for each in (value if isinstance(value, list) else [value])]
            case "Neighbours":
                pairs = value.items() if isinstance(value, Mapping) else _pairs(keyword, value, "(piece, counts)")
                return [(values.name(keyword, piece), values.ranges(keyword, counts)) for piece, counts in pairs]
            case "Tile":
                tiles = value.items() if isinstance(value, Mapping) else value if isinstance(value, list) else [value]
                return [_tile(keyword, tile) for tile in tiles]
            case "Place":
                return self.cells.read(keyword, value)
            case "Quota":
                return values.quotas(keyword, value)
            case "Symbol":
                board = self.files.get("board") or self.files.get("weights")
                return [values.symbol(keyword, board.as_element(it) if board else it) for it in values.several(value)]
            case "Name" if choices:
                return values.one_of(keyword, value, *choices)
        convert = _PLAIN[kind]
        return [convert(keyword, each) for each in values.several(value)] if repeats else convert(keyword, value)

    def _among(self, keyword: str, value: Any) -> tuple[object, object, object]:
        if not isinstance(value, tuple | list) or len(value) not in (2, 3):
            wanted = "a pair (cells, range) or a triple (cells, unchosen cells, range), or a list of those"
            raise values.refusal(keyword, wanted, value)
        unchosen = self.cells.read(keyword, value[1]) if len(value) == 3 else []
        return self.cells.read(keyword, value[0]), unchosen, values.ranges(keyword, value[-1])

    def _layers(self, keyword: str, pairs: list[Any], convert: Callable[[str, Any], object]) -> list[object]:
        """Each array of a dict is a file of its own, so that it keeps its type and its digits."""
        fields: list[object] = []
        for name, (grid, target) in _numbered(keyword, pairs):
            if not isinstance(grid, Mapping):
                files = [self._add_numbers(name, grid)]
            elif grid:
                files = [self._add_numbers(f"{name}[{key!r}]", layer, str(key)) for key, layer in grid.items()]
            else:
                raise ValueError(f"{name}: the dict has no layers")
            fields += [(file, convert(name, target)) for file in files]
        return fields

    def _add_numbers(self, name: str, grid: object, layer_name: str | None = None) -> str:
        file = file_of(name, grid, is_board=False, has_symbols=False)
        return self._add(name, file if layer_name is None else replace(file, layer_names=[layer_name]))

    def _add(self, name: str, file: File) -> str:
        self.files[name] = file
        return name + file.selector


def _numbered(keyword: str, items: list[Any]) -> list[tuple[str, Any]]:
    return [(f"{keyword}[{at}]" if len(items) > 1 else keyword, item) for at, item in enumerate(items)]


def _grids(value: Any) -> list[Any]:
    """A list holds the rows of one grid, unless it holds files or arrays of two dimensions."""

    def is_grid(item: object) -> bool:
        return isinstance(item, os.PathLike) or len(getattr(item, "shape", ())) >= 2

    return value if isinstance(value, list) and all(map(is_grid, value)) else [value]


def _pairs(keyword: str, value: Any, pair: str) -> list[Any]:
    """A tuple is one pair, and a list holds several."""
    pairs = value if isinstance(value, list) else [value]
    if not all(map(values.is_pair, pairs)):
        raise values.refusal(keyword, f"a pair {pair}, or a list of such pairs", value)
    return pairs


def _tile(keyword: str, value: Any) -> tuple[str, object]:
    shape, copies = value if values.is_pair(value) else (value, None)
    return values.name(keyword, shape), None if copies is None else values.ranges(keyword, copies)


def _through(keyword: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "edges"
    if not isinstance(value, str):
        raise values.refusal(keyword, "True, 'edges' or 'corners'", value)
    return values.one_of(keyword, value, "edges", "corners")


def _sides(keyword: str, value: Any) -> list[int]:
    return [values.whole(keyword, side) for side in (value if values.is_pair(value) else (value, value))]


def _cells(keyword: str, value: object) -> object:
    if isinstance(value, str):
        return values.one_of(keyword, value, "n", "all", "max", "min")
    return {"within": values.ranges(keyword, value)}


def _lines(keyword: str, value: object) -> dict[str, object]:
    """A tuple of two is a range, as everywhere else."""
    if isinstance(value, numbers.Integral | range) or (isinstance(value, tuple) and len(value) == 2):
        return {"alike": values.ends(keyword, value)}
    if isinstance(value, Mapping | Set):
        raise values.refusal(keyword, "a range, or a list with one for each line", value)
    lines = values.several(value.tolist() if isinstance(value, np.ndarray) else value)
    return {"listed": [values.ends(keyword, (None, None) if line is None else line) for line in lines]}


_PLAIN: dict[str, Callable[[str, Any], object]] = {
    "Switch": values.switch,
    "Whole": values.whole,
    "Name": values.name,
    "Number": values.decimal,
    "Mark": values.symbol,
    "Label": values.symbol,
    "Range": values.ends,
    "Set": values.ranges,
    "Clues": values.clues,
    "Through": _through,
    "Sides": _sides,
    "Cells": _cells,
    "Lines": _lines,
}


@dataclass(eq=False)
class Posed:
    """A specification with its native problem, which is loaded again after a pickle."""

    # None for the board of `base` alone.
    spec: Spec | None
    # That whose board stands in for the specification's own.
    base: "Posed | None" = None
    is_quiet: bool = False

    @cached_property
    def loaded(self) -> native.Problem:
        board = self.base.loaded if self.base else None
        if self.spec:
            return self.spec.load(board)
        assert board
        return board.bare()

    def bare(self) -> "Posed":
        """The board alone."""
        return Posed(None, self)

    def svg(self) -> str:
        return text_of(self.loaded.svg(b"", "Board: {}x{}".format(*self.loaded.shape)))

    def note(self, *notes: str | None) -> None:
        if not self.is_quiet:
            warn(filter(None, notes))

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "loaded"}
