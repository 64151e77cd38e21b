"""How an answer was found."""

from dataclasses import dataclass

from _gridpick import native

from ._values import optional_number


@dataclass(frozen=True)
class Stats:
    """How an answer was found.

    Attributes:
        method: The engine, or None if the answer needed none.
        reason: Why that one was chosen.
        steps: Its steps.
        seconds: The time taken.
        memory: The most bytes in its tables.
        obstacle: Why there is no choice, if that is plain.
        optimal_weight: Under `optimal`, the weight of the choices.
        symmetries: Under `up_to_symmetry`, how many the problem has.
    """

    method: str | None
    reason: str
    steps: int
    seconds: float
    memory: int
    obstacle: str | None
    optimal_weight: int | float | None
    symmetries: int | None


def stats_of(raw: native.Stats) -> Stats:
    weight = optional_number(raw.optimal_weight)
    return Stats(raw.method, raw.reason, raw.steps, raw.seconds, raw.memory, raw.obstacle, weight, raw.symmetries)
