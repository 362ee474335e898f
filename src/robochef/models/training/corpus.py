"""A corpus with its ingredient lines read as foods and grams."""

import json
import os
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path
from rich.progress import Progress

from robochef.core.datafiles import DATA
from robochef.core.lexicon import Food, lexicon
from robochef.core.lines import heading, parse_line
from robochef.core.terms import Course, Cuisine, term_key
from robochef.models.families import family_of
from robochef.models.parts import digest
from robochef.models.training.records import Record, corpus_files, read_split

# The foods that one line names, each with its grams if the line gives them. None stands for an unknown food.
Reading = list[tuple[str | None, float | None]]


class Example(NamedTuple):
    id: str
    group: str
    source: str
    title: str
    lines: list[str]
    steps: list[str]
    # Each known food once, in order, and beside it the grams over all its lines. An alternative food is left out.
    foods: tuple[Food, ...]
    grams: tuple[float | None, ...]
    # The lines that name something unknown.
    unknown: tuple[str, ...]
    # The publisher's tags. `cuisine` equals a `Cuisine` where it is one of ours, and may be another: "german".
    cuisine: str | None
    course: Course | None
    # From the words of the title.
    family: str | None


def load_split(corpus: Path, split: str, progress: Progress | None = None) -> list[Example]:
    records = read_split(corpus, split)
    readings = _readings((line for record in records for line in record.ingredients), progress)
    return [_example(record, readings) for record in records]


def fingerprint(corpus: Path) -> str:
    """Changes whenever the corpus, or the way that it is read, does."""
    return _digest_files([*corpus_files(corpus), DATA / "families.yaml"]) + _reader_version()


def _digest_files(paths: Iterable[Path]) -> str:
    return digest("".join(digest(path.read_bytes()) for path in paths).encode())[:16]


@cache
def _reader_version() -> str:
    patterns = (
        "data/foods/*",
        "data/roles.yaml",
        "data/words.yaml",
        "lexicon/*.py",
        "lines/*.py",
        "naming/*.py",
        "units.py",
    )
    return _digest_files(path for pattern in patterns for path in sorted(DATA.parent.glob(pattern)))


def _readings(lines: Iterable[str], progress: Progress | None) -> dict[str, Reading]:
    """Each distinct line, parsed once and kept in the user's cache until the lexicon or the parser changes."""
    distinct = sorted(set(lines))
    folder = user_cache_path("robochef") / "corpus"
    name = digest("\n".join(distinct).encode())[:16]
    path = folder / f"{name}-{_reader_version()}.json"
    with suppress(OSError):
        return dict(zip(distinct, json.loads(path.read_bytes()), strict=True))
    tracked = progress.track(distinct, description="Reading ingredient lines") if progress else distinct
    readings = [_reading(line) for line in tracked]
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        for stale in sorted(folder.glob(f"{name}-*.json"), key=os.path.getmtime)[:-3]:
            stale.unlink()
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_text(json.dumps(readings), encoding="utf-8")
        draft.replace(path)
    return dict(zip(distinct, readings, strict=True))


def _reading(line: str) -> Reading:
    entries = [] if heading(line) else parse_line(line)
    return [(entry.food, entry.grams) for entry in entries if not (entry.food and (entry.alternative or entry.aside))]


@cache
def _tags(cuisine: str | None, course: str | None) -> tuple[str | None, Course | None]:
    cuisine, course = (term_key(unicodedata.normalize("NFKC", tag or "").strip(". ")) for tag in (cuisine, course))
    tagged_cuisine, tagged_course = cuisine or None, None
    with suppress(ValueError):
        tagged_cuisine = Cuisine(cuisine)
    with suppress(ValueError):
        tagged_course = Course(course)
    return tagged_cuisine, tagged_course


def _example(record: Record, readings: dict[str, Reading]) -> Example:
    known = lexicon()
    totals: dict[str, float] = {}
    unknown = []
    for line in record.ingredients:
        for name, grams in readings[line]:
            if name is None:
                unknown.append(line)
            else:
                totals[name] = totals.get(name, 0) + (grams or 0)
    foods = tuple(known[name] for name in totals)
    return Example(
        record.id,
        record.key,
        record.source,
        record.title,
        record.ingredients,
        record.steps,
        foods,
        tuple(grams or None for grams in totals.values()),
        tuple(unknown),
        *_tags(record.cuisine, record.course),
        family_of(record.title, foods),
    )
