"""What goes on a sweet: a glaze, a sauce or a cream made apart, or new flavours for the cook's own frosting."""

import re
from collections.abc import Sequence
from dataclasses import replace

from robochef.core.arithmetic.measures import write_ingredient
from robochef.core.arithmetic.number import inflect
from robochef.core.arithmetic.scaling import units_of
from robochef.core.lexicon import lexicon
from robochef.core.prose import capitalise
from robochef.core.recipe import Ingredient, Recipe
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.style.jobs import job
from robochef.models.transfer.cuisine.components import Component, listed, sweet_component
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.edits import Swap, weights
from robochef.models.transfer.sweet.folding import stir_into
from robochef.models.transfer.sweet.mixtures import MIXES, Mixture, everything, frosting, heart, mixtures
from robochef.models.transfer.sweet.textures import Shape, is_cold, shape_of, sweetness, taste_of
from robochef.models.transfer.text.method_text import MethodText

_FROM_THE_HAND = ("cookies", "bars", "brownies", "muffins", "scones", "quick_bread", "yeast_bread", "cornbread")
_WITH_A_DOLLOP = ("pie", "crumble", "compote")
_POURED_OVER = ("pancakes", "french_toast", "porridge")
_TOPPED = re.compile(
    r"(?i)\bfrost|\bicing\b(?! sugar)|\bglaze|ganache|meringue|whipped (?:cream|topping)|\bdrizzle|\bdip\b|\bsandwich"
    r"|\bspread\b[^.]*\bchocolate (?:\w+ )?over"
    r"|\b(?:serve|top)\b[^.]*\b(?:sauce|syrup|compote|ice cream|custard|yog\w+t)"
    r"|\bpour\b[^.]*\b(?:syrup|sauce)\b[^.]*\bover"
)
_BARE_TOP = re.compile(
    r"(?i)torch|br[uû]l[eé]e|meringue|\b(?:roll|coat|toss|dredge|dust|dip(?:ped)?)\b[^.]*\b(?:in|with)\b[^.]*"
    r"\b(?:sugar|cocoa|honey)"
)
_OPTIONAL = re.compile(r"(?i)(?<=\. )[^.]*\b(?:if you like|if desired|your favou?rite|optional)\b[^.]*")
_CRUMBED = re.compile(r"(?i)streusel|\bsprinkle\b[^.]*\b(?:topping|crumb|mixture|confectioner|powdered)|\bindent|thumb")
_SPREADS = re.compile(r"(?i)\b(?:frost|ice the|spread|drizzle|pipe|dip|pour|glaze|top)\b")
_NOUNS = re.compile(
    r"(?i)\b(?:cookie|biscuit|brownie|blondie|bar|square|muffin|cupcake|scone|bun|roll|doughnut|pancake|waffle|crepe"
    r"|biscotti|shortbread|cheesecake|cake|loaf|bread|pie|tart|cobbler|crumble|crisp|pudding|mousse|ice cream"
    r"|slice|danish|turnover|macaroon|strudel|torte|flan|custard|gingerbread)s?\b"
)
_MANY = {"cookies": "cookies", "bars": "bars", "brownies": "brownies", "muffins": "muffins", "scones": "scones"}
_WHOLE = ("shortbread", "biscotti", "bread", "cake", "loaf", "pie", "slice", "danish", "strudel", "gingerbread")
_A_PASTRY = re.compile(r"(?i)\b(?:danish(?! [a-z]{3})|turnovers?|strudel|buns|twists|palmiers|pinwheels|cupcakes?)\b")
_HAS_ITS_OWN = re.compile(r"(?i)\b(?:drizzle|ignite|flamb\w+|dollop|filling|whipped|ice cream)\b")
_SYRUP_ON_TOP = re.compile(r"(?i)\b(?:top\b[^.]*\b(?:honey|syrup)|serve with (?:the )?(?:honey|syrup))\b")
_CLOSES = re.compile(r"(?i)(?:^|,? and |,? then |; )(?=serve\b[^.;]*[.!]?$)")
_PUT_AWAY = re.compile(r"(?i)\b(?:cut|slice)\b[^.]*\binto\b|\b(?:stor(?:e|ing)|keeps?|air.?tight)\b")
_READY_FROSTING = ("frosting", "chocolate frosting", "whipped topping", "whipped cream", "vegan frosting")
# Sugar's share of a sweet that can take no more of it, and the grams of dish and of frosting that a topping is for.
_CLOYING, _FOR_FOUR, _A_FROSTING = 0.42, 650, 450
# The share past which a cream suits it better than a syrup, and the grams past which it is a batch for the larder.
_RICH, _A_BATCH = 0.3, 5000
_A_GLAZE = 250
_CUT_UP = ("dried_fruit", "nut", "sugar", "candy", "chocolate")
_SPOONED = ("jam", "sour_cream", "yogurt", "tropical_fruit", "orchard_fruit")


