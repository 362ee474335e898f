"""What a savory method does with its foods: for each sentence, its vessel, whether it heats, and where that ends up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from robochef.core.lexicon import Food
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.dishes import Kind, Mode, main_foods
from robochef.models.transfer.text.references import Finder, sentences

_HOT = "saucepan|skillet|frypan|pan|pot|stockpot|wok|dutch oven|cooker|crock|kettle|griddle|steamer"
_VESSELS = f"{_HOT}|bowl|blender|processor|mixer|grinder|mortar|bag|jar|jug|cup|dish|sheet|tray|casserole|plate"
_NEW_VESSEL = re.compile(
    rf"(?i)\b(?:an?|another|separate|second|in(?:to)?(?! the| your| same| batches| pot\b))"
    rf" (?:(?!of |and |with |to \D|the )[\w/\"'-]+,? ){{0,5}}?({_VESSELS})\b(?<! a cup)"
)
_KNOWN_VESSEL = re.compile(rf"(?i)\b(?:the|your|same|to|in(?= pot\b)) (?:\w+ )??({_VESSELS})\b")
HEATS = re.compile(
    r"(?i)\b(?:saut[eé]e?|fry|cook|simmer|boil|bake|roast|grill|broil|steam|sear|braise|microwave|toast|melt|barbecue"
    r"|(?<!from )(?<!the )(?<!off )heat|brown(?! sugar| rice))\b(?! (?:a|the|half a) kettle)"
    r"|\bcontinue (?:cook|simmer|bak|fry)ing"
    r"|\b(?:put|place|return)\b[^.]* (?:in|into|to|on|under) the (?:\w+ )?(?:oven|broiler)"
)
# These speak of heat and cook nothing.
_READIES = re.compile(
    r"(?i)\W*(?:meanwhile, )?(?:preheat|prepare (?:a |the )?(?:barbecue|grill)"
    r"|heat (?:the |an? )?(?:oven|grill|broiler)|(?:lightly )?(?:oil|grease)\b|make sure|set oven|position)"
)
_FRIES = re.compile(
    r"(?i)\b(?:saut[eé]e?|stir.fry|(?<!deep.)fry|cook and stir|sweat|soften|cook\b[^.;]*\b(?:stirring|soft\w*"
    r"|translucent|fragrant|brown\w*|golden|tender|wilted|pink))\b"
)
_WATER_BATH = re.compile(
    r"(?i)\b(?:(?:pot|pan|inch(?:es)?|bowl|plenty) of (?:[\w,]+ ){0,3}water|(?:boiling|salted|ice|boiled) water"
    r"|(?:cover(?:ed)?|fill\w*)\b[^.]* with (?:\w+ ){0,2}water|water to (?:cover|a (?:\w+ )?boil)"
    r"|brine|soak\b(?! up)|blanch|poach|steamer|colander)"
)
_POURS_OFF = re.compile(
    r"(?i)\b(?:(?:drain|rinse)\b(?![^.;]*\b(?:fat|grease|oil|drippings|towels?|paper|marinade)\b)|slotted spoon"
    r"|discard (?:the )?(?:\w+ )?(?:brine|liquid|water)|from (?:the )?(?:brine|water)\b"
    r"|pour (?:out|off) (?:the )?(?:\w+ )?water|under (?:cold|cool|running))"
)
_BOILED_WHOLE = re.compile(r"(?i)\b(?:place|put|cover|lower)\b.*\beggs\b.*\bwater\b")
_A_MIXTURE = re.compile(
    r"(?i)\b(?:mixture|marinade|(?:the|with|spice|dry) rub|paste|glaze|sauce|batter|dressing|filling|seasonings?)\b"
    r"|\b(?:pour|rub|spread|brush|spoon)(?: \w+){0,2} (?:over|onto|on)\b"
)
_STARTS_AFRESH = re.compile(
    r"(?i)meanwhile|while|whilst|for the|to make|combine|mix (?!in|well)|whisk (?!in)|stir together"
)
_HANDLES = re.compile(r"(?i)(?:\w+ly )?(?:season|rub|sprinkle|place|arrange|pat|lay|brush|cut|slice|chop|peel|trim)\b")
_WATERY = frozenset(
    {"water", "stock", "canned_tomato", "milk", "cream", "coconut_milk", "wine", "beer", "cooking_sauce"}
)
_MOIST = ("tomato", "sour_cream", "yogurt", "soft_cheese", "juice")
_STARCHES = ("grain", "noodles")


@dataclass(eq=False)
class Vessel:
    is_hot: bool
    acts: list["Act"] = field(default_factory=list)
    # The sentence in which it is emptied into another.
    emptied: "Act | None" = None

    @property
    def foods(self) -> set[Food]:
        return {food for act in self.acts for food in act.foods}


@dataclass(eq=False)
class Act:
    """A sentence of the method, with any new ones that are to stand before and after it."""

    number: int
    step: int
    text: str
    foods: list[Food]
    vessel: Vessel
    heats: bool
    before: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)

    def has(self, *roles: str) -> bool:
        return any(food.role in roles for food in self.foods)

    def onward(self) -> Iterator["Act"]:
        """This sentence, and each later one that acts on what it put in."""
        yield from (act for act in self.vessel.acts if act.number >= self.number)
        if (emptied := self.vessel.emptied) and emptied.number > self.number:
            yield from emptied.onward()

    @property
    def is_cooked(self) -> bool:
        return any(act.heats for act in self.onward())

    @property
    def is_warm(self) -> bool:
        """Whether its vessel has been on the heat by now."""
        return any(act.heats for act in self.vessel.acts if act.number <= self.number)

    @property
    def is_wet(self) -> bool:
        """Whether its vessel holds a liquid to cook in by now."""
        so_far = [act for act in self.vessel.acts if act.number <= self.number]
        drained = max((act.number for act in so_far if _POURS_OFF.search(act.text)), default=-1)
        return any(act.has(*_WATERY) or _WATER_BATH.search(act.text) for act in so_far if act.number > drained)

    @property
    def fries(self) -> bool:
        is_in_pan = self.vessel.is_hot and not re.search(
            r"(?i)\b(?:grill|bake|roast|broil|deep|(?<!dutch )oven|simmering|boiling)\b", self.text
        )
        has_fat = any(job(food) in ("fat", "sausage") or food.role in ("mince", "cured") for food in self.vessel.foods)
        is_said = _FRIES.search(self.text) or (has_fat and self.foods and re.search(r"(?i)\bcook\b", self.text))
        return self.heats and is_in_pan and bool(is_said) and not self.is_wet

    @property
    def is_thrown_out(self) -> bool:
        """Whether what goes in here leaves with the cooking water, a brine or a rinse."""
        for act in self.vessel.acts:
            if act.number >= self.number and _POURS_OFF.search(act.text):
                earlier = [other for other in self.vessel.acts if other.number <= act.number]
                is_bath = any(_WATER_BATH.search(other.text) or other.has("water") for other in earlier)
                return is_bath or not self.vessel.is_hot
        return False

    def meets(self, food: Food) -> bool:
        """Whether what goes in here is cooked together with the food."""
        return any(act.heats and food in _contents(act) for act in self.onward())


def _contents(act: Act) -> set[Food]:
    return {food for other in act.vessel.acts if other.number <= act.number for food in other.foods}


class Flow:
    def __init__(self, recipe: Recipe) -> None:
        self.finder = Finder(recipe)
        self.acts: list[Act] = []
        self._homes: dict[Food, Vessel] = {}
        for step, text in enumerate(recipe.steps):
            for said in sentences(text):
                self._read(step, said)

    def steps(self) -> list[str]:
        steps: dict[int, list[str]] = {}
        for act in self.acts:
            steps.setdefault(act.step, []).extend([*act.before, act.text, *act.after])
        return [" ".join(said) for said in steps.values()]

    def kept(self) -> list[Act]:
        """The sentences whose foods end up in the dish, and not in its cooking water or in the rice beside it."""
        return [
            act
            for act in self.acts
            if not (act.is_thrown_out or self._is_bath(act) or self._is_side(act) or _READIES.match(act.text))
        ]

    def untasted(self) -> set[Food]:
        """What only flavors a brine or the cooking water, or is dusted on top."""
        eaten = {
            food
            for act in self.acts
            for food in act.foods
            if not (act.is_thrown_out or (job(food) == "spice" and act.text.startswith("Garnish")))
        }
        return {food for act in self.acts for food in act.foods} - eaten

    def _is_bath(self, act: Act) -> bool:
        """A pot of plain water is one, even where what drains it can't be traced to it."""
        if any(other.has("egg") and _BOILED_WHOLE.search(other.text) for other in act.vessel.acts):
            return not any(job(food) in SUBSTANCE or food.role == "stock" for food in act.vessel.foods) and act.is_wet
        if "al dente" in act.text and _WATER_BATH.search(act.text):
            return True
        is_plain = all(food.role in ("water", "salt") for food in act.vessel.foods)
        is_drained = any(_POURS_OFF.search(later.text) for later in self.acts[act.number :])
        return is_plain and is_drained and any(_WATER_BATH.search(other.text) for other in act.vessel.acts)

    def _is_side(self, act: Act) -> bool:
        here = {job(food) for later in act.onward() if later.heats for food in _contents(later)}
        elsewhere = any(job(food) in SUBSTANCE for other in self.acts if other.heats for food in other.foods)
        return elsewhere and not here.isdisjoint(_STARCHES) and here.isdisjoint(SUBSTANCE)

    def _read(self, step: int, said: str) -> None:
        foods = self.finder.foods(said)
        heats = bool(HEATS.search(said)) and not _READIES.match(said)
        # Salt, oil and water go into many vessels, and tell nothing of which one is meant.
        telling = [food for food in foods if food.role not in ("salt", "pepper", "water") and job(food) != "fat"]
        vessel = self._vessel(step, said, telling, heats)
        act = Act(len(self.acts), step, said, foods, vessel, heats)
        for source in self._sources(act, telling):
            if source is not vessel and not source.emptied:
                source.emptied = act
                act.foods = list(dict.fromkeys([*act.foods, *(f for f in source.foods if job(f) in SUBSTANCE)]))
        vessel.acts.append(act)
        vessel.is_hot = vessel.is_hot or heats
        self._homes |= dict.fromkeys(telling, vessel)
        self.acts.append(act)

    def _sources(self, act: Act, telling: list[Food]) -> Iterator[Vessel]:
        yield from (self._homes[food] for food in telling if food in self._homes)
        earlier = [other.vessel for other in reversed(self.acts) if other.vessel.foods]
        if re.match(r"(?i)(?:transfer|pour|spread|spoon|place|put|turn)\b", act.text) and not telling:
            yield from earlier[:1]
        elif _A_MIXTURE.search(act.text) and not any(job(food) == "sauce" for food in telling):
            yield from [other for other in earlier if not (other.is_hot or other.emptied or other is act.vessel)][:1]

    def _vessel(self, step: int, said: str, foods: list[Food], heats: bool) -> Vessel:
        earlier = [act.vessel for act in reversed(self.acts) if not _READIES.match(act.text)]
        if earlier and earlier[0].is_hot and re.match(r"Drain(?: well)?[,;]", said) and not heats:
            return earlier[0]
        known, new = _KNOWN_VESSEL.search(said), _NEW_VESSEL.search(said)
        # "Transfer to a plate" is the last that is done in the pan.
        is_set_down = new and re.match(r"(?i)(?:using[^,]*, )?(?:remove|transfer|drain)\b", said) and not heats
        if named := (None if is_set_down else new) or known:
            is_hot = bool(re.fullmatch(_HOT, named[1].lower()))
            alike = [vessel for vessel in earlier if vessel.is_hot == is_hot and named is known]
            return alike[0] if alike else Vessel(is_hot)
        if not earlier or _READIES.match(said):
            return Vessel(heats)
        current, homes = earlier[0], [self._homes[food] for food in foods if food in self._homes]
        if current in homes or not foods:
            return current
        is_new_step = self.acts[-1].step != step
        if not heats and _STARTS_AFRESH.match(said) and (is_new_step or current.is_hot):
            return Vessel(False)
        if len(homes) == len(foods) and not re.match(r"(?i)(?:add|stir|return|toss|pour|fold|mix)\b", said):
            return homes[0]
        if _A_MIXTURE.search(said):
            return current
        if heats and not current.is_hot:
            return next((vessel for vessel in earlier if vessel.is_hot and not vessel.emptied), Vessel(True))
        if _HANDLES.match(said) and not homes and any(job(food) in SUBSTANCE for food in foods):
            return current if current.is_hot and not is_new_step else Vessel(False)
        return current


