"""The answer to `count`, with its details."""

import math

from _gridpick import native

from ._drawing import Drawn, Lazy
from ._stats import stats_of


def integer(digits: bytes) -> int:
    return int.from_bytes(digits, "little")


def shown(count: int) -> str:
    """Python refuses to print a very long integer."""
    return str(count) if count < 10**200 else f"about 10**{math.log10(count):.1f}"


class Count(Drawn):
    """A count, and what else was learnt.

    Attributes:
        total: The number of choices, or of those in the `part`, or its residue.
        by_size: With `by_size=True`, the number for each size that has any.
        size: With `cells="max"` or `"min"`, the size of the choices.
        split: With `part`, a fingerprint that is equal in the parts that add up.
        fingerprint: With `modulo`, one that is equal in the residues of one count.
        bound_bits: With `modulo`, the count is below 2 to this power. Moduli with no common factor settle it once
            their product is that.
        stats: How it was found.
    """

    def __init__(self, raw: native.Count) -> None:
        self.total = integer(raw.total)
        self.by_size = {size: integer(count) for size, count in raw.by_size}
        self.size, self.split, self.fingerprint, self.bound_bits = raw.size, raw.split, raw.fingerprint, raw.bound_bits
        self.stats = stats_of(raw.stats)
        self._svg = Lazy(raw.svg)

    def svg(self) -> str:
        """The board under its count, as SVG."""
        return self._svg.content().decode()

    def __int__(self) -> int:
        return self.total

    def __repr__(self) -> str:
        return f"<Count {shown(self.total)}>"
