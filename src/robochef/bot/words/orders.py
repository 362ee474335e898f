"""The request for a wish that stands alone."""

from collections.abc import Sequence
from typing import Any

from robochef.bot.words.lexing import Stance, Word
from robochef.bot.words.vocabulary import dishes, vocabulary
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import mentions
from robochef.core.naming.seeds import read_seeds
from robochef.core.naming.words import wordlists
from robochef.core.requests import MAX_ITEMS, MealPlanRequest
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course

Fields = dict[str, Any]


def stand_in(food: Food, rules: Restrictions) -> Food:
    """To ask for "pasta, gluten-free" is to ask for gluten-free pasta."""
    if rules.allows(food):
        return food
    twins = (other for other in lexicon() if other.like and other.name.endswith(f" {food.name}"))
    # Gluten-free lasagna noodles stand in for one kind of noodle, and not for the class.
    return next((twin for twin in twins if rules.allows(twin) and (food.name in twin.like or not food.generic)), food)


def seeds(wish: Wish, rules: Restrictions) -> list[str]:
    """What is wanted. Words that stood together stay so, since "beef chili" is more than beef and chile."""
    runs: list[list[Word]] = [[]]
    for word in wish.words:
        is_dish = word.kind == "course" and word.value in (Course.SOUP, Course.SALAD) and bool(runs[-1])
        if word.stance is Stance.WANTED and (word.kind in ("food", "dish") or is_dish):
            runs[-1].append(word)
        elif runs[-1]:
            runs.append([])
    wanted = [word for run in runs for word in run]
    if len(wanted) == 1 and wanted[0].text in ("bread", "gluten free bread") and not wanted[0].cued:
        # It is to be baked, whatever the diet.
        return ["bread"]
    found = []
    for run in filter(None, runs):
        names = [_name(word, rules.around(wish.foods())) for word in run]
        is_one = len(run) <= 3 and (run[-1].is_dish or run[-1].text in dishes() or run[-1].text in wordlists().parts)
        found += [" ".join(names)] if is_one else names
    return list(dict.fromkeys(found or ["chicken"] * wish.has("non_veg")))


def _name(word: Word, rules: Restrictions) -> str:
    if word.food and word.text in dishes() and not word.cued and not read_seeds([word.text], dish_names()).foods:
        # A vegan lasagna is the dish, and not a sheet of egg-free pasta.
        return word.text
    if word.food and not word.is_dish and (stand_in(word.food, rules) is not word.food or not word.text.isascii()):
        return stand_in(word.food, rules).name
    return dishes().get(word.text, word.text) if word.is_dish or word.text == "chile" else word.text


def cooking(wish: Wish) -> Fields:
    """The settings that the wish states."""
    cuisines = wish.values("cuisine") or _cuisines_in_names(wish)
    if len(cuisines) > 1:
        wish.notes.append('I took the first cuisine. To blend in another, reply "make it" and name both.')
    fields = {
        "cuisine": next(iter(cuisines), None),
        "course": _course(wish),
        "servings": wish.figures.servings,
        "max_minutes": wish.minutes,
        "fun": wish.value("fun"),
        "units": wish.value("units"),
    }
    return {name: value for name, value in fields.items() if value is not None}


def _cuisines_in_names(wish: Wish) -> list[str]:
    """A Thai soup is Thai, though French toast isn't French."""
    names = (word.text.lower().rpartition(" ") for word in wish.things(Stance.WANTED) if word.is_dish)
    meanings = (vocabulary().get(style, ("", "")) for style, _, last in names if last in ("soup", "salad", "curry"))
    return [value for kind, value in meanings if kind == "cuisine"]


def _course(wish: Wish) -> str | None:
    """In "soup for dinner" and "pancakes for dinner", dinner only says when."""
    courses = wish.values("course")
    if specific := [course for course in courses if course != Course.MAIN]:
        course = specific[-1]
    elif courses:
        course = Course.MAIN
    else:
        return None
    asked = [dishes()[word.text] for word in wish.things(Stance.WANTED) if word.is_dish and word.kind != "course"]
    fitting = set(dish_names().get(course, ()))
    return course if all(fitting.intersection(dish_names()[dish]) for dish in asked) else None


