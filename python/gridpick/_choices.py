"""One choice of cells, a batch of them, and a lazy stream of them."""

import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import Any, NoReturn, overload

import numpy as np
from numpy.typing import NDArray

from _gridpick import native

from ._drawing import Drawn, Lazy, Raster, text_of
from ._spec import Posed
from ._values import Cell, number, optional_number
from ._work import Stats, Watch, Watcher, reporting, stats_of

# A repr names this many cells.
_NAMED = 12


class Choice(Sequence[Cell], Drawn, Raster):
    """Chosen cells, as a sequence of (row, column) in row-major order. It can be hashed, and prints as its board.

    >>> from gridpick import Problem
    >>> choice = next(Problem(size=(2, 3), piece="king", cells=2, require=(0, 0), forbid=(0, 2)).list())
    >>> choice
    <Choice of 2: (0, 0) (1, 2)>
    >>> print(choice)
    @..
    ..@
    """

    __slots__ = ("_packed", "_posed")

    def __init__(self, posed: Posed, packed: bytes) -> None:
        self._posed, self._packed = posed, packed

    @property
    def cells(self) -> list[Cell]:
        """The cells, as a list."""
        return self[:]

    @property
    def mask(self) -> NDArray[np.bool_]:
        """An array of the board's shape that is True at the cells."""
        mask = np.zeros(self._posed.loaded.shape, bool)
        mask.reshape(-1)[self._numbers()] = True
        return mask

    @property
    def groups(self) -> list[list[Cell]]:
        """The cells of each tile or district, in the order of their first cells. Other problems have none."""
        groups: list[list[Cell]] = [[] for _ in range(self._group_numbers().max(initial=0))]
        for cell, group in zip(self.cells, self._group_numbers().tolist(), strict=False):
            groups[group - 1].append(cell)
        return groups

    @property
    def labels(self) -> NDArray[np.int32]:
        """An array of the board's shape with the number of each cell's group, from 1, and 0 where it is in none.

        >>> from gridpick import Problem
        >>> next(Problem(size=(2, 3), tile="1x3", turns="none", cells="all").list()).labels
        array([[1, 1, 1],
               [2, 2, 2]], dtype=int32)
        """
        labels = np.zeros(self._posed.loaded.shape, np.int32)
        labels.reshape(-1)[self._numbers()] = self._group_numbers() if self._posed.loaded.has_groups else 1
        return labels

    @property
    def weight(self) -> int | float | None:
        """The total of the problem's weights, if it has any."""
        return optional_number(self._posed.loaded.totals(self._packed)[0])

    @property
    def sums(self) -> list[int | float]:
        """The total of each of the problem's sums."""
        return [number(total) for total in self._posed.loaded.totals(self._packed)[1]]

    def svg(self) -> str:
        """Its picture, as SVG."""
        caption = f"Groups: {len(self.groups)}" if self._posed.loaded.has_groups else f"Cells: {len(self)}"
        return text_of(self._posed.loaded.svg(self._packed, caption))

    def _raster(self, is_geotiff: bool) -> Lazy:
        problem = self._posed.loaded
        return Lazy(problem.geotiff(self._packed) if is_geotiff else problem.raster(self._packed))

    def _numbers(self) -> NDArray[np.uint32]:
        return np.frombuffer(self._packed, "<u4")[: len(self)]

    def _group_numbers(self) -> NDArray[np.uint32]:
        return np.frombuffer(self._packed, "<u4")[len(self) :]

    @overload
    def __getitem__(self, at: int) -> Cell: ...
    @overload
    def __getitem__(self, at: slice) -> list[Cell]: ...
    def __getitem__(self, at: int | slice) -> Cell | list[Cell]:
        rows, cols = np.divmod(self._numbers()[at], self._posed.loaded.shape[1])
        return list(zip(rows.tolist(), cols.tolist(), strict=True)) if isinstance(at, slice) else (int(rows), int(cols))

    def __iter__(self) -> Iterator[Cell]:
        return iter(self.cells)

    def __len__(self) -> int:
        return len(self._packed) // (8 if self._posed.loaded.has_groups else 4)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Choice) and self.groups != other.groups:
            return False
        return self.cells == list(other) if isinstance(other, Choice | list | tuple) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return Choice, (self._posed, self._packed)

    def __str__(self) -> str:
        return text_of(self._posed.loaded.text(self._packed)).rstrip("\n")

    def __repr__(self) -> str:
        named = "".join(f" {cell}" for cell in self[:_NAMED])
        return f"<Choice of {len(self)}{':' if named else ''}{named}{' ...' if len(self) > _NAMED else ''}>"


class Choices(list[Choice], Drawn):
    """A list of choices that draws itself as one sheet.

    Attributes:
        seed: It draws the same choices again.
        stats: How they were found.
    """

    def __init__(self, posed: Posed, packed: Iterable[bytes], seed: int, stats: Stats) -> None:
        super().__init__(Choice(posed, choice) for choice in packed)
        self._posed, self.seed, self.stats = posed, seed, stats

    def svg(self) -> str:
        """As many of them as fit on a sheet, as SVG."""
        return text_of(self._posed.loaded.sheet([choice._packed for choice in self]))


class Listing(Iterator[Choice]):
    """Choices as they are found. The search stays a little ahead, and stops when this is closed or dropped.

    Threads may share it, and each choice then goes to one of them.

    Attributes:
        stats: How they were found, once the last has been given.
    """

    def __init__(
        self, posed: Posed, job: "native.Job[native.Stats]", limit: int | None, watcher: Watcher | None
    ) -> None:
        self.stats: Stats | None = None
        self._posed, self._job, self._limit, self._given = posed, job, limit, 0
        self._ready: deque[bytes] = deque()
        self._is_closed, self._exits = False, ExitStack()
        self._watch = Watch(job, self._exits.enter_context(reporting(watcher)))
        self._error: BaseException | None = None
        self._lock = threading.RLock()

    def __next__(self) -> Choice:
        with self._lock:
            return self._next()

    def _next(self) -> Choice:
        if self._given == self._limit and not self._is_closed:
            self._watch.report_the_end()
        if self._is_closed or self._given == self._limit or not (self._ready or self._fetch()):
            self.close()
            raise StopIteration
        self._given += 1
        return Choice(self._posed, self._ready.popleft())

    def _fetch(self) -> bool:
        # Asking again after an error must not give a list that looks whole.
        if self._error:
            raise self._error
        try:
            choices = self._watch.next_choices()
            stats = self._watch.answer() if choices is None else None
        except BaseException as error:
            self._error = error
            self._exits.close()
            raise
        if stats:
            self.stats = stats_of(stats)
            self._posed.note(stats.no_choice)
        self._ready.extend(choices or ())
        return choices is not None

    def close(self) -> None:
        """Stops the search."""
        self._is_closed = True
        self._job.stop()
        self._exits.close()

    def __enter__(self) -> "Listing":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError("a running list cannot be pickled; pickle its problem, or a list of its choices")

    def __repr__(self) -> str:
        return f"<Listing, {self._given} given{', closed' if self._is_closed else ''}>"
