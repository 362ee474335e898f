"""The small language of steps and titles.

`{a,b:modifier}` is a blank. `[one|two]` gives its first choice in which every blank can be filled, or nothing.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Blank:
    names: tuple[str, ...]
    modifiers: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Choice:
    options: tuple["Template", ...]


Template = tuple[str | Blank | Choice, ...]


@cache
def parse(text: str) -> Template:
    # A stack of open brackets, each with its choices so far.
    stack: list[list[list[str | Blank | Choice]]] = [[[]]]
    for token in filter(None, re.split(r"(\{[^{}]*\}|[\[\]|])", text)):
        if token == "[":
            stack.append([[]])
        elif token == "|" and len(stack) > 1:
            stack[-1].append([])
        elif token == "]" and len(stack) > 1:
            choice = Choice(tuple(map(tuple, stack.pop())))
            stack[-1][-1].append(choice)
        elif token.startswith("{") and token.endswith("}"):
            names, *modifiers = token[1:-1].split(":")
            stack[-1][-1].append(Blank(tuple(name.strip() for name in names.split(",")), tuple(modifiers)))
        elif re.search(r"[{}\]|]", token):
            raise ValueError(f"Stray {token!r} in {text!r}")
        else:
            stack[-1][-1].append(token)
    if len(stack) > 1:
        raise ValueError(f"Unclosed bracket in {text!r}")
    return tuple(stack[0][0])


def fill(template: Template, answer: Callable[[Blank], list[str | T] | None]) -> list[str | T] | None:
    """The template's pieces, or None if a blank outside all brackets has no answer."""
    pieces: list[str | T] = []
    for node in template:
        if isinstance(node, str):
            pieces.append(node)
        elif isinstance(node, Choice):
            filled = (fill(option, answer) for option in node.options)
            pieces += next((option for option in filled if option is not None), [])
        elif (found := answer(node)) is None:
            return None
        elif "if" not in node.modifiers:
            pieces += found
    return pieces


def blanks(template: Template) -> Iterator[Blank]:
    for node in template:
        if isinstance(node, Blank):
            yield node
        elif isinstance(node, Choice):
            yield from (blank for option in node.options for blank in blanks(option))
