"""Where the amounts of a text stand, and what each of them is to its ingredient line."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from robochef.core.lines.numbers import GLYPHS, NUMBER, NUMBER_WORDS, read_number
from robochef.core.units import SPELLINGS, UNITS, Unit


class Role(Enum):
    # How much of the line's food there is.
    MAIN = auto()
    # The same again in another unit: "1 cup (120 g)".
    SAME = auto()
    # Added to the amount before it: "1 cup plus 2 tablespoons", "1lb 2oz".
    MORE = auto()
    # Taken from it: "1 cup minus 2 tablespoons".
    LESS = auto()
    # The top of a range that repeats its unit: "1/2 cup to 1 cup".
    UP_TO = auto()
    # Of another food, or in a remark: "or 4 plum tomatoes".
    OTHER = auto()
    # Of one pack, piece or cut. The only kind that stays as it is when a recipe is scaled.
    SIZE = auto()


@dataclass(slots=True)
class Amount:
    """A number or range from `start` to `number_end`, and then up to `end` its unit, if one follows directly."""

    start: int
    number_end: int
    end: int
    quantity: float
    quantity_max: float | None
    unit: Unit | None
    role: Role = Role.OTHER

    @property
    def measured(self) -> bool:
        """Whether this is a weight or a volume."""
        return self.unit is not None and (self.unit.grams or self.unit.ml) is not None

    @property
    def is_length(self) -> bool:
        return self.unit is _INCH or self.unit is _CM


_INCH, _CM = UNITS["inch"], UNITS["cm"]
_DASH = r"[-–—‐‑]"
_TO = rf"(?: ?{_DASH}? ?(?:to|or)(?: |{_DASH})| ?{_DASH}{{1,2}} ?)"
_UNIT = (
    rf"(?:\s{{0,3}}{_DASH}?\s?(?P<unit>fl(?:uid)?\.? ?(?:oz|ounces?)\b|dessert ?spoons?|[^\W\d_{GLYPHS}]+|[%°º\"”″]))?"
)
_REST = rf"(?P<dozen>[ -]dozen\b)?(?P<number_end>){_UNIT}"
_IN_DIGITS = re.compile(
    rf"(?=[\d.{GLYPHS}])(?<![\d#%])(?<![a-wyz])(?P<low>{NUMBER})(?:{_TO}(?P<high>{NUMBER}))?{_REST}", re.IGNORECASE
)
_IN_WORDS = re.compile(
    r"[\W_]{0,6}(?:(?:about|approximately|around|roughly|scant"
    r"|(?:[a-z]+ ){0,5}?(?:juice|zest|rind|peel|seeds) (?:of|from)) )?"
    rf"(?P<low>{NUMBER_WORDS})(?:(?: to | or )(?P<high>{NUMBER_WORDS}|{NUMBER}))?{_REST}",
    re.IGNORECASE,
)

# After these words a number is a time, a temperature, a grade or a part of a name.
_NO_AMOUNT = re.compile(
    r"[%°º]|percent|per|deg(?:rees?)?|f|(?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month|year|layer)s?"
    r"|spice|grain|cheese|bean|island|up|star|proof|count|bone|mm|st|nd|rd|th|times|calories|kcal|people|servings"
)
_NAME_BEFORE = re.compile(
    r"\b(?:no|number|type|tipo|grade|size|pages?|p|note|step|mark|heinz|a)[. -]{1,2}$", re.IGNORECASE
)
_LIST_NUMBER = re.compile(rf"\d+[.)] +[\d{GLYPHS}]")
_INCH_MARKS = frozenset({'"', "”", "″"})
_LOWEST_OVEN = 40


def find_amounts(text: str) -> list[Amount]:
    """Every amount that is written in digits. Times, temperatures and the numbers in names are not amounts."""
    return [amount for match in _IN_DIGITS.finditer(text) if (amount := _read(match, text))]


def _read(match: re.Match[str], text: str) -> Amount | None:
    low, high, dozen, _, word = match.groups()
    start, number_end, end = match.start("low"), match.end("number_end"), match.end()
    quantity, most = read_number(low), read_number(high) if high else None
    key = word.lower() if word else ""
    unit = UNITS["tbsp"] if word == "T" else SPELLINGS.get(key)
    if unit is None:
        if _is_no_amount(match, text, key):
            return None
        unit = _rare_unit(key, text, number_end, end)
    elif key == "c" and quantity > _LOWEST_OVEN:
        return None
    elif text.startswith("-", end) and (key == "t" or not (unit.grams or unit.ml or unit is _INCH or unit is _CM)):
        # "2 T-bone steaks", "1 thumb-sized piece"
        unit = None
    if dozen:
        quantity, most = quantity * 12, most and most * 12
    return Amount(start, number_end, end if unit else number_end, quantity, most, unit)


def _is_no_amount(match: re.Match[str], text: str, word: str) -> bool:
    """ "5-spice" is a name and "5 minutes" a time, but "2 star anise" and "4 cheese slices" are counts."""
    start, end = match.start("low"), match.end()
    if match["low"] == "00" or (start and _NAME_BEFORE.search(text, max(0, start - 9), start)):
        return True
    if not word:
        return start == 0 and bool(_LIST_NUMBER.match(text))
    if not _NO_AMOUNT.fullmatch(word):
        return False
    may_be_counted = word in ("star", "bone", "cheese", "bean", "layer", "layers") or text[end + 1 : end + 4] == "old"
    return "-" in text[match.end("number_end") : end] or not may_be_counted


def _rare_unit(word: str, text: str, number_end: int, end: int) -> Unit | None:
    if word in _INCH_MARKS or (word == "in" and (text[number_end] != " " or not text.startswith((" the", " a"), end))):
        return _INCH
    if word.startswith(("fl.", "fl ", "fluid ")):
        return UNITS["fl oz"]
    return None


_EACH_AFTER = re.compile(r"\.?(?:[ /(]{1,2}[\d.][^,;()]{0,16}?\)?)?[ ,]{0,2}(?:each|apiece|per)\b", re.IGNORECASE)
_TOTAL_AFTER = re.compile(r"[^,;()]{0,20}?\b(?:total|in all|altogether)\b", re.IGNORECASE)
_JOINS = " .,-–—()[]/x×*"
_ADDS = ("plus", "+", "and", "&")
_CUTS = ("into", " in", " to", " by", "each", "each about", "each weighing", "makes", "serves", "size")
_RESTATES = ("(", "[", "/", ",", "about", "approximately", "approx", "roughly", "around", "weighing", "~", "=", "total")


def line_amounts(text: str) -> list[Amount]:
    """The amounts of an ingredient line, each with its role."""
    amounts = find_amounts(text)
    if not text[:1].isdigit() and (match := _IN_WORDS.match(text)) and (first := _read(match, text)):
        amounts = [first, *(amount for amount in amounts if amount.start >= first.end)]
    if "-" in text and amounts and (run_together := _COUNT_AND_SIZE.match(text, amounts[0].start)):
        amounts[:1] = _count_and_size(run_together, amounts[0])
    main = previous = None
    for amount in amounts:
        if main and previous:
            amount.role = _role(text, amount, main, previous)
        elif _is_leading_size(text, amount):
            amount.role = Role.SIZE
        else:
            amount.role, main = Role.MAIN, amount
        previous = amount
    return amounts


# A count and a size that look like one number or a range: "8 1/2-inch slices", "1-14 oz can".
_COUNT_AND_SIZE = re.compile(
    r"(?:(?P<count>[2-9]|\d\d|1(?= 1/4-ounce (?:env|pack))) "
    r"(?=\d/\d-(?:\w+(?:-\w+)? (?:\(\w+\) )?|inch[ -]thick (?:\w+ )?)(?:slices|pieces|strips|cubes|env|pack))"
    r"|(?P<cans>[1-4]) ?- ?(?=[\d.]{1,5}[ -]?(?:oz|ounce|g|ml)s?\.? (?:can|tin|jar|pack|pkg|bag|box|bottle)))"
    r"(?P<size>\d/\d|[\d.]+\d|\d)"
)


def _count_and_size(match: re.Match[str], both: Amount) -> list[Amount]:
    count = match["count"] or match["cans"]
    end = both.start + len(count)
    size = Amount(match.start("size"), both.number_end, both.end, read_number(match["size"]), None, both.unit)
    return [Amount(both.start, end, end, float(count), None, None), size]


def _is_leading_size(text: str, amount: Amount) -> bool:
    """ "9-inch pie crust" and "onion, cut into 8" have no amount, but "1-inch piece of ginger" has."""
    if amount.start:
        before = text[: amount.start].rstrip().lower()
        if before.endswith((*_CUTS, " for", " a")) and not before.endswith("up to"):
            return True
    return amount.is_length and not re.search(r"(?i)\b(?:piece|knob|chunk|length|ginger|galangal|cinnamon)\b", text)


def _role(text: str, amount: Amount, main: Amount, previous: Amount) -> Role:
    gap = text[previous.end : amount.start].lower().rstrip(" .")
    is_second = previous is main
    if is_second and amount.unit is main.unit and gap.strip() in ("to", "-", "–") and amount.quantity > main.quantity:
        return Role.UP_TO if main.unit else Role.SIZE
    if amount.is_length or gap.endswith(_CUTS) or _EACH_AFTER.match(text, amount.end):
        return Role.SIZE
    adjacent = not gap.strip(_JOINS)
    if adjacent and previous.role in (Role.SIZE, Role.OTHER):
        return Role.SIZE if previous.role is Role.SIZE or not previous.measured else Role.OTHER
    if not gap and _is_smaller(amount, previous):
        return Role.MORE
    if gap.endswith(_ADDS):
        is_more = amount.unit and previous.role is not Role.OTHER and _is_the_same_food(text, gap, amount)
        return Role.MORE if is_more else Role.OTHER
    if gap.endswith(("minus", "less")):
        return Role.LESS
    if gap.endswith(("or", "with", "from")) or "reserving" in gap:
        return Role.OTHER
    if text.startswith("-", amount.number_end) and not _TOTAL_AFTER.match(text, amount.end):
        return Role.SIZE
    if is_second and not main.measured and _is_pack_size(text, gap, amount, main, adjacent):
        return Role.SIZE
    if adjacent or gap.endswith(_RESTATES):
        return Role.SAME
    return Role.OTHER if amount.unit or gap.endswith(" of") else Role.SIZE


def _is_smaller(amount: Amount, previous: Amount) -> bool:
    """Whether the two are the parts of one amount, like pounds and ounces."""
    names = (previous.unit and previous.unit.name, amount.unit and amount.unit.name)
    return names in (("lb", "oz"), ("pint", "fl oz"), ("kg", "g"), ("cup", "tbsp"), ("tbsp", "tsp"))


_NO_FOOD_AFTER = re.compile(r"\.?\s?(?:$|[,;()]|(?:more|extra|additional|for|to|if|as)\b)", re.IGNORECASE)


def _is_the_same_food(text: str, gap: str, amount: Amount) -> bool:
    return gap.strip(_JOINS) in _ADDS or bool(_NO_FOOD_AFTER.match(text, amount.end))


# "1 generous 1/2 cup" is one half cup.
_FULLNESS = ("generous", "heaped", "heaping", "level", "rounded", "scant")
_CONTAINER = re.compile(r"\b(?:can|tin|jar|bottle|package|pack|packet|bag|box|carton|container)(?:e?s)?\b")


def _is_pack_size(text: str, gap: str, amount: Amount, main: Amount, adjacent: bool) -> bool:
    """Whether an amount after a count is that of each one, as in "2 (6-ounce) fillets" and "2 cans (14 oz)"."""
    if _TOTAL_AFTER.match(text, amount.end):
        return False
    if "x" in gap and adjacent:
        return True
    if not amount.measured:
        return False
    if main.unit:
        return main.unit.container
    return adjacent or gap.strip() in _FULLNESS or bool(_CONTAINER.search(gap))
