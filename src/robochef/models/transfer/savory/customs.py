"""What a cuisine's cooks would not have in a savory dish, and what they use in its place."""

from dataclasses import dataclass, field
from functools import cache

from robochef.core.datafiles import read_yaml
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.transfer.dishes import DATA


@dataclass(frozen=True)
class Customs:
    """data/customs.yaml explains the fields."""

    trades: dict[str, str] = field(default_factory=dict)
    simmered: dict[str, str] = field(default_factory=dict)
    always: dict[str, str] = field(default_factory=dict)
    shuns: set[str] = field(default_factory=set)
    sparing: set[str] = field(default_factory=set)

    def is_shunned(self, food: Food) -> bool:
        return not self.shuns.isdisjoint((*food.lineage, food.role))


def looked_up(table: dict[str, str], food: Food) -> Food | None:
    """By the food, or else by its role."""
    return next((lexicon()[table[key]] for key in (*food.lineage, food.role) if key in table), None)


@cache
def customs(cuisine: Cuisine) -> Customs:
    found = Customs()
    for entry in read_yaml(DATA / "customs.yaml"):
        if cuisine in entry["for"]:
            for name in entry.keys() - {"for"}:
                getattr(found, name).update(entry[name])
    return found
