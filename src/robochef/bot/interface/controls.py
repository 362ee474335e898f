"""Buttons, menus and modals that outlast the process.

A control's id is the name of its handler and that handler's arguments, parted by colons, so nothing is held in memory
between a message being sent and someone using it.
"""

import inspect
from collections.abc import Awaitable, Callable, Container, Iterable, Mapping
from typing import Any, TypeVar, cast

import discord

from robochef.bot.interface.text import caption
from robochef.core.errors import Refusal

Handler = Callable[..., Awaitable[None]]
AnyHandler = TypeVar("AnyHandler", bound=Handler)
Style = discord.ButtonStyle
MENU_SIZE = 25


def control(name: str) -> Callable[[AnyHandler], AnyHandler]:
    """Mark a cog's method as the handler of the controls whose ids start with this name."""

    def mark(handler: AnyHandler) -> AnyHandler:
        vars(handler)["control_name"] = name
        return handler

    return mark


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def add(self, cog: object) -> None:
        for attribute, function in inspect.getmembers(type(cog), lambda member: hasattr(member, "control_name")):
            self._handlers[function.control_name] = getattr(cog, attribute)

    async def dispatch(self, interaction: discord.Interaction) -> None:
        name, _, rest = _data(interaction)["custom_id"].partition(":")
        if name not in self._handlers:
            raise Refusal("That control is from another version of me. Please run the command again.")
        handler = self._handlers[name]
        # The last argument may be a user's text, with colons of its own.
        count = len(inspect.signature(handler).parameters) - 1
        await handler(interaction, *(rest.split(":", count - 1) if count else ()))


def button(label: str, custom_id: str, style: Style = Style.secondary, off: bool = False) -> discord.ui.Button[Any]:
    return discord.ui.Button(label=label, custom_id=custom_id, style=style, disabled=off)


def menu(
    placeholder: str, custom_id: str, options: Mapping[str, str], shown: Container[str] = (), several: bool = False
) -> discord.ui.Select[Any]:
    """`options` maps values to their labels."""
    listed = [discord.SelectOption(label=caption(options[key]), value=key, default=key in shown) for key in options]
    least, most = (0, len(listed)) if several else (1, 1)
    return discord.ui.Select(
        placeholder=placeholder, custom_id=custom_id, options=listed, min_values=least, max_values=most
    )


def blank(
    name: str, label: str, example: str, limit: int = 200, shown: str = "", required: bool = True
) -> discord.ui.Label[Any]:
    """One text field of a modal."""
    style = discord.TextStyle.paragraph if limit > 1000 else discord.TextStyle.short
    entry: discord.ui.TextInput[Any] = discord.ui.TextInput(
        custom_id=name, placeholder=example, max_length=limit, default=shown or None, required=required, style=style
    )
    return discord.ui.Label(text=label, component=entry)


def modal(title: str, custom_id: str, blanks: Iterable[discord.ui.Label[Any]]) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=custom_id)
    for item in blanks:
        form.add_item(item)
    form.stop()
    return form


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return cast(dict[str, Any], interaction.data)


def chosen(interaction: discord.Interaction) -> list[str]:
    """The values picked from a menu."""
    return list(_data(interaction)["values"])


def filled(interaction: discord.Interaction) -> dict[str, str]:
    """A modal's fields by name."""
    fields = (label["component"] for label in _data(interaction)["components"])
    return {entry["custom_id"]: (entry.get("value") or "").strip() for entry in fields}
