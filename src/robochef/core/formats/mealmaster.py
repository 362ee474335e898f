"""Meal-Master's export: a header, ingredients in fixed columns (one or two to a row), then the directions."""

import re

from robochef.core.formats.draft import Draft, check_count, lead_with_headings, split_numbered, tidy
from robochef.core.naming.matcher import mentions

_START = re.compile(r"^[ \t]{0,9}(?:MMMMM|-----).{0,80}Meal-?Master.*$", re.IGNORECASE | re.MULTILINE)
_END = re.compile(r"^[ \t]{0,9}(?:MMMMM|-----)[ \t]*$", re.IGNORECASE | re.MULTILINE)
_FIELD = re.compile(r"\s*(title|categories|yield|servings)\s*:(.*)", re.IGNORECASE)
_HEADING = re.compile(r"(?:MMMMM|-----)(.+)", re.IGNORECASE)
_COLUMNS = re.compile(r"([\d ./-]{7}) ([A-Za-z ]{2}) +(\S.*)")
_SECOND_COLUMN = 41
_COLON_RUNS_ON = re.compile(r"^ {0,4}: {8,}")
# A row whose columns were lost when it was pasted: it begins with an amount or continues the row above.
_LOOSE = re.compile(r"(\d[\d ./-]{0,8})? ?(?:(?<= )([A-Za-z]{1,2}) )?(?:(?<=\d )|(?<=[a-zA-Z] )|(?=-))(\S.*)")
_UNITS = {
    "": "", "x": "", "ea": "", "sm": "small", "md": "medium", "lg": "large", "cn": "can", "pk": "package",
    "pn": "pinch", "dr": "drop", "ds": "dash", "ct": "carton", "bn": "bunch", "sl": "slice", "t": "tsp", "ts": "tsp",
    "T": "tbsp", "tb": "tbsp", "fl": "fl oz", "c": "cup", "pt": "pint", "qt": "quart", "ga": "gallon",
}  # fmt: skip
_PLURALS = frozenset({"can", "package", "drop", "carton", "slice", "cup", "pint", "quart", "gallon"})
# Typists often ran a line on without the hyphen that the format asks for.
_RUNS_ON = re.compile(r"(?:[,;]|\b(?:and|or|of|with|in|to))$|\([^()]*$", re.IGNORECASE)
_ONLY_PREPARATION = re.compile(r"(?:(?:\w+ed|\w+ly|and|cut|into|boneless|skinless)\b[ ,;]*)+|\(.*", re.IGNORECASE)


def is_mealmaster(text: str) -> bool:
    return bool(_START.search(text))


def read_mealmaster(text: str) -> list[Draft]:
    recipes = _START.split(text)[1:]
    check_count(len(recipes))
    return [_draft(_END.split(recipe)[0].expandtabs().splitlines()) for recipe in recipes]


def _draft(rows: list[str]) -> Draft:
    draft = Draft()
    block: list[str] = []
    directions: list[str] = []
    rows = _unshifted([_COLON_RUNS_ON.sub(" " * 15 + "-", row.rstrip()) for row in rows])
    aligned = _count_aligned(rows) > 0
    for row in rows:
        if (field := _FIELD.fullmatch(row)) and not (block or draft.lines or directions):
            _set_field(draft, field[1].lower(), tidy(field[2]))
        elif directions:
            directions.append(row)
        elif heading := _HEADING.fullmatch(row.strip()):
            _add_block(draft, block)
            block = []
            draft.add_heading(tidy(heading[1].strip("- ")).capitalize())
        elif not row:
            block += [""] if block else []
        elif _COLUMNS.fullmatch(row) or _is_loose(row, block, aligned):
            block.append(row)
        else:
            directions.append(row)
    _add_block(draft, block)
    _add_directions(draft, directions)
    return draft


