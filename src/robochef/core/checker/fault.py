from typing import Literal, NamedTuple

from robochef.core.lexicon import Food

Kind = Literal[
    "seed", "unknown", "restriction", "unused", "invented", "title", "raw", "preserving", "salt", "heat", "leavening"
]


class Fault(NamedTuple):
    """What is wrong with a recipe. The message is a clause: "no step uses the thyme"."""

    kind: Kind
    message: str
    food: Food | None = None
