"""Turns a plan's structured steps into sentences, and its foods into an ingredient list."""

import re
from collections import Counter

from robochef.core.arithmetic.measures import measure, write_amount, write_ingredient
from robochef.core.arithmetic.number import inflect
from robochef.core.arithmetic.scaling import convert_text
from robochef.core.kitchen.batch_size import pan_names
from robochef.core.kitchen.dish import Dish, Item
from robochef.core.kitchen.planner import Plan
from robochef.core.kitchen.script import Mention, Piece
from robochef.core.lexicon import Food
from robochef.core.naming.matcher import find_food
from robochef.core.prose import join_words
from robochef.core.recipe import Ingredient
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Units

# The weight of dried beans that cooks up to what is in a can, as a share of the can's.
DRIED_TO_A_CAN = 0.27
_ALSO_SERVED = re.compile(r"Serve (?:(?:topped|drizzled|sprinkled|garnished|sweetened) with |with .* alongside\.)")
_VERBS = {"topped": "Top", "drizzled": "Drizzle", "sprinkled": "Sprinkle", "sweetened": "Sweeten"}
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")
_FISHED_OUT = re.compile(r"(?i)\b(?:discard|strain|sieve|(?:fish|lift|pick|take) out|remove)")
_TOO_LATE_TO_FISH = re.compile(r"(?i)\b(?:blend|pur[eé]e|mash|serve|ladle|taste|fluff|spread|fill|layer)\b")
_FRACTIONS = {1 / 4: "a quarter", 1 / 3: "a third", 1 / 2: "half", 2 / 3: "two thirds", 3 / 4: "three quarters"}
# "The remaining" may be this many times what the step needs, before it has to be measured.
MOST_LEFT_OVER = 1.6


def plain_name(food: Food, rules: Restrictions) -> str:
    """The food's short name, unless that could be taken for a food that is ruled out: "butter" for vegan butter."""
    named = find_food(food.short)
    return food.plural if named and not rules.allows(named) else food.short


def _with_clause(sentence: str, clause: str, what: str) -> str:
    first, mark, rest = sentence.removesuffix(".").partition(";")
    how = first.lower().rpartition("serve")[2]
    if " with " in how and clause.startswith("with "):
        clause = clause.replace("with", "and", 1)
    verb, _, topping = clause.partition(" with ")
    if verb in _VERBS and (re.search(r"(?<!ed) with |\bover\b|\bon\b|ed with .* and ", how) or verb == "sweetened"):
        # After "serve with the bread", a topping would seem to go on the bread.
        return f"{sentence} {_VERBS[verb]} {what} with {topping}."
    if f"{verb} with " in how:
        return f"{first} and {topping}{mark}{rest}."
    if re.search(r"ed with [^,]*$", how) and re.match(r"\w+ed with ", clause):
        return f"{first} and {clause}{mark}{rest}."
    return f"{first}{', ' if how else ' '}{clause}{mark}{rest}."


def _serve_once(text: str, what: str) -> str:
    """Fold the sentences that bring garnishes and side dishes to the table into the one that serves the dish."""
    kept: list[str] = []
    for sentence in _SENTENCE_END.split(text):
        serving = [number for number, other in enumerate(kept) if re.search(r"(?<!n't )(?<!you )\b[Ss]erve\b", other)]
        if serving and _ALSO_SERVED.match(sentence):
            clause = sentence.removeprefix("Serve ").removesuffix(".")
            at = serving[-1]
            kept[at : at + 1] = _SENTENCE_END.split(_with_clause(kept[at], clause, what))
        else:
            kept.append(sentence)
    return " ".join(kept)


def _discarding(texts: list[str], name: str) -> list[str]:
    """Have a whole aromatic taken out before the dish is blended or served, unless some step sees to that."""
    sentences = [(n, one) for n, text in enumerate(texts) for one in _SENTENCE_END.split(text)]
    first = next((at for at, (_, sentence) in enumerate(sentences) if name in sentence), len(sentences))
    later = sentences[first + 1 :]
    if not later or any(name in sentence or _FISHED_OUT.search(sentence) for _, sentence in later):
        return texts
    number, sentence = next((pair for pair in later if _TOO_LATE_TO_FISH.search(pair[1])), later[-1])
    before, _, after = texts[number].rpartition(sentence)
    return [*texts[:number], f"{before}Discard the {name}. {sentence}{after}", *texts[number + 1 :]]


def uses(plan: Plan) -> list[Item]:
    """Each time that some of an item is taken, in order. Naming a food again takes none, unless it is divided."""
    named = [i for step in plan.steps for p in step if isinstance(p, Mention) and p.uses for i in p.items]
    first = {item: index for index, item in reversed(list(enumerate(named)))}
    return [item for index, item in enumerate(named) if item.slot.divided or first[item] == index]


