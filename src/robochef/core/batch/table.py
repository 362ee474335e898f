"""Batch rows from a spreadsheet, whose columns are named after the fields of a request."""

import csv
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple, get_args

from robochef.core.errors import Refusal
from robochef.core.requests import MAX_RECIPE_LENGTH, Request
from robochef.core.terms import term_key

MOST_TITLE_LINES = 10
SEPARATORS = ",;\t|"
FIELDS = {name for kind in get_args(Request) for name in kind.model_fields}
# One of these alone makes a line a header. The other fields' names are also everyday words.
_TELLING = {"ingredients", "kind", "recipe", "cuisine", "course", "diet", "avoid", "seed", "servings"}
_OTHER_NAMES = {
    "ingredient": "ingredients",
    "diets": "diet",
    "allergies": "avoid",
    "allergens": "avoid",
    "serves": "servings",
}
_NUMBERING = {"#", "id", "no.", "number", "row"}


class Header(NamedTuple):
    line: int
    separator: str
    columns: list[str]


def _cells(line: str, separator: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], delimiter=separator, skipinitialspace=True))]


def _names(cells: list[str]) -> list[str]:
    keys = (term_key(cell.rstrip(":*").removeprefix("# ")) for cell in cells)
    return [_OTHER_NAMES.get(key, key) for key in keys]


def find_header(lines: list[str]) -> Header | None:
    """The line that names the columns, which may have a title above it."""
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip(SEPARATORS + ' "'))
    for number, line in islice(filled, MOST_TITLE_LINES):
        if line.lstrip().startswith("{"):
            break
        readings = (Header(number, mark, _names(_cells(line[:2000], mark))) for mark in SEPARATORS)
        header = max(readings, key=lambda reading: len(FIELDS.intersection(reading.columns)))
        if _TELLING.intersection(header.columns) or len(FIELDS.intersection(header.columns)) > 1:
            return header
    return None


def _check(header: Header) -> None:
    # A column is never passed over, because it may hold an allergy.
    for name in filter(None, header.columns):
        if name not in FIELDS | _NUMBERING:
            raise Refusal(
                f"Line {header.line} has a column called {name[:40]!r}, which no request has. Remove it, or rename it "
                "to one such as kind, ingredients, cuisine, course, diet, avoid, servings or units."
            )
        if header.columns.count(name) > 1:
            raise Refusal(f"Line {header.line} has two columns for {name}. Join them into one.")


def read(lines: list[str], header: Header) -> Iterator[tuple[int, dict[str, Any] | str]]:
    _check(header)
    csv.field_size_limit(MAX_RECIPE_LENGTH)
    for number, cells in _records(lines, header):
        if cells is None:
            yield number, "A quotation mark here is not closed at the end of its cell."
        elif any(cells) and _names(cells) != header.columns:
            yield number, _fields(cells, header)


def _records(lines: list[str], header: Header) -> Iterator[tuple[int, list[str] | None]]:
    """Each row's first line and its cells. A stray quote spoils its own line, and reading starts again at the next."""
    start, wasted = header.line, 0
    while start < len(lines):
        source = (lines[index].rstrip(" ") + "\n" for index in range(start, len(lines)))
        reader = csv.reader(source, delimiter=header.separator, skipinitialspace=True, strict=True)
        done = 0
        try:
            for cells in reader:
                yield start + done + 1, [cell.strip() for cell in cells]
                done = reader.line_num
            return
        except csv.Error:
            wasted += reader.line_num - done
            start += done + 1
        if wasted > 10 * len(lines):
            raise Refusal(f"Line {start} and many before it have a quotation mark that is never closed.")
        # People type a space after a closing quote, which only the strict reading rejects.
        line = lines[start - 1]
        balanced = line.count('"') % 2 == 0 and len(line) < MAX_RECIPE_LENGTH
        yield start, _cells(line, header.separator) if balanced else None


def _fields(cells: list[str], header: Header) -> dict[str, Any] | str:
    if header.columns == ["ingredients"]:
        return {"ingredients": cells}
    fields: dict[str, Any] = {}
    for index, cell in enumerate(cells):
        name = header.columns[index] if index < len(header.columns) else ""
        if not cell or name in _NUMBERING or (index == 0 and not name and cell.isdigit()):
            continue
        if not name:
            return (
                f"{cell[:40]!r} is in a column with no name. Put quotes around a cell that holds {header.separator!r}."
            )
        if re.fullmatch(r"\d{1,3}\.\d{3}", cell):
            return f"{cell} in the {name} column could be in thousands or not. Write it without the point."
        fields[name] = cell
        if name != "recipe" and cell.startswith("["):
            with suppress(ValueError, RecursionError):
                fields[name] = json.loads(cell)
    return fields
