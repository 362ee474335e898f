"""A recipe as a file states it, before any line is understood. Every format is read into this."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from robochef.core.errors import Refusal
from robochef.core.recipe import Change

MAX_RECIPES = 1000
TOO_MANY_RECIPES = f"That holds more than {MAX_RECIPES:,} recipes. Split it into smaller files."

COLOR_CODE = re.compile(r"\x1b\[[\d;]{0,20}[A-Za-z]")
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
_BREAK_TAG = re.compile(r"</?(?:br|p|li|div)\b[^<>]{0,500}>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][a-z0-9]*(?:\s[^<>]{0,2000})?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,30};")
_NUMBERED = re.compile(r"(?:^|(?<=\s))(?:step )?(\d{1,2})[.)]\s+(?=[^\W\d])", re.IGNORECASE)
_CHANGE = re.compile(
    r"(?:Added (?P<added>[^:]+)|Removed (?P<removed>[^:]+)|(?P<old>[^:→]+) → (?P<new>[^:]+)): (?P<why>.*)"
)


@dataclass
class Draft:
    title: str = ""
    # A heading among the lines ends in a colon.
    lines: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)
    # The rest is in the file's own words: "Serves 4 to 6", "24 cookies"; "Entrée"; "Italian Inspired".
    yields: list[str] = field(default_factory=list)
    category: str = ""
    cuisine: str = ""
    minutes: int | None = None
    notes: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)
    source: str | None = None

    def add_heading(self, heading: str) -> None:
        self.lines.append(f"{heading.rstrip(': ')}:")

    def add_change(self, text: str) -> None:
        """Read a change as `write_change` words it. Any other wording is kept as a note."""
        if found := _CHANGE.fullmatch(text):
            old, new = found["old"] or found["removed"], found["new"] or found["added"]
            self.changes.append(Change.model_validate({"from": old, "to": new, "why": found["why"]}))
        else:
            self.notes.append(text)


def check_count(recipes: int) -> None:
    if recipes > MAX_RECIPES:
        raise Refusal(TOO_MANY_RECIPES)


def tidy(text: str) -> str:
    """One line of text, without control characters or runs of space."""
    return " ".join(_INVISIBLE.sub("", COLOR_CODE.sub("", text)).split())


def strip_html(text: str) -> str:
    """Text that a site or an app has left tags and entities in, sometimes escaped twice. Line breaks are kept."""
    for _ in range(2):
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return _TAG.sub("", _BREAK_TAG.sub("\n", text))


def split_numbered(paragraph: str) -> list[str]:
    """Part a paragraph where it runs numbered steps together: "1. Mix. 2. Bake." The numbers must count up."""
    marks: list[re.Match[str]] = []
    for mark in _NUMBERED.finditer(paragraph):
        follows = int(mark[1]) == int(marks[-1][1]) + 1 if marks else mark.start() == 0 or mark[1] in "12"
        if follows:
            marks.append(mark)
    if len(marks) == 1 and marks[0].start():
        return [paragraph]
    starts, ends = [0, *(mark.end() for mark in marks)], [*(mark.start() for mark in marks), len(paragraph)]
    return [step for start, end in zip(starts, ends, strict=True) if (step := paragraph[start:end].strip())]


def lead_with_headings(texts: Iterable[tuple[str, bool]]) -> list[str]:
    """Steps from (text, is it a heading) pairs. A heading opens the step after it: "Sauce: Melt the butter."."""
    steps: list[str] = []
    lead: list[str] = []
    for text, is_heading in texts:
        if is_heading:
            lead.append(text.rstrip(": "))
        else:
            steps.append(": ".join([*lead, text]))
            lead = []
    return steps + lead