def _kind_for(recipe: Recipe, kind: Kind) -> str | None:
    """A kind of data/sweets.yaml, or "scatter" for the dish that has a topping already."""
    shape, method = shape_of(recipe, kind), _OPTIONAL.sub("", " ".join(recipe.steps))
    if sum(grams for food, grams in weights(recipe).items() if food.role != "oil") > _A_BATCH:
        return None
    if shape is not Shape.WHOLE:
        return {Shape.FRUIT: "fruit", Shape.CREAM: "frosting"}.get(shape)
    if host := frosting(mixtures(recipe)):
        # A thin glaze can't carry a cuisine, so the flavours go in the batter.
        return "frosting" if host.weight > _A_GLAZE or host.has("butter", "cream", "soft_cheese") else "scatter"
    if any(food.name in _READY_FROSTING[:2] for food in weights(recipe)):
        return "frosting"
    if kind.family == "fruit_salad" and not kind.guessed:
        is_creamy = any(job(food) == "cream" or food.role == "sweet_sauce" for food in weights(recipe))
        return "scatter" if is_creamy else "dollop"
    by_hand = kind.family in _FROM_THE_HAND or bool(_A_PASTRY.search(recipe.title))
    if _BARE_TOP.search(method) and (by_hand or not re.search(r"(?i)\bdust\b", method)):
        return None
    if kind.family in _POURED_OVER:
        is_sauced = any(food.role in ("syrup", "sweet_sauce") and grams > 80 for food, grams in weights(recipe).items())
        is_sauced = is_sauced or bool(_SYRUP_ON_TOP.search(method))
        return "scatter" if is_sauced or _HAS_ITS_OWN.search(method) else "syrup"
    is_a_side = kind.guessed and any(job(food) == "vegetable" for food in main_foods(recipe)[:1])
    if _TOPPED.search(method) or (is_a_side and not by_hand):
        return None if by_hand else "scatter"
    if by_hand:
        return None if sweetness(recipe) > _CLOYING or _CRUMBED.search(method) else "icing"
    if any(food.role == "sweet_sauce" for food in weights(recipe)) or re.search(
        r"(?i)sorbet|sherbet|granita", recipe.title
    ):
        return "scatter"
    is_rich = (sweetness(recipe) > _RICH and kind.family != "frozen") or "caramel" in method.lower()
    is_of_yogurt = any(food.role == "yogurt" and grams > _A_GLAZE for food, grams in weights(recipe).items())
    if is_of_yogurt and not is_rich:
        return "syrup"
    return "dollop" if kind.family in _WITH_A_DOLLOP or is_rich or _CRUMBED.search(method) else "syrup"