class Writer:
    def __init__(self, dish: Dish, plan: Plan, units: Units, rules: Restrictions) -> None:
        self.dish, self.plan, self.units, self.rules = dish, plan, units, rules
        self.uses = uses(plan)
        self.parts = Counter(self.uses)
        self.parts_left = Counter(self.uses)
        self.uses_of = Counter(item.food for item in self.uses)
        self.uses_left = Counter(self.uses_of)
        self.shorts = Counter(food.short for food in dish.foods)
        self.vessels_met: set[str] = set()
        # The grams of each food's lines, and the foods whose last portion is too small to be "the remaining".
        self.listed: dict[Food, list[float]] = {}
        self.measured_to_the_end: set[Food] = set()
        self.lines = self._lines()

    def _preparation(self, item: Item) -> str:
        slot, food = item.slot, item.food
        whole, cut = self.dish.settle(slot.prep, item.acts_as), self.dish.settle(slot.cut, item.acts_as)
        if item.guest and (own := self.dish.settle(item.guest.rule.prep, food)) is not None:
            return str(own)
        if item.joins and food.role not in {"butter", "solid_fat"}:
            whole = cut = None
        parts = [food.trim, food.cut if cut is None else cut] if whole is None else [whole]
        text = join_words([word for part in parts if part for word in part.split(" and ")])
        return convert_text(text, self.units)

    def _lines(self) -> list[Ingredient]:
        """In the order of use, with one line for a food that several steps share."""
        lines: dict[tuple[Food, str], list[float]] = {}
        for item in self.uses:
            line = (item.dried, "soaked overnight and drained") if item.dried else (item.food, self._preparation(item))
            lines.setdefault(line, []).append(item.grams / self.parts[item] * (DRIED_TO_A_CAN if item.dried else 1))
        return [self._line(food, portions, prepared) for (food, prepared), portions in lines.items()]

    def _line(self, food: Food, portions: list[float], prepared: str) -> Ingredient:
        """Rounded so that, after the steps have taken their measured portions, "the remaining" is still enough."""
        if food.role == "water" and len(portions) > 1:
            # Each step measures its own water, and a sum of cups and spoons would never quite match.
            return write_ingredient(
                food, max(portions), self.units, ", ".join(filter(None, (prepared, "plus more as directed")))
            )
        *earlier, last = portions
        grams = sum(write_ingredient(food, portion, self.units).grams or portion for portion in earlier) + last
        least = grams - 0.4 * last
        line = write_ingredient(food, grams, self.units, prepared)
        while earlier and line.grams and line.grams < least:
            grams *= 1.03
            line = write_ingredient(food, grams, self.units, prepared)
        self.listed.setdefault(food, []).append(grams)
        if earlier and food.role == "flour" and (line.grams or 0) - sum(earlier) > MOST_LEFT_OVER * last:
            self.measured_to_the_end.add(food)
            more = f"plus {write_amount(food, last, self.units)}"
            return write_ingredient(food, sum(earlier), self.units, ", ".join(filter(None, (prepared, more))))
        return line

    def steps(self) -> list[str]:
        texts = (" ".join("".join(map(self._say, step)).split()) for step in self.plan.steps)
        capitalised = (re.sub(r"(^|[.!] )([a-z])", lambda m: m[1] + m[2].upper(), text) for text in texts)
        written = [convert_text(text, self.units) for text in capitalised]
        for item in self.parts:
            if item.food.name in {"bay leaf", "bouquet garni"} and not self._preparation(item):
                written = _discarding(written, self._name(item.food))
        *earlier, last = written
        return [*earlier, _serve_once(last, "the dip" if self.dish.form.family == "dip" else "each serving")]

    def _say(self, piece: Piece) -> str:
        if isinstance(piece, str):
            return piece
        if isinstance(piece, Mention):
            return self._foods(piece)
        first, after = pan_names(self.dish) if piece.name == "pan" else self.dish.form.vessels[piece.name]
        met = piece.name in self.vessels_met
        self.vessels_met.add(piece.name)
        return after if met else first

    def _name(self, food: Food) -> str:
        name = plain_name(food, self.rules) if self.shorts[food.short] == 1 else food.plural
        grams = sum(item.grams for item in self.dish if item.food is food)
        amount = measure(food, grams, self.units)
        one = amount.quantity <= 1 if amount.unit is None else food.role == "onion" and grams < (food.piece or 0)
        return inflect(name, many=False, food=food) if one else name

    def _foods(self, mention: Mention) -> str:
        foods = list(dict.fromkeys(item.food for item in mention.items))
        names = [self._name(food) for food in foods]
        many = len(names) > 1 or inflect(names[0], many=False) != names[0] or foods[0].is_a("shrimp")
        if "it" in mention.modifiers:
            return "them" if many else "it"
        if "is" in mention.modifiers:
            return "are" if many else "is"
        if "bare" in mention.modifiers:
            return join_words(names)
        whole: list[str] = []
        measured: list[str] = []
        for food, name in zip(foods, names, strict=True):
            portion = self._portion([item for item in mention.items if item.food is food], name) if mention.uses else ""
            (measured if portion else whole).append(portion or name)
        if len(measured) > 1 and all(text.startswith("the remaining ") for text in measured):
            measured[1:] = [text.removeprefix("the remaining ") for text in measured[1:]]
        return join_words([f"the {name}" for name in whole[:1]] + whole[1:] + measured)

    def _portion(self, items: list[Item], name: str) -> str:
        """ "2 tablespoons of the oil", where the step takes only some of a food. Water is always measured."""
        taken = [item for item in items if self.parts_left[item] > 0]
        if not taken:
            return ""
        food = taken[0].food
        self.parts_left.subtract(taken)
        self.uses_left[food] -= len(taken)
        grams = sum(item.grams / self.parts[item] for item in taken)
        amount = write_amount(food, grams, self.units)
        if food.role == "water":
            return f"{amount} {name}"
        if self.uses_of[food] == len(taken):
            return ""
        if " clove" in amount and self.uses_left[food]:
            # "With 2 cloves" reads as the spice.
            return f"{amount.partition(' clove')[0]} of the {name} cloves"
        if not self.uses_left[food] and food not in self.measured_to_the_end:
            return f"the remaining {name}"
        whole, *other_lines = self.listed.get(food, [grams])
        if not (other_lines or measure(food, grams, self.units).unit) and measure(food, whole, self.units).unit:
            # Carrots that are listed by weight, and diced, can't be counted.
            amount = _FRACTIONS[min(_FRACTIONS, key=lambda share: abs(share - grams / whole))]
        return f"{amount} of the {name}"
