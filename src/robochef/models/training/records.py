"""Reading a corpus as it is written: JSON lines or the Computer Cooking Contest's XML, in a file or a folder."""

import gzip
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from robochef.core.errors import Refusal
from robochef.core.formats.contest import read_contest_xml
from robochef.core.formats.facts import find_term
from robochef.core.formats.text_bytes import decode
from robochef.core.terms import Course, term_key

SPLITS = ("train", "valid", "test")
# Where a corpus has no file for valid or for test, one group in this many is held out of train for it.
HOLD_OUT = 16
_SUFFIXES = (".jsonl", ".ndjson", ".xml")

Lines = Annotated[list[str], BeforeValidator(lambda value: value.splitlines() if isinstance(value, str) else value)]


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    ingredients: Lines
    id: str = ""
    group: str = ""
    source: str = ""
    title: str = ""
    steps: Lines = []
    cuisine: str | None = None
    course: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _loosely(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        return {term_key(name): value for name, value in fields.items() if value is not None}

    @property
    def key(self) -> str:
        """What near-copies of a recipe share."""
        return self.group or self.id or "\n".join([self.title, *self.ingredients])


def corpus_files(corpus: Path) -> list[Path]:
    if corpus.is_file():
        return [corpus]
    if not corpus.is_dir():
        raise Refusal(f"There is no file or folder called {corpus}.")
    files = [path for path in sorted(corpus.iterdir()) if _suffix(path) in _SUFFIXES and not path.name.startswith(".")]
    if not files:
        raise Refusal(f"{corpus} holds no .jsonl, .jsonl.gz or .xml file.")
    return files


def read_split(corpus: Path, split: str) -> list[Record]:
    """A folder's files named `valid` and `test` are those splits, and all its others are `train`."""
    if split not in SPLITS:
        raise Refusal(f"There is no split called {split!r}. Choose from {', '.join(SPLITS)}.")
    files: dict[str, list[Path]] = {}
    for path in corpus_files(corpus):
        name = path.name.lower().partition(".")[0]
        files.setdefault(name if name in SPLITS and path != corpus else "train", []).append(path)
    if split != "train" and split in files:
        return [record for path in files[split] for record in _read(path)]
    held_out = {slot: name for slot, name in enumerate(SPLITS) if name not in files}
    records = (record for path in files.get("train", []) for record in _read(path))
    return [r for r in records if held_out.get(zlib.crc32(r.key.encode()) % HOLD_OUT, "train") == split]


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _read(path: Path) -> Iterator[Record]:
    try:
        data = path.read_bytes()
        text = decode(gzip.decompress(data) if path.suffix.lower() == ".gz" else data)
    except (OSError, EOFError, zlib.error) as error:
        raise Refusal(f"I can't read {path}: {error}.") from None
    return _read_xml(text) if _suffix(path) == ".xml" else _read_json_lines(text, path)


def _read_json_lines(text: str, path: Path) -> Iterator[Record]:
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if not line.strip():
            continue
        try:
            yield Record.model_validate_json(line)
        except ValidationError as error:
            fault = error.errors()[0]
            cause = ": ".join([*map(str, fault["loc"][:1]), fault["msg"].partition(" at line ")[0]])
            raise Refusal(f"Line {number} of {path} is not a recipe in JSON ({cause}).") from None


def _read_xml(text: str) -> Iterator[Record]:
    for draft in read_contest_xml(text, limited=False):
        course = find_term(Course, draft.category)
        yield Record(ingredients=draft.lines, title=draft.title, steps=draft.steps, course=course)
