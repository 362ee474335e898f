"""Whether the sample files are read whole, whether our exports read back, and how soon bad input is refused."""

import asyncio
import gzip
import json
import re
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from aiohttp import web

from robochef.core.analysis import build_recipe
from robochef.core.datafiles import read_yaml
from robochef.core.errors import Refusal
from robochef.core.formats.cooklang import read_cooklang
from robochef.core.formats.draft import strip_html
from robochef.core.formats.reader import NOT_ENGLISH, NOTHING_ON_PAGE, read_recipe, read_recipes
from robochef.core.formats.text_bytes import decode
from robochef.core.formats.writer import Format, write_recipe
from robochef.core.links import Fetcher
from robochef.core.recipe import Recipe
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.training.records import Record, read_split

ROUND_TRIPS = 1000
_LAYOUTS = {
    "with labels": "{title}\n\nIngredients\n{lines}\n\nMethod\n{steps}",
    "without labels": "{title}\n\n{lines}\n\n{steps}",
}
# Words such as "Step", "Notes" and "Serves" are rightly taken out of the steps.
_LABEL_WORDS = 3
_ENTITIES = "".join(f'<!ENTITY e{level} "{f"&e{level - 1};" * 10}">' for level in range(1, 10))
_PAST_THE_LIMITS: dict[str, Callable[[], str]] = {
    "an XML bomb": lambda: f'<!DOCTYPE r [<!ENTITY e0 "x">{_ENTITIES}]><RECIPE><TI>&e9;</TI></RECIPE>',
    "deep XML": lambda: f"<RECIPE>{'<a>' * 1_000_000}</RECIPE>",
    "deep JSON": lambda: "[" * 400_000,
    "100 MB of text": lambda: "<p>egg</p>" * 10_000_000,
}


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    records = read_split(data / "recipes", split)[:ROUND_TRIPS]
    return [*_whole_files(data / "formats"), *_round_trips(records), *_pastes(records), *_refusals()]


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", strip_html(text).lower())


def _stated(path: Path, text: str) -> tuple[int, list[str]]:
    """How many recipes a file holds, and each piece of their lines and steps, found without the reader."""
    if path.suffix == ".xml":
        return text.count("<recipe>"), re.findall(r"<(?:ingredient|step)\b[^>]*>([^<]+)<", text)
    if path.suffix == ".mmf":
        rows = [row for row in text.splitlines() if not re.match(r"MMMMM|\s*(?:Title|Categories|Yield):", row)]
        # The reader spells out unit codes and takes the numbers off the steps.
        words = (re.sub(r"^[\d ./]{7,9} [A-Za-z ]{2} ", "", row) for row in rows)
        return text.count("Recipe via Meal-Master"), [
            part for row in words for part in re.split(r"\b\d+[.)](?: |$)", row)
        ]
    if path.suffix == ".cook":
        return 1, re.split(r"\{[^}]*\}|[@#~]|--.*", text)
    expected = json.loads(path.with_suffix(".json").read_bytes())
    steps = expected.get("instructions_list") or expected["recipeInstructions"]
    steps = steps.splitlines() if isinstance(steps, str) else [s if isinstance(s, str) else s["text"] for s in steps]
    return 1, [*(expected.get("ingredients") or expected["recipeIngredient"]), *steps]


def _is_whole(path: Path) -> bool | None:
    """None for a page that is rightly refused: it is in another language, or its markup holds no ingredients."""
    text = decode(path.read_bytes())
    try:
        recipes = read_recipes(text)
    except Refusal as refusal:
        empty = str(refusal) == NOTHING_ON_PAGE and "ngredient" not in text
        return None if empty or str(refusal) == NOT_ENGLISH else False
    count, pieces = _stated(path, text)
    texts = (text for r in recipes for text in (*(line.text for line in r.lines), *r.steps, *r.notes))
    held = _letters(" ".join(texts))
    return len(recipes) == count and all(_letters(piece) in held for piece in pieces)


