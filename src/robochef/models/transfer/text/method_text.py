"""A cook's steps as sentences: what is written at their end, before the dish is served."""

import re
from collections.abc import Sequence

from robochef.core.arithmetic.number import inflect
from robochef.core.lexicon import Food
from robochef.core.prose import capitalise, join_words
from robochef.core.recipe import Ingredient, Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind
from robochef.models.transfer.edits import weights
from robochef.models.transfer.savory.flow import HEATS
from robochef.models.transfer.text.references import Finder, sentences
from robochef.models.transfer.text.steps import SERVING, step_name

_AFTERWORD = re.compile(
    r"(?i)\W*(?:enjoy|makes|yields?|serves|do.ahead|make.ahead|can be (?:made|prepared)|store|dig in|to drink"
    r"|keeps?\b.*\b(?:days|weeks?)|leftovers|(?:cook'?s'? )?notes?|tips?|variations?)\b|\*|\("
)
_AND_SERVE = re.compile(r"(?i)(?:,? and|,? then|;| &) serve\b(?=[^.;]*\.$)")
_WITH_ITS_SAUCE = re.compile(r"(?i)\bdrain\b.*\band serve\b.{0,20}\bwith the sauce\b")
_WORKED = re.compile(
    r"(?i)\b(?:stir|mix|toss|whisk|blend|pur[eé]e|add|combine|fold|cook|simmer|heat|boil|mash|process|pulse|reheat)\b"
)
_UNSERVED = re.compile(r"(?i)\b(?:serv(?:e|ing)|garnish)\b.*")
_PLATING = re.compile(r"(?i)(?:ladle|divide|spoon|transfer|arrange|pour)\b")
_DISHED_UP = re.compile(r"(?i)\b(?:serve|garnish|chill|refrigerate|mou?ld|top with)\b")
# These are put together at the end, so whatever comes last goes inside.
FILLED = ("burger", "sandwich", "tacos")
_OPENINGS = ("To finish, ", "Just before serving, ")
_GARNISHING = re.compile(r"Scatter |(?:Garnish|Sprinkle|Top) with ")
_SPOONED = re.compile(r"whipped|yogurt|cream$|cr[eè]me|jam|curd|labneh|salsa|chutney|mascarpone")
_SETS = re.compile(r"(?i)\b(?:chill|refrigerat|freez)[^.]*\b(?:until|till)\b[^.]*\b(?:set|firm)\b|\bunmou?ld")
_IN_THE_OVEN = re.compile(r"(?i)(?:\w+,? (?:and )?)?(?:bake|roast)\b(?!.*\b(?:cool|serve|stand|rest)\b)")
_HOLDS = re.compile(
    r"(?i)\b(?:buns?|rolls|bread|ciabatta|bagels?|sandwich(?:es)?|tortillas|shells|pitas?|wraps|tacos)\b"
)
_STORED = re.compile(r"(?i)\b(?:jars?|air.?tight)\b")
THE_REST = re.compile(
    r"(?i)\b(?:(?:all|remaining|rest of)(?: of)?(?: the)?(?: other)? ingredients\b|everything else"
    r"|(?:(?<=^put )|(?<=^add )|(?<=^mix )|(?<=^blend ))everything|(?:(?<=add )|(?<=stir in ))the rest(?=[.,]| and ))"
    r"(?: \(including [^()]*\))?"
)
_EXCEPT = re.compile(r"(?i),? \(?(?:except|but)(?: for)? (?:the )?")
_ANY_SAUCE = re.compile(r"(?i),? and (?:toss|serve|top) with (?:your|any) [\w ]*sauce\b[\w ]*")
_CLOSES = re.compile(
    r"(?i)\b(?:(?:build|close) (?:the |your |each )?(?:burger|sandwich)|roll (?:it |them |each )?up\b"
    r"|fold (?:the |each )?(?:tortilla|wrap)|(?:bun|brioche|ciabatta|roll) (?:lid|top)|^sandwich with"
    r"|(?:other|remaining|second) (?:\d+ )?(?:bread )?(?:slices?(?= of bread| \(| on top|\.)|bun halves))"
)
_MOIST = ("egg", "egg_part", "butter", "solid_fat", "mince", "mayonnaise", "onion")
_POURED = ("canned_tomato", "thick_sauce", "syrup", "yogurt", "table_sauce", "sour_cream", "canned_milk", "sweet_sauce")
FRESH = ("aromatic", "fresh_chile", "soft_herb", "scallion", "onion", "paste")


