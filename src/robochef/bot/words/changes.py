"""The request for a wish that is about a recipe at hand: a card, a link or a paste."""

from robochef.bot.followups import another, leading_foods
from robochef.bot.words import orders
from robochef.bot.words.figures import QUICK_MINUTES
from robochef.bot.words.lexing import Stance
from robochef.bot.words.orders import Fields
from robochef.bot.words.summary import rule_label
from robochef.bot.words.wish import Wish
from robochef.core.errors import Refusal
from robochef.core.kitchen.forms import dish_names
from robochef.core.lexicon import Food, lexicon
from robochef.core.naming.matcher import find_food
from robochef.core.recipe import Recipe
from robochef.core.requests import Request
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine

_PROTEINS = frozenset({"tofu", "frying_cheese", "canned_bean", "dried_bean", "lentil", "canned_fish"})
_STARCHES = frozenset(
    {"rice", "short_pasta", "long_pasta", "small_pasta", "filled_pasta", "noodle", "grain", "couscous"}
)


def foods_in(recipe: Recipe) -> list[Food]:
    """The heaviest first."""
    entries = sorted(recipe.ingredients, key=lambda entry: -(entry.grams or 0))
    return list(dict.fromkeys(food for entry in entries if (food := lexicon().get(entry.food))))


def holds(recipe: Recipe, food: Food) -> bool:
    return any(other.is_a(food.name) or food.is_a(other.name) for other in foods_in(recipe))


def _part(food: Food) -> str:
    """Roughly what a food is there for."""
    if food.aisle in ("meat", "fish") or food.role in _PROTEINS:
        return "protein"
    return "starch" if food.role in _STARCHES else food.aisle


def _counterpart(recipe: Recipe, new: Food) -> Food:
    """What "use tofu instead" would replace."""
    foods = [food for food in foods_in(recipe) if food is not new]
    for alike in (
        [food for food in foods if food.role in new.roles],
        [food for food in foods if _part(food) == _part(new)],
    ):
        if len(alike) == 1 or (alike and _part(new) == "protein"):
            return alike[0]
    raise Refusal(f'What should the {new.plural} replace? Say "swap ... for {new.plural}".')


def _swapped(wish: Wish, source: Recipe | str) -> tuple[list[Food], list[Food]]:
    """The foods that go, and those that come."""
    olds, news = wish.foods(Stance.REPLACED), wish.foods()
    if isinstance(source, str):
        return olds, news
    kept = [food for food in news if holds(source, food)]
    if olds and kept and not any(holds(source, food) for food in olds):
        # "Substitute tofu for the chicken" names them the other way round.
        return kept, olds
    if not (olds and len(news) == 1):
        news = [food for food in news if food not in kept or wish.has("add")]
    if news and not olds:
        dropped = [food for food in wish.foods(Stance.EXCLUDED) if holds(source, food)]
        if wish.has("instead", "swap") or (dropped and not wish.has("add")):
            olds = dropped or kept or [_counterpart(source, food) for food in news]
        elif not wish.has("add", "also"):
            proteins = any(_part(food) == "protein" for food in foods_in(source))
            olds = [_counterpart(source, food) for food in news if proteins and _part(food) == "protein"]
    return olds, news


def _servings(wish: Wish, source: Recipe | str) -> int | None:
    if not wish.figures.factor or wish.figures.servings:
        return wish.figures.servings
    if isinstance(source, str):
        raise Refusal('Say how many it should serve, as in "for 8". Or send it alone, and then say "double it".')
    return max(1, round(source.servings * wish.figures.factor))


