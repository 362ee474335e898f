"""A message that is ready to send, and fits."""

import asyncio
import io
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

import discord

from robochef.bot.interface.text import bare, file_name, length, plain
from robochef.core.errors import Refusal

Row = Sequence[discord.ui.Item[Any]]

# Discord allows 2,000 characters of content. A late answer needs some of them to name whom it is for.
CONTENT, TITLE, DESCRIPTION, ALL_EMBEDS = 1900, 256, 4096, 6000
COLOUR = 0xE8743B
ATTACHED = "In the attached file."


class Section(NamedTuple):
    """Lines of markup under a heading, which may be empty."""

    heading: str
    lines: Sequence[str]

    @property
    def markup(self) -> list[str]:
        return [f"**{self.heading}**", *self.lines] if self.heading else list(self.lines)


@dataclass(frozen=True)
class Draft:
    # Lines of markup above the embeds.
    lines: Sequence[str] = ()
    embeds: Sequence[discord.Embed] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    rows: Sequence[Row] = ()

    def under(self, lines: Iterable[str]) -> Self:
        """The same message below these lines of plain text."""
        return replace(self, lines=[*map(plain, lines), *self.lines])

    async def within(self, file_limit: int) -> Self:
        """The same message with files that Discord will take, zipped if they must be."""
        if sum(map(len, self.files.values())) <= file_limit:
            return self
        packed = await asyncio.to_thread(_zipped, self.files)
        if len(packed) > file_limit:
            raise Refusal(f"The file is over the {file_limit / 2**20:.0f} MB that Discord allows here, even zipped.")
        return replace(self, files={"robochef.zip": packed})

    def arguments(self, edit: bool = False, addressee: int | None = None) -> dict[str, Any]:
        """For discord.py's send and edit calls. Only the addressee, if there is one, is notified."""
        content, files = "\n".join(self.lines), dict(self.files)
        if length(content) > CONTENT:
            files["message.txt"] = bare(content).encode()
            opening = [line for line in self.lines[:1] if length(line) <= CONTENT // 2]
            content = "\n".join([*opening, "The whole message is in the attached file."])
        mentions = discord.AllowedMentions.none()
        if addressee:
            content, mentions.users = f"<@{addressee}> {content}", [discord.Object(addressee)]
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for item in row:
                item.row = number
                view.add_item(item)
        # discord.py keeps a live view in memory. Ours are found by their ids, so it need keep nothing.
        view.stop()
        uploads = [discord.File(io.BytesIO(data), name) for name, data in files.items()]
        body = {"content": content or None, "embeds": list(self.embeds), "view": view, "allowed_mentions": mentions}
        return body | {"attachments" if edit else "files": uploads}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return packed.getvalue()


def say(text: str, *rows: Row) -> Draft:
    return Draft(rows=rows).under(text.splitlines())


def bullets(texts: Iterable[str]) -> list[str]:
    return [f"- {plain(text)}" for text in texts]


def sheet(title: str, sections: Iterable[Section], *rows: Row) -> Draft:
    """A titled page. Nothing is cut: if it is too long, all of it is attached and its largest sections point there."""
    parts = [section for section in sections if section.lines]
    heading = plain(title)
    if length(heading) > TITLE or not heading:
        parts, heading = [Section("", [heading]), *parts], "RoboChef"
    files: dict[str, bytes] = {}
    while (pages := _pages(parts, ALL_EMBEDS - length(heading))) is None:
        if not files:
            whole = "\n\n".join([heading, *("\n".join(section.markup) for section in parts)])
            files[file_name(title, ".txt")] = f"{bare(whole)}\n".encode()
        largest = max(range(len(parts)), key=lambda index: sum(map(length, parts[index].markup)))
        if parts[largest].lines == [ATTACHED]:
            parts = [Section("", [ATTACHED])]
        else:
            parts[largest] = Section(parts[largest].heading, [ATTACHED])
    embeds = [discord.Embed(description=page, colour=COLOUR) for page in pages]
    embeds[0].title = heading
    return Draft(embeds=embeds, files=files, rows=rows)


def _pages(sections: Sequence[Section], room: int) -> list[str] | None:
    """The sections as embed descriptions, parted only between lines, or None if they can't fit."""
    pages = [""]
    for section in sections:
        for number, line in enumerate(section.markup):
            joined = pages[-1] + ("\n" if number else "\n\n") + line if pages[-1] else line
            if length(joined) <= DESCRIPTION:
                pages[-1] = joined
            else:
                pages.append(line)
            if length(line) > DESCRIPTION or sum(map(length, pages)) > room:
                return None
    return pages