def unlike(wish: Wish) -> list[str]:
    """The forms of the dishes that are turned down: "anything but soup"."""
    names = (word.value or dishes().get(word.text, "") for word in wish.things(Stance.EXCLUDED) if word.is_dish)
    spellings = (spelling for name in names for spelling in (name, name.removesuffix("s"), name.removesuffix("es")))
    return list(dict.fromkeys(form for name in spellings for form in dish_names().get(name, ())))[:MAX_ITEMS]


def recipe(wish: Wish, rules: Restrictions) -> Fields:
    rules |= Restrictions.of(avoid=[food.name for food in wish.foods(Stance.REPLACED)])
    fields = cooking(wish) | {"ingredients": seeds(wish, rules), "avoid": rules.words}
    if wish.is_a_plan:
        return fields | {"kind": "mealplan", "days": wish.figures.days}
    heat = ["chile"] if wish.has("heat") else []
    return fields | {"kind": "recipe", "only": wish.only, "unlike": unlike(wish), "prefer": heat}


def plan_again(wish: Wish, rules: Restrictions, plan: MealPlanRequest) -> Fields:
    """The last plan afresh, under all that it was held to and all that the wish adds."""
    rules |= Restrictions.of(plan.diet, [*plan.avoid, *(food.name for food in wish.foods(Stance.REPLACED))])
    kept = [food.name for food in read_seeds(plan.ingredients).foods if rules.around([food]).allows(food)]
    changed: Fields = {"ingredients": [*kept, *seeds(wish, rules)], "diet": [], "avoid": rules.words, "seed": None}
    if wish.figures.factor and not wish.figures.servings:
        if not plan.servings:
            raise Refusal('Say how many the plan should serve, as in "for 8".')
        changed["servings"] = max(1, round(plan.servings * wish.figures.factor))
    return dict(plan) | changed | cooking(wish) | {"days": wish.figures.days or plan.days}


def pairings(wish: Wish, rules: Restrictions, of_card: Sequence[str] = ()) -> Fields:
    # In "which herbs go with lamb", the herbs are the answer.
    asked = wish.words[: next(index for index, word in enumerate(wish.words) if word.kind == "pairings")]
    kinds = [word.food for word in asked if word.food and word.food.generic]
    named = [*wish.foods(), *(found.food for dish in wish.values("dish") for found in mentions(dish))]
    foods = of_card or [food.name for food in named if food not in kinds or len(named) == 1]
    if not foods:
        raise Refusal('What should it go with? Ask me, say, "what goes with lamb?".')
    return {"kind": "pairings", "ingredients": foods, "cuisine": wish.value("cuisine"), "avoid": rules.words}


def substitute(wish: Wish, rules: Restrictions) -> Fields:
    foods, others = wish.foods(Stance.REPLACED), wish.foods()
    if others and wish.has("feeds") and {"substitute", "sub"} & set(wish.values("swap")):
        # "Substitute tofu for paneer" names them the other way round.
        foods, others = others, foods
    if not foods:
        # "I'm out of butter, what can I use?" rules out the butter already.
        missing = [word for word in wish.things(Stance.EXCLUDED) if word.food]
        missing = [word for word in missing if not word.lasting] or missing
        foods = [word.food for word in missing if word.food] or wish.foods()
    if len(foods) != 1:
        raise Refusal('Name one food to replace, as in "what can I use instead of butter?".')
    # "Can I use honey instead of sugar?"
    offered = [food.name for food in others if food is not foods[0]]
    is_offered = len(offered) == 1 and not _names_its_use(wish, offered[0])
    return {"kind": "substitute", "food": foods[0].name, "avoid": rules.words} | (
        {"replacement": offered[0]} if is_offered else {}
    )


def _names_its_use(wish: Wish, name: str) -> bool:
    """Whether the other food is what is being made, as in "instead of eggs in brownies"."""
    index = next(index for index, word in enumerate(wish.words) if word.food and word.food.name == name)
    lead = {word.text for word in wish.words[max(0, index - 2) : index]}
    if {"swap", "switch", "exchange", "trade"} & set(wish.values("swap")):
        lead -= {"for"}
    return wish.words[index].is_dish or bool(lead & {"in", "on", "for", "making", "baking", "cooking"})