def change(wish: Wish, rules: Restrictions, source: Recipe | str, origin: Request | None) -> Fields:
    """`rules` are the wish's own, and any that the conversation has gathered."""
    olds, news = _swapped(wish, source)
    cuisines = wish.values("cuisine")
    fields: Fields = {"recipe": source, "servings": _servings(wish, source), "units": wish.value("units")}
    is_one_swap = len(olds) == 1 and len(news) <= 1 and not cuisines
    is_new_dish = (
        wish.has("dish", "course") and not wish.has("food") or wish.minutes or wish.has("heat") or wish.values("fun")
    )
    if wish.has("another") and not olds or is_new_dish or orders.unlike(wish) or ((olds or news) and not is_one_swap):
        if isinstance(source, Recipe):
            return _replan(wish, rules, source, origin, olds, news)
        raise Refusal(
            "To a recipe that you send I can make one swap, or change its cuisine, diet, servings or units. Send it alone first to do more."
        )
    if is_one_swap:
        new = orders.stand_in(news[0], rules).name if news else None
        return fields | {"kind": "swap", "food": olds[0].name, "replacement": new, "avoid": rules.words}
    if cuisines or wish.rules:
        style = "-".join(Cuisine(name).label for name in cuisines) or rule_label(wish.rules.words[0])
        return fields | {"kind": "makeit", "style": style, "avoid": rules.words}
    if fields["servings"] is not None or fields["units"] or isinstance(source, str):
        return fields | {"kind": "read"}
    if wish.refuses:
        return _replan(wish, rules, source, origin, olds, news)
    raise Refusal('What should I change? Try "make it Italian", "without mushrooms", "for 6" or "another".')


def _replan(
    wish: Wish, rules: Restrictions, recipe: Recipe, origin: Request | None, olds: list[Food], news: list[Food]
) -> Fields:
    """Invent again: another dish from the same wish, or this dish around other foods."""
    base = another(origin, recipe)
    # A food that was asked for under another name is still in the dish: "chicken" for chicken thighs.
    rules |= Restrictions.of(base.diet, [*base.avoid, *recipe.restrictions])
    rules |= Restrictions(frozenset(old.name for old in olds if not any(old.name in new.sources for new in news)))
    fields = dict(base) | {"servings": _servings(wish, recipe) or base.servings} | orders.cooking(wish)
    dishes = [word.text for word in wish.things(Stance.WANTED) if word.kind == "dish"]
    if wish.has("quick") and not wish.figures.minutes:
        fields["max_minutes"] = max(10, min(QUICK_MINUTES, (recipe.minutes or 2 * QUICK_MINUTES) - 5))
    if wish.has("dish", "course") or orders.unlike(wish):
        fields |= {"course": orders.cooking(wish).get("course"), "unlike": orders.unlike(wish)}
        kept = leading_foods(recipe)
    elif (news or olds or wish.has("heat")) and not wish.has("another"):
        form = (recipe.form or "").replace("-", " ")
        dishes = [form] if form in dish_names() and not (wish.has("cuisine") or find_food(form)) else []
        fields |= {"unlike": [], "seed": recipe.seed, "cuisine": fields["cuisine"] or recipe.cuisine}
        fields["prefer"] = [food.name for food in foods_in(recipe) if rules.allows(food)]
        kept = [
            *(name for name in base.ingredients if find_food(name) and name not in dish_names()),
            *leading_foods(recipe),
        ]
    else:
        kept = base.ingredients
    added = [orders.stand_in(food, rules).name for food in news] + ["chile"] * wish.has("heat")
    foods = [*_still_wanted(kept, rules, olds), *added]
    return fields | {"ingredients": [*foods, *dishes], "diet": [], "avoid": rules.words}


def _still_wanted(names: list[str], rules: Restrictions, olds: list[Food]) -> list[str]:
    """The earlier seeds, but for those that are now ruled out or replaced."""
    kept: list[str] = []
    for name in names:
        read = Wish.read(name).things(Stance.WANTED)
        left = [
            word.text
            for word in read
            if not word.food or word.is_dish or (word.food not in olds and rules.allows(word.food))
        ]
        kept += [name] if len(left) == len(read) else left
    return kept


def answer(wish: Wish, recipe: Recipe) -> str:
    """What can be said to a question about a card."""
    named = [word.value or word.text for word in wish.words if word.kind in ("diet", "food", "rule")]
    if not named:
        time = f" takes about {recipe.minutes} minutes and" if recipe.minutes else ""
        return f"I only know what is on the card: it{time} serves {recipe.servings}."
    rules = Restrictions.of(avoid=named)
    if found := list(filter(None, map(rules.why_not, foods_in(recipe)))):
        clashing = "; ".join(found).replace(" is to be avoided", " is in it")
        return f'In {recipe.title}, {clashing}. Say "make it {rule_label(rules.words[0])}" to change that.'
    if recipe.unknown:
        return "I can't be sure, because I don't know every ingredient of that recipe."
    return f"By its ingredient list, this fits: {', '.join(map(rule_label, rules.words))}. Check the labels of what you buy."
