"""Cooking times as a cook reads them."""

import math
from typing import NamedTuple

from robochef.core.arithmetic.measures import write_number

USUAL_MINUTES = (*range(1, 9), 10, 12, 15, 18, *range(20, 51, 5), 60, 75, 90, 105, 120)


class Span(NamedTuple):
    """Minutes, from the soonest to the latest."""

    low: float
    high: float

    @classmethod
    def parse(cls, raw: float | str | None) -> "Span":
        low, _, high = str(raw or 0).partition("-")
        return cls(float(low), float(high or low))

    @classmethod
    def around(cls, minutes: float) -> "Span":
        low = round_up(minutes)
        return cls(low, low if low < 2 else round_up(low * 1.1))

    def half(self) -> "Span":
        return Span(math.ceil(self.low / 2), math.ceil(self.high / 2))

    @property
    def _in_hours(self) -> bool:
        return self.low >= 60 and not (self.low % 15 or self.high % 15)

    def words(self, *, exact: bool = False) -> str:
        per, unit = (1 / 60, "second") if self.high < 1 else (60, "hour") if self._in_hours else (1, "minute")
        low, high = (write_number(round(minutes / per, 2)) for minutes in self)
        if low != high:
            return f"{low} to {high} {unit}s"
        return f"{'' if exact else 'about '}{low} {unit}{'' if low == '1' else 's'}"


def round_up(minutes: float) -> float:
    """To the next time that a recipe would give. A little short counts as enough."""
    return next((usual for usual in USUAL_MINUTES if usual >= minutes * 0.93), 30 * math.ceil(minutes / 30))
