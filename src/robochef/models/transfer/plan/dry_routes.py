"""The crossover forms for dishes that are roasted, fried, assembled or served cold."""

import re

from robochef.core.lexicon import Food
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.plan.traits import HEATED, OVEN, SIMMERED, Traits

SALADS = ("salad", "grain_salad", "creamy_salad", "slaw")
# The families in which a piece of meat or fish can be the whole dish.
_OF_PORTIONS = ("skillet", "roast", "grill", "breaded", "steamed", "braise", "bowl")
_NEVER_PORTIONS = ("curry", "dip", "dressing", "savory_pie", "stuffed", "eggs", "fritters", "toast", "sandwich")
_CUTS = ("poultry_cut", "steak", "chop", "white_fish", "oily_fish", "shellfish", "tofu", "frying_cheese")
_ROASTS = ("joint", "whole_bird", "poultry_bone_in")
_FOR_A_SAUCE = ("stock", "wine", "cream", "coconut_milk", "cooking_sauce", "canned_tomato")
_IN_PIECES = r"bite-?size|\bcubes\b|\bcubed|\bchunks|\bstrips|\bdiced|inch pieces|small pieces|, (?:thinly )?sliced$"
# No form makes what these words promise.
_TOO_PARTICULAR = (
    r"jerky|^pickl|devil|stuff(?!ing|ed cr[eê]pe)|layer|loaded|roulade|wellington|souffl|tamale|enchilada|"
    r"quesadilla|nacho|sushi|popcorn|popper|"
    r"cups|boats|ceviche|carpaccio|tartare|wrapped|roll|en cro|gefilte|cordon|kiev|parmi|mold|mould|seasoning|rub$|"
    r"marinade|stock|grilled cheese|poached|steamed|confit|sous vide|cheese ?ball"
)
# Grams a serving at which a portion is cooked in a sauce, and the most servings that one roast is timed for.
_A_SAUCE, _ONE_ROAST = 45, 8
# The share of cornmeal or semolina at which a fritter is made of that, and not of its vegetables.
_OF_MEAL = 0.2
# The share of firm cheese at which a cold spread is made of that, which the form has no place for.
_OF_CHEESE = 0.3


def is_plain_enough(dish: Traits) -> bool:
    return not dish.says(_TOO_PARTICULAR) and not dish.has("setting")


def by_name(dish: Traits) -> str | None:
    """A shape that the title promises."""
    role, family = dish.main.role if dish.main else "", dish.kind.family
    is_of_leaves = role == "salad_leaf" and (dish.says("greens") or not dish.does(HEATED)) and family != "sandwich"
    is_a_salad = dish.says("salad|chaat|slaw|tabb?oul") or not (dish.kind.guessed or role in _CUTS)
    if is_of_leaves or (family in SALADS and is_a_salad):
        return "salad"
    if dish.says("meat ?loa[fv]"):
        return "meatloaf"
    if dish.says("empanada|past(?:y|ies)|samosa|hand pie|turnover|calzone|jamaican patt"):
        return "hand-pies"
    if dish.says(r"(?!hamburger \w)\w*burger|slider|patt(?:y|ies)|(?:crab|\w*fish|salmon|tuna) ?cakes"):
        return _in_a_bun(dish, role)
    if dish.says("skewer|kebab|kabob|satay|souvlaki|yakitori|tikka$") and role in (*_CUTS, "mince"):
        return "burger" if role == "mince" else "skewers"
    if dish.says("baba gh|hummus|guacamole|tzatziki"):
        return "cold-dip"
    if dish.says("fried rice(?! noodle)|nasi goreng"):
        return "fried-rice"
    if dish.says("pulled") and role in ("tough_cut", "joint", "poultry_bone_in"):
        return "pulled"
    if dish.says("bruschetta|crostini|canap|tostadito|toasts"):
        return "toasts"
    is_in_bread = dish.says("taco|wrap|burrito|fajita|pitt?a|gyro|shawarma|sandwich|sub$|sloppy|po.? ?boy|frankie")
    is_a_sandwich = family == "sandwich" and not dish.says("appetizer|bites|spread")
    is_in_bread |= is_a_sandwich and dish.has("bread", "bun") and dish.has("deli", "cooked_meat", "mince")
    if is_in_bread and not dish.says("casserole|bake$") and (dish.does(HEATED) or dish.does(OVEN)):
        return "pulled" if role == "tough_cut" else "wraps"
    if dish.says("stuffing(?!.* casserole)") or (dish.says("dressing") and dish.has("bread")):
        return "stuffing"
    if dish.says("frittata|omelet|quiche|egg bake|egg casserole|breakfast (?:casserole|bake)"):
        return "egg-bake"
    if dish.says("cr[eê]pe") and not dish.has("other_flour", "lentil"):
        return "crepes"
    if dish.says("potsticker|gyoza|wonton|pierogi|momo") or (dish.says("dumpling") and dish.has("wrapper")):
        return None if dish.says("soup") else "dumplings"
    if dish.says("cheela|chilla|pancake|dos[ae]|uttapam|adai|pesarattu|handvo|thalipeeth") and not dish.says("potato"):
        return "pancakes"
    if dish.says("shakshuk|huevos ranch|purgatory"):
        return "eggs-in-sauce"
    if dish.says("fritter|latke|pakor|pakod|bhajiya|tots|pancake|hush ?pupp|vadai?\\b(?! curry| pav)|paniyaram|bonda"):
        is_of_meal = dish.share(lambda food: food.role == "cornmeal") > _OF_MEAL
        return None if is_of_meal else "battered" if role in _CUTS[:-1] else "fritters"
    return None


