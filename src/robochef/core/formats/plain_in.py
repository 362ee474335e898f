"""Recipes as people paste them: with or without labels, bullets, numbers, Markdown and a blog's chatter."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from robochef.core.errors import Refusal
from robochef.core.formats import row_kinds as kinds
from robochef.core.formats.draft import Draft, check_count, lead_with_headings, split_numbered
from robochef.core.formats.facts import read_minutes
from robochef.core.formats.rows import Part, Row, read_rows, without_ornaments
from robochef.core.lines import parse_line
from robochef.core.lines.amounts import find_amounts
from robochef.core.lines.numbers import NUMBER
from robochef.core.naming.matcher import mentions
from robochef.core.units import find_unit

MAX_LENGTH = 1_000_000
MAX_ROWS = 30_000
# How far above its ingredients a later recipe's title may stand.
_TITLE_REACH = 12
_LIST_BREAK = re.compile(
    r"(?:(?<!\d),|,(?!\d)|;|(?!(?<=\d) - \d) [-•*·▢](?= )"
    r"|(?<!zest)(?<!juice) and (?=(?:the |zest of|juice of|an? (?!half))))"
    r"(?![^()]{0,80}\))"
)
_NEXT_AMOUNT = re.compile(
    rf"(?<=[^\W\d]|\))(?<!\bto)(?<!\bor)(?<!\bx)(?<!plus)(?<!about)(?<!into)(?<!\bof) "
    rf"(?=(?:{NUMBER}))(?![^()]{{0,80}}\))"
)


def read_plain(text: str, labelled_only: bool = False) -> list[Draft]:
    if len(text) > MAX_LENGTH or text.count("\n") > MAX_ROWS:
        raise Refusal(f"That text is too long: the limit is 1 MB and {MAX_ROWS:,} lines. Split it into smaller parts.")
    rows = [row for row in read_rows(text) if not kinds.is_furniture(row)]
    lists = [index for index, row in enumerate(rows) if row.label is Part.INGREDIENTS]
    check_count(len(lists))
    if labelled_only and not lists:
        return []
    if len(lists) > 1:
        # A blog discusses its ingredients under the same label as its recipe card lists them.
        talk = {index for index in lists if _is_talk(rows, index)}
        if len(talk) < len(lists):
            for index in talk:
                rows[index].label = Part.OTHER
            lists = [index for index in lists if index not in talk]
    starts = [0, *_later_titles(rows, lists or list(_unlabelled_lists(rows)))]
    check_count(len(starts))
    return [_Reader(rows[start:end]).read() for start, end in zip(starts, [*starts[1:], len(rows)], strict=True)]


def _is_talk(rows: Sequence[Row], label: int) -> bool:
    body = []
    for row in rows[label + 1 : label + 8]:
        if row.label:
            break
        body.append(row)
    return not any(row.has_amount or row.inline for row in body) and sum(len(row.text) for row in body) > 70 * len(body)


def _unlabelled_lists(rows: Sequence[Row]) -> Iterator[int]:
    """Where a run of ingredient lines begins, at first or after some steps."""
    waiting = True
    for index, row in enumerate(rows[:-1]):
        if waiting and kinds.is_measured(row) and kinds.is_ingredient(rows[index + 1]):
            waiting = False
            yield index
        elif row.level == 1 or (not waiting and _is_step(row)):
            waiting = True


def _later_titles(rows: Sequence[Row], lists: Sequence[int]) -> Iterator[int]:
    """Where each recipe after the first begins. A list with no title above it is another part of the same recipe."""
    for earlier, start in pairwise(lists):
        above = []
        for index in range(start - 1, max(earlier + 1, start - _TITLE_REACH), -1):
            row = rows[index]
            if row.label or (row.marked and not kinds.read_facts(row)) or kinds.is_measured(row):
                break
            if not (row.after_gap or row.level) and kinds.is_ingredient(row) and kinds.is_ingredient(rows[index - 1]):
                break
            if kinds.could_be_title(row) and (row.level or not (row.text.endswith((":", ".")) or row.has_amount)):
                above.append(index)
            if row.level == 1:
                break
        titles = [index for index in above if rows[index].level] or [index for index in above if rows[index].after_gap]
        if titles or (above and not kinds.is_instruction(rows[above[0]])):
            yield min(titles or above[:1], key=lambda index: rows[index].level)


def _is_step(row: Row) -> bool:
    if kinds.is_subheading(row) or kinds.is_ingredient(row) or kinds.read_facts(row):
        return False
    return kinds.is_instruction(row) or kinds.ends_sentence(row.text) or row.text.count(" ") > 12


def _is_bare_amount(text: str) -> bool:
    amounts = find_amounts(text)
    return bool(amounts) and not re.search(r"[^\W\d]", text[: amounts[0].start] + text[amounts[0].end :])


def _split_at_amounts(text: str) -> list[str]:
    """ "2 eggs 1 cup flour" is two items, but "oat milk 3 cups" and "2 tsp 5-spice powder" are one each."""
    items: list[str] = []
    for item in _NEXT_AMOUNT.split(text):
        if items and (_is_bare_amount(items[-1]) or (_is_bare_amount(item) and not Row(items[-1]).has_amount)):
            items[-1] += f" {item}"
        else:
            items.append(item)
    return items


def _split_list(text: str) -> list[str]:
    """Ingredients typed on one line. What names no food and has no amount belongs to the item before it."""
    items: list[str] = []
    for piece in filter(None, (piece.strip(" .-•") for piece in _LIST_BREAK.split(text))):
        for item in _split_at_amounts(piece.removeprefix("and ")):
            item = item.removesuffix(" and")
            own = not items or Row(item).has_amount or mentions(item) or any(entry.food for entry in parse_line(item))
            if own or len(parse_line(f"{items[-1][-200:]}, {item}")) > len(parse_line(items[-1][-200:])):
                items.append(item)
            else:
                items[-1] += f", {item}"
    return items


class _Reader:
    """Walks the rows of one recipe, keeping track of the part that it is in."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.labels = {row.label for row in rows}
        self.draft = Draft()
        self.part: Part | None = None
        self.parts: dict[Part | None, list[Row]] = {part: [] for part in (None, *Part)}
        self.times: dict[str, int] = {}
        self.open_fact = ""

    def read(self) -> Draft:
        last_steps = max((index for index, row in enumerate(self.rows) if row.label is Part.STEPS), default=0)
        for index, row in enumerate(self.rows):
            if row.label:
                self.part = row.label
                # A blog walks through the method before its recipe card, which has it again.
                if row.label is Part.INGREDIENTS and index < last_steps and not self.parts[Part.INGREDIENTS]:
                    self.parts[Part.STEPS].clear()
            elif not (self._continue_row(row, index) or self._take_facts(row)):
                self._place(row, index)
        return self._finish()

    def _continue_row(self, row: Row, index: int) -> bool:
        """Join a row to the one that it was wrapped from."""
        held = self.parts[self.part]
        if not held or self.part is None or row.after_gap or row.marked or row.level or self.rows[index - 1].label:
            return False
        above = held[-1]
        if above.level or (above.text.endswith(":") and not above.marked):
            return False
        hanging = above.marked and row.indent > above.indent
        if self.part is Part.INGREDIENTS:
            amount, _, unit = above.text.rpartition(" ")
            bare = re.fullmatch(NUMBER, above.text) or (re.fullmatch(NUMBER, amount) and find_unit(unit))
            wrapped = not row.has_amount and (bool(bare) or above.text.endswith(","))
        else:
            unfinished = not kinds.ends_sentence(above.text) and not kinds.read_facts(row)
            wrapped = (
                unfinished
                and len(self.rows[index - 1].text) > 50
                and not (row.text[0].isupper() and kinds.is_instruction(row))
            )
        if hanging or wrapped:
            above.text += f" {row.text}"
        return hanging or wrapped

    def _take_facts(self, row: Row) -> bool:
        name, self.open_fact = self.open_fact, ""
        facts = [] if row.bullet and self.part in (Part.NOTES, Part.CHANGES) else kinds.read_facts(row)
        if name and not facts and len(row.text) < 40 and not kinds.is_measured(row):
            facts = [(name, row.text)]
        for name, value in facts:
            if not value:
                self.open_fact = name
            elif name == "serves":
                self.draft.yields.append(f"Serves {value}" if value.isdigit() else value)
            elif name in ("makes", "yields"):
                self.draft.yields.append(f"{name} {value}")
            elif name in ("category", "cuisine", "source"):
                setattr(self.draft, name, value)
            elif name != "other":
                self.times[name] = read_minutes(value) or 0
        return bool(facts)

    def _place(self, row: Row, index: int) -> None:
        if self.part is None and Part.INGREDIENTS not in self.labels and self._opens_list(row, index):
            self.part = Part.INGREDIENTS
        elif self.part is Part.INGREDIENTS and Part.STEPS not in self.labels and self._opens_steps(row, index):
            self.part = Part.STEPS
        part = self.part
        if part in (Part.STEPS, Part.OTHER) and self._returns_to_list(row, index):
            part = Part.INGREDIENTS
            if Part.STEPS not in self.labels:
                self.part = part
        self.parts[part].append(row)

    def _opens_steps(self, row: Row, index: int) -> bool:
        """A long line, or one that starts like an order ("warm water"), is an ingredient if it is inside the list."""
        if row.inline or not _is_step(row):
            return False
        if row.after_gap or row.numbered or index + 1 == len(self.rows):
            return True
        following = self.rows[index + 1]
        if following.after_gap:
            return kinds.is_instruction(row) and kinds.ends_sentence(row.text)
        block = takewhile(lambda later: not later.after_gap, self.rows[index + 1 : index + 4])
        return (kinds.is_instruction(row) and kinds.ends_sentence(row.text)) or not any(map(kinds.is_measured, block))

    def _returns_to_list(self, row: Row, index: int) -> bool:
        """Whether a row among the steps is an ingredient of the recipe's next component, or that list's heading."""
        if self.part is Part.OTHER and (Part.INGREDIENTS in self.labels or self.parts[Part.INGREDIENTS]):
            return False
        if kinds.is_subheading(row):
            return index + 1 < len(self.rows) and self._returns_to_list(self.rows[index + 1], len(self.rows))
        return not row.numbered and not row.inline and kinds.is_measured(row)

    def _opens_list(self, row: Row, index: int) -> bool:
        following = self.rows[index + 1 : index + 4]
        titled = any(map(kinds.could_be_title, self.parts[None]))
        if not titled and following and kinds.could_be_title(row) and not self._is_first_line(row, following[0]):
            return False
        if kinds.is_subheading(row):
            return bool(following) and kinds.is_ingredient(following[0])
        if not kinds.is_ingredient(row):
            heads_list = (
                row.after_gap and bool(following) and not following[0].after_gap and kinds.is_measured(following[0])
            )
            return (
                (row.bullet and not _is_step(row))
                or self._is_typed_list(row)
                or (heads_list and titled and not kinds.ends_sentence(row.text))
            )
        return row.marked or not following or kinds.is_measured(row) or any(map(kinds.is_ingredient, following[:2]))

    def _is_first_line(self, row: Row, below: Row) -> bool:
        """Whether a row at the top is an ingredient and no title. In doubt it is one, as it may hold an allergen."""
        if not kinds.is_ingredient(row) or (below.marked and not row.marked) or below.label or kinds.read_facts(below):
            return False
        entries = parse_line(row.text)
        if row.has_amount:
            return not re.match(r"\d+[- ](?:ingredient|layer|bean|cheese|pot|pan|step)", row.text, re.IGNORECASE)
        if kinds.is_measured(row) or re.search(r"to taste|for (?:serv|fry|dust|greas|brush)ing", row.text):
            return True
        if below.after_gap or not all(entry.food for entry in entries):
            return False
        capitals = row.text[0].isupper() and (row.text.count(" ") > 0 and row.text.istitle())
        return not (any(map(_is_step, self.rows)) and (capitals or (row.text[0].isupper() and below.has_amount)))

    def _is_typed_list(self, row: Row) -> bool:
        return row.has_amount and row.text.count(",") > 2 and not kinds.ends_sentence(row.text)

    def _finish(self) -> Draft:
        draft, parts = self.draft, self.parts
        draft.title = self._title()
        listed = parts[Part.INGREDIENTS]
        # The heading above the first step was taken for one more among the ingredients.
        if listed and kinds.is_subheading(listed[-1]) and listed[-1].text.endswith(":") and parts[Part.STEPS]:
            parts[Part.STEPS].insert(0, listed.pop())
        for row in listed:
            if row.level or row.text.endswith(":"):
                draft.add_heading(row.text)
            elif row.inline or (len(listed) == 1 and not row.marked):
                draft.lines += _split_list(row.text)
            else:
                draft.lines.append(row.text)
        draft.steps = lead_with_headings(
            (step, not row.numbered and len(step) < 80 and bool(row.level or step.endswith(":")))
            for row in parts[Part.STEPS]
            for step in self._steps(row)
        )
        draft.notes += [row.text for row in parts[Part.NOTES]]
        for row in parts[Part.CHANGES]:
            draft.add_change(row.text)
        draft.minutes = self.times.get("total") or sum(self.times.values()) or None
        return draft

    def _steps(self, row: Row) -> list[str]:
        if row.numbered:
            alone = len(self.parts[Part.STEPS]) == 1 and re.search(r"[.!] 2[.)] ", row.text)
            run = split_numbered(f"1. {row.text}") if alone else []
            return run if len(run) > 1 else [row.text]
        return [] if row.text.isdigit() else split_numbered(row.text)

    def _title(self) -> str:
        rows = [row for row in self.parts[None] if kinds.could_be_title(row)]
        if not rows:
            return ""
        best = min(
            rows, key=lambda row: (row.level or 9, not mentions(row.text[: kinds.LONGEST_TITLE]) and len(rows) > 2)
        )
        if best.level == 1:
            return best.text
        title = re.sub(r"^(?:title|recipe(?: name)?|name) ?: ?", "", without_ornaments(best.text), flags=re.IGNORECASE)
        if found := re.search(r"[ ,(-]+((?:serves|feeds|makes) \d[^()]{0,30})\)?$", title, re.IGNORECASE):
            self.draft.yields.append(found[1])
            title = title[: found.start()]
        return title.rstrip(":")
