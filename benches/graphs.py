"""Boards as the graphs that the peers take, built with NumPy so that the building does not slow them."""

from itertools import combinations, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Numbers = NDArray[np.int32]

KNIGHT = [(1, -2), (1, 2), (2, -1), (2, 1)]
SLIDES = {"bishop": [(1, 1), (1, -1)], "queen": [(1, 1), (1, -1), (1, 0), (0, 1)]}
# Discs less than 4 across, round a centre, a corner and two edges of a cell.
DISCS = [
    [(row, col) for row, col in product(range(-2, 3), repeat=2) if (row - down) ** 2 + (col - right) ** 2 < 4]
    for down, right in product((0, 0.5), repeat=2)
]
# For each leaper, the shapes whose cells all attack each other.
BLOCKS = {
    "king": [[(0, 0), (0, 1), (1, 0), (1, 1)]],
    "knight": [[(0, 0), leap] for leap in KNIGHT],
    "wazir": [[(0, 0), (0, 1)], [(0, 0), (1, 0)]],
    "closer:4": DISCS,
}


def read(path: str) -> NDArray[np.uint8]:
    """The symbols of a board from boards.py."""
    with Path(path).open("rb") as file:
        first, second = file.readline(), file.readline()
    text = np.memmap(path, np.uint8, "r")
    spaced = b" " in first
    return np.asarray(
        text[len(first) :].reshape(-1, len(second))[:, ::2] if spaced else text.reshape(-1, len(first))[:, :-1]
    )


def open_cells(symbols: NDArray[np.uint8]) -> Flags:
    return np.asarray((symbols != ord("0")) & (symbols != ord("#")))


def lines(symbols: NDArray[np.uint8], slide: tuple[int, int]) -> Numbers:
    """For each open cell in order, the number of its stretch between walls along a slide."""
    if slide[0] == 0:
        numbers = np.zeros(symbols.T.shape, np.int32)
        numbers[open_cells(symbols.T)] = lines(symbols.T, (1, 0))
        return numbers.T[open_cells(symbols)]
    rows, cols = symbols.shape
    current, fresh, found = np.arange(rows + cols, dtype=np.int32), rows + cols, []
    for row, cells in enumerate(symbols):
        window = current[{1: rows - row, 0: 0, -1: row}[slide[1]] :][:cols]
        walls = np.flatnonzero(cells == ord("#"))
        window[walls] = np.arange(fresh, fresh + len(walls))
        fresh += len(walls)
        found.append(window[open_cells(cells)])
    return np.concatenate(found)


def numbered(symbols: NDArray[np.uint8], among: Flags) -> Numbers:
    """The number of each cell of `among` and otherwise -1, with a border two cells wide."""
    numbers = np.full(symbols.shape, -1, np.int32)
    numbers[among] = np.arange(among.sum())
    return np.pad(numbers, 2, constant_values=-1)


def bipartite(symbols: NDArray[np.uint8], piece: str) -> tuple[Numbers, Numbers]:
    """The two ends of every edge: crossing diagonals, or a knight's move from light to dark."""
    if piece == "bishop":
        return lines(symbols, (1, -1)), lines(symbols, (1, 1))
    is_open, is_dark = open_cells(symbols), np.indices(symbols.shape).sum(0) % 2 == 1
    darks, (rows, cols) = numbered(symbols, is_open & is_dark), np.nonzero(is_open & ~is_dark)
    moves = sorted((way * down, way * right) for down, right in KNIGHT for way in (1, -1))
    targets = np.stack([darks[rows + 2 + down, cols + 2 + right] for down, right in moves], axis=1)
    return np.nonzero(targets >= 0)[0].astype(np.int32), targets[targets >= 0]


def cliques(symbols: NDArray[np.uint8], piece: str) -> list[tuple[int, ...]]:
    """Sets of open cells that hold one piece at most, and between them every attack."""
    groups: list[list[int]] = []
    numbers = numbered(symbols, open_cells(symbols))
    for slide in SLIDES.get(piece, []):
        line_of = lines(symbols, slide)
        groups += [np.flatnonzero(line_of == line).tolist() for line in np.unique(line_of)]
    for shape in BLOCKS.get(piece, []):
        for row, col in np.ndindex(*symbols.shape):
            groups.append([int(numbers[row + 2 + down, col + 2 + right]) for down, right in shape])
    distinct = {tuple(sorted(cell for cell in group if cell >= 0)) for group in groups}
    return sorted(group for group in distinct if len(group) > 1)


def attacks(symbols: NDArray[np.uint8], piece: str) -> list[tuple[int, int]]:
    return sorted({pair for clique in cliques(symbols, piece) for pair in combinations(clique, 2)})


def neighbourhoods(symbols: NDArray[np.uint8], piece: str) -> list[set[int]]:
    """For each open cell, itself and the cells that attack it."""
    near = [{cell} for cell in range(open_cells(symbols).sum())]
    for clique in cliques(symbols, piece):
        for cell in clique:
            near[cell].update(clique)
    return near