def finish_for(recipe: Recipe, kind: Kind, cuisine: Cuisine, rules: Restrictions) -> Component | None:
    """At the size of the dish, and with no more nuts where it has its own."""
    wanted = _kind_for(recipe, kind) if kind.mode is Mode.SWEET else None
    tastes = ["cold"] * is_cold(recipe) + [taste_of(recipe, kind)]
    new = wanted and sweet_component(cuisine, "frosting" if wanted == "scatter" else wanted, tastes, rules)
    if not new:
        return None
    grams = weights(recipe)
    eaten = sum(weight for food, weight in grams.items() if food.role not in ("oil", "water"))
    factor = min(max(round(2 * (eaten / _FOR_FOUR) ** 0.7) / 2, 0.5), 2)
    if wanted == "frosting":
        # What is mixed in goes by the frosting's size, and what is scattered by the dish's.
        host = _host(recipe, kind, mixtures(recipe))
        share = min(max((host.weight if host else _A_FROSTING) / _A_FROSTING, 0.45), 2) / factor
        sized = (item if item.finish else item._replace(grams=share * item.grams) for item in new.foods)
        new = replace(new, foods=tuple(sized))
    has_nuts, is_part = any(food.role == "nut" for food in grams), shape_of(recipe, kind) is Shape.CREAM
    spare = [
        item.food
        for item in new.foods
        if (item.finish and (is_part or item.food in grams or (has_nuts and item.food.role == "nut")))
        or (not item.finish and (wanted == "scatter" or (wanted == "frosting" and item.food in grams)))
    ]
    return new if (new := new.without(spare).scaled(factor)).foods else None


def _host(recipe: Recipe, kind: Kind, found: list[Mixture]) -> Mixture | None:
    return heart(found) if shape_of(recipe, kind) is Shape.CREAM else frosting(found)


def _dish(recipe: Recipe, kind: Kind) -> str:
    """ "The cookies", as a step would say it."""
    named = _NOUNS.findall(re.split(r"(?i) with ", recipe.title)[0])
    if not named and kind.guessed:
        return "the cookies" if re.search(r"(?i)\bcookies\b", " ".join(recipe.steps)) else "the dessert"
    noun = named[-1].lower() if named else _MANY.get(kind.family, "loaf" if "bread" in kind.family else "dessert")
    return f"the {inflect(noun, many=True) if kind.family in _MANY and noun not in _WHOLE else noun}"


def _into_the_frosting(method: MethodText, mixed: str, on_top: str) -> None:
    host = _host(method.recipe, method.kind, mixtures(method.recipe, method.steps))
    ready = next((food for food in weights(method.recipe) if food.name in _READY_FROSTING), None)
    said = [(step, at) for step in method.steps[host.said[-1].step if host else 0 :] for at in range(len(step))]
    uses = [
        (step, at)
        for step, at in said
        if (step[at] == host.use if host else ready in method.finder.foods(step[at])) and _SPREADS.search(step[at])
    ]
    if mixed and host:
        stir_into(method, host, mixed, "Beat" if host.has("butter", "soft_cheese") else "Stir")
    elif mixed:
        step, at = uses[0] if uses else (method.steps[-1], 0)
        step[at] = f"Beat {mixed} into the frosting. {step[at]}"
    if on_top and uses and method.kind.family in _FROM_THE_HAND:
        step, at = uses[-1]
        step[at] += f" {capitalise(on_top)} before it sets."
    elif on_top:
        method.to_finish(on_top)


def _keep_apart(method: MethodText, name: str) -> None:
    """ "All the ingredients" doesn't mean the topping's."""
    is_first = True
    for step in method.steps:
        for at, said in enumerate(step):
            if found := everything(said, is_first):
                kept = f"{said[: found.end()]} (except those {name}){said[found.end() :]}"
                kept = kept.replace(f"(except those {name}) except", f"except those {name} and")
                kept = kept.replace(f"{name}) (except ", f"{name} and ")
                kept = re.sub(r"\(except (.*?)\) \(including", r"(except \1, but including", kept)
                step[at] = kept if "ingredients" in found[0] else kept.replace("except those", "except what is")
            is_first &= not (MIXES.search(said) and method.finder.foods(said))


def _making(new: Component, recipe: Recipe) -> str:
    """A flower water goes in once the pan is off the heat."""
    scents = [item.food for item in new.foods if item.food.role == "extract" and "simmer" in new.method]
    work = new.method.format(listed(new.without(scents).words(recipe)))
    last = new.without([item.food for item in new.foods if item.food not in scents]).words(recipe)
    return f"For the {new.name}, {work}.{f' Off the heat, stir in {listed(last)}.' * bool(last)}"


