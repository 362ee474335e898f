"""Telling a recipe's cooking from its publisher's credits, figures and talk."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from robochef.core.datafiles import read_yaml
from robochef.core.naming.matcher import mentions
from robochef.core.prose import capitalise
from robochef.core.recipe import Recipe
from robochef.models.transfer.dishes import DATA
from robochef.models.transfer.text.references import sentences

_WORD = re.compile(r"[^\W\d_]+")
_LABEL_WITHIN = re.compile(r"(?i)(?<=\S) (?=\W?(?:sour[cs]e|from|recipe by|y[ie]{2}ld|per serving|serves|makes) ?:)")
_PREAMBLE = re.compile(
    r"(?i)(?:begin|start) (?:making|preparing)(?= (?:the )?(?-i:[A-Z\d]))|(?:to|we) (?:begin"
    r"|start)(?: off)?(?: with| by| to)?,? (?:the )?(?:mak|prepar|cook|bak)\w+"
    r"|to begin(?: with)?\b"
    r"|to (?:make|prepare)(?= [^,.:]{0,120}\brecipe\b|(?: the)?(?-i:(?: [A-Z\d][\w-]*){2,8}),)"
)
_TITLE_WORD = re.compile(r"[\s,;:()/|&-]*([\w'’]+)\)?")
_JOINING = frozenset({"the", "recipe", "recipes", "of", "and", "with", "style", "this", "these", "delicious", "for"})
_WIND_UP = re.compile(
    r"(?i)[\s,;:.)-]*(?:(?:at )?first(?:ly| of all)?,? |(?:we|you)(?:'ll| will| shall)? |(?:have|need) to "
    r"|let(?:'?s| us) )*"
)
_SERVES_WITH = re.compile(r"(?i)\b(?:serve[ds]?|be eaten|be had|pair|enjoy|relish)\b")
_COMPANY = re.compile(r"\b(?:with|followed by|after|alongside)\b")
_A_NAME = re.compile(r"[A-Z][a-z]+(?: [A-Z][a-z]+)*")
_A_MEAL = re.compile(r"(?i)\b(?:meal|lunch|dinner|breakfast|brunch|snack|recipe|party|tea.?time)\b")
_HOW_SERVED = re.compile(r"(?i)\b(?:hot|warm|chilled|cold|immediately)\b")
_CALLED_A_RECIPE = re.compile(r"(?<=\w)( [A-Z][a-z]+\)?) [Rr]ecipe\b")
_A_PART = re.compile(r"(?im)\b\w[\w -]{2,40}:|^(?:for|make|to make) [\w -]{2,40}")
_TITLE_TAIL = re.compile(r"(?i) (?:recipe|with|in)\b| ?[(|/]| -")
_LONGEST_SIGNATURE = 14


@cache
def _lists() -> dict[str, list[str]]:
    lists: dict[str, list[str]] = read_yaml(DATA / "patter.yaml")
    return lists


@cache
def pattern(name: str, shape: str = "{}") -> re.Pattern[str]:
    """One list of data/patter.yaml, in the place of the braces."""
    return re.compile(shape.replace("{}", f"(?:{'|'.join(_lists()[name])})"), re.IGNORECASE)


def instructs(sentence: str) -> bool:
    """A verb with a capital counts only where it opens the sentence, and a title such as "Grill Masters" doesn't."""
    for verb in pattern("verbs", r"\b{}\b").finditer(sentence):
        opens = not sentence[: verb.start()].rpartition(":")[2].strip(" (*")
        if verb[0].islower() or (
            opens and (sentence.isupper() or not re.match(r" [A-Z][a-z]+\W*$", sentence[verb.end() :]))
        ):
            return True
    return False


def cooking_sentences(recipe: Recipe, steps: Sequence[str]) -> list[list[str]]:
    """The sentences of each step that are about the cooking."""
    # The words of the list, and of the parts that the recipe makes for itself.
    parts = (*(f"{line.heading or ''} {line.text}" for line in recipe.lines), *_A_PART.findall("\n".join(steps)))
    listed = set(_WORD.findall(" ".join(parts).lower()))
    kept: list[list[str]] = []
    in_a_credit = False
    for step in steps:
        kept.append([])
        for said in _sentences(step):
            is_credit = bool(pattern("credits", r"[\W_]*{}").match(said))
            if is_credit or in_a_credit:
                in_a_credit = not (instructs(said) or (not is_credit and _is_about_food(said)))
            if not in_a_credit and (plain := _plain(said, recipe.title, listed)):
                kept[-1].append(plain)
    return _unsigned([step for step in kept if step])


def _sentences(step: str) -> Iterator[str]:
    for part in _LABEL_WITHIN.split(step) if ":" in step else [step]:
        yield from filter(None, sentences(part))


def _is_about_food(sentence: str) -> bool:
    return any(sentence[start:end].islower() for _, start, end in mentions(sentence)) and not _is_figures(sentence)


def _is_figures(sentence: str) -> bool:
    return bool(pattern("source").search(sentence))


def _plain(sentence: str, title: str, listed: set[str]) -> str:
    sentence = _without_other_dishes(_without_preamble(sentence, title), listed)
    if pattern("patter").match(sentence) or not re.search(r"[A-Za-z]{2}", sentence):
        return ""
    if not instructs(sentence):
        if pattern("yields").match(sentence) or _is_figures(sentence):
            return ""
        if pattern("chat").search(sentence) and not (re.search(r"\d", sentence) or mentions(sentence)):
            return ""
    return _CALLED_A_RECIPE.sub(r"\1", _by_its_noun(sentence, title, listed))


