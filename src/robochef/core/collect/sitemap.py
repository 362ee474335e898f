"""Reading a sitemap or an index of sitemaps."""

import re
import zlib
from typing import NamedTuple

from lxml import etree

from robochef.core.errors import Refusal

# The protocol's own limit.
MAX_BYTES = 50 * 2**20
_ROOT = re.compile(rb"<(?:\w+:)?(urlset|sitemapindex)[\s>]")
_LINK = re.compile(r"https?://(?:[^\s<>\"(),;|\[\]]|\([^\s()]{0,200}\))+", re.IGNORECASE)


class Sitemap(NamedTuple):
    links: list[str]
    # True where the links are further sitemaps.
    is_index: bool


def read_sitemap(body: bytes) -> Sitemap | None:
    """None for what is no sitemap."""
    if body.startswith(b"\x1f\x8b"):
        try:
            body = zlib.decompressobj(wbits=31).decompress(body, MAX_BYTES + 1)
        except zlib.error:
            raise Refusal("The compressed sitemap is damaged.") from None
        if len(body) > MAX_BYTES:
            raise Refusal("The sitemap is larger than 50 MB.")
    if not (kind := _ROOT.search(body, 0, 4000)):
        return None
    root = etree.fromstring(body.lstrip(), etree.XMLParser(recover=True, resolve_entities=False, no_network=True))
    places = [] if root is None else root.iterfind("*/{*}loc")
    return Sitemap([link for place in places if (link := (place.text or "").strip())], kind[1] == b"sitemapindex")


def links_in(text: str) -> list[str]:
    """The links of a saved sitemap, or of a list in any layout: one to a line, a spreadsheet's column, Markdown."""
    if sitemap := read_sitemap(text.encode(errors="replace")):
        return sitemap.links
    return [link.rstrip(",;.") for link in _LINK.findall(text)]