def add_finish(recipe: Recipe, new: Component, kind: Kind, label: str) -> Recipe:
    mixed, scattered = new.words(recipe), new.words(recipe, on_top=True)
    is_spooned = any(item.finish and (item.food.role in _SPOONED or job(item.food) == "fruit") for item in new.foods)
    on_top = f"{'top' if is_spooned else 'sprinkle'} with {listed(scattered)}" if scattered else ""
    method, dish, then = MethodText(recipe, kind, {}), _dish(recipe, kind), f", then {on_top}" * bool(on_top)
    making = _making(new, recipe)
    is_part = shape_of(recipe, kind) is Shape.CREAM
    heading = f"For the {new.name}" if new.name else "To flavor the frosting" if mixed and not is_part else "To finish"
    if mixed and not is_part:
        _keep_apart(method, heading[0].lower() + heading[1:])
    cool = " Let it cool." * (
        "saucepan" in making and "cool" not in making and (is_cold(recipe) or new.kind == "fruit")
    )
    if not new.name:
        _into_the_frosting(method, listed(mixed) if mixed else "", on_top)
    elif new.kind == "icing":
        state = "warm" if re.search(r"(?i)serve (?:\w+ )?(?:warm|hot)", " ".join(recipe.steps)) else "cooled"
        wet = f" and {on_top} while it is wet" * bool(on_top)
        over = f"the top once {state}" if "dessert" in dish else dish.replace("the ", f"the {state} ", 1)
        _before_cutting(method, f"{making} Drizzle it over {over}{wet}.")
    elif new.kind == "fruit":
        _before_serving(method, f"{making}{cool} Toss it with the fruit{then}.")
    elif new.kind == "syrup" and "whip" not in new.method:
        _before_serving(
            method,
            f"{making}{cool} Spoon over {dish if 'dessert' not in dish else 'each portion'} as you serve{then}.",
        )
    else:
        _before_serving(method, f"{making}{cool} Top each portion with a spoonful{then.replace('top with', 'add')}.")
    why = f"for the {new.name}, which makes it {label}" if new.name else f"a {label} finish"
    return new.added_to(recipe, [" ".join(step) for step in method.steps], heading, why)


def _is_uncut(line: Ingredient) -> bool:
    """Only almonds come sliced."""
    return line.preparation in (None, "", "optional") or (
        line.preparation in ("sliced", "slivered") and line.food != "almond"
    )


def with_knifework(recipe: Recipe, swaps: Sequence[Swap]) -> Recipe:
    """Raisins go in whole, but the dried mango that takes their place doesn't."""
    work = {
        swap.new.name: "crushed"
        if swap.new.role == "cookie"
        else swap.new.cut or "chopped" * (swap.new.role == "candy")
        for swap in swaps
        if swap.new
        and (
            swap.new.role in _CUT_UP
            or (swap.new.role == "cookie" and re.search(r"(?i)crumb|crust", " ".join(recipe.steps)))
        )
    }
    lines = [
        write_ingredient(lexicon()[line.food], line.grams, units_of(recipe), work[line.food], line.heading)
        if line.food and line.grams and work.get(line.food) and _is_uncut(line) and "chip" not in line.food
        else line
        for line in recipe.ingredients
    ]
    return recipe.model_copy(update={"ingredients": lines})


def _before_cutting(method: MethodText, said: str) -> None:
    """A glaze goes on before the bake is cut up or put away."""
    last = method.steps[-1]
    baked = max(
        (at for at, sentence in enumerate(last) if re.search(r"(?i)\b(?:bake|cool|chill)", sentence)), default=-1
    )
    at = next((at for at in range(baked + 1, len(last)) if _PUT_AWAY.search(last[at])), None)
    if at is None or len(method.steps) < 2 or re.search(r"(?i)\bnotes?\b", last[0]):
        _before_serving(method, said)
    else:
        method.steps[-1:] = filter(None, [last[:at], [said, *last[at:]]])


def _before_serving(method: MethodText, said: str) -> None:
    """A closing "Serve warm" stays the last word, and a bare "and serve" goes."""
    last = method.steps[-1]
    closes = _CLOSES.search(last[-1])
    if not closes or len(method.steps) + len(last) < 3:
        method.last_step(said)
        return
    before, closing = last[-1][: closes.start()], capitalise(last.pop()[closes.end() :])
    last += [f"{before}."] * bool(before)
    method.steps[:] = [*filter(None, method.steps), [said, *[closing] * (" " in closing)]]
