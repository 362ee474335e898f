"""/help."""

import discord
from discord import app_commands

from robochef.bot.interface.draft import Section, sheet
from robochef.bot.interface.responding import respond
from robochef.bot.services import Feature

OPENING = Section(
    "",
    [
        "I invent recipes from what you have, and move any recipe to another cuisine or diet.",
        "Try `/recipe ingredients: chicken, lemon`. Set allergies once in `/profile`, and they apply to everything.",
    ],
)
WAYS = [
    Section(
        "Plain words",
        [
            "Mention me, DM me or reply to a card: “something quick with leeks, no dairy, for 2”, then “make this "
            "Italian”, “without mushrooms”, “for 6”, “in metric” or “another”."
        ],
    ),
    Section("Any message", ["On a recipe, a link or a file, open **Apps** and choose **Make this…**."]),
    Section("", ["-# Allergens come from the ingredient list. Always check the labels of what you buy."]),
]


class Help(Feature):
    @app_commands.command(description="What I can do")
    async def help(self, interaction: discord.Interaction) -> None:
        listed = (
            found for found in self.services.client.tree.walk_commands() if isinstance(found, app_commands.Command)
        )
        lines = [f"- `/{command.qualified_name}` {command.description}" for command in listed]
        await respond(interaction).answer(sheet("RoboChef", [OPENING, Section("Commands", lines), *WAYS]))
