"""Turning a file, an attachment or a page into text."""

from robochef.core.errors import Refusal
from robochef.core.requests import MAX_RECIPE_LENGTH

TOO_LARGE = f"That is too large to read: the limit is {MAX_RECIPE_LENGTH // 1_000_000} MB."


def decode(data: bytes, declared: str | None = None) -> str:
    """`declared` is the encoding that a server named, if any."""
    from bs4.dammit import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=[*filter(None, [declared]), "utf-8", "windows-1252"]).unicode_markup or ""
    if "\0" in text:
        raise Refusal("That is not a text file. Paste the recipe's text, or send it as text, a web page or JSON.")
    return text
