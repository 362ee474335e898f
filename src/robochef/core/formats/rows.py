"""Pasted text as rows: without its bullets, numbers and Markdown, and with what those marks said of each row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from robochef.core.formats.draft import strip_html, tidy
from robochef.core.lines.numbers import NUMBER


class Part(Enum):
    INGREDIENTS = auto()
    STEPS = auto()
    NOTES = auto()
    CHANGES = auto()
    OTHER = auto()


_LABELS = {
    Part.INGREDIENTS: r"(?:the |recipe |main )?ingredients?(?: list| needed| required| used)?"
    r"|(?:what |things )?you(?: will|['’]ll)? need",
    Part.STEPS: r"(?:the |recipe |cooking |step[ -]by[ -]step )?(?:instructions?|directions?|method|steps|procedure)"
    r"|preparation(?: steps| method)?|how to (?:make|cook|prepare)(?: [\w' -]{1,50})?|what to do",
    Part.NOTES: r"(?:recipe |cook['’]?s |chef['’]?s |top |pro )?(?:notes?|tips?)|variations|storage|substitutions",
    Part.CHANGES: r"changes",
    Part.OTHER: r"nutrition(?:al)?(?: facts| info(?:rmation)?)?|(?:special )?equipment(?: needed)?|video|shopping list"
    r"|(?:\d+ )?(?:comments|reviews)|leave a (?:comment|reply)|related(?: recipes| posts)?|you (?:may|might) also like",
}
_LABEL = re.compile(
    rf"(?:{'|'.join(f'(?P<{part.name}>{words})' for part, words in _LABELS.items())})"
    r"(?P<aside> ?\([^()]{0,60}\)| for [^:.]{1,40})?(?: ?[:;.\-–—]+(?: ?(?P<rest>.+))?| ?1x ?2x ?3x)?",
    re.IGNORECASE,
)
# A message typed into a one-line box has lost its line breaks, and the labels are all that is left of them.
_INLINE_LABEL = re.compile(
    r"(?<=[^\s#*_]) +(?=\**(?:(?i:ingredients|instructions|directions|method|steps|preparation)\** ?:"
    r"|(?:Ingredients|INGREDIENTS|Instructions|INSTRUCTIONS|Directions|DIRECTIONS|Method|METHOD) [-•\dA-Z]))"
)
_BARE_LABEL = re.compile(r"^(ingredients|instructions|directions|method) (?=\S)", re.IGNORECASE | re.MULTILINE)
_YOU_NEED = re.compile(r"^(you(?: will|['’]ll)? need) (?=\d)", re.IGNORECASE | re.MULTILINE)
_A_TIME = re.compile(r"\d{1,3} ?(?:min|h)\w{0,5}\.?", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~`─━•|: ]{3,}|```\w*")
_OUR_PLAIN_TEXT = re.compile(r".*\n=+\n\nServes: \d")
_HASHES = re.compile(r"(#{1,6}) ")
_BULLET = re.compile(r"(?:[-*+–—o] |[-–](?=\w)|\*(?=[^*]+$)|[•·▢☐□◦‣▪●○✓✔✅⁃►▶➤🔸🔹\uf0b7]\ufe0f? ?)(?:\[[ xX]?\] )?")
_NUMBER = re.compile(r"(?i:step) ?\d{1,3}\b ?[.:)\-–]? ?|\(?\d{1,3}[.)](?: |$|(?=[A-Z]))|\d{1,2} ?: |\d\ufe0f?\u20e3 ?")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=[^\s*_])([^*_`]{1,500})(?<![\s\\])\1(?![^\W\d])")
_LINK = re.compile(r"(?<!\\)(!?)\[([^\[\]]{0,300})\]\([^()\s]{1,500}\)")
_ESCAPE = re.compile(r"\\([\\`*_\[\]<>#|~&.()-])")
_ORNAMENT = re.compile(
    r"^[\U0001F300-\U0001FAFF\u2600-\u27BF\u23F0-\u23FF\ufe0f =\-]+|[\U0001F300-\U0001FAFF\ufe0f =]{1,9}$"
)
_STARTS_WITH_AMOUNT = re.compile(rf"(?!\d+(?:%|th |st |nd |rd ))(?:{NUMBER})")


@dataclass(slots=True)
class Row:
    text: str
    # 1 for a title, and more for lesser headings. 0 for a row that is not marked as a heading.
    level: int = 0
    bullet: bool = False
    numbered: bool = False
    indent: int = 0
    after_gap: bool = False
    # The part of the recipe that this row announces, if it is a label such as "Method".
    label: Part | None = None
    # True for what followed its label on the same row: "Ingredients: 2 eggs, 1 cup flour".
    inline: bool = False

    @property
    def marked(self) -> bool:
        return self.bullet or self.numbered

    @property
    def has_amount(self) -> bool:
        return bool(_STARTS_WITH_AMOUNT.match(self.text))


def without_ornaments(text: str) -> str:
    return _ORNAMENT.sub("", text)


def _plain(text: str) -> str:
    text = _LINK.sub(lambda link: "" if link[1] else link[2], text)
    if "\\<" not in text and "\\&" not in text:
        text = strip_html(text)
    return tidy(_ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", text)))


def _row(line: str, markdown: bool) -> Row:
    text = tidy(line).removeprefix("> ")
    row = Row("", indent=len(line) - len(line.lstrip()))
    if text.startswith("|"):
        text = tidy(text.replace("|", " "))
    if hashes := _HASHES.match(text):
        row.level, text = len(hashes[1]), text[hashes.end() :]
    elif bullet := _BULLET.match(text):
        row.bullet, text = True, text[bullet.end() :]
    elif re.fullmatch(r"(\*\*|__)[^*_]{1,80}\1:?", text):
        row.level = 4
    text = _plain(text) if markdown else text
    if number := _NUMBER.match(text):
        row.numbered, text = True, text[number.end() :]
    row.text = text
    return row


def _with_label(row: Row) -> Iterator[Row]:
    found = None if row.marked else _LABEL.fullmatch(without_ornaments(row.text))
    part = found and next(part for part in Part if found[part.name])
    if not found or not part or (found["rest"] and (part is Part.OTHER or _A_TIME.fullmatch(found["rest"]))):
        yield row
        return
    if found["rest"] and not re.match(r" ?:| [-–—] ", found.string[max(found.end(part.name), found.end("aside")) :]):
        yield row
        return
    row.label = part
    yield row
    if aside := (found["aside"] or "").strip(" ()"):
        if re.search(r"\d", aside):
            yield Row(f"Yield: {aside}")
        elif aside.lower().startswith("for ") and part is Part.INGREDIENTS:
            yield Row(f"{aside.capitalize()}:")
    if found["rest"]:
        yield Row(found["rest"], inline=True)


def read_rows(text: str) -> list[Row]:
    if text.count("\n") < 3:
        text = _BARE_LABEL.sub(r"\1: ", _INLINE_LABEL.sub("\n", text))
    text = _YOU_NEED.sub(r"\1: ", text)
    lines = text.expandtabs(4).splitlines()
    markdown = not _OUR_PLAIN_TEXT.match(text)
    rows: list[Row] = []
    gap = numbered = False
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        if not line.strip() or _RULE.fullmatch(line.strip()):
            gap = True
            continue
        if not markdown and line.startswith("  "):  # The rest of a wrapped line, whatever it begins with.
            rows.append(Row(tidy(line), indent=2))
            continue
        underlined = set(below.strip()) == {"="}
        row = _row(line, markdown)
        if underlined and not (markdown and _LABEL.fullmatch(row.text)):
            row = Row(tidy(line), level=1)
        if not row.text:  # "Step 1" on a row of its own numbers the next.
            numbered = row.numbered
            continue
        row.after_gap, row.numbered = gap, row.numbered or numbered
        is_title = (not rows or row.level == 1) and (not markdown or row.text.lower().startswith("how to "))
        rows += [row] if is_title else _with_label(row)
        gap = numbered = False
    return rows
