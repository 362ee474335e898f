"""A cook's steps as sentences: finding the spots where a food could go in, and writing it there."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.transfer.companions import companions, is_wet
from robochef.models.transfer.dishes import Kind, Mode
from robochef.models.transfer.edits import weights
from robochef.models.transfer.references import Finder, sentences
from robochef.models.transfer.steps import PREPARING, SERVING, step_name

_PUTS_IN = re.compile(
    r"(?i)\b(?:add|stir|mix|combine|whisk|toss|season|rub|saut[eé]|fry|cook|pour|blend|beat|cream|sift|sprinkle|place|put"
    r"|pulse|process|pur[eé]e|grind|shake|muddle|fold|mash)\b"
)
_HEATS = re.compile(
    r"(?i)\b(?:saut[eé]|fry|cook|(?<!from )(?<!from the )(?<!off )(?<!off the )(?<!pre)heat|simmer|boil|bake|roast"
    r"|grill|broil|steam|brown(?! sugar)|microwave)\b"
)
_FRIES = re.compile(r"(?i)\b(?:saut[eé]|stir.fry|cook and stir|cook, stirring|^once hot, add\b.*\bcook for)")
SIMMERS = re.compile(r"(?i)\b(?:simmer|to (?:a|the) (?:\w+ )?boil|cover and cook|let it (?:boil|cook))\b")
_COATS = re.compile(r"(?i)\b(?:dredge|dip|coat|roll)\b")
# What follows one of these goes on top of the dish, or is kept out of it.
_NOT_MIXED_IN = re.compile(r"(?i)\b(?:except|drizzle|garnish|top|brush|reserve)\b(?:(?!\b(?:add|stir)\b)[^;])*$")
_AFTERWORD = re.compile(
    r"(?i)\W*(?:enjoy|makes|yields?|serves|do.ahead|make.ahead|can be (?:made|prepared)|store|dig in"
    r"|keeps?\b.*\b(?:days|weeks?)|leftovers|(?:cook'?s'? )?notes?|tips?|variations?)\b|\*|\("
)
_ELSEWHERE = re.compile(
    r"(?i)\bto taste\b|\bboiling\b|\bpot of\b|\bdust|\bgrease|\bknead|\bsurface\b|\bstiff\b|\byeast\b.*\bwarm\b"
)
_DONE_WHEN = re.compile(r"(?i)\b(?:until|once|when)\b[^,;]*$")
_LIST_ENDS = re.compile(
    r"[.,;]|$| \((?=reserve|if |optional|about)| (?:and|to|in|into|until|for"
    r"|with (?:the|an?|your)|over|then|together)\b"
)
_AND_SERVE = re.compile(r"(?i)(?:,? and|,? then|;| &) serve\b(?=[^.]{0,14}\.$)")
_GARNISHING = re.compile(r"Scatter |(?:Garnish|Sprinkle|Top) with ")
_SPOONED = re.compile(r"whipped|yogurt|cream$|cr[eè]me|jam|curd|labneh|salsa|chutney|mascarpone")
_PLATED = re.compile(r"(?i)\b(?:divide|arrange|plates|platter|bake|grill)\b")
_NOT_A_LIST = re.compile(r"(?i)\b(?:into|onto|over|enough|(?:dash|pinch) of) $")
_SETS = re.compile(r"(?i)\b(?:chill|refrigerat|freez)[^.]*\b(?:until|till)\b[^.]*\b(?:set|firm)\b|\bunmou?ld")
_MOLDS = re.compile(r"(?i)\b(?:pour|spoon|spread|press|pack|turn)\b.*\b(?:mou?ld|dish|pan|crust|shell|glass)|\bshape\b")
COOKED_WHOLE = re.compile(r"(?i)\b(?:grill|broil|skewers?|each fillet)\b")
_STORED = re.compile(r"(?i)\b(?:jars?|air.?tight)\b")
_ALREADY_CUT = re.compile(
    r"(?i)\b(?:cans?|canned|tins?|cooked|leftover|cut|diced|cubed|sliced|shredded|chopped|flaked)\b"
)
_EVERYTHING = re.compile(r"(?i)\b(?:all|remaining|rest of)(?: of)?(?: the)?(?: other)? ingredients\b")
LONG_ROAST = re.compile(r"(?i)\b(?:bake|roast)\b.*\bhours\b")
_A_MINUTE = " and cook for 1 minute."
_DRY_MIX = ("flour", "other_flour", "cornmeal", "crumb", "cracker", "starch", "cereal")
_MOIST = ("egg", "egg_part", "butter", "solid_fat", "mince", "mayonnaise", "onion")
FRESH = ("aromatic", "fresh_chile", "soft_herb", "scallion", "onion", "paste")


def is_damp(food: Food) -> bool:
    return is_wet(food) or food.role in (*FRESH, "mustard", "zest") or job(food) in ("cheese", "vegetable")


def is_delicate(food: Food) -> bool:
    """Long cooking leaves nothing of it."""
    return food.role in ("soft_herb", "scallion", "citrus_juice") or food.name.endswith(("sesame oil", "furikake"))


class Spot(NamedTuple):
    """A list of foods in the method: the numbers of its step, of its sentence, and of itself in that sentence."""

    step: int
    sentence: int
    run: int


class MethodText:
    def __init__(self, recipe: Recipe, kind: Kind, lines: dict[Food, Ingredient]) -> None:
        self.recipe, self.kind, self.lines, self.finder = recipe, kind, lines, Finder(recipe)
        self.steps = [sentences(step) for step in recipe.steps]
        self.text = " ".join(recipe.steps)
        self.sets = bool(_SETS.search(self.text)) or any("gelatin" in food.name for food in weights(recipe))

    def _name(self, food: Food) -> str:
        name, line = step_name(food, [*weights(self.recipe), *self.lines]), self.lines[food]
        if food.role in FRESH and any(old.name in (f"ground {name}", f"dried {name}") for old in weights(self.recipe)):
            name = f"fresh {name}"
        return inflect(name, many=False, food=food) if line.unit is None and (line.quantity or 0) <= 1 else name

    def the(self, foods: Sequence[Food]) -> str:
        return "the " + join_words([self._name(food) for food in foods])

    def _spots(self) -> Iterator[tuple[Food, Spot]]:
        """Where each food first goes in. In a cooked dish, only while there is cooking still to come."""
        everything = [(number, at, said) for number, step in enumerate(self.steps) for at, said in enumerate(step)]
        heated = [index for index, (_, _, said) in enumerate(everything) if _HEATS.search(said)]
        last = heated[-1] if heated and self.kind.mode in (Mode.WET, Mode.DRY) else len(everything)
        simmered = [index for index, (_, _, said) in enumerate(everything) if "simmer" in said.lower()]
        last = simmered[-1] if simmered and self.kind.mode is Mode.WET else last
        seen: set[Food] = set()
        for number, at, sentence in everything[: last + 1]:
            if not _PUTS_IN.search(sentence) or PREPARING.match(sentence) or _ELSEWHERE.search(sentence):
                continue
            is_last = bool(heated) and everything[heated[-1]][:2] == (number, at) and self.kind.mode is Mode.DRY
            for index, run in enumerate(self.finder.runs(sentence)):
                foods = [food for reference in run for food in reference.meant if food not in seen]
                seen.update(foods)
                before = sentence[: run[0].start]
                if _LIST_ENDS.match(sentence, run[-1].end) and not (
                    _DONE_WHEN.search(before)
                    or _NOT_A_LIST.search(before)
                    or SERVING.search(before)
                    or _NOT_MIXED_IN.search(before)
                    or (is_last and re.search(r"\b(?:then|and) (?:toss|season)\b", before))
                ):
                    yield from ((food, Spot(number, at, index)) for food in foods)

    def _fits(self, food: Food, spot: Spot) -> bool:
        """Honey clumps in a bowl of flour, and fresh garlic scorches in a crumb."""
        sentence = self.steps[spot.step][spot.sentence]
        others = self.finder.foods(sentence)
        is_dry_mix = any(other.role in _DRY_MIX for other in others) and not any(
            is_wet(other) or other.role in _MOIST or job(other) in SUBSTANCE for other in others
        )
        if self.kind.mode is not Mode.BREAD and is_dry_mix and (is_wet(food) or food.role in FRESH):
            return False
        is_dough = any(other.role == "flour" for other in others) and "knead" in self.text.lower()
        if is_dough and self.kind.is_savory:
            return False
        is_vegetable = job(food) == "vegetable"
        if is_vegetable and re.search(r"(?i)\bseason\b", sentence):
            return False
        if is_wet(food) and re.search(r"(?i)\bin (?:the )?hot (?:oil|fat)", sentence):
            return False
        if (is_delicate(food) or job(food) in ("nut", "cheese")) and self._roasts_for_hours(spot):
            return False
        if is_vegetable and re.search(r"(?i)\bmash\b", " ".join(self.steps[spot.step][: spot.sentence])):
            return False
        if (is_wet(food) or is_vegetable) and re.search(r"(?i)\b(?:grinder|spice mill)\b", sentence):
            return False
        if job(food) == "cheese" and re.search(r"(?i)\b(?:rub|marina[dt]e)\b", " ".join(self.steps[spot.step])):
            return False
        if food.role == "citrus_juice" and sentence.startswith("Season") and re.search(r"(?i)\bfry|hot oil", self.text):
            return False
        is_in_pieces = job(food) == "nut" or food.role in ("dried_fruit", "candy")
        if is_in_pieces and re.search(r"(?i)\bsift\b", sentence):
            return False
        if is_wet(food) and re.match(r"(?i)(?:\w+ly )?sprinkle\b", sentence):
            return False
        burns = job(food) == "cheese" or food.role in ("soft_herb", "seed", "mustard")
        burns = burns or food.is_a("miso") or is_wet(food)
        is_browning = any(other.role == "mince" for other in others) and _HEATS.search(sentence)
        if is_browning or (burns and _FRIES.search(sentence)):
            return False
        return not ("matcha" in food.name and re.search(r"(?i)\b(?:boil|amber|caramel)", sentence))

    def _roasts_for_hours(self, spot: Spot) -> bool:
        """Whether the spot is on a joint that goes into a long roast."""
        sentence = self.steps[spot.step][spot.sentence]
        on_meat = " roast " in sentence or any(job(food) == "meat" for food in self.finder.foods(sentence))
        return on_meat and any(LONG_ROAST.search(said) for step in self.steps[spot.step :] for said in step)

    def has_any(self, roles: Sequence[str]) -> bool:
        """Whether the method has such foods of its own for others to join."""
        return any(food.role in roles for food, _ in self._spots())

    def is_dry_store(self) -> bool:
        """Whether it makes a dry mix to keep, which anything damp would spoil."""
        is_dry = not any(is_damp(food) or food.role in (*_MOIST, "water") for food in weights(self.recipe))
        return is_dry and bool(_STORED.search(self.text))

    def before_it_sets(self, foods: Sequence[Food]) -> bool:
        """Stir the foods in before the dish is molded or chilled."""
        for step in self.steps:
            for at, said in enumerate(step):
                if _SETS.search(said) or _MOLDS.search(said) or re.match(r"(?i)chill|refrigerate", said):
                    is_first = step is self.steps[0] and not at
                    step.insert(at + is_first, f"Stir in {self.the(foods)}.")
                    return True
        return False

    def fry(self, foods: Sequence[Food]) -> bool:
        """Cook the foods at the end of the method's frying, if it has any."""
        steps = self.steps if self.kind.mode is Mode.WET else self.steps[::-1]
        # The step that softens the onions is a better place than one that browns meat.
        for step in sorted(
            steps, key=lambda step: all(food.role != "onion" for food in self.finder.foods(" ".join(step)))
        ):
            for at, said in enumerate(step):
                if _FRIES.search(said) and not re.search(r"(?i)\b(?:transfer|remove|serve|drain|boil\w*)\b", said):
                    # Liquids follow the spices that were put here before them.
                    after = at + 1 + "".join(step[at + 1 : at + 2]).endswith(_A_MINUTE)
                    step.insert(after, f"Stir in {self.the(foods)}{'.' if after > at + 1 else _A_MINUTE}")
                    return True
        return False

    def simmer(self, foods: Sequence[Food]) -> bool:
        """Put the foods in the pot before its last simmer, if it has one."""
        for step in reversed(self.steps):
            for at, said in reversed(list(enumerate(step))):
                if SIMMERS.search(said) and not re.search(r"(?i)\b(?:meanwhile|kettle|drain|pasta|pot of)\b", said):
                    # A sentence that starts the pot off has to come first.
                    step.insert(at + bool(_PUTS_IN.match(said)), f"Stir in {self.the(foods)}.")
                    return True
        return False

    def join(self, foods: Sequence[Food]) -> list[Food]:
        """Put each food in a list beside one of its companions, and return those that found none."""
        spots = list(self._spots())
        chosen: dict[Spot, list[Food]] = {}
        left: list[Food] = []
        for food in foods:
            roles = companions(food, self.kind.mode)
            fitting = [(other, spot) for other, spot in spots if self._fits(food, spot)]
            spot = next((spot for role in roles for other, spot in fitting if other.role == role), None)
            (chosen.setdefault(spot, []) if spot else left).append(food)
        for spot in sorted(chosen, reverse=True):
            sentence = self.steps[spot.step][spot.sentence]
            run = self.finder.runs(sentence)[spot.run]
            names = [reference.text for reference in run] + [self._name(food) for food in chosen[spot]]
            if run[-1].lead.lower() not in ("", "the ", "your "):
                names[len(run)] = f"the {names[len(run)]}"
            goes_on = re.match(r",? and (?!\w+ (?:for|until|the|in|to|well|it|them)\b)|, ", sentence[run[-1].end :])
            is_open = (
                goes_on and " and " not in sentence[run[0].start : run[-1].end] and goes_on[0] == ", " and len(run) > 1
            )
            said = ", ".join(names) if is_open else join_words(names)
            self.steps[spot.step][spot.sentence] = sentence[: run[0].start] + said + sentence[run[-1].end :]
        return left

    def season_first(self, foods: Sequence[Food], main: Food) -> bool:
        """Season the main food before it is cooked. Salad leaves never are, so they are left alone."""
        if main.role == "mince":
            said = f"Work {self.the(foods)} into the {main.short}."
        elif job(main) in ("meat", "seafood") and not any(
            line.food == main.name and _ALREADY_CUT.search(line.text) for line in self.recipe.ingredients
        ):
            said = f"Rub the {main.short} all over with {self.the(foods)}."
        else:
            said = f"Toss the {main.short} with {self.the(foods)}."
        # After any cutting, brining or blanching, which would take the seasoning off again.
        for step in self.steps:
            for at, sentence in enumerate(step):
                goes_on = _COATS.search(sentence) or _PUTS_IN.search(sentence) or _HEATS.search(sentence)
                goes_on = goes_on or re.match(r"(?i)arrange|marinate", sentence)
                is_early = PREPARING.match(sentence) or re.search(r"(?i)\b(?:brine|water|boil\w*|steam)\b", sentence)
                if goes_on and not is_early and main in self.finder.foods(sentence):
                    if not self._is_cooked_from(step):
                        return False
                    before = " ".join(step[:at])
                    is_pan_waiting = _HEATS.search(before) and main not in self.finder.foods(before)
                    step.insert(0 if _COATS.search(sentence) or is_pan_waiting else at, said)
                    return True
        self.steps.insert(0, [said])
        return True

    def _is_cooked_from(self, step: list[str]) -> bool:
        return any(_HEATS.search(said) for later in self.steps[self.steps.index(step) :] for said in later)

    def _scatter_with_others(self, foods: list[Food]) -> list[Food]:
        """Join the garnish that the last step has, if it has one. Returns the foods that are still to place."""
        last = self.steps[-1]
        for at, said in reversed(list(enumerate(last))):
            runs = self.finder.runs(said)
            if _HEATS.search(said):
                break
            if foods and len(runs) == 1 and _GARNISHING.fullmatch(said[: runs[0][0].start]):
                names = [reference.text for reference in runs[0]] + [self._name(food) for food in foods]
                last[at] = said[: runs[0][0].start] + join_words(names) + said[runs[0][-1].end :]
                return []
        return foods

    def hold_back(self, foods: Sequence[Food]) -> None:
        """Keep the garnishes out of a step that calls for "all the ingredients"."""
        for step in self.steps:
            if any(_EVERYTHING.search(said) for said in step):
                step.insert(0, f"Set {self.the(foods)} aside for the end.")
                return

    def finish(self, stirred: Sequence[Food], topping: Sequence[Food]) -> None:
        """Add a sentence at the end, but before the dish is served."""
        mixes = self.kind.mode in (Mode.WET, Mode.COLD, Mode.DRINK) and self.kind.family not in (
            "casserole",
            "enchiladas",
        )
        mixes = mixes and not (self.kind.mode is Mode.WET and _PLATED.search(" ".join(self.steps[-1])))
        mixes = mixes and not self.sets
        spooned = [food for food in topping if _SPOONED.search(food.name) and not food.liquid and not mixes]
        poured = [food for food in topping if is_wet(food) and food not in spooned]
        scattered = [food for food in topping if food not in (*poured, *spooned)]
        stirred, poured = ([*stirred, *poured], []) if mixes else (stirred, poured)
        scattered = self._scatter_with_others(scattered)
        if not (stirred or spooned or poured or scattered):
            return
        parts = (
            ("toss with {}" if self.kind.family in ("salad", "slaw") else "stir in {}", stirred),
            ("top with {}", spooned),
            ("drizzle with {}", poured),
            ("garnish with {}" if self.kind.mode is Mode.DRINK else "scatter {} over the top", scattered),
        )
        *first, final = (pattern.format(self.the(foods)) for pattern, foods in parts if foods)
        self.to_finish(f"{', '.join(first)}, then {final}" if first else final)

    def _end(self) -> int:
        """How many steps come before the notes on keeping and the like."""
        end = len(self.steps)
        while end > 1 and _AFTERWORD.match(self.steps[end - 1][0]):
            end -= 1
        return end

    def last_step(self, said: str, join: bool = False) -> None:
        last = self.steps[self._end() - 1]
        at = next((at for at, sentence in enumerate(last) if _AFTERWORD.match(sentence)), 0)
        if at or join:
            last.insert(at or len(last), said)
        else:
            self.steps.insert(self._end(), [said])

    def to_finish(self, work: str) -> None:
        """Have the cook do this just before the dish is served."""
        end = self._end()
        for step in reversed(self.steps[max(0, end - 2) : end]):
            for at, said in reversed(list(enumerate(step))):
                if re.match(r"(?i)serve\b", said) and not (at and _AND_SERVE.search(step[at - 1])):
                    is_plating = not work.startswith(("stir", "toss")) and re.match(
                        r"Serve the .*\b(?:over|to the side)\b", said
                    )
                    step.insert(at + bool(is_plating), f"To finish, {work}.")
                    return
                if served := _AND_SERVE.search(said):
                    step[at] = f"{said[: served.start()].rstrip()}. {capitalise(work)}, and serve{said[served.end() :]}"
                    return
        opening = "To finish" if "before serving" in self.steps[end - 1][-1] else "Just before serving"
        self.last_step(f"{opening}, {work}.")