def _in_a_bun(dish: Traits, role: str) -> str | None:
    if role == "mince" or (role == "steak" and dish.does("patties")):
        return "burger"
    is_bound = dish.does("patties|patty|cakes") or role not in _CUTS
    if is_bound:
        return None if role == "potato" else "cakes"
    return _coated(dish) or "fillet-burger"


def _coated(dish: Traits) -> str | None:
    if dish.says("batter|tempura") or (dish.does("batter") and dish.does("fry|hot oil")):
        return "battered"
    is_crumbed = dish.has("crumb", "cracker", "cereal", "cornmeal") and dish.does("coat|dredge|dip|press|roll")
    is_crumbed |= dish.says("crispy|crunchy") and dish.has("flour", "starch")
    return "crumbed" if is_crumbed or dish.says("fried chicken|chicken fried|schnitzel|katsu") else None


def _is_in_pieces(dish: Traits, main: Food) -> bool:
    line = next((entry.text.lower() for entry in dish.recipe.lines if entry.food == main.name), "")
    name = re.escape(main.short.split()[0].lower())
    said = rf"\b(?:cut|chop|slice|dice)\b[^.]{{0,40}}{name}[^.]{{0,50}}(?:{_IN_PIECES})"
    is_whole = dish.says("medallion|chops|steaks?$|fillet|cutlet")
    return not is_whole and bool(re.search(_IN_PIECES, line) or re.search(said, dish.method))


