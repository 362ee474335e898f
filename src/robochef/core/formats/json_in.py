"""Recipes in JSON: schema.org's JSON-LD, Mealie's own export, our `--json` output, and JSON lines of any of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from robochef.core.arithmetic.amounts import write_number
from robochef.core.errors import Refusal
from robochef.core.formats.draft import Draft, check_count, lead_with_headings, split_numbered, strip_html, tidy
from robochef.core.formats.facts import read_minutes

MAX_DEPTH = 50
MAX_VALUES = 500_000
_TOO_DEEP = f"That JSON is nested more than {MAX_DEPTH} levels deep, which no recipe is."
_INGREDIENT_KEYS = ("recipeingredient", "recipeingredients", "ingredients")
_STEP_KEYS = ("recipeinstructions", "instructionslist", "instructions", "steps", "directions", "method")
# Between documents there may be space, commas and the comment lines that people add by hand.
_SPACE = re.compile(r"(?:[\s,;]+|(?://|#).*)*+")
_OPENING = re.compile(r'\{\s*["}]|\[\s*[{\["\]]')

Node = dict[str, Any]


def is_json(text: str) -> bool:
    return bool((gap := _SPACE.match(text)) and _OPENING.match(text, gap.end()))


def read_json(text: str) -> list[Draft]:
    if text.count(",") + text.count("{") + text.count("[") > MAX_VALUES:
        raise Refusal(f"That JSON holds more than {MAX_VALUES:,} values. Split it into smaller files.")
    drafts: list[Draft] = []
    for node in _recipe_nodes(list(_documents(text))):
        drafts.append(_draft(node))
        check_count(len(drafts))
    return drafts


def _plain_keys(node: Node) -> Node:
    return {key.lower().replace("_", ""): value for key, value in node.items()}


def _documents(text: str) -> Iterator[Any]:
    decoder = json.JSONDecoder(strict=False, object_hook=_plain_keys, parse_int=str, parse_float=str)
    position = 0
    while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
        try:
            document, position = decoder.raw_decode(text, gap.end())
        except RecursionError:
            raise Refusal(_TOO_DEEP) from None
        except json.JSONDecodeError as error:
            raise Refusal(f"That JSON is damaged at line {error.lineno}, column {error.colno}: {error.msg}.") from None
        _check_depth(document)
        yield document


def _children(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []


def _check_depth(document: Any) -> None:
    level = [document]
    for _ in range(MAX_DEPTH + 1):
        if not (level := [child for value in level for child in _children(value)]):
            return
    raise Refusal(_TOO_DEEP)


def _recipe_nodes(value: Any) -> Iterator[Node]:
    if isinstance(value, dict) and _first(value, *_INGREDIENT_KEYS):
        yield value
    else:
        for child in _children(value):
            yield from _recipe_nodes(child)


def _first(node: Node, *keys: str) -> Any:
    return next((node[key] for key in keys if node.get(key)), None)


def _texts(value: Any) -> list[str]:
    """The lines of a string, of a thing with a name, or of a list of either."""
    if isinstance(value, list):
        return [text for item in value for text in _texts(item)]
    if isinstance(value, dict):
        return _texts(_first(value, "text", "name", "@value", "maxvalue", "value"))
    return [text for line in strip_html(value).splitlines() if (text := tidy(line))] if isinstance(value, str) else []


def _text(value: Any) -> str:
    return " ".join(_texts(value))


def _items(value: Any) -> list[Any]:
    return value if isinstance(value, list) else _texts(value) if isinstance(value, str) else [value] if value else []


def _draft(node: Node) -> Draft:
    parts = sum(read_minutes(_text(_first(node, *keys))) or 0 for keys in (["preptime"], ["cooktime", "performtime"]))
    link = _text(_first(node, "url", "orgurl", "source", "isbasedon"))
    draft = Draft(
        title=_text(_first(node, "name", "title", "headline")),
        steps=lead_with_headings(_steps(_first(node, *_STEP_KEYS))),
        yields=_yields(node),
        category=", ".join(_texts(_first(node, "recipecategory", "course", "category"))),
        cuisine=", ".join(_texts(_first(node, "recipecuisine", "cuisine"))),
        minutes=read_minutes(_text(_first(node, "totaltime", "minutes"))) or parts or None,
        source=link if link.startswith(("http://", "https://")) else None,
    )
    _add_ingredients(draft, _first(node, *_INGREDIENT_KEYS))
    for note in _items(node.get("notes")):
        is_change = isinstance(note, dict) and note.get("title") == "Change"
        for text in _texts(note):
            (draft.add_change if is_change else draft.notes.append)(text)
    for change in _items(node.get("changes")):
        if isinstance(change, dict):
            old, new, why = (_text(change.get(key)) for key in ("from", "to", "why"))
            draft.add_change(
                f"{old} → {new}: {why}" if old and new else f"{'Added' if new else 'Removed'} {old or new}: {why}"
            )
    return draft


def _yields(node: Node) -> list[str]:
    stated = _texts(_first(node, "recipeyield", "yield", "yields"))
    # Mealie keeps the number of a yield apart from its words.
    if count := _amount(node.get("recipeyieldquantity")):
        stated = [f"{count} {' '.join(stated)}".strip()]
    makes = [f"Makes {text}" for text in _texts(node.get("makes"))]
    return [*_texts(_first(node, "recipeservings", "servings", "serves")), *stated, *makes]


def _amount(value: Any) -> str:
    text = _text(value)
    if re.fullmatch(r"\d{1,9}(?:\.\d{1,30})?", text):
        return write_number(float(text)) if float(text) else ""
    return text


def _add_ingredients(draft: Draft, value: Any) -> None:
    if isinstance(value, dict) and not value.keys() & {"@type", "name", "text"}:
        for key, item in value.items():  # Lines by their number, groups by their heading, or amounts by their food.
            if isinstance(item, list):
                draft.add_heading(tidy(key).capitalize())
                _add_ingredients(draft, item)
            else:
                draft.lines.append(_text(item) if key.isdigit() else tidy(f"{_text(item)} {key}"))
        return
    heading = ""
    for item in _items(value):
        if isinstance(item, list):
            _add_ingredients(draft, item)
        elif not isinstance(item, dict):
            draft.lines += filter(None, [_single_brackets(_text(item))])
        elif group := _first(item, "ingredients", "items", "itemlistelement"):
            if name := _text(_first(item, "name", "title", "heading")):
                draft.add_heading(name)
            _add_ingredients(draft, group)
        elif item.get("continues") is not True:
            if (name := _text(_first(item, "title", "heading"))) and name != heading:
                draft.add_heading(heading := name)
            draft.lines += filter(None, [_line(item)])


def _single_brackets(line: str) -> str:
    """A popular blog plug-in puts brackets around notes that already have them."""
    return re.sub(r"\(\(([^()]*)\) ?\)", r"(\1)", line).replace("(, ", "(")


def _line(item: Node) -> str:
    """A line that an app holds in parts. The parts come first, as the cook may have edited them since the import."""
    food = _text(_first(item, "food", "name", "ingredient", "item"))
    if "text" in item or not food:
        return _text(_first(item, "text", "display", "note", "originaltext"))
    amount = _amount(_first(item, "quantity", "amount", "value"))
    line = tidy(f"{amount} {_text(_first(item, 'unit', 'unittext'))} {food}")
    return ", ".join(filter(None, [line, _text(item.get("note"))]))


def _steps(value: Any) -> Iterator[tuple[str, bool]]:
    if isinstance(value, str):
        yield from ((step, False) for paragraph in _texts(value) for step in split_numbered(paragraph))
        return
    for item in _items(value):
        if isinstance(item, list):
            yield from _steps(item)
        elif isinstance(item, dict) and item.get("itemlistelement") and not item.get("text"):
            yield from ((name, True) for name in _texts(item.get("name")))
            yield from _steps(item["itemlistelement"])
        else:
            if isinstance(item, dict):
                yield from ((name, True) for name in _texts(item.get("title")))
                item = _first(item, "text", "instruction", "description", "name")
            if text := _text(item):
                yield text, False