def _whole_files(folder: Path) -> Iterator[Figure]:
    patterns = ("ccc/*.xml", "mealmaster/*.mmf", "cooklang/*.cook", "exports/*.json", "pages/*.html")
    verdicts = {path.name: _is_whole(path) for pattern in patterns for path in sorted(folder.glob(pattern))}
    for name, verdict in (("files read whole", True), ("files rightly refused", None), ("files misread", False)):
        names = [file for file, found in verdicts.items() if found is verdict]
        yield Figure(name, len(names), f"of {len(verdicts)}" if verdict else ", ".join(names))
    cases = read_yaml(folder / "cooklang" / "canonical.yaml")["tests"]
    failed = [name for name, case in cases.items() if not _passes(case["source"], case["result"]["steps"])]
    yield Figure("Cooklang's canonical tests passed", len(cases) - len(failed), f"of {len(cases)} {' '.join(failed)}")


def _passes(source: str, steps: list[list[dict[str, str]]]) -> bool:
    """Whether the reader finds the ingredients that the test expects."""
    names = [item["name"] for step in steps for item in step if item["type"] == "ingredient"]
    lines = [line for draft in read_cooklang(source) for line in draft.lines]
    return len(lines) == len(names) and all(str(name) in line for name, line in zip(names, lines, strict=True))


def _gist(recipe: Recipe) -> object:
    amounts = [(e.food, e.quantity and round(e.quantity, 2), e.unit, e.heading) for e in recipe.ingredients]
    return recipe.title.split(), recipe.servings, amounts, " ".join(recipe.steps).split(), recipe.allergens


def _round_trips(records: list[Record]) -> Iterator[Figure]:
    recipes = [build_recipe(record.title, record.ingredients, record.steps) for record in records]
    for format in Format:
        same = 0
        for recipe in recipes:
            try:
                same += _gist(read_recipe(write_recipe(recipe, format))) == _gist(recipe)
            except Refusal:
                continue
        yield Figure(f"round trips as {format}", same / len(recipes), f"of {len(recipes)} published recipes")


def _is_read_as_pasted(record: Record, layout: str) -> bool:
    """Whether the title, every food of the list and no other, and the words of the steps are found."""
    paste = layout.format(title=record.title, lines="\n".join(record.ingredients), steps="\n".join(record.steps))
    try:
        recipe = read_recipe(paste)
    except Refusal:
        return False
    held = set(re.findall(r"[a-z]{4,}", " ".join([*recipe.steps, *recipe.notes]).lower()))
    return (
        _letters(recipe.title) == _letters(record.title)
        and set(recipe.foods) == set(build_recipe("", record.ingredients, []).foods)
        and len(set(re.findall(r"[a-z]{4,}", " ".join(record.steps).lower())) - held) <= _LABEL_WORDS
    )


def _pastes(records: list[Record]) -> Iterator[Figure]:
    for name, layout in _LAYOUTS.items():
        right = sum(_is_read_as_pasted(record, layout) for record in records)
        yield Figure(f"pastes read {name}", right / len(records), f"of {len(records)} published recipes")


def _seconds_to_refuse(attempt: Callable[[], object]) -> float:
    started = time.perf_counter()
    try:
        attempt()
    except Refusal:
        return time.perf_counter() - started
    return float("inf")


def _refusals() -> Iterator[Figure]:
    for name, make in _PAST_THE_LIMITS.items():
        yield Figure(f"seconds to refuse {name}", _seconds_to_refuse(partial(read_recipes, make())))
    page = gzip.compress(bytes(100_000_000), 1)
    yield Figure("seconds to refuse a compressed 100 MB page", _seconds_to_refuse(lambda: asyncio.run(_fetch(page))))


async def _fetch(compressed: bytes) -> None:
    """Serve a page on a loopback port, and fetch it."""

    async def handle(_: web.BaseRequest) -> web.Response:
        return web.Response(body=compressed, headers={"Content-Encoding": "gzip"})

    runner = web.ServerRunner(web.Server(handle))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        async with Fetcher(allow=lambda address: address.is_loopback) as fetcher:
            await fetcher.fetch(f"http://127.0.0.1:{runner.addresses[0][1]}/")
    finally:
        await runner.cleanup()
