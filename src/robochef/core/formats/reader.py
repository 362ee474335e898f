"""Reading recipes from text in any format, or from a link."""

import re

from robochef.core.analysis import analyse, build_recipe
from robochef.core.errors import Refusal
from robochef.core.formats.draft import COLOR_CODE, Draft
from robochef.core.formats.facts import find_term, read_yield
from robochef.core.formats.json_in import is_json, read_json
from robochef.core.formats.language import is_english
from robochef.core.formats.mealmaster import is_mealmaster, read_mealmaster
from robochef.core.formats.plain_in import read_plain
from robochef.core.formats.text_bytes import TOO_LARGE
from robochef.core.recipe import Recipe
from robochef.core.requests import MAX_RECIPE_LENGTH, ReadRequest
from robochef.core.results import RecipeSet
from robochef.core.terms import Course, Cuisine
from robochef.core.units import find_unit

MAX_LINES = 300
MAX_LINE_LENGTH = 1000
MAX_STEP_LENGTH = 20_000
MAX_TITLE_LENGTH = 300
UNTITLED = "Untitled recipe"
NOT_A_RECIPE = "That doesn't look like a recipe: I found no list of ingredients in it."
NOT_ENGLISH = "That recipe isn't in English, and I can only read English. Translate it, then send it again."
NOTHING_ON_PAGE = "I found no list of ingredients on that page. Copy the recipe's text and paste it instead."

_LINK = re.compile(r"<?((?:[a-z][a-z0-9+.-]{1,20}://|www\.)[^\s<>]+)>?", re.IGNORECASE)
_XML = re.compile(r"<recipes?[\s>]|<!ENTITY", re.IGNORECASE)
_PAGE = re.compile(r"<(?:!doctype html|html|head|body|script|div|ul|p|h[1-3])[\s>]", re.IGNORECASE)
_COOKLANG = re.compile(r"(?<![\w\\])@[^\s@{}][^\n@{}]{0,1000}\{[^\n{}]{0,100}\}")
_COOKLANG_WORD = re.compile(r"(?<=[a-z,] )@[a-z]{3}")
_FENCE = re.compile(r"```\w*\n(.*)```", re.DOTALL)


def read_recipes(source: str | Recipe) -> list[Recipe]:
    """Every recipe in the source. A file with an entry that can't be read is refused, and never cut short."""
    found = _read(source)
    if found.notes:
        raise Refusal(found.notes[0].replace(" was left out", " can't be read", 1))
    return found.recipes


def read_recipe(source: str | Recipe) -> Recipe:
    found = _read(source)
    if (count := len(found.recipes) + len(found.notes)) > 1:
        titles = ", ".join(recipe.title[:60] for recipe in found.recipes[:3])
        more = ", and more" if count > 3 else ""
        raise Refusal(f"That holds {count} recipes ({titles}{more}). Send the one that you mean on its own.")
    return found.recipes[0]


def answer_read(request: ReadRequest) -> Recipe | RecipeSet:
    from robochef.core.arithmetic.scaling import adjust

    if request.have and request.servings:
        raise Refusal("Scale by the servings or by what you have, not by both.")
    found = RecipeSet(recipes=[read_recipe(request.recipe)]) if request.have else _read(request.recipe)
    recipes = [adjust(recipe, request.servings, request.have, request.units) for recipe in found.recipes]
    return recipes[0] if len(recipes) == 1 and not found.notes else RecipeSet(recipes=recipes, notes=found.notes)


def _read(source: str | Recipe) -> RecipeSet:
    if isinstance(source, Recipe):
        return RecipeSet(recipes=[source])
    if len(source) > MAX_RECIPE_LENGTH:
        raise Refusal(TOO_LARGE)
    link = None
    if found := _LINK.fullmatch(source.strip()):
        from robochef.core.links import fetch_page

        link, source = fetch_page(found[1] if "://" in found[1] else f"https://{found[1]}")
    drafts = read_drafts(source, link)
    if len(drafts) == 1:
        return RecipeSet(recipes=[build(drafts[0])])
    recipes, refusals = [], []
    for number, draft in enumerate(drafts, 1):
        try:
            recipes.append(build(draft) if draft.lines or not draft.steps else _method_alone(draft))
        except Refusal as refusal:
            refusals.append((f"Recipe {number} ({draft.title[:60] or 'untitled'}) was left out. {refusal}", refusal))
    if not any(recipe.ingredients for recipe in recipes):
        raise refusals[0][1] if refusals else Refusal(NOT_A_RECIPE)
    return RecipeSet(recipes=recipes, notes=[note for note, _ in refusals])


