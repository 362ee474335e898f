"""Telling what a row of pasted text is: a title, a fact, an ingredient, a step or a page's furniture."""

import re

from robochef.core.formats.rows import Row, without_ornaments
from robochef.core.lines import heading, parse_line
from robochef.core.lines.amounts import find_amounts

_VERBS = """add allow arrange bake beat blend blitz boil break bring broil brush chill chop coat combine cook cool cover
crack cut defrost dice dip dissolve divide drain eat enjoy fill finish flip fold freeze fry garnish grate grease grill
heat keep knead ladle lay layer leave let line make marinate mash meanwhile melt microwave mix peel place pour pre-heat
preheat prepare press put reduce refrigerate remove repeat return rinse roast roll rub saute sauté scatter sear season
serve set shake shape sieve sift simmer slice soak spoon spread sprinkle steam stir strain take then throw tip toast top
toss transfer trim turn use warm wash whip whisk wrap"""
_INSTRUCTION = re.compile(
    rf"(?:(?:first|next|now|finally|gently|\w+ly),? )?(?:{'|'.join(_VERBS.split())})\b(?![-:]| (?:of|round|sirloin)\b)"
    r"|(?:in|into|using|when|once|after|while) (?:a|an|the|it|they|your)\b",
    re.IGNORECASE,
)
_FACTS = {
    "serves": "serves|servings?|feeds|portions",
    "makes": "makes",
    "yields": "yields?",
    "total": "total(?: time|(?= ?:))|time|ready in",
    "preparing": "(?:prep|preparation|active)(?: time|(?= ?:))",
    "cooking": "(?:cook|cooking|bake|baking)(?: time|(?= ?:))",
    "waiting": "(?:additional|rest|resting|chill|chilling)(?: time|(?= ?:))",
    "category": "course|category",
    "cuisine": "cuisine",
    "source": "source",
    # What is worked out afresh, or not kept.
    "other": r"author|keywords?|difficulty|calories|nutrition|allergens|suits|not recognized"
    r"|per serving \(estimate\)",
}
_FACT = re.compile(
    rf"(?:{'|'.join(f'(?P<{name}>{words})' for name, words in _FACTS.items())})(?:(?P<colon> ?:) ?| |$)(?P<value>.*)",
    re.IGNORECASE,
)
_FACT_BREAK = re.compile(r" [|·•] |(?<=[\w.])[,.]? (?=(?:Serves|Servings|Prep|Cook|Total|Makes|Yield)\b)")
_COUNTS = re.compile(r"(?:about |approx\S* )?(?:\d|(?:one|two|three|four|five|six|eight|ten|twelve)\b)", re.IGNORECASE)
_FURNITURE = re.compile(
    r"(?:jump|skip) to .{1,20}|(?:print|pin|save|rate|share|email)(?: (?:this|the|it))?(?: recipe)?|advertisement|ad"
    r"|(?:\s?(?:1/2|½|\d)x){2,4}"
    r"|(?:us customary|metric|imperial|us|cups)(?: ?[-/|]? ?(?:metric|us customary|imperial))?"
    r"|cook mode.{0,50}|prevent your screen.{0,30}|original recipe .{0,40}|add (?:all )?(?:\w+ )?to (?:shopping )?\w+"
    r"|[\d.]+ from \d+ \w+|[★☆⭐ ]+|(?:did you make|tried) this recipe.*|by [\w. ]{1,30}|home ?[>»/].*|deselect all"
    r"|(?:amount|quantity|qty) ingredients?|ingredients? (?:amount|quantity|qty)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?…][\"')\]]?$")
LONGEST_TITLE = 120


def is_furniture(row: Row) -> bool:
    return not row.marked and row.level != 1 and bool(_FURNITURE.fullmatch(row.text))


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-3:]))


def read_facts(row: Row) -> list[tuple[str, str]]:
    """The (name, value) pairs of a row such as "Serves 4 | Time: 20 minutes". A name may stand without its value."""
    if row.numbered or row.level == 1:
        return []
    text = without_ornaments(row.text)
    if re.fullmatch(r"\(?\d+(?: ?(?:-|–|to) ?\d+)? (?:servings|portions)\)?", text, re.IGNORECASE):
        return [("serves", text.strip("()"))]
    facts = []
    for piece in _FACT_BREAK.split(text.strip("()") if text[:1] == "(" else text):
        found = _FACT.fullmatch(piece)
        if found and _states_fact(name := next(name for name in _FACTS if found[name]), found):
            facts.append((name, found["value"]))
        elif not facts:
            return []
    return facts


def _states_fact(name: str, found: re.Match[str]) -> bool:
    """ "Prep: 10 minutes" does, but "Prep: Chop the onions" and "Makes a good lunch" are steps."""
    value = found["value"]
    counts = len(value) < 50 and bool(_COUNTS.match(value))
    if name in ("preparing", "cooking", "waiting"):
        return counts or (not value and "time" in found[name].lower())
    return counts or not value or bool(found["colon"]) or (name in ("category", "cuisine") and len(value) < 30)


def is_subheading(row: Row) -> bool:
    if row.marked and not row.text.endswith(":"):
        return False
    return len(row.text) < 80 and not row.has_amount and bool(row.level or row.text.endswith(":") or heading(row.text))


def is_instruction(row: Row) -> bool:
    return " " in row.text and bool(_INSTRUCTION.match(row.text))


def is_ingredient(row: Row) -> bool:
    """Whether a row reads as an ingredient line where no label says what it is."""
    words = row.text.count(" ") + 1
    if (
        words > 30
        or row.level
        or row.label
        or is_instruction(row)
        or (words > 8 and re.search(r"\w{5}\. [A-Z]", row.text))
    ):
        return False
    if row.has_amount:
        return not re.match(r"[\d\s\-–to]+(?:min|hour|hr|sec|day|star|review|comment)", row.text, re.IGNORECASE)
    if words > 12 or (ends_sentence(row.text) and words > 5) or re.search(r"[!?]$|\b(?:I|my|you|is|are)\b", row.text):
        return False
    return any(entry.food or entry.unit for entry in parse_line(row.text))


def is_measured(row: Row) -> bool:
    """An ingredient line beyond doubt: it has an amount and a food, and is no sentence."""
    return (
        is_ingredient(row)
        and not (ends_sentence(row.text) and row.text.count(" ") > 5)
        and (row.has_amount or any(amount.unit for amount in find_amounts(row.text)))
        and any(entry.food for entry in parse_line(row.text))
    )


def could_be_title(row: Row) -> bool:
    if row.label or read_facts(row):
        return False
    if row.level:
        return not heading(row.text) or row.level == 1 or not re.match(r"(?:for|to) ", row.text, re.IGNORECASE)
    text = row.text
    return not (
        row.marked
        or len(text) > LONGEST_TITLE
        or text.count(" ") > 12
        or text.endswith(",")
        or (ends_sentence(text) and text.count(" ") > 3)
        or re.match(r"(?:for|to) (?:the|serve|make)|(?:hi|hey|hello)\b|https?://", text, re.IGNORECASE)
    )
