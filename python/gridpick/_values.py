"""Checks the plain values that users give: numbers, names and ranges. Each takes the keyword to blame."""

import numbers
import reprlib
import secrets
from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

import numpy as np

from _gridpick import native

Whole: TypeAlias = int | np.integer[Any]
Range: TypeAlias = Whole | range | tuple[Whole | None, Whole | None]
Number: TypeAlias = Whole | float | np.floating[Any] | Decimal
Total: TypeAlias = Number | str | tuple[Number | str | None, Number | str | None]
Ends: TypeAlias = tuple[int | None, int | None]


def brief(value: object) -> str:
    shape = getattr(value, "shape", ())
    return f"<{'x'.join(map(str, shape))} {type(value).__name__}>" if shape else reprlib.repr(value)


def refusal(keyword: str, wanted: str, value: object) -> ValueError:
    return ValueError(f"{keyword} takes {wanted}, not {brief(value)}")


def check_shape(keyword: str, shape: tuple[int, ...]) -> None:
    """A view can be far larger than its memory, so this comes before any copy."""
    try:
        native.check_shape(*shape)
    except ValueError as error:
        raise ValueError(f"{keyword}: {error}") from None


def whole(keyword: str, value: object, bits: int = 63) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral) or int(value) < 0:
        raise refusal(keyword, "a whole number from 0", value)
    if int(value) >> bits:
        raise ValueError(f"{keyword} must be less than 2**{bits}")
    return int(value)


def optional_whole(keyword: str, value: object) -> int | None:
    return None if value is None else whole(keyword, value)


def seed_or_fresh(seed: object) -> int:
    return secrets.randbits(32) if seed is None else whole("seed", seed, bits=64)


def switch(keyword: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise refusal(keyword, "True or False", value)
    return bool(value)


def name(keyword: str, value: object) -> str:
    if not isinstance(value, str):
        raise refusal(keyword, "a string", value)
    return value


def one_of(keyword: str, value: object, *names: str) -> str:
    if not isinstance(value, str) or value not in names:
        raise refusal(keyword, " or ".join(map(repr, names)), value)
    return value


def several(value: Any) -> list[Any]:
    """One value, or a collection of them."""
    return list(value) if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping) else [value]


def symbol(keyword: str, value: object) -> str:
    """As the reader spells an array's element."""
    if isinstance(value, numbers.Integral | np.bool_):
        return str(int(value))
    if isinstance(value, float | np.floating):
        return "NaN" if np.isnan(value) else np.format_float_positional(value + 0.0, trim="-")
    return name(keyword, value)


def is_pair(value: object) -> bool:
    return isinstance(value, tuple | list) and len(value) == 2


def ends(keyword: str, value: Any) -> Ends:
    if isinstance(value, range) and value.step == 1 and value:
        return whole(keyword, value.start), whole(keyword, value.stop - 1)
    if isinstance(value, numbers.Integral):
        return whole(keyword, value), whole(keyword, value)
    if not is_pair(value):
        raise refusal(keyword, "a whole number, or a pair (least, most) with None for an open end", value)
    least, most = (optional_whole(keyword, end) for end in value)
    if least is not None and most is not None and least > most:
        raise ValueError(f"{keyword}: the range {value} is empty; give the least first")
    return least, most


def decimal_ends(keyword: str, value: Any) -> list[str | None]:
    pair = value if is_pair(value) else (value, value)
    is_end = [isinstance(end, numbers.Real | Decimal | str | None) and not isinstance(end, bool) for end in pair]
    if value is None or not all(is_end):
        raise refusal(keyword, "a total, or a pair (least, most) with None for an open end", value)
    return [None if end in (None, far) else str(end) for end, far in zip(pair, (-np.inf, np.inf), strict=True)]


def quotas(keyword: str, value: object) -> list[tuple[str, int]]:
    if not isinstance(value, Mapping):
        raise refusal(keyword, "a dict of labels and numbers, such as {'S': 4}", value)
    return [(symbol(keyword, label), whole(keyword, chosen)) for label, chosen in value.items()]


def number(digits: str) -> int | float:
    return float(digits) if "." in digits else int(digits)


def optional_number(digits: str | None) -> int | float | None:
    return None if digits is None else number(digits)