def read_drafts(text: str, link: str | None = None, by_text: bool = True) -> list[Draft]:
    """Tell the format from the text itself. `link` is where it came from; for `by_text`, see `read_page`."""
    text = COLOR_CODE.sub("", text).replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff\n").rstrip(" \t\n\x1a")
    if fenced := _FENCE.fullmatch(text):
        text = fenced[1]
    start = text.lstrip()
    nothing = NOTHING_ON_PAGE if link else NOT_A_RECIPE
    if is_json(start):
        drafts = read_json(start)
    elif start.startswith("<") and _PAGE.search(start) and not _XML.search(start, 0, 2000):
        from robochef.core.formats.page import read_page

        drafts, nothing = read_page(start, link, by_text), NOTHING_ON_PAGE
    elif _XML.search(start):
        from robochef.core.formats.contest import read_contest_xml

        drafts = read_contest_xml(start)
    elif is_mealmaster(text):
        drafts = read_mealmaster(text)
    elif _COOKLANG.search(text, 0, 20_000) or len(_COOKLANG_WORD.findall(text, 0, 20_000)) > 2:
        from robochef.core.formats.cooklang import read_cooklang

        drafts = read_cooklang(f"{start}\n")
    else:
        drafts = read_plain(text) if by_text else []
        if not any(draft.lines for draft in drafts) and not is_english(text):
            raise Refusal(NOT_ENGLISH)
    if not drafts:
        raise Refusal(nothing)
    return drafts


def _check_size(draft: Draft) -> None:
    if max(len(draft.lines), len(draft.steps), len(draft.notes)) > MAX_LINES:
        raise Refusal(f"That recipe has more than {MAX_LINES} ingredient lines, steps or notes, which is my limit.")
    for kind, texts, limit in (
        ("a title", [draft.title], MAX_TITLE_LENGTH),
        ("an ingredient line", draft.lines, MAX_LINE_LENGTH),
        ("a step", draft.steps, MAX_STEP_LENGTH),
    ):
        if any(len(text) > limit for text in texts):
            raise Refusal(f"That recipe has {kind} of more than {limit:,} characters, which is my limit.")


def build(draft: Draft) -> Recipe:
    """Understand a draft's lines. Refuses what is too large, not in English or not a recipe."""
    _check_size(draft)
    if not is_english(" ".join([*draft.lines, *draft.steps])):
        raise Refusal(NOT_ENGLISH)
    if all(line.endswith(":") for line in draft.lines):
        raise Refusal(NOT_A_RECIPE)
    servings, makes = read_yield(draft.yields)
    recipe = build_recipe(
        draft.title or UNTITLED,
        draft.lines,
        draft.steps,
        servings,
        makes=makes,
        course=find_term(Course, draft.category),
        cuisine=find_term(Cuisine, draft.cuisine),
        minutes=draft.minutes,
        notes=draft.notes,
        changes=draft.changes,
        source=draft.source,
    )
    if not recipe.foods and not any(entry.unit for entry in recipe.ingredients):
        raise Refusal(NOT_A_RECIPE)
    return recipe if servings else _with_estimated_servings(recipe)


def _method_alone(draft: Draft) -> Recipe:
    """A collection may hold an entry with no list, such as a guide to canning. It is kept with the rest."""
    _check_size(draft)
    return build_recipe(
        draft.title or UNTITLED, [], draft.steps, notes=[*draft.notes, "It has no list of ingredients."]
    )


def _with_estimated_servings(recipe: Recipe) -> Recipe:
    """Twelve muffins serve twelve, though 48 cookies don't serve 48."""
    made = re.match(r"(\d{1,3})(?: ([a-z]+)|$)", recipe.makes or "")
    pieces = int(made[1]) if made and not find_unit(made[2] or "") else 0
    servings = pieces if 4 <= pieces <= 1.5 * recipe.servings else recipe.servings
    note = f"The original doesn't say how many it serves, so I estimated {servings}."
    return analyse(recipe.model_copy(update={"servings": servings, "notes": [*recipe.notes, note]}))
