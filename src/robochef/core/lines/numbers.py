"""Numbers as cooks write them: 1 1/2, 1-1/2, 1⅓, 1,5 and "half a"."""

import re
import unicodedata

from robochef.core.prose import COUNTING_WORDS

GLYPHS = "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_SLASH = r" ?[/⁄] ?"
_FRACTION = rf"(?:[{GLYPHS}]|\d{{1,2}}{_SLASH}[1-9]\d?(?!\d))"

NUMBER = (
    rf"(?:\d{{1,3}}(?:(?:\s{{1,3}}(?:and |& )?|-){_FRACTION}|[{GLYPHS}])"
    rf"|{_FRACTION}"
    r"|[1-9]\d{0,2},\d{3}(?!\d)"
    r"|\d{1,6}(?:[.,]\d{1,16})?(?!\d)"
    r"|\.\d{1,6})"
)

_WHOLE = {word: float(value) for word, value in COUNTING_WORDS.items()} | {
    "eighteen": 18.0,
    "twenty": 20.0,
    "thirty": 30.0,
    "forty": 40.0,
    "fifty": 50.0,
}
_PARTS = {"half": 1 / 2, "third": 1 / 3, "thirds": 1 / 3, "quarter": 1 / 4, "quarters": 1 / 4}
_ANY_WHOLE = "|".join(sorted(_WHOLE, key=len, reverse=True))

NUMBER_WORDS = (
    r"(?:(?:(?:a|one|two|three)[ -](?:half|thirds?|quarters?)|half(?![ -]*(?:and|&|n|fat)\b)|quarter)"
    r"(?: of)?(?: an?\b)?"
    rf"|(?:{_ANY_WHOLE})(?:[ -]and[ -]a[ -]half|-(?:{_ANY_WHOLE}))?"
    r"|(?:a )?couple(?: of)?|an?(?! (?:few|little|bit)\b))\b"
)

_MIXED = re.compile(rf"(?:(\d+)\D*?)??(?:([{GLYPHS}])|(\d+){_SLASH}(\d+))")
_THOUSANDS = re.compile(r"[1-9]\d{0,2},\d{3}")


def read_number(text: str) -> float:
    """The value of what NUMBER or NUMBER_WORDS matched."""
    if text.isdecimal():
        return float(text)
    if text[0].isalpha():
        return _read_words(re.split(r"[ -]", text.lower()))
    if mixed := _MIXED.fullmatch(text):
        whole, glyph, top, bottom = mixed.groups()
        return float(whole or 0) + (unicodedata.numeric(glyph) if glyph else _read_fraction(top, bottom))
    return float(text.replace(",", "" if _THOUSANDS.fullmatch(text) else "."))


def _read_fraction(top: str, bottom: str) -> float:
    # "11/2" is one and a half that has lost its space.
    if len(top) == 2 and len(bottom) == 1 and 0 < int(top[1]) < int(bottom):
        return int(top[0]) + int(top[1]) / int(bottom)
    return int(top) / int(bottom)


def _read_words(words: list[str]) -> float:
    whole = sum(_WHOLE.get(word, 0) for word in words)
    part = next((_PARTS[word] for word in words if word in _PARTS), None)
    if part is None:
        return whole or (2 if "couple" in words else 1)
    return whole + part if "and" in words else (whole or 1) * part