def _count_aligned(rows: list[str], shift: int = 0) -> int:
    moved = (row[shift:] for row in rows if not row[:shift].strip())
    return sum(bool(_COLUMNS.fullmatch(row)) and row[6].isdigit() for row in moved)


def _unshifted(rows: list[str]) -> list[str]:
    """Mail and word processors indent a recipe, which moves its columns."""
    shift = max(range(9), key=lambda shift: _count_aligned(rows, shift))
    return [row[shift:] if row[:shift].isspace() else row for row in rows]


def _is_loose(row: str, block: list[str], aligned: bool) -> bool:
    """Whether a row outside the columns is an ingredient all the same, and not the start of the directions."""
    measured = bool(_LOOSE.fullmatch(row.strip())) and not re.match(r"\s*\d+[.)] ", row)
    in_run = bool(block and block[-1])
    return measured and in_run if aligned else measured or in_run or (not block and len(row) < 40)


def _set_field(draft: Draft, name: str, value: str) -> None:
    if name == "title":
        value = value.strip("* ")
        draft.title = re.sub(r"\w[\w']*", lambda word: word[0].capitalize(), value) if value.isupper() else value
    elif name == "categories":
        draft.category = draft.cuisine = value
    elif value.lower() != "1 servings":  # The program's default, where the typist gave no yield.
        draft.yields.append(value)


def _add_block(draft: Draft, block: list[str]) -> None:
    """Add the rows under one heading. Two columns are read down the left and then down the right."""
    left, right = [], []
    for row in filter(None, block):
        second = row[_SECOND_COLUMN:]
        two = row[_SECOND_COLUMN - 2 : _SECOND_COLUMN] == "  " and _COLUMNS.fullmatch(second)
        left.append(row[:_SECOND_COLUMN].rstrip() if two else row)
        right += [second] if two else []
    for row in filter(None, left + right):
        found = _COLUMNS.fullmatch(row) or _LOOSE.fullmatch(tidy(row))
        amount, code, name = (tidy(part or "") for part in (found.groups() if found else ("", "", row)))
        unit = _UNITS.get(code, _UNITS.get(code.lower(), code))
        above = draft.lines[-1] if draft.lines and not draft.lines[-1].endswith(":") else ""
        runs_on = name.startswith("-") or _RUNS_ON.search(above[-200:]) or _ONLY_PREPARATION.fullmatch(name[:60])
        if above and not amount and not unit and runs_on:
            draft.lines[-1] += f" {name.lstrip('- ')}"
        elif name.startswith("-") and not amount and not mentions(name[:200]):
            draft.notes.append(name.lstrip("- "))  # The typist's name, above the first ingredient.
        else:
            many = unit in _PLURALS and not re.fullmatch(r"1?|\d/\d+|0?\.\d+", amount)
            draft.lines.append(tidy(f"{amount} {unit}{'s' * many} {name.lstrip('- ')}"))


def _add_directions(draft: Draft, rows: list[str]) -> None:
    """Paragraphs are steps. Ingredient rows that stand among them under a heading still belong to the list."""
    parts: list[tuple[str, bool]] = []
    for paragraph in re.split(r"\n{2,}", "\n".join(rows)):
        first, *rest = paragraph.strip("\n").split("\n")
        heading = _HEADING.fullmatch(first.strip())
        if heading and rest and all(map(_COLUMNS.fullmatch, rest)):
            draft.add_heading(tidy(heading[1].strip("- ")).capitalize())
            _add_block(draft, rest)
            continue
        if heading:
            parts.append((tidy(heading[1].strip("- ")), True))
        text = tidy(" ".join(rest) if heading else paragraph)
        if re.match(r"(?:source|from|posted by|typed|shared by|recipe by)\b.{0,20}:", text, re.IGNORECASE):
            draft.notes.append(text)
        else:
            parts += [(step, step.endswith(":") and len(step) < 40) for step in split_numbered(text)]
    draft.steps = lead_with_headings(parts)
