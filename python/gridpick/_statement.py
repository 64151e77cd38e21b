"""Keywords as the library's form: plain data and files, which pickle as they are."""

import json
import numbers
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from _gridpick import native

from . import _values as values
from ._cells import CellReader
from ._grids import file_of
from ._work import finished

_SYMBOLS = ("open", "holes", "walls")
_OF_EVERY_FILE = ("encoding", "headings", "decimal", "no_data")
_SPELLING = (*_SYMBOLS, "case_sensitive", "skip_lines", *_OF_EVERY_FILE)


@dataclass
class Statement:
    form: dict[str, Any] = field(default_factory=dict)
    files: list[bytes] = field(default_factory=list)
    cells: CellReader = field(default_factory=CellReader)

    def load(self, board: native.Problem | None = None) -> native.Problem:
        try:
            problem = finished(native.load(json.dumps(self.form), self.files, board))
        except ValueError:
            # A mask of another shape says more than one of its cells that is off the board.
            if self.cells.masks or self.cells.doubtful:
                unplaced = {**self.form, "among": [], "require": [], "forbid": []}
                self.cells.expect(finished(native.load(json.dumps(unplaced), self.files, board)).shape)
            raise
        self.cells.expect(problem.shape)
        return problem

    def attach(self, keyword: str, grid: object, spelling: Mapping[str, Any], is_board: bool = False) -> dict[str, Any]:
        """Keeps the grid's file, and gives the form's entry for it."""
        file = file_of(keyword, grid, is_board=is_board, has_symbols=not spelling.keys().isdisjoint(_SYMBOLS))
        entry = {"name": keyword, "file": len(self.files), **file.spelling}
        self.files.append(file.content)
        for key, value in spelling.items():
            if key in _SYMBOLS:
                entry[key] = [values.symbol(key, file.as_element(symbol)) for symbol in values.several(value)]
            elif key == "no_data":
                entry[key] = [values.symbol(key, file.as_element(mark)) for mark in values.several(value)]
            elif key == "skip_lines" and file.element is not None:
                raise ValueError("skip_lines drops lines of a text; slice an array instead")
            elif key != "encoding" or not file.is_decoded:
                entry[key] = _PLAIN[key](key, value)
        named = {symbol.lower() for key in _SYMBOLS if key in spelling for symbol in entry[key]}
        if "holes" in file.spelling:
            entry["holes"] = (entry["holes"] if "holes" in spelling else []) + ([] if "nan" in named else ["NaN"])
        return entry


def given(keywords: Mapping[str, Any]) -> dict[str, Any]:
    """Those that are not at their default."""
    return {
        key: value
        for key, value in keywords.items()
        if value is not None and not (key in _SWITCHES and isinstance(value, bool | np.bool_) and not value)
    }


def stated(keywords: Mapping[str, Any], has_board: bool = False) -> Statement:
    """With `has_board`, one that is already read will be given to `load`."""
    statement, rest = Statement(), dict(keywords)
    form = statement.form
    spelling = {key: rest.pop(key) for key in _SPELLING if key in rest}
    # Numbers that go with a board are spelt plainly.
    plain = {key: value for key, value in spelling.items() if key in _OF_EVERY_FILE}
    has_board = has_board or "size" in rest
    if has_board and (unused := spelling.keys() - {*_OF_EVERY_FILE, "case_sensitive"}):
        raise ValueError(f"{min(unused)} says how to read a board, and this one is not read")
    if "puzzle" in rest and (unused := spelling.keys() & set(_SYMBOLS)):
        raise ValueError(f"{min(unused)} does not go with a puzzle, whose genre says what each symbol is")
    if "board" in rest:
        form["board"] = statement.attach("board", rest.pop("board"), spelling, is_board="puzzle" not in rest)
    if "weights" in rest:
        is_alone = not has_board and "board" not in form
        form["weights"] = statement.attach("weights", rest.pop("weights"), spelling if is_alone else plain)
    sums = _pairs("sum", rest.pop("sum", []), "(numbers, total)")
    names = [f"sum[{at}]" for at in range(len(sums))] if sums[1:] else ["sum"]
    form["sum"] = [
        (statement.attach(name, grid, plain), values.decimal_ends(name, total))
        for name, (grid, total) in zip(names, sums, strict=False)
    ]
    form["among"] = [
        (statement.cells.read("among", cells), values.ends("among", chosen))
        for cells, chosen in _pairs("among", rest.pop("among", []), "(cells, range)")
    ]
    for key in ("require", "forbid"):
        form[key] = statement.cells.read(key, rest.pop(key, []))
    form.update({key: _PLAIN[key](key, value) for key, value in rest.items()})
    return statement


def _pairs(keyword: str, value: Any, pair: str) -> list[Any]:
    """A tuple is one pair, and a list holds several."""
    pairs = value if isinstance(value, list) else [value]
    if not all(map(values.is_pair, pairs)):
        raise values.refusal(keyword, f"a pair {pair}, or a list of such pairs", value)
    return pairs


def _names(keyword: str, value: object) -> list[str]:
    return [values.name(keyword, name) for name in values.several(value)]


def _through(keyword: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return "edges"
    if not isinstance(value, str):
        raise values.refusal(keyword, "True, 'edges' or 'corners'", value)
    return values.one_of(keyword, value, "edges", "corners")


def _sides(keyword: str, value: Any) -> list[int]:
    return [values.whole(keyword, side) for side in (value if values.is_pair(value) else (value, value))]


def _cells(keyword: str, value: object) -> str | values.Ends:
    return values.one_of(keyword, value, "n", "max", "min") if isinstance(value, str) else values.ends(keyword, value)


def _lines(keyword: str, value: object) -> dict[str, object]:
    """A tuple of two is a range, as everywhere else."""
    if isinstance(value, numbers.Integral | range) or (isinstance(value, tuple) and len(value) == 2):
        return {"alike": values.ends(keyword, value)}
    if isinstance(value, Mapping | Set):
        raise values.refusal(keyword, "a range, or a list with one for each line", value)
    lines = values.several(value.tolist() if isinstance(value, np.ndarray) else value)
    return {"listed": [values.ends(keyword, (None, None) if line is None else line) for line in lines]}


_PLAIN: dict[str, Callable[[str, Any], object]] = {
    **dict.fromkeys(("piece", "puzzle", "encoding"), values.name),
    **dict.fromkeys(("dominate", "totally_dominate", "avoid"), _names),
    **dict.fromkeys(("connected", "rest_connected"), _through),
    **dict.fromkeys(("any", "torus", "cylinder", "up_to_symmetry", "case_sensitive"), values.switch),
    **dict.fromkeys(("at_least", "at_most", "exactly"), values.quotas),
    **dict.fromkeys(("stars", "skip_lines"), values.whole),
    **dict.fromkeys(("each_row", "each_col"), _lines),
    "size": _sides,
    "cells": _cells,
    **dict.fromkeys(("each_label", "perimeter"), values.ends),
    "headings": lambda keyword, value: values.one_of(keyword, value, "none", "top", "side", "both"),
    "decimal": lambda keyword, value: values.one_of(keyword, value, "point", "comma"),
    "optimal": lambda keyword, value: values.one_of(keyword, value, "max", "min"),
}
_SWITCHES = {key for key, check in _PLAIN.items() if check in (values.switch, _through)}
