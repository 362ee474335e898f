"""The foods that each cuisine may bring to a dish."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from robochef.core.datafiles import read_yaml
from robochef.core.kitchen.selectors import split_list
from robochef.core.lexicon import Food, lexicon
from robochef.core.terms import Cuisine
from robochef.models.transfer.dishes import DATA, Mode


class Seasoning(NamedTuple):
    food: Food
    # For four servings.
    grams: float
    finish: bool
    preparation: str = ""


Kit = tuple[Seasoning, ...]


@dataclass(frozen=True)
class Palette:
    pantry: tuple[Food, ...]
    kits: dict[Mode, list[Kit]]
    # The tastes that a kit suits, where it doesn't suit all.
    tastes: dict[Kit, list[str]]
    sweetens: dict[str, str]
    fills: dict[str, str]
    own: dict[str, list[str]]


@cache
def _entries() -> dict[str, Any]:
    entries: dict[str, Any] = read_yaml(DATA / "palettes.yaml")
    return entries


@cache
def sweet_entries() -> dict[str, Any]:
    entries: dict[str, Any] = read_yaml(DATA / "sweets.yaml")
    return entries


def cuisine_words() -> dict[str, Cuisine]:
    return {word: cuisine for cuisine in Cuisine for word in (cuisine.label.lower(), *_entries()[cuisine]["aka"])}


def _seasoning(text: str, finish: bool) -> Seasoning:
    measured, _, preparation = text.removesuffix(")").partition(" (")
    name, _, grams = measured.rpartition(" ")
    return Seasoning(lexicon()[name], float(grams), finish, preparation)


def read_kit(text: str) -> Kit:
    stages = enumerate(text.split("|"))
    return tuple(_seasoning(item, finish=bool(stage)) for stage, items in stages for item in split_list(items))


@cache
def palette(cuisine: Cuisine) -> Palette:
    entry, sweets = _entries()[cuisine], sweet_entries()[cuisine]
    kits = entry["kits"] | sweets["kits"]
    by_taste = {mode: own for mode, own in kits.items() if isinstance(own, dict)}
    texts = kits | {mode: own.values() for mode, own in by_taste.items()}
    return Palette(
        tuple(lexicon()[name] for name in split_list(entry["pantry"])),
        {mode: [read_kit(text) for text in texts[mode]] for mode in Mode},
        {read_kit(text): tastes.split() for own in by_taste.values() for tastes, text in own.items()},
        sweets["sweetens"],
        sweets.get("fills", {}),
        {role: list(split_list(names)) for role, names in sweets["own"].items()},
    )


def blend_kits(cuisines: Sequence[Cuisine], mode: Mode, nudge: bool) -> list[Kit]:
    """One cuisine's kits whole. For a blend or a nudge, the most telling foods of each."""
    kits = [palette(cuisine).kits[mode] for cuisine in cuisines]
    if len(cuisines) == 1 and not nudge:
        return kits[0]

    def essence(kit: Kit) -> Kit:
        cooked, last = [item for item in kit if not item.finish], [item for item in kit if item.finish]
        return tuple(item._replace(grams=0.75 * item.grams) for item in (*cooked[: 2 if nudge else 3], *last[:1]))

    blends = []
    for number in range(max(map(len, kits))):
        parts = [essence(own[number % len(own)]) for own in kits]
        turns = [part[at] for at in range(max(map(len, parts))) for part in parts if at < len(part)]
        blends.append(tuple({item.food: item for item in turns}.values()))
    return blends
