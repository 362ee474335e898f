"""Temperatures and lengths in running text. They convert, and they never scale."""

import re

from robochef.core.arithmetic.amounts import round_to, write_number
from robochef.core.lines.numbers import NUMBER, read_number
from robochef.core.terms import Units

_DEGREES = r"(?:[°º˚'*]|deg(?:rees?|\.)?)"
_SCALES = {
    Units.US: rf"(?: ?{_DEGREES} ?| ?)(?:F|[Ff]ahrenheit)\b|℉|(?<=\d{{3}})f\b",
    Units.METRIC: rf"(?: ?{_DEGREES} ?|(?<=\d\d) ?)(?:C|[Cc]elsius|[Cc]entigrade)\b|℃|(?<=\d{{3}})c\b",
}
_FIGURES = r"(?<![\d.])(?<!\d/)(?P<low>\d{1,3})(?:°?(?P<to> ?[-–] ?| to | and )(?P<high>\d{2,3}))?"
_TEMPERATURES = {units: re.compile(f"{_FIGURES}(?:{scale})") for units, scale in _SCALES.items()}
# No oven goes to 275°C, so such a figure is in Fahrenheit whether or not it says so.
_HOT = r"(?:27[5-9]|2[89]\d|[345]\d\d)"
_UNMARKED = re.compile(
    rf"(?<![\d.])(?<!\d/)({_HOT}) ?(?:[°º˚]|degrees?\b|deg\b)(?! ?\.? ?[CcFf]\b| [CcFf][ae][hln])"
    rf"|(?:(?<=oven to )|(?<=[Bb]ake at )|(?<=oven at )|(?<=pan at ))({_HOT})(?=[.,;]?(?: for| until| and| in|$)|\. )"
)
_LENGTH_UNITS = {
    Units.US: r"(?:[ -]?inch(?:es)?\b|-?in\b(?<!\din the)|[\"”″](?!\w\w)|'')",
    Units.METRIC: r"(?:[ -]?(?:[cm]m|centimet(?:er|re)s?)\b)",
}
_BY = r"(?:[ -]{0,2}(?:[x×X]|by|to|or)[ -]{0,2}|[-–])"
_LENGTHS = {
    units: re.compile(
        rf"(?P<article>\b[Aa]n? )?(?<![\d.])(?<!\d/)(?P<sizes>(?:(?:{NUMBER}){unit}?{_BY}){{0,2}}(?:{NUMBER})){unit}"
    )
    for units, unit in _LENGTH_UNITS.items()
}
_NUMBER = re.compile(NUMBER)
# What follows a length that stands by itself, and not before a noun: "1 inch thick", but "1-inch pieces".
_STANDS_ALONE = re.compile(
    r"\W*$|[.,;)]| (?:thick|apart|long|wide|deep|high|tall|across|of|from|in|up|above|below|and)\b"
)
_NEAR = 12
CM_PER_INCH = 2.54


def other_system(units: Units) -> Units:
    return Units.US if units is Units.METRIC else Units.METRIC


def _degrees(value: int, units: Units) -> int:
    """An oven is set by its dial's marks. Any other temperature keeps its precision, as safety may rest on it."""
    if units is Units.METRIC:
        exact = (value - 32) / 1.8
        return round(exact / 10) * 10 if value >= 250 and value % 25 == 0 else round(exact)
    exact = value * 1.8 + 32
    if value >= 120 and value % 10 == 0:
        return round(exact / 25) * 25
    return round(exact / 5) * 5 if abs(exact - round(exact / 5) * 5) < 1 else round(exact)


def _has_beside(pattern: re.Pattern[str], found: re.Match[str]) -> bool:
    """Whether the text already gives this in the other system, as in "350°F (180°C)"."""
    text = found.string
    for other in pattern.finditer(text, max(0, found.start() - 40), found.end() + 40):
        gap = text[min(found.end(), other.end()) : max(found.start(), other.start())]
        if len(gap) <= _NEAR and re.fullmatch(r"(?:[\W\d]|or|fan|C\b|about)*", gap):
            return True
    return False


def convert_temperatures(text: str, units: Units) -> str:
    symbol = "°C" if units is Units.METRIC else "°F"

    def convert(found: re.Match[str]) -> str:
        if _has_beside(_TEMPERATURES[units], found):
            return found[0]
        if found.re is _UNMARKED:
            return f"{_degrees(int(found[1] or found[2]), units)}{symbol}"
        high = f"{found['to']}{_degrees(int(found['high']), units)}" if found["high"] else ""
        return f"{_degrees(int(found['low']), units)}{high}{symbol}"

    text = _TEMPERATURES[other_system(units)].sub(convert, text)
    return _UNMARKED.sub(convert, text) if units is Units.METRIC else text


def _metric_sizes(inches: list[float]) -> tuple[list[str], str]:
    if max(inches) < 0.4:
        return [f"{round_to(size * CM_PER_INCH * 10, (5, 1), 0.22):g}" for size in inches], " mm"
    return [f"{round_to(size * CM_PER_INCH, (1, 0.5), 0.22 if size < 0.9 else 0.1):g}" for size in inches], " cm"


def _us_sizes(centimeters: list[float], alone: bool) -> tuple[list[str], str]:
    inches = [
        round_to(size / CM_PER_INCH, (1, 1 / 2, 1 / 4, 1 / 8), 0.28 if size < 1.5 else 0.1) for size in centimeters
    ]
    return [write_number(size) for size in inches], "-inch" if not alone else " inches" if max(inches) > 1 else " inch"


def convert_lengths(text: str, units: Units) -> str:
    def convert(found: re.Match[str]) -> str:
        sizes = [read_number(number) for number in _NUMBER.findall(found["sizes"])]
        if not all(sizes) or _has_beside(_LENGTHS[units], found):
            return found[0]
        if units is Units.METRIC:
            numbers, unit = _metric_sizes(sizes)
        else:
            sizes = [size / 10 for size in sizes] if found[0].endswith("mm") else sizes
            numbers, unit = _us_sizes(sizes, alone=bool(_STANDS_ALONE.match(text, found.end())))
        joint = " x " if re.search(r"[x×X]|by", found["sizes"]) else " or " if "or" in found["sizes"] else " to "
        article = found["article"] and found["article"][0] + (
            "n " if re.match(r"(?:8\d?|11|18)\b", numbers[0]) else " "
        )
        return f"{article or ''}{joint.join(numbers)}{unit}"

    return _LENGTHS[other_system(units)].sub(convert, text)


def convert_conditions(text: str, units: Units | None) -> str:
    return convert_lengths(convert_temperatures(text, units), units) if units else text
