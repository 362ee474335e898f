"""The Computer Cooking Contest's XML: the early `<RECIPE><TI>` form and the later `<recipe><title>` form."""

import re

from lxml import etree

from robochef.core.errors import Refusal
from robochef.core.formats.draft import Draft, check_count, strip_html, tidy

_OPENING = re.compile(r"<recipe[\s>]", re.IGNORECASE)
_CLOSING = re.compile(r"</recipe\s{0,9}>", re.IGNORECASE)
_PROLOGUE = re.compile(r"<\?xml[^<>]*>|<!DOCTYPE[^<>]*>", re.IGNORECASE)
# Recipe bases were typed by hand, and hold "salt & pepper" and "<1 tsp". A recovering parser would drop that text.
_STRAY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x[\da-fA-F]+);)|<(?![a-zA-Z/!?])")


def read_contest_xml(text: str, limited: bool = True) -> list[Draft]:
    """Each recipe's raw title, category, ingredient lines and steps. No entity is expanded and nothing is fetched.

    A training corpus is not `limited` in how many recipes it holds.
    """
    if "<!ENTITY" in text:
        raise Refusal("That XML declares entities of its own, which I don't read. Remove its DOCTYPE.")
    opened = len(_OPENING.findall(text))
    if limited:
        check_count(opened)
    body = _STRAY.sub(lambda stray: "&amp;" if stray[0] == "&" else "&lt;", _PROLOGUE.sub("", text))
    parser = etree.XMLParser(recover=True, resolve_entities=False, no_network=True, remove_comments=True)
    # Each recipe is parsed alone, so that a tag left open in one can't swallow the next.
    *recipes, _ = _CLOSING.split(body)
    if len(recipes) != opened:
        raise Refusal("That XML is cut short or damaged: one of its recipes is never closed.")
    drafts = []
    for recipe in recipes:
        start = _OPENING.search(recipe)
        root = start and etree.fromstring(recipe[start.start() :].encode(errors="replace"), parser)
        if root is None or any("depth" in error.message for error in parser.error_log):
            raise Refusal("That XML is damaged or nested too deeply to be a recipe.")
        drafts.append(_draft(root))
    return drafts


def _draft(recipe: etree._Element) -> Draft:
    def texts(*tags: str) -> list[str]:
        elements = recipe.iter(*tags, *map(str.upper, tags))
        found = (tidy(strip_html("".join(map(str, element.itertext())))).removesuffix("}}") for element in elements)
        return [text for text in found if text]

    return Draft(
        title=" ".join(texts("ti", "title")[:1]),
        category=", ".join(texts("cat", "category")),
        lines=texts("in", "ingredient"),
        steps=texts("ps", "step") or texts("pr", "preparation"),
        yields=texts("yield", "servings"),
    )