def _without_preamble(sentence: str, title: str) -> str:
    """ "To begin making the Lemon Rice Recipe, we will first wash the rice" is "Wash the rice"."""
    if not (opening := _PREAMBLE.match(sentence)):
        return sentence
    at, own = opening.end(), set(_WORD.findall(title.lower())) | _JOINING
    while word := _TITLE_WORD.match(sentence, at):
        is_own = word[1].lower() in own or word[1].lower().removesuffix("s") in own
        is_past_it = sentence[:at].lower().endswith("recipe") or "," in word[0]
        if not (is_own or word[1][0].isupper() or word[1] in title.split()) or (
            is_past_it and (word[1].islower() or instructs(word[1]))
        ):
            break
        at = word.end()
    if sentence.count("(", 0, at) > sentence.count(")", 0, at):
        at = sentence.find(")", at) + 1 or at
    name, comma, _ = sentence[at:].partition(",")
    if comma and len(name.split()) < 5 and not (instructs(name) or re.match(r" ?(?:in|into|to|on|using)\b", name)):
        at += len(name)
    wind_up = _WIND_UP.match(sentence, at)
    rest = sentence[wind_up.end() if wind_up else at :]
    rest = re.sub(r"^(?:by|with) (?=(?:\w+ )?\w+ing\b)", "start by ", rest)
    return capitalise(rest) if len(rest.split()) > 1 else ""


@lru_cache(maxsize=8)
def _own_name(title: str) -> tuple[list[str], re.Pattern[str]]:
    head = _TITLE_TAIL.split(title)[0].split()
    rest = "|".join(re.escape(word.capitalize()) for word in [*_WORD.findall(title), "recipe"])
    name = " ".join(re.escape(capitalise(word)) for word in head)
    return head, re.compile(
        rf"(?<=[a-z] )(?:the |this |these |your )?{name}(?:(?: with| in| and"
        rf"| &)?[ /(-]{{1,3}}(?:{rest})\b\)?)*(?![\w:])"
    )


def _by_its_noun(sentence: str, title: str, listed: set[str]) -> str:
    """ "Pour the Thai Pumpkin Soup into bowls" would outlive the title. It is the soup."""
    if sentence[1:].islower():
        return sentence
    head, name = _own_name(title)
    if len(head) < 2 or not head[-1].isalpha() or listed.issuperset(word.lower() for word in head):
        return sentence

    def noun(found: re.Match[str]) -> str:
        has_an_article = re.search(
            r"\b(?:the|this|these|an?) (?:\w+ )?$", sentence[max(0, found.start() - 25) : found.start()]
        )
        return ("" if has_an_article and found[0][0].isupper() else "the ") + head[-1].lower()

    return name.sub(noun, sentence)


def _without_other_dishes(sentence: str, listed: set[str]) -> str:
    """A publisher's menu goes, unless the list has the dish."""
    if not (serve := _SERVES_WITH.search(sentence)) or not (company := _COMPANY.search(sentence, serve.end())):
        return sentence
    tail = sentence[company.end() :]
    names = _A_NAME.findall(tail)
    others = [name for name in names if not listed.issuperset(name.lower().split())]
    is_a_menu = any(" " in name for name in others) or bool(others and _A_MEAL.search(sentence)) or len(others) > 1
    # Nothing of the recipe's own is in it, whatever its capitals.
    is_a_menu = is_a_menu or bool(
        _A_MEAL.search(tail) and sentence.startswith("Serve") and not _has_listed_food(tail, listed)
    )
    if not is_a_menu or (len(others) < len(names) and not _A_MEAL.search(sentence)):
        return sentence
    if instructs(re.sub(r"\b(?:serve|warm|steam|fry|roast|dry|brown|dip|toast|top)\b", "", tail)) or any(
        tail[start:end].islower() and listed.issuperset(tail[start:end].split()) and not _A_MEAL.search(tail)
        for _, start, end in mentions(tail)
    ):
        return sentence
    before, between = sentence[: serve.start()], sentence[serve.end() : company.start()]
    if re.search(r"(?:ed|ing) $", between):
        return sentence
    how = _HOW_SERVED.search(between)
    served = f"serve {how[0].lower()}." if how else "serve."
    return before + served if before.endswith(("and ", ", ", "then ")) else capitalise(served)


def _has_listed_food(text: str, listed: set[str]) -> bool:
    return any(listed.intersection(text[start:end].lower().split()) for _, start, end in mentions(text))


def _unsigned(steps: list[list[str]]) -> list[list[str]]:
    """Without the names, books and dates that a recipe ends in."""
    while steps and _is_a_signature(steps[-1][-1]):
        steps[-1].pop()
        steps = steps if steps[-1] else steps[:-1]
    return steps


def _is_a_signature(sentence: str) -> bool:
    said = [word for word in _WORD.findall(sentence) if word not in ("by", "of", "and", "the", "from", "in")]
    is_named = len(said) <= _LONGEST_SIGNATURE and all(word[0].isupper() for word in said)
    is_measured = re.search(r"(?i)\d ?(?:°|deg|min|h(?:ou)?r|F\b)", sentence)
    return is_named and not (
        instructs(sentence) or is_measured or mentions(sentence) or (sentence.isupper() and said[4:])
    )
