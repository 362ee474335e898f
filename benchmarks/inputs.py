"""The requests that are timed. They are drawn from the lexicon by a seed, and none is drawn twice."""

import json
import random
from functools import partial

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.lexicon import lexicon
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine, Units
from robochef.models.bundle import load_bundle

EVERYDAY = "recipe, 1-4 seeds"
DIETS = ("vegan", "vegetarian", "gluten-free", "dairy-free", "halal")
ALLERGENS = ("peanuts", "tree nuts", "soy", "egg", "sesame", "fish", "shellfish", "mustard", "celery")
GARNISH = ("Scatter with the {}.", {"soft_herb": 10})
# The steps of a drawn recipe: the words, and the role and grams of each food that they name. A recipe takes as many
# as its length needs, and a long one goes round again.
STEPS = (
    ("Heat the {} in a large pan. Add the {} and cook for 8 minutes, until browned.", {"oil": 28, "main": 500}),
    ("Add the {}, {} and {}. Cook for 6 minutes, stirring.", {"onion": 150, "tender_veg": 250, "dried_herb": 2}),
    ("Stir in the {}, {} and {}, and cook for 3 minutes.", {"aromatic": 10, "ground_spice": 3, "root": 200}),
    ("Add the {}, {} and {}. Cover and simmer for 20 minutes.", {"stock": 360, "tomato": 300, "canned_bean": 250}),
    ("Stir in the {} and {}, and season with the {}.", {"cream": 120, "citrus_juice": 20, "salt": 4}),
    GARNISH,
    ("Toss the {}, {} and {} in a bowl.", {"firm_veg": 300, "nut": 40, "vinegar": 15}),
    ("Roast the {} with the {} at 425°F for 25 minutes.", {"potato": 500, "butter": 30}),
)
MAINS = ("poultry_cut", "steak", "chop", "mince", "sausage", "white_fish", "shellfish", "tofu")


class Inputs:
    def __init__(self, seed):
        self.chance = random.Random(seed)
        self._seen = set()
        vocabulary = load_bundle().vocabulary
        counts = dict(zip(vocabulary.names, vocabulary.counts.tolist(), strict=True))
        # The square root keeps common foods common, and still brings up the rare ones.
        self._weights = {food: counts.get(food.name, 1) ** 0.5 for food in lexicon()}

    def draw(self, case):
        """The fields of a request. It differs from every earlier one in more than its seed."""
        while (key := json.dumps(fields := CASES[case](self), sort_keys=True)) in self._seen:
            pass
        self._seen.add(key)
        seeded = fields["kind"] in ("recipe", "makeit", "mealplan", "brainstorm")
        return fields | ({"seed": self.chance.randrange(2**31)} if seeded else {})

    def _some(self, foods, count):
        """Without replacement, by weight."""
        return sorted(foods, key=lambda food: self.chance.expovariate(self._weights[food]))[:count]

    def foods(self, count, rules=()):
        allowed = Restrictions.of(avoid=rules).allows
        return [food.name for food in self._some((f for f in lexicon() if not f.staple and allowed(f)), count)]

    def text(self, length):
        """A recipe with this many ingredient lines, and its foods."""
        foods, lines, steps = [], [], []
        while len(lines) < length:
            words, roles = STEPS[len(steps) % len(STEPS)]
            if len(roles) > length - len(lines):
                words, roles = GARNISH
            for role, grams in roles.items():
                fitting = lexicon().with_role(self.chance.choice(MAINS) if role == "main" else role)
                foods += self._some((food for food in fitting if not food.generic), 1)
                lines.append(write_ingredient(foods[-1], grams * self.chance.uniform(0.7, 1.3), Units.US).text)
            steps.append(f"{len(steps) + 1}. " + words.format(*(food.short for food in foods[-len(roles) :])))
        title = f"{foods[1].short} with {foods[3].short}".title()
        return "\n".join([title, "Serves 4", "", "Ingredients", *lines, "", "Steps", *steps]), foods

    def cuisine(self):
        return self.chance.choice(list(Cuisine)).value

    def recipe(self, count=None, **fields):
        count = count or self.chance.randint(1, 4)
        ingredients = self.foods(count, fields.get("avoid", ()))
        if self.chance.random() < 0.3:
            fields["cuisine"] = self.cuisine()
        return {"kind": "recipe", "ingredients": ingredients, **fields}

    def hard_recipe(self):
        """Each has one or more of the demands that make the search long, and many end in a refusal."""
        demands = {
            "only": True,
            "avoid": [*self.chance.sample(DIETS, 2), *self.chance.sample(ALLERGENS, 4)],
            "max_minutes": self.chance.choice((10, 15, 20, 30)),
        }
        chosen = self.chance.sample(list(demands), self.chance.choice((1, 1, 2, 3)))
        return self.recipe(self.chance.choice((1, 2, 3, 5, 20)), **{name: demands[name] for name in chosen})

    def makeit(self, length):
        style = self.cuisine() if self.chance.random() < 0.7 else self.chance.choice(DIETS)
        return {"kind": "makeit", "recipe": self.text(length)[0], "style": style}

    def read(self, length):
        return {"kind": "read", "recipe": self.text(length)[0], "servings": self.chance.choice((2, 3, 6, 8))}

    def pairings(self, count):
        return {"kind": "pairings", "ingredients": self.foods(count)}

    def substitute(self, length=None):
        if not length:
            return {"kind": "substitute", "food": self.foods(1)[0]}
        text, foods = self.text(length)
        return {"kind": "substitute", "food": self.chance.choice(foods).name, "recipe": text}

    def meal_plan(self, days, count):
        return {"kind": "mealplan", "days": days, "ingredients": self.foods(count)}

    def brainstorm(self, people):
        return {"kind": "brainstorm", "ideas": [self.foods(2) for _ in range(people)]}

    def typed(self):
        """The start of a food's name. No start comes twice, so the bot's cache of completions never answers."""
        return {"kind": "autocomplete", "typed": self.foods(1)[0][: self.chance.randint(0, 12)].strip()}

    def batch(self, rows):
        return {"kind": "batch", "rows": [self.draw(EVERYDAY) for _ in range(rows)]}


CASES = {
    EVERYDAY: Inputs.recipe,
    "recipe, 1 seed": partial(Inputs.recipe, count=1),
    "recipe, 20 seeds": partial(Inputs.recipe, count=20),
    "recipe, hard demands": Inputs.hard_recipe,
    **{f"makeit, {length} lines": partial(Inputs.makeit, length=length) for length in (5, 15, 60)},
    **{f"read, {length} lines": partial(Inputs.read, length=length) for length in (5, 15, 60)},
    "pairings, 1 seed": partial(Inputs.pairings, count=1),
    "pairings, 20 seeds": partial(Inputs.pairings, count=20),
    "substitute, alone": Inputs.substitute,
    "substitute, in 60 lines": partial(Inputs.substitute, length=60),
    "meal plan, 3 days, 1 seed": partial(Inputs.meal_plan, days=3, count=1),
    "meal plan, 14 days, 20 seeds": partial(Inputs.meal_plan, days=14, count=20),
    "brainstorm, 2 people": partial(Inputs.brainstorm, people=2),
    "brainstorm, 20 people": partial(Inputs.brainstorm, people=20),
    **{f"batch, {rows} recipes": partial(Inputs.batch, rows=rows) for rows in (10, 200)},
    "autocomplete": Inputs.typed,
}
