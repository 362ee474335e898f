"""Drawing one of the stand-in's messages roughly as Discord does on a phone."""

import re
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
WIDTH, MARGIN, SIZE = 480, 12, 15
PAGE, PANEL, INK, FAINT = "#313338", "#2b2d31", "#dbdee1", "#949ba4"
BUTTONS = {1: "#5865f2", 2: "#4e5058", 3: "#248046", 4: "#da373c"}


def font(size=SIZE, bold=False):
    return ImageFont.truetype(FONTS / f"DejaVuSans{'-Bold' if bold else ''}.ttf", size)


class Screen:
    def __init__(self):
        self.image = Image.new("RGB", (WIDTH, 4000), PAGE)
        self.pen, self.y = ImageDraw.Draw(self.image), MARGIN

    def line(self, markup, left, size=SIZE, draw=True):
        colour, indent = INK, 0
        if markup.startswith("-# "):
            markup, size, colour = markup[3:], 12, FAINT
        elif marker := re.match(r"(-|\d+\.) ", markup):
            markup, indent = markup[marker.end() :], 14 if marker[1] == "-" else 28
            if draw:
                self.pen.text((left, self.y), marker[1].replace("-", "•"), colour, font(size))
        # Discord shows a timestamp as the time left, and the font has no emoji.
        markup = re.sub("[\U0001f000-\U0001ffff\ufe0f\u200b]+ ?", "", re.sub(r"<t:\d+:R>", "in 4 minutes", markup))
        x = left + indent
        for number, run in enumerate(markup.split("**")):
            face = font(size, bold=number % 2 == 1)
            for word in re.findall(r"\S+ ?| ", re.sub(r"\\(.)", r"\1", run)):
                if x + face.getlength(word.rstrip()) > WIDTH - 2 * MARGIN:
                    x, self.y = left + indent, self.y + size + 5
                if draw:
                    self.pen.text((x, self.y), word, colour, face)
                x += face.getlength(word)
        self.y += size + 5 if markup else 10

    def embed(self, embed):
        top = self.y
        for draw in (False, True):
            self.y = top + 10
            if "title" in embed:
                self.line(f"**{embed['title']}**", 2 * MARGIN + 4, SIZE + 2, draw)
                self.y += 4
            for markup in embed["description"].splitlines():
                self.line(markup, 2 * MARGIN + 4, draw=draw)
            if not draw:
                self.pen.rounded_rectangle((MARGIN, top, WIDTH - MARGIN, self.y + 8), 4, PANEL)
                self.pen.rectangle((MARGIN, top, MARGIN + 3, self.y + 8), f"#{embed['color']:06x}")
        self.y += 16

    def row(self, controls):
        x, face = MARGIN, font(14)
        for control in controls:
            is_menu = "options" in control
            label = control["placeholder" if is_menu else "label"]
            width = WIDTH - 2 * MARGIN if is_menu else face.getlength(label) + 24
            if x + width > WIDTH - MARGIN:
                x, self.y = MARGIN, self.y + 38
            box = (x, self.y, x + width, self.y + 32)
            self.pen.rounded_rectangle(box, 5, "#1e1f22" if is_menu else BUTTONS[control["style"]])
            self.pen.text((x + 12, self.y + 8), label, FAINT if is_menu else "white", face)
            if is_menu:
                self.pen.text((x + width - 24, self.y + 8), "▾", FAINT, face)
            x += width + 6
        self.y += 38


def draw(message, path):
    screen = Screen()
    for markup in message.content.splitlines():
        screen.line(markup, MARGIN)
    for embed in message.embeds:
        screen.embed(embed)
    for row in message.components:
        screen.row(row["components"])
    screen.line("-# A rendering of the bot's message, not a screenshot.", MARGIN)
    screen.image.crop((0, 0, WIDTH, screen.y + 6)).quantize(48).save(path, optimize=True)
