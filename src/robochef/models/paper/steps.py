"""The paper's unbuilt idea: steps that are a walk through a hidden Markov model of cooking actions."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from robochef.core.lexicon import Food
from robochef.core.prose import join_words
from robochef.core.terms import Course
from robochef.models.actions import Actions

_WALKS = 24
_USUAL_OVEN = 350
# How an action reads with foods of its own, and how it reads with none. Most simply take the foods as their object.
_WORDING = {
    "add": ("Add {}", ""),
    "coat": ("Coat with {}", ""),
    "brush": ("Brush with {}", ""),
    "cream": ("Cream {}", "Cream together"),
    "cover": ("Add {} and cover", "Cover"),
    "cut": ("Cut up {}", "Cut into pieces"),
    "deglaze": ("Deglaze with {}", "Deglaze the pan"),
    "fill": ("Fill with {}", ""),
    "fold": ("Fold in {}", "Fold gently"),
    "grease": ("Grease a pan with {}", "Grease a pan"),
    "layer": ("Layer {}", "Arrange in layers"),
    "pour": ("Pour in {}", "Pour into a dish"),
    "reduce": ("Add {} and lower the heat", "Lower the heat"),
    "remove": ("Add {} off the heat", "Take off the heat"),
    "rest": ("Add {} and let stand", "Let stand"),
    "rise": ("Add {} and let rise", "Let rise"),
    "saute": ("Sauté {}", "Sauté"),
    "season": ("Season with {}", ""),
    "serve": ("Serve with {}", "Serve"),
    "sprinkle": ("Top with {}", ""),
    "stir": ("Stir in {}", "Stir"),
    "transfer": ("Put {} in a dish", "Transfer to a dish"),
}
_TIMED = {
    *("bake", "boil", "broil", "cook", "fry", "grill", "microwave", "roast", "saute", "sear", "simmer", "steam"),
    *("chill", "cool", "freeze", "knead", "marinate", "rest", "rise", "soak", "toast"),
}


def write_steps(actions: Actions, foods: Sequence[Food], course: Course, rng: np.random.Generator) -> list[str]:
    """Take the best of several walks, and bring each food in at an action that often brings in its kind."""

    def fit(walk: list[str]) -> float:
        welcome = [max(actions.uptake(food.role).get(action, 0) for action in walk) for food in foods]
        return actions.score(walk, course) + float(np.log(np.add(welcome, 0.01)).mean())

    walk = max((_tidy(actions.sample(rng, course)) for _ in range(_WALKS)), key=fit)
    joining: list[list[Food]] = [[] for _ in walk]
    for food in foods:
        shares = np.array(
            [(actions.uptake(food.role).get(action, 0) + 1e-4) * (action != "preheat") for action in walk]
        )
        joining[rng.choice(len(walk), p=shares / shares.sum())].append(food)
    sentences = (_sentence(actions, action, added) for action, added in zip(walk, joining, strict=True))
    return list(dict.fromkeys(filter(None, sentences)))


def _tidy(walk: list[str]) -> list[str]:
    return [action for action, _ in groupby([*(action for action in walk if action != "serve"), "serve"])]


def _sentence(actions: Actions, action: str, foods: Sequence[Food]) -> str:
    oven = f"{round((actions.oven() or _USUAL_OVEN) / 25) * 25}°F"
    if action == "preheat":
        return f"Heat the oven to {oven}."
    with_foods, alone = _WORDING.get(action, (f"{action.title()} {{}}", action.title()))
    text = with_foods.format(f"the {join_words(list(dict.fromkeys(food.short for food in foods)))}") if foods else alone
    if action in ("bake", "roast"):
        text += f" at {oven}"
    if action in _TIMED and (minutes := actions.minutes(action)):
        text += f" for {minutes:.0f} minute{'' if round(minutes) == 1 else 's'}"
    return text and f"{text}."
