"""Reading a batch file: JSON Lines, a spreadsheet's CSV, or a plain list."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from robochef.core.batch import plain, table
from robochef.core.errors import Refusal
from robochef.core.requests import Request, parse_request

# What a reader finds on a line: a request's fields, or the sentence that says why there are none.
Found = tuple[int, Mapping[str, Any] | str]

_BETWEEN_VALUES = re.compile(r"[\s,]*")


class Row(NamedTuple):
    """A request, or the reason that this line of the file is not one."""

    line: int
    request: Request | None = None
    error: str | None = None


def read_rows(text: str, limit: int) -> list[Row]:
    """Every row of a batch, in order. A fault of the whole file is a Refusal, and a fault of one row stays in it."""
    text = re.sub(r"\r+\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
    # A file pasted from a chat can keep the fence around it.
    text = re.sub(r"\A```\w*$|^```\s*\Z", "", text, flags=re.MULTILINE)
    found = list(islice(_find(text, limit), limit + 1))
    if len(found) > limit:
        raise Refusal(f"That batch has more than {limit:,} rows, which is the limit here. Split it into smaller ones.")
    if not found:
        raise Refusal("That batch has no rows. Put one request on each line, such as: chicken, lemon")
    return [_row(line, fields) for line, fields in found]


def _row(line: int, fields: Mapping[str, Any] | str) -> Row:
    if isinstance(fields, str):
        return Row(line, error=fields)
    try:
        return Row(line, parse_request(fields))
    except Refusal as refusal:
        return Row(line, error=str(refusal))


def _find(text: str, limit: int) -> Iterator[Found]:
    lines = text.split("\n")
    opening = list(islice((line.strip() for line in lines if line.strip()), table.MOST_TITLE_LINES))
    if opening and opening[0].startswith(("{", "[")):
        with suppress(ValueError, RecursionError):
            return iter(list(islice(_json_values(text), limit + 1)))
    elif header := table.find_header(lines):
        return table.read(lines, header)
    if any(line.startswith("{") for line in opening):
        return _json_lines(lines)
    return plain.read(lines)


def _fields(value: object) -> Mapping[str, Any] | str:
    return value if isinstance(value, dict) else 'This is not a JSON object such as {"ingredients": "chicken, lemon"}.'


def _json_values(text: str) -> Iterator[Found]:
    """The rows of a file that is sound JSON throughout: one a line, indented over several lines, or in one list."""
    body = text.rstrip()
    position = 0
    if body.lstrip().startswith("[") and isinstance(json.loads(body), list):
        position, body = body.index("[") + 1, body[:-1]
    decoder, counted, line = json.JSONDecoder(), 0, 1
    while (gap := _BETWEEN_VALUES.match(body, position)) and gap.end() < len(body):
        line += body.count("\n", counted, gap.end())
        counted = gap.end()
        value, position = decoder.raw_decode(body, counted)
        yield line, _fields(value)


def _json_lines(lines: list[str]) -> Iterator[Found]:
    for number, line in enumerate(lines, 1):
        text = line.strip().rstrip(",")
        if text in ("", "[", "]") or text.startswith(("#", "//")):
            continue
        try:
            yield number, _fields(json.loads(text))
        except json.JSONDecodeError as error:
            yield number, f"This is not valid JSON, at column {error.colno}: {error.msg[0].lower()}{error.msg[1:]}."
        except (ValueError, RecursionError):
            yield number, "This JSON is nested too deeply, or holds a number that is too long."
