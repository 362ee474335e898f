"""Diets, allergies and dislikes: what people's words for them mean, and which foods they allow."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Self

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.errors import Refusal
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food, key
from robochef.core.naming.spelling import close_names, closest, quoted
from robochef.core.terms import Allergen

_FISHY = frozenset({"fish", "crustacean", "mollusc"})
_ALLERGY = re.compile(r"allerg|anaphyla|intoleran")
_BEFORE = re.compile(
    r"(?:(?:im|i am|i have an?|i|we are|we|strictly|strict|severe|severely|deathly|very|please|make it) )*"
    r"(?:(?:no|not|non|without|avoid|avoiding|exclude|hold the|free (?:of|from)|(?:allergic|allergy|intolerant) to"
    r"|anaphylactic to|allerg(?:y|ies) :|(?:cant|cannot|dont|doesnt|do not) (?:eat|have|like)|hate|dislike) )?"
    r"(?:(?:any|all|raw|cooked) )?"
)
_AFTER = re.compile(
    r"(?: (?:free|allergy|allergies|allergic|intolerance|intolerant|sensitivity|sensitive|diet|friendly|please))+$"
)
_NEGATED = re.compile(r"(?:.* )?(?:no|not|non|without) ")
_BETWEEN = re.compile(r" (?:and|or|nor|[,;/+\n]) ")
_NOTHING = frozenset({"", "none", "nothing", "no restrictions", "omnivore", "any", "anything"})


@dataclass(frozen=True)
class _Rule:
    banned: frozenset[str]
    why: str
    note: str = ""


@dataclass(frozen=True)
class Restrictions:
    """A set of rules, each named by a key of data/restrictions.yaml or by a food."""

    names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, diet: Iterable[str] = (), avoid: Iterable[str] = ()) -> Self:
        """Read everyday words for diets, allergens and foods. Either list may hold any of them."""
        return cls(frozenset(name for text in (*diet, *avoid) for name in _read(text)))

    @property
    def words(self) -> list[str]:
        return sorted(self.names)

    @property
    def notes(self) -> list[str]:
        return [rule.note for rule in map(_rule, self.words) if rule.note]

    @cached_property
    def _banned(self) -> frozenset[str]:
        return frozenset().union(*(_rule(name).banned for name in self.names))

    def allows(self, food: Food) -> bool:
        return food.name not in self._banned

    def why_not(self, food: Food) -> str | None:
        """A clause such as "bacon is not vegan", or None for a food that is allowed."""
        for name in self.words:
            if food.name in (rule := _rule(name)).banned:
                is_the_food = name == food.name or key(name) == food.plural
                return f"{food.name} {'is to be avoided' if is_the_food else rule.why}"
        return None

    def around(self, foods: Iterable[Food]) -> Self:
        """The rules for a dish with these foods. Kosher allows milk and no meat, unless there is meat already."""
        if "kosher" in self.names and any("meat" in food.facts for food in foods):
            return type(self)(self.names - {"kosher"} | {"kosher_meat"})
        return self

    def __or__(self, other: Self) -> Self:
        return type(self)(self.names | other.names)

    def __bool__(self) -> bool:
        return bool(self.names)


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = read_yaml(DATA / "restrictions.yaml")
    return table


@cache
def _meanings() -> dict[str, list[str]]:
    """The rules that each word stands for."""
    meanings = {key(word): [name] for name, rule in _table()["rules"].items() for word in (name, *rule.get("aka", ()))}
    return meanings | {key(word): names for word, names in _table()["groups"].items()}


def is_rule_word(phrase: str) -> bool:
    """Whether a folded phrase names a diet, an allergen or a class of foods."""
    return phrase in _meanings()


def _read(text: str) -> list[str]:
    phrase = key(text).strip(" .!")
    if phrase in _NOTHING and (phrase or not text.strip()):
        return []
    is_allergy = _ALLERGY.search(phrase) is not None
    if whole := _place(phrase, is_allergy):
        return whole
    parts = [_place(part, is_allergy) or _place_each(part) for part in _BETWEEN.split(phrase)]
    if all(parts):
        return [name for part in parts for name in part]
    bare = _bare(phrase)
    near = [word for word in [closest(bare, _meanings())] if word] or close_names(bare)
    hint = f" Did you mean {' or '.join(near)}?" if near else ""
    raise Refusal(
        f"I don't know {quoted(text)} as a diet, an allergen or a food, so I can't be sure to honour it.{hint}"
    )


def _bare(phrase: str) -> str:
    before = _BEFORE.match(phrase)
    return _AFTER.sub("", phrase[before.end() if before else 0 :])


def _place(phrase: str, is_allergy: bool = False) -> list[str]:
    """The rules for one word or phrase, or none if it isn't known."""
    if phrase in _meanings():
        return _meanings()[phrase]
    bare = _bare(phrase)
    food = (None if phrase.endswith(" free") else find_food(phrase)) or find_food(bare)
    # "No veg" and "not vegan" don't ask for those diets.
    if bare in _meanings() and not find_food(phrase) and not (_NEGATED.match(phrase) and _is_a_diet(bare)):
        return _meanings()[bare]
    # "Non-veg" names a way of eating, and is no dislike of vegetables.
    if food is None or (phrase.startswith("non ") and food.name == "vegetable"):
        return []
    # An allergy to walnuts, shrimp or egg whites seldom stops at them. Sulphites are added to a food, not part of it.
    held = food.allergens - {Allergen.SULPHITE}
    kin = _meanings()[key(min(held))] if is_allergy and len(held) == 1 else []
    return _meanings().get(key(food.name), [food.name]) + kin


def _is_a_diet(word: str) -> bool:
    return word not in _table()["groups"] and _rule(_meanings()[word][0]).why.startswith("is not")


def _place_each(phrase: str) -> list[str]:
    """The rules of "vegan gluten free no mushrooms", where nothing parts the words."""
    pieces = re.findall(r"no .+?(?= no |$)|\S+(?: free)?", phrase)
    parts = [_place(piece) if " " in piece else _meanings().get(piece, []) for piece in pieces]
    return [name for part in parts for name in part] if all(parts) else []


@cache
def _rule(name: str) -> _Rule:
    entry = _table()["rules"].get(name) or {"foods": [name], "why": f"is or contains {name}"}
    allergens, facts = frozenset(entry.get("allergens", ())), frozenset(entry.get("facts", ()))
    roles, heat = frozenset(entry.get("roles", ())), entry.get("heat", float("inf"))
    roots = {food.name for food in map(find_food, entry.get("foods", ())) if food}
    additives: set[str] = set()
    for food in lexicon():
        is_additive = "slaughter" in food.facts and "meat" not in food.facts and _FISHY.isdisjoint(food.allergens)
        if food.role in roles or (food.heat >= heat and food.name not in entry.get("but", ())):
            roots.add(food.name)
        # A class bans only itself: "candy" may hold gelatin, but not every kind of it does.
        if is_additive and entry.get("additives"):
            (additives if food.generic else roots).add(food.name)
    banned = frozenset(
        food.name
        for food in lexicon()
        if not (
            allergens.isdisjoint(food.allergens) and facts.isdisjoint(food.facts) and roots.isdisjoint(food.sources)
        )
    )
    return _Rule(banned | additives, entry.get("why", f"contains {name.replace('_', ' ')}"), entry.get("note", ""))
