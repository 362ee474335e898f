"""A sweet's method as the mixtures that it makes: a batter, a filling, a frosting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from robochef.core.lexicon import Food
from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.edits import weights
from robochef.models.transfer.text.references import Finder, sentences

_CLAUSE = re.compile(r"(?i)(?:[;,] (?:and )?(?:then )?|,? and (?:then )?|,? then )(?=[a-z])")
_OPENS = r"(?i)\W*(?:[\w ]{2,24}: ?)?(?:\w+ly |now |then |just )?"
MIXES = re.compile(
    r"(?i)\b(?:add|stir|mix(?! \w+ (?:and|according))|combine|whisk|beat|blend|fold|sift|toss|whip"
    r"|process|pur[eé]e|pulse|melt"
    r"|dissolve|mash|knead|cut in|rub|bring|cook|simmer|boil|shake|muddle|prepare|microwave|grind|whizz?|blitz|scald)\b"
    r"|(?:^|[,:] )(?:cream|heat|warm|place|put|pour)\b|\bbowl cream\b"
)
_PUTS = re.compile(
    _OPENS + r"(?:pour|spoon|press|pat|pack|turn|transfer|scrape|divide|ladle|put|place|scoop|arrange|layer|sprinkle"
    r"|strain|dollop|distribute|smooth|return)\b"
)
_VESSEL = re.compile(
    r"(?i)(?<!sauce )\b(?:pans?|dish(?:es)?|tins?|sheets?|crusts?|shells?|(?<![\d½¼] )cups|mou?lds?|ramekins?"
    r"|glass(?:es)?"
    r"|griddle|skillet|iron|maker|containers?|jars?|plates?|trays?|paper|cakes?|layers?|surface|board|top|bowls|mugs?"
    r"|casserole|pastry|liners|cases|bottles?|bag|brownies|bars|cookies|serving bowl|foil|(?:greased|oiled) bowl"
    r"|over (?:the )?(?:\w+ )?(?:ice|apples|fruit|bread|berries|peaches|filling|mixture|batter))\b"
)
_FORMS = re.compile(
    _OPENS
    + r"(?:bake|chill|refrigerate|freeze|churn|drop|roll|shape|form(?! a well)|frost|ice the|dip|serve|spread|pipe"
    r"|fill(?! [^,.]*(?:with ice|shaker|blender|pitcher))|stuff|lay out|unroll|store|drizzle(?! [^.]*\b(?:down|into)\b)"
    r"|garnish|top|wrap|gather|use (?:it )?to|let (?:it |\w+ dough |dough )?rise|fry|steam|brush|divide"
    r"|deep.fry|working in batches"
    r"|cook(?=[^.]*\b(?:griddle|waffle|(?:a|per|each|both) sides?|(?:spoon|ladle)fuls|flip)))\b"
)
_SETS_UP = re.compile(
    r"(?i)\W*(?:\w+ly )?(?:pre-?heat|grease|line|butter|spray|oil|position|heat (?:the )?oven"
    r"|heat (?:an? |the )?(?:[\w,-]+ ){0,5}(?:skillet|griddle|cr[eê]pe pan|iron|pan over)|sterili[sz]e"
    r"|do.ahead|make.ahead|can be (?:made|prepared)|notes?|variations?)\b|\("
)
# Nothing is stirred into a pan of hot fat.
_HOT_FAT = re.compile(r"(?i)\b(?:heat|pour|hot|fry)\b[^.]*\b(?:oil|fat|shortening|lard)\b|\bfry(?:er|ing)?\b")
_DEEP_FRIED = re.compile(r"(?i)deep.f[ar]|\bfryer|for frying|\b(?:oil|fat)\b[^.]{0,90}(?:\b3\d\d ?(?:°|deg|F)|depth)")
_ON_THE_SIDE = re.compile(r"(?i)\b(?:sauce|syrup|compote|coulis)\b")
_A_STREUSEL = re.compile(r"(?i)\b(?:make|for) (?:the |a )?(?:\w+ )?(?:topping|streusel|crumble)\b")
_A_VARIATION = re.compile(r"(?i)\W*(?:variations?\b|[\w -]{3,30}: ?(?:add|reduce|omit|substitute|replace)\b)")
_LADLES_BATTER = re.compile(r"(?i)(?<!the )(?<!to )\bbatter\b|^\W*\w+ (?:the )?batter (?!into [^.]*bowl)")
_BAKES = re.compile(r"(?i)\b(?:bake|griddle|waffle iron|fry|steam)\b|\b(?:in|into|to) (?:the |a )?(?:\w+ )?oven\b")
COOKS = re.compile(r"(?i)\b(?:boil\w*|simmer\w*|cook(?:ing)?|scald|(?:low|medium|high|moderate) heat|caramel\w*)\b")
EVERYTHING = re.compile(
    r"(?i)\b(?:all|remaining|rest of|together|place|combine|mix|blend)(?: of)?(?: the)?(?: other)? ingredients\b"
    r"|\beverything else\b|^\W*\w+ everything\b(?! else)"
)
_BY_KIND = re.compile(r"(?i)ingredients|\bthe (?:dry|wet)(?=[.,;]| (?:and|in|into|to|together|with)\b)")
_A_COATING = re.compile(r"(?i)\b(?:frost\w*|icing(?! sugar)|glaze|ganache|buttercream)\b")
_SPREADABLE = (
    "cream",
    "soft_cheese",
    "sour_cream",
    "sweet_sauce",
    "chocolate",
    "butter",
    "milk",
    "juice",
    "citrus_juice",
)
_SWEET = ("sugar", "syrup", "egg", "egg_part", "mix", "canned_milk", "chocolate", "sweet_sauce", "jam", "soft_cheese")
FLOURY = ("flour", "other_flour", "oats", "cornmeal")


class At(NamedTuple):
    step: int
    sentence: int


@dataclass
class Mixture:
    # The sentences that make it. The last may go on to put it in its pan, from `cut`.
    said: list[At] = field(default_factory=list)
    cut: re.Match[str] | None = None
    grams: dict[Food, float] = field(default_factory=dict)
    text: str = ""
    # The sentence that puts it to use, and whether the oven is still to come or is done with.
    use: str = ""
    is_baked: bool = False
    follows_baking: bool = False

    def has(self, *roles: str) -> bool:
        return any(food.role in roles for food in self.grams)

    def share(self, *roles: str) -> float:
        return sum(grams for food, grams in self.grams.items() if food.role in roles) / (self.weight or 1)

    @property
    def weight(self) -> float:
        return sum(self.grams.values())

    @property
    def is_frosting(self) -> bool:
        """A frosting, a glaze or a whipped cream, made to go on something else."""
        is_soft = any(food.name == "powdered sugar" for food in self.grams) or self.has(*_SPREADABLE[:4])
        is_named = _A_COATING.search(f"{self.text} {self.use}") and self.has(*_SPREADABLE)
        is_plain = self.has(*FLOURY, "cookie") or self.is_baked or len(self.grams) < 2
        is_a_filling = re.search(r"(?i)\bin(?:to)? [\w ]{0,24}(?:crust|shell)", self.use)
        return not (is_plain or is_a_filling) and bool(is_named or (is_soft and self.follows_baking))

    @property
    def claim(self) -> float:
        """How far it is the heart of the dish. Pastry and crumbs only hold it."""
        body = sum(grams * (0.5 if job(food) == "fruit" else 1) for food, grams in self.grams.items())
        is_case = self.share("cookie", "cracker") > 0.4 or (self.has("flour") and not self.has(*_SWEET, "yeast"))
        is_sauce = _ON_THE_SIDE.search(self.text) and not self.has(*FLOURY, "egg", "egg_part", "mix", "soft_cheese")
        is_extra = self.is_frosting or is_sauce or _A_STREUSEL.search(self.text)
        return body * (0.3 if is_case else 1) * (0.35 if is_extra else 1) + 1


def is_deep_fried(recipe: Recipe) -> bool:
    text = " ".join([*(line.text for line in recipe.lines), *recipe.steps])
    return bool(_DEEP_FRIED.search(text) and re.search(r"(?i)\bfr(?:y|ied)", text))


def everything(said: str, is_first: bool) -> re.Match[str] | None:
    """Where a sentence takes every line of the list. Later on, "mix the ingredients" means those in the bowl."""
    found = EVERYTHING.search(said)
    return found if found and (is_first or re.match(r"(?i)all|remaining|rest|.* else", found[0])) else None


def _ending(sentence: str, finder: Finder, seen: set[Food]) -> tuple[bool, re.Match[str] | None]:
    """Whether the sentence puts a mixture to use, and the joint before that clause unless it is the first."""
    for joint in (None, *_CLAUSE.finditer(sentence)):
        clause = sentence[joint.end() :] if joint else sentence
        if _FORMS.match(clause) or (_PUTS.match(clause) and _LADLES_BATTER.search(clause) and "cook" in sentence):
            return True, joint
        if (verb := _PUTS.match(clause)) and (vessel := _VESSEL.search(clause, verb.end())):
            what = re.split(r" (?:in|into|onto|on|over|to|among) ", clause[: vessel.start()])[0]
            is_new = any(food not in seen for food in finder.foods(what)) and not re.search(
                "mixture|batter|dough", what
            )
            is_new = is_new or bool(not seen and EVERYTHING.search(what))
            goes_on_cooking = vessel[0] == "pan" and COOKS.search(clause) and not re.search("batter|dough", what)
            if not (is_new and MIXES.search(clause)) and not goes_on_cooking:
                return True, joint
    return False, None


def mixtures(recipe: Recipe, steps: Sequence[Sequence[str]] | None = None) -> list[Mixture]:
    steps = steps or [sentences(step) for step in recipe.steps]
    finder, totals = Finder(recipe), weights(recipe)
    flat = [(At(n, at), said) for n, step in enumerate(steps) for at, said in enumerate(step)]
    done = next((at for at, said in flat if _BAKES.search(said) and not _SETS_UP.match(said)), At(len(steps), 0))
    end = next((at for at, said in flat if at > done and _A_VARIATION.match(said)), At(len(steps), 0))
    flat = [(at, said) for at, said in flat if at < end and not _SETS_UP.match(said)]
    baking = [at for at, said in flat if _BAKES.search(said)]
    unnamed = [food for food in totals if food not in finder.foods(" ".join(said for _, said in flat))]
    found: list[Mixture] = []
    now, is_fried = Mixture(), is_deep_fried(recipe)
    for at, said in flat:
        is_end, joint = (True, None) if is_fried and _HOT_FAT.search(said) else _ending(said, finder, set(now.grams))
        head = said if not is_end else said[: joint.start()] if joint else ""
        foods = [*finder.foods(head), *(unnamed if _BY_KIND.search(head) or everything(head, not found) else ())]
        is_a_soak = "fold" in now.text.lower() and any(food.role == "brew" for food in foods)
        if is_a_soak or (now.has("egg") and _A_STREUSEL.search(head)):
            # What the biscuits are soaked in is no part of the cream, nor a streusel of the batter.
            found.append(now)
            now = Mixture()
        if head and (now.said or (foods and MIXES.search(head))):
            now.said.append(at)
            now.text += f" {head}"
            now.cut = joint
            now.grams |= {food: totals.get(food, 0) for food in foods}
        if is_end and now.said:
            now.use = said
            found.append(now)
            now = Mixture()
    found += [now] * bool(now.said)
    for mixture in found:
        mixture.is_baked = bool(baking) and mixture.said[-1] <= baking[-1]
        mixture.follows_baking = bool(baking) and not mixture.is_baked
    for food in totals:
        sharing = [mixture for mixture in found if food in mixture.grams]
        for mixture in sharing:
            mixture.grams[food] /= len(sharing)
    return found


def heart(found: Sequence[Mixture]) -> Mixture | None:
    return max(found, key=lambda mixture: mixture.claim, default=None)


def frosting(found: Sequence[Mixture]) -> Mixture | None:
    main = heart(found)
    return heart([mixture for mixture in found if mixture.is_frosting and mixture is not main])


def say_after(steps: list[list[str]], mixture: Mixture, at: At, new: str) -> None:
    """Add a sentence after one of the mixture's, but before the part of it that fills the pan."""
    step = steps[at.step]
    if at == mixture.said[-1] and mixture.cut:
        # Words may have been added to the sentence's first part.
        said, rest = step[at.sentence], mixture.cut.string[mixture.cut.start() :]
        step[at.sentence] = f"{said.removesuffix(rest)}. {new} {capitalise(rest[len(mixture.cut[0]) :])}"
    elif new.startswith("Fold in ") and re.fullmatch(r"Fold in (?:the )?\w+\.", step[at.sentence]):
        step[at.sentence] = f"{step[at.sentence][:-1]}, then {new.removeprefix('Fold in ')}"
    else:
        step[at.sentence] += f" {new}"
