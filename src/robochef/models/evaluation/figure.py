"""One measured number."""

from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    value: float
    note: str = ""
