"""Text as Discord measures and displays it."""

import re

from robochef.core.formats.plain_out import Markdown

# What Discord adds to Markdown: links without brackets, and lists that start from a bare dash or number.
_ACTIVE = re.compile(r":(?=//)|^-|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
_MARKUP = re.compile(r"\\(.)|\*\*|~~|\u200b|^-# ", re.MULTILINE)


def length(text: str) -> int:
    """In UTF-16 units, so that an emoji counts as it does in the strictest of Discord's limits."""
    return len(text.encode("utf-16-le")) // 2


def plain(text: str) -> str:
    """One line that shows exactly these characters: no markup, link or mention."""
    return _ACTIVE.sub(r"\\\g<0>", Markdown().text(text)).replace("@", "@\u200b")


def bare(markup: str) -> str:
    """Our own markup as it reads in a text file."""
    return _MARKUP.sub(lambda found: found[1] or "", markup)


def caption(text: str, limit: int = 100) -> str:
    """A name short enough for a control. Whatever it names is shown whole elsewhere."""
    text = " ".join(text.split()) or "Untitled"
    if length(text) <= limit:
        return text
    return text.encode("utf-16-le")[: 2 * (limit - 1)].decode("utf-16-le", errors="ignore") + "…"


def file_name(title: str, suffix: str) -> str:
    return ("-".join(re.findall("[a-z0-9]+", title.lower()))[:60] or "recipe") + suffix
