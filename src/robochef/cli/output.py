"""What the commands read from files and print to the terminal."""

import io
import json
import re
import sys
from contextlib import nullcontext
from pathlib import Path

from robochef.core.errors import Refusal
from robochef.core.formats.text_bytes import TOO_LARGE, decode
from robochef.core.formats.writer import write_result
from robochef.core.requests import MAX_RECIPE_LENGTH
from robochef.core.results import Result

# Control characters but tab and newline, and the marks that reorder text. A recipe must not drive the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def print_text(text: str) -> None:
    # Recipes hold accents and fractions, and JSON is UTF-8 whatever the locale says.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    print(_CONTROLS.sub("", text).rstrip("\n"))


def show(result: Result, as_json: bool) -> None:
    print_text(result.model_dump_json(indent=2) if as_json else write_result(result))


def read_source(source: str) -> str:
    """The text of a file, or of standard input for `-`. A link is returned as it is, for the reader to fetch."""
    if re.match(r"[a-z][a-z0-9+.-]+://", source, re.IGNORECASE):
        return source
    try:
        with nullcontext(sys.stdin.buffer) if source == "-" else Path(source).open("rb") as file:
            data = file.read(MAX_RECIPE_LENGTH + 1)
    except OSError as error:
        raise Refusal(
            f"I can't read the file {source[:200]!r}: {(error.strerror or 'unknown error').lower()}."
        ) from None
    if len(data) > MAX_RECIPE_LENGTH:
        raise Refusal(TOO_LARGE)
    return _with_title(decode(data), Path(source).stem) if source.lower().endswith(".cook") else decode(data)


def _with_title(cooklang: str, name: str) -> str:
    """A Cooklang recipe that states no title is called after its file."""
    if re.search(r"(?:^|[\r\n])(?:>> ?)?title ?:", cooklang, re.IGNORECASE):
        return cooklang
    title = f"title: {json.dumps(name, ensure_ascii=False)}"
    if cooklang.startswith("---"):
        return f"---\n{title}{cooklang[3:]}"
    return f">> title: {name}\n{cooklang}" if ">>" in cooklang else f"---\n{title}\n---\n{cooklang}"