def as_cooked(kind: Kind, recipe: Recipe) -> Kind:
    """Whatever a dish is called, its method settles whether it takes seasonings for a pot, for dry heat or raw."""
    if not (kind.is_savory and recipe.steps):
        return kind
    flow, mains = Flow(recipe), main_foods(recipe)
    cooked = [act for act in flow.kept() if act.is_cooked]
    is_flesh = bool(mains) and mains[0].raw == "unsafe" and job(mains[0]) in ("meat", "seafood")
    heated = [act.number for act in flow.acts if act.heats]
    named = [act.number for act in flow.acts if any(job(food) in SUBSTANCE for food in act.foods)]
    is_dressed = any(act.has("mayonnaise", "vinegar", "dressing", "soft_cheese", "hot_sauce") for act in flow.acts)
    is_raw = is_dressed and (not cooked or (heated and named and heated[-1] < named[0]))
    # Boiled pasta under a sauce that never meets the heat.
    is_tossed = not cooked and any(job(food) == "noodles" for act in flow.acts for food in act.foods)
    if not is_flesh and (not heated or is_tossed or (is_raw and kind.mode is Mode.DRY)):
        return replace(kind, mode=Mode.COLD)
    is_moist = any(act.is_wet or act.has(*_MOIST) or "simmer" in act.text.lower() for act in cooked)
    is_moist = is_moist or kind.family in ("soup", "chowder") or (kind.family == "sauce" and not kind.guessed)
    is_dry = is_flesh and kind.family in ("sandwich", "toast")
    if kind.family == "mash" and cooked:
        is_dry = "bake" in cooked[-1].text.lower() or not re.search(r"(?i)mash|pur[eé]e", " ".join(recipe.steps))
    return replace(kind, mode=Mode.DRY) if is_dry or (kind.mode is Mode.WET and not is_moist) else kind