def is_wet(food: Food) -> bool:
    return food.liquid or food.role in _POURED or food.is_a("tahini")


def is_damp(food: Food) -> bool:
    return is_wet(food) or food.role in (*FRESH, "mustard", "zest") or job(food) in ("cheese", "vegetable")


class MethodText:
    def __init__(self, recipe: Recipe, kind: Kind, lines: dict[Food, Ingredient]) -> None:
        self.recipe, self.kind, self.lines, self.finder = recipe, kind, lines, Finder(recipe)
        self.steps = [sentences(step) for step in recipe.steps]
        self.text = " ".join(recipe.steps)
        self.sets = bool(_SETS.search(self.text)) or any("gelatin" in food.name for food in weights(recipe))

    def name(self, food: Food) -> str:
        name, line = step_name(food, [*weights(self.recipe), *self.lines]), self.lines[food]
        if any(old is not food and old.short.endswith(f" {name}") for old in weights(self.recipe)):
            name = food.plural
        if food.role in FRESH and any(old.name in (f"ground {name}", f"dried {name}") for old in weights(self.recipe)):
            name = f"fresh {name}"
        is_part = food.measure == "count" and (line.grams or 0) < (food.piece or 0)
        is_one = is_part or (line.unit is None and (line.quantity or 0) <= 1)
        return inflect(name, many=False, food=food) if is_one else name

    def the(self, foods: Sequence[Food]) -> str:
        return "the " + join_words([self.name(food) for food in foods])

    def is_dry_store(self) -> bool:
        """Whether it makes a dry mix to keep, which anything damp would spoil."""
        is_dry = not any(is_damp(food) or food.role in (*_MOIST, "water") for food in weights(self.recipe))
        return is_dry and bool(_STORED.search(self.text))

    def _scatter_with_others(self, foods: list[Food]) -> list[Food]:
        """Join the garnish that the last step has, if it has one. Returns the foods that are still to place."""
        last = self.steps[-1]
        for at, said in reversed(list(enumerate(last))):
            runs = self.finder.runs(said)
            if HEATS.search(said):
                break
            if foods and len(runs) == 1 and _GARNISHING.fullmatch(said[: runs[0][0].start]):
                names = [reference.text for reference in runs[0]] + [self.name(food) for food in foods]
                last[at] = said[: runs[0][0].start] + join_words(names) + said[runs[0][-1].end :]
                return []
        return foods

    def hold_back(self, foods: Sequence[Food]) -> None:
        """Keep the garnishes out of a step that calls for "all the ingredients"."""
        for step, at in self._places():
            if found := THE_REST.search(step[at]):
                before, after = step[at][: found.end()], step[at][found.end() :]
                before += " of the ingredients" * before.endswith("the rest")
                if but := _EXCEPT.match(after):
                    step[at] = (
                        f"{before}{but[0].removesuffix('the ')}the {', '.join(map(self.name, foods))} and "
                        f"{after[but.end() :]}"
                    )
                elif before.endswith(")"):
                    step[at] = f"{before[:-1]}, but not {self.the(foods)}){after}"
                else:
                    step[at] = f"{before} (except {self.the(foods)}){after}"
                return

    def _places(self) -> list[tuple[list[str], int]]:
        return [(step, at) for step in self.steps[: self._end()] for at in range(len(step))]

    def sizzle(self, foods: Sequence[Food]) -> None:
        """Plain boiled pasta has no pan for its seasonings, so it is given one."""
        for step, at in self._places():
            step[at] = _ANY_SAUCE.sub("", step[at])
        self.last_step(f"Warm {self.the(foods)} in 3 tablespoons oil for 1 minute, and toss with the drained pasta.")

    def tuck_in(self, what: str) -> bool:
        """Before a sandwich or a wrap is closed. Returns whether the steps close it."""
        for step, at in self._places():
            if _CLOSES.search(step[at]):
                step.insert(at, f"Put {what} inside each one as you fill it.")
                return True
        return False

    def stir_in(self, foods: Sequence[Food]) -> None:
        """Once the dish is mixed or cooked, and before it is chilled, molded or dished up."""
        work = f"{'toss with' if self.kind.family in ('salad', 'slaw') else 'stir in'} {self.the(foods)}"
        places = self._places()
        worked = [number for number, (step, at) in enumerate(places) if _WORKED.search(_UNSERVED.sub("", step[at]))]
        for step, at in places:
            if _WITH_ITS_SAUCE.search(step[at]):
                step.insert(at, f"Stir {self.the(foods)} into the sauce.")
                return
        for step, at in places[worked[-1] + 1 if worked else 1 :]:
            if (_DISHED_UP.search(step[at]) and not _AND_SERVE.search(step[at])) or _PLATING.match(step[at]):
                step.insert(at, f"{capitalise(work)}.")
                return
        self.to_finish(work)

    def melt_on(self, foods: Sequence[Food]) -> bool:
        """Where the dish ends in the oven. Returns whether it does."""
        heated = [(step, at) for step, at in self._places() if HEATS.search(step[at])]
        if not heated or not _IN_THE_OVEN.match(heated[-1][0][heated[-1][1]]):
            return False
        step, at = heated[-1]
        step.insert(
            at + 1, f"Scatter {self.the(foods)} over the top and return to the oven until melted, about 4 minutes."
        )
        return True

    def top_with(self, foods: Sequence[Food]) -> None:
        spooned = [food for food in foods if _SPOONED.search(food.name) and not food.liquid]
        poured = [food for food in foods if is_wet(food) and food not in spooned]
        scattered = [food for food in foods if food not in (*poured, *spooned)]
        if self.kind.family in FILLED and _HOLDS.search(self.text):
            if not self.tuck_in(the := self.the([*scattered, *spooned, *poured])):
                self.last_step(f"Finish each one with {the}.", join=True)
            return
        parts = (
            ("top with {}", spooned),
            ("drizzle with {}", poured),
            ("scatter {} over the top", self._scatter_with_others(scattered)),
        )
        if said := [pattern.format(self.the(foods)) for pattern, foods in parts if foods]:
            self.to_finish(", then ".join(filter(None, [", ".join(said[:-1]), said[-1]])))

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
        for step in self.steps[max(0, end - 2) : end]:
            for at, said in enumerate(step):
                if said.startswith(_OPENINGS):
                    step[at] = f"{said.rstrip('.').replace(', then ', ', ')}, then {work.replace(', then ', ' and ')}."
                    return
        for step in reversed(self.steps[max(0, end - 2) : end]):
            for at, said in reversed(list(enumerate(step))):
                if re.match(r"(?i)serve\b", said) and not (at and _AND_SERVE.search(step[at - 1])):
                    is_plating = not work.startswith(("stir", "toss")) and re.match(
                        r"Serve the .*\b(?:over|to the side)\b", said
                    )
                    step.insert(at + bool(is_plating), f"To finish, {work}.")
                    return
                if _WITH_ITS_SAUCE.search(said):
                    step.insert(at + 1, f"To finish, {work}.")
                    return
                if served := _AND_SERVE.search(said):
                    step[at] = f"{said[: served.start()].rstrip()}. {capitalise(work)}, and serve{said[served.end() :]}"
                    return
        opening = "To finish" if SERVING.search(" ".join(self.steps[end - 1])) else "Just before serving"
        self.last_step(f"{opening}, {work}.")
