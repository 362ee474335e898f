"""Loading the food files, and looking foods up by their key."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.lexicon.food import Food, Nutrients
from robochef.core.terms import Allergen

Entry = dict[str, Any]

# What a food says of itself alone. The rest passes down from a food to its kinds.
_OWN = frozenset({"plural", "listed", "short", "aka", "like", "generic", "might_be", "staple"})
# What stays true of a kind that cooks differently from its parent, as lemon juice does from a lemon.
# A class word such as "vegetable" is too wide to pass on even this.
_ACROSS_ROLES = frozenset({"emoji"})
# What a food gathers from its parent and its contents, and can never shed.
_GATHERED = ("allergens", "facts", "sources")


def _gather(parts: list[Entry]) -> Entry:
    return {key: frozenset().union(*(part.get(key, ()) for part in parts)) for key in _GATHERED}


def _inherited(parent: Entry, role: str) -> Entry:
    if parent and parent["roles"][0] == role:
        return {key: value for key, value in parent.items() if key not in _OWN}
    return {} if parent.get("generic") else {key: parent[key] for key in parent.keys() & _ACROSS_ROLES}


class Lexicon:
    def __init__(self, foods: Iterable[Food], roles: Iterable[str]) -> None:
        self._foods = {food.name: food for food in foods}
        self.roles = frozenset(roles)
        self._by_role: dict[str, list[Food]] = defaultdict(list)
        self._kinds: dict[str, list[Food]] = defaultdict(list)
        self._stand_ins: dict[str, list[Food]] = defaultdict(list)
        for food in self:
            for index, keys in ((self._by_role, food.roles), (self._kinds, food.lineage), (self._stand_ins, food.like)):
                for key in keys:
                    index[key].append(food)

    def __getitem__(self, name: str) -> Food:
        return self._foods[name]

    def __contains__(self, name: object) -> bool:
        return name in self._foods

    def __iter__(self) -> Iterator[Food]:
        return iter(self._foods.values())

    def __len__(self) -> int:
        return len(self._foods)

    def get(self, name: str | None) -> Food | None:
        return self._foods.get(name or "")

    def with_role(self, role: str) -> list[Food]:
        return self._by_role.get(role, [])

    def kinds_of(self, name: str) -> list[Food]:
        """The food and all that is a kind of it."""
        return self._kinds.get(name, [])

    def stand_ins(self, name: str) -> list[Food]:
        """What replaces the food one for one under a diet."""
        return self._stand_ins.get(name, [])


class _Builder:
    """Fills in what each entry inherits: its role's defaults, then its parent's values, then its own."""

    def __init__(self, entries: dict[str, Entry], roles: dict[str, Entry], nutrients: dict[str, Nutrients]) -> None:
        self.entries, self.roles, self.nutrients = entries, roles, nutrients
        self.resolved: dict[str, Entry] = {}

    def resolve(self, name: str, path: tuple[str, ...] = ()) -> Entry:
        if name in self.resolved:
            return self.resolved[name]
        if name in path or name not in self.entries:
            raise ValueError(f"The food {name!r} is missing or refers back to itself: {' > '.join((*path, name))}.")
        own = dict(self.entries[name])
        parent = self.resolve(own.pop("is"), (*path, name)) if "is" in own else {}
        contents = [self.widest(part, (*path, name)) for part in own.pop("contains", ())]
        roles = own.get("roles") or parent.get("roles")
        if not roles or not self.roles.keys() >= set(roles):
            raise ValueError(f"The food {name!r} needs roles from roles.yaml, and has {roles}.")
        entry = self.roles[roles[0]] | _inherited(parent, roles[0]) | own
        entry |= _gather([own, {"sources": [name]}, parent, *contents])
        entry["lineage"] = (name, *parent.get("lineage", ()))
        self.resolved[name] = entry
        return entry

    def widest(self, name: str, path: tuple[str, ...] = ()) -> Entry:
        """The entry as a recipe means it: bare "nuts" might be peanuts, though an almond, which is a nut, is not."""
        entry = dict(self.resolve(name, path))
        if kinds := entry.pop("might_be", ()):
            entry |= _gather([entry, *(self.resolve(kind, path) for kind in kinds)])
        return entry

    def food(self, name: str) -> Food:
        entry = self.widest(name)
        plural = entry.setdefault("plural", name)
        entry.setdefault("listed", plural)
        entry.setdefault("short", plural)
        for key in ("aka", "like", "roles"):
            entry[key] = tuple(entry.get(key, ()))
        entry["allergens"] = frozenset(map(Allergen, entry["allergens"]))
        return Food(name=name, nutrients=self.nutrients.get(entry.get("usda", "")), **entry)


def load_lexicon(folder: Path) -> Lexicon:
    entries: dict[str, Entry] = {}
    for path in sorted((folder / "foods").glob("*.yaml")):
        found = read_yaml(path)
        if twice := found.keys() & entries.keys():
            raise ValueError(f"{path.name} repeats {sorted(twice)} from another food file.")
        entries |= found
    with (folder / "nutrients.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))[1:]
    roles = read_yaml(folder / "roles.yaml")
    builder = _Builder(entries, roles, {usda: Nutrients(*map(float, values)) for usda, *values in rows})
    return Lexicon(map(builder.food, entries), roles)


@cache
def lexicon() -> Lexicon:
    """The lexicon that ships with the package."""
    return load_lexicon(DATA)