def of_portions(dish: Traits) -> str | None:
    """Meat or fish that is cooked in whole pieces stays so, whatever sauce it had."""
    main, kind = dish.main, dish.kind
    is_a_dish = kind.family in _OF_PORTIONS or (kind.guessed and kind.family not in _NEVER_PORTIONS)
    is_a_dish |= kind.family in SALADS and "salad" in dish.title
    is_a_dish |= kind.family == "sauce" and not dish.says("(?:sauce|gravy|marinara)(?: i+)?$|sauce for")
    if main and main.role == "sausage" and dish.says("sausages$|bratwurst") and dish.does(f"{OVEN}|grill"):
        return "roast"
    if not (main and is_a_dish and dish.recipe.steps) or dish.says(
        r"(?:pot ?)?pies?\b|salad|casserole|dumpling|soup|pizza|cakes"
    ):
        return None
    if dish.has("long_pasta", "short_pasta") and (dish.is_baked or "pesto" in dish.title + dish.method):
        # The pasta is dressed, and no form serves it but plain.
        return None
    if main.role == "ribs" or (main.role == "tough_cut" and dish.says("roast|brisket|ribs|belly")):
        return "ribs"
    liquid = dish.weight(lambda food: food.role in _FOR_A_SAUCE) / dish.recipe.servings
    is_sauced = liquid > _A_SAUCE and dish.does(f"{SIMMERED}|reduce|bubbl|{OVEN}") and not dish.does("grill")
    is_sauced |= dish.is_red and dish.does(SIMMERED) and not dish.says("tray|baked")
    is_sauced |= dish.has("cream") and "cream" in dish.title
    is_sauced |= dish.has("wine") and (kind.family == "braise" or dish.has("flour")) and not dish.does("marina")
    if main.role in _ROASTS:
        is_a_bird = main.role != "joint" and not dish.says("roast")
        if is_a_bird and (is_sauced or not dish.does(f"{OVEN}|roast|grill")):
            return "stew" if dish.does(SIMMERED) or is_sauced else None
        is_timed = main.role == "poultry_bone_in" or dish.recipe.servings <= _ONE_ROAST
        return "roast" if is_timed and kind.family != "breaded" and not dish.says("stew|braise|soy sauce") else None
    if main.role not in _CUTS:
        return None
    if coated := _coated(dish):
        return coated
    if main.name == "halloumi":
        return "sear"
    if _is_in_pieces(dish, main) and not dish.does("skewer"):
        return "stew" if is_sauced else "saute"
    if dish.does("skewer"):
        return "skewers"
    if is_sauced and not dish.says("roast"):
        return "smothered"
    if kind.family == "grill" and dish.does(r"grill\b(?! pan)|barbecue|coals"):
        return "grill"
    if main.role == "steak" and not dish.says("roast|tenderloin"):
        return "grill" if dish.does("broil") else "sear"
    is_seared = dish.does("sear|skillet|frying pan|saut[eé] pan") and not dish.says("baked|roast|tray")
    return "roast" if dish.does(f"{OVEN}|roast") and not is_seared else "sear"


def of_the_rest(dish: Traits) -> str | None:
    """Vegetables from the oven, sausages and mince from a skillet, and cold dips and relishes."""
    main, family = dish.main, dish.kind.family
    if family == "dip" and not (dish.kind.guessed or dish.does(r"bake|melt|microwave|slow cooker")):
        is_of_cheese = dish.share(lambda food: food.role in ("melting_cheese", "hard_cheese")) > _OF_CHEESE
        return None if is_of_cheese else "cold-dip"
    if family == "salsa" and dish.says("salsa|relish|pico") and not dish.does(SIMMERED):
        return "salsa"
    is_of_fruit = family == "sauce" and main and job(main) == "fruit"
    if (
        (is_of_fruit or dish.says("chutney|relish"))
        and dish.does(SIMMERED)
        and dish.has("sugar", "syrup", "dried_fruit")
    ):
        return "chutney"
    if family == "sauce" and dish.says("barbe[cq]ue|bbq|grill sauce"):
        return "barbecue-sauce"
    if not main:
        return None
    if job(main) == "vegetable" and (coated := _coated(dish)) and family == "breaded":
        return coated
    is_roasted = dish.does(f"{OVEN}|roast") and not (dish.is_creamy or dish.has("flour", "egg", "pastry", "dough"))
    if job(main) == "vegetable" and family in ("roast", "vegetables", "stir_fry", "grill") and is_roasted:
        return None if dish.does("mash|pur[eé]e") else "roasted-vegetables"
    is_loose = job(main) in (*PROTEINS, "vegetable") and not dish.has("flour", "egg")
    is_stirred = family in ("skillet", "hash", "bowl") or (dish.kind.guessed and main.role == "mince")
    is_fried = is_stirred and dish.does(HEATED) and not dish.does(OVEN)
    return "saute" if is_loose and is_fried and not dish.is_creamy else None
