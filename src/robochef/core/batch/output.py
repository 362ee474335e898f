"""Writing a batch's outcomes, in input order, one at a time so that a batch of any size fits in memory."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from importlib.resources import files
from typing import Any, BinaryIO, TextIO

from robochef.core.formats import plain_out
from robochef.core.formats.writer import write_recipe, write_result
from robochef.core.recipe import Recipe
from robochef.core.results import FoodList, Outcome, RecipeSet
from robochef.core.terms import Format, Term

COLUMNS = (
    *("row", "ok", "error", "title", "cuisine", "course", "servings", "minutes", "ingredients", "steps", "changes"),
    *("allergens", "diets", "unknown", "kcal", "protein_g", "fat_g", "carbs_g", "sodium_mg", "seed", "notes"),
)
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r\n]")


class BatchFormat(Term):
    JSONL = "jsonl"
    CSV = "csv"
    HTML = "html"
    JSONLD = "jsonld"
    COOKLANG = "cooklang"

    @property
    def suffix(self) -> str:
        return ".zip" if self in (BatchFormat.JSONLD, BatchFormat.COOKLANG) else f".{self}"


def write_line(outcome: Outcome, restrictions: bool = False) -> str:
    """One line of JSON Lines. The restrictions that a recipe was made under can be private, so they are optional."""
    private: Any = {"result": {"restrictions": True, "recipes": {"__all__": {"restrictions"}}}}
    text = outcome.model_dump_json(
        include={"ok", "result" if outcome.ok else "error"}, exclude=None if restrictions else private
    )
    # Some readers of lines also break at these.
    return re.sub("[\x85\u2028\u2029]", lambda mark: f"\\u{ord(mark[0]):04x}", text) + "\n"


def write_batch(outcomes: Iterable[Outcome], format: BatchFormat, out: BinaryIO) -> None:
    if format.suffix == ".zip":
        _write_zip(outcomes, Format(format.value), out)
        return
    # Excel needs the byte order mark to read a CSV file as UTF-8.
    text = io.TextIOWrapper(out, encoding="utf-8-sig" if format is BatchFormat.CSV else "utf-8", newline="")
    if format is BatchFormat.CSV:
        _write_csv(outcomes, text)
    else:
        text.writelines(_cookbook(outcomes) if format is BatchFormat.HTML else map(write_line, outcomes))
    text.detach()


def _recipes(outcome: Outcome) -> list[Recipe]:
    if isinstance(outcome.result, RecipeSet):
        return outcome.result.recipes
    return [outcome.result] if isinstance(outcome.result, Recipe) else []


def _rest(outcome: Outcome) -> str:
    """What a result holds besides recipes, as text: a list of foods, or a shopping list and notes."""
    if isinstance(outcome.result, RecipeSet):
        return write_result(outcome.result.model_copy(update={"recipes": []})).strip()
    return write_result(outcome.result).strip() if isinstance(outcome.result, FoodList) else ""


def _cells(recipe: Recipe) -> dict[str, Any]:
    return {
        **{name: getattr(recipe, name) for name in ("title", "cuisine", "course", "servings", "minutes", "seed")},
        **{name: ", ".join(getattr(recipe, name)) for name in ("allergens", "diets")},
        **{name: "\n".join(getattr(recipe, name)) for name in ("unknown", "notes")},
        **(recipe.nutrition.model_dump() if recipe.nutrition else {}),
        "ingredients": "\n".join(entry.text for entry in recipe.lines),
        "steps": "\n".join(f"{number}. {step}" for number, step in enumerate(recipe.steps, 1)),
        "changes": "\n".join(map(plain_out.write_change, recipe.changes)),
    }


def _write_csv(outcomes: Iterable[Outcome], out: TextIO) -> None:
    # Text is always quoted, so that a spreadsheet that splits on another separator starts no cell inside it.
    writer = csv.DictWriter(out, COLUMNS, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for number, outcome in enumerate(outcomes, 1):
        rows = list(map(_cells, _recipes(outcome)))
        if (rest := _rest(outcome)) or not rows:
            rows.append({"error": outcome.error, "notes": rest})
        for row in rows:
            inert = {name: f"'{cell}" for name, cell in row.items() if isinstance(cell, str) and _FORMULA.match(cell)}
            writer.writerow({"row": number, "ok": str(outcome.ok).lower()} | row | inert)


def _cookbook(outcomes: Iterable[Outcome]) -> Iterator[str]:
    import jinja2

    source = files(__package__).joinpath("cookbook.html").read_text(encoding="utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source)
    return template.generate(outcomes=outcomes, recipes=_recipes, rest=_rest, plain=plain_out)


def _write_zip(outcomes: Iterable[Outcome], format: Format, out: BinaryIO) -> None:
    errors = []
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, outcome in enumerate(outcomes, 1):
            recipes = _recipes(outcome)
            for part, recipe in enumerate(recipes, 1):
                words = re.findall(r"[^\W_]+", recipe.title[:60].lower())
                name = "-".join([f"{number:06}", *[f"{part:02}"] * (len(recipes) > 1), *words])
                archive.writestr(name + format.suffix, write_recipe(recipe, format))
            if rest := _rest(outcome):
                archive.writestr(f"{number:06}.txt", rest + "\n")
            if not outcome.ok:
                errors.append(f"{outcome.error}\n")
        if errors:
            archive.writestr("errors.txt", "".join(errors))
