"""Web pages: by their JSON-LD, by recipe-scrapers' knowledge of microdata and of sites, or else by their text."""

import logging
import re
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from lxml import etree

from robochef.core.errors import Refusal
from robochef.core.formats.draft import Draft, tidy
from robochef.core.formats.json_in import read_json
from robochef.core.formats.plain_in import read_plain

T = TypeVar("T")

MAX_TAGS = 100_000
_BLOCKS = ("p", "div", "li", "br", "tr", "ul", "ol", "section", "article", "h1", "h2", "h3", "h4", "h5", "h6")
_FURNITURE = ("script", "style", "nav", "footer", "aside", "noscript", "svg", "head", "button", "template", "select")

log = logging.getLogger(__name__)


def read_page(html: str, link: str | None = None, by_text: bool = True) -> list[Draft]:
    """With `by_text`, a page without recipe markup is read as if its text had been pasted."""
    if html.count("<") > MAX_TAGS:
        raise Refusal(f"That page has more than {MAX_TAGS:,} tags. Paste the recipe's text instead.")
    root = etree.fromstring(html.encode(errors="replace"), etree.HTMLParser(encoding="utf-8", remove_comments=True))
    if root is None:
        return []
    drafts = _from_json_ld(root)
    link = link or next((tag.get("href") for tag in root.iter("link") if tag.get("rel") == "canonical"), None)
    # JSON-LD has no place for headings, so a page that groups its ingredients is worth the slower reading.
    if len(drafts) == 1 and drafts[0].steps and "ingredient-group" in html:
        lines = _scrape(html, link).lines
        drafts = [replace(drafts[0], lines=lines)] if len(lines) > len(drafts[0].lines) else drafts
    elif len(drafts) < 2 and not any(draft.steps for draft in drafts):
        scraped = _scrape(html, link)
        drafts = [scraped] if scraped.lines else drafts
    if not drafts and by_text:
        drafts = read_plain(_visible_text(root), labelled_only=True)
    return [replace(draft, source=link or draft.source) for draft in drafts]


def _from_json_ld(root: etree._Element) -> list[Draft]:
    drafts: dict[tuple[str, ...], Draft] = {}
    for script in root.iter("script"):
        if "ld+json" in (script.get("type") or "").lower() and "ngredient" in (script.text or ""):
            for draft in _attempt(lambda text=script.text: read_json(text)) or []:  # type: ignore[misc]
                drafts.setdefault((draft.title, *draft.lines), draft)
    return list(drafts.values())


def _attempt(read: Callable[[], T]) -> T | None:
    """Pages break their markup in every way, and recipe-scrapers raises whatever its site's code runs into."""
    try:
        return read()
    except Exception as error:
        log.debug("Part of a page could not be read: %r", error)
        return None


def _scrape(html: str, link: str | None) -> Draft:
    from recipe_scrapers import scrape_html

    scraper = _attempt(lambda: scrape_html(html, link or "https://example.invalid", supported_only=False))
    if scraper is None:
        return Draft()
    draft = Draft(
        title=tidy(_attempt(scraper.title) or ""),
        steps=[tidy(step) for step in _attempt(scraper.instructions_list) or []],
        yields=[re.sub(r"^(\d+) items?$", r"Makes \1", str(_attempt(scraper.yields) or ""))],
        category=str(_attempt(scraper.category) or ""),
        cuisine=str(_attempt(scraper.cuisine) or ""),
        minutes=round(_attempt(scraper.total_time) or 0) or None,
    )
    for group in _attempt(scraper.ingredient_groups) or []:
        if group.purpose:
            draft.add_heading(tidy(group.purpose))
        draft.lines += map(tidy, group.ingredients)
    draft.lines = draft.lines or [tidy(line) for line in _attempt(scraper.ingredients) or []]
    return draft


def _visible_text(root: etree._Element) -> str:
    etree.strip_elements(root, *_FURNITURE, with_tail=False)
    for element in root.iter():
        element.text, element.tail = (re.sub(r"\s+", " ", text or "") for text in (element.text, element.tail))
        element.tail += " " if element.tag in ("td", "th") else ""
    for element in root.iter(*_BLOCKS):
        mark = "#" * int(element.tag[1]) + " " if element.tag[1:].isdigit() else ""
        element.text, element.tail = f"\n{mark}{element.text}", f"\n{element.tail}"
    text = "".join(map(str, root.itertext()))
    return "\n\n".join(filter(None, map(str.strip, text.splitlines())))
