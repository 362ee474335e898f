"""The `robochef` command. Command modules import what they need when they run, so that start-up stays short."""

import sys

import typer

from robochef.cli import batch, chat, collect, cook, forms, makeit, read, service, train, upkeep
from robochef.core.errors import Refusal

app = typer.Typer(
    help="Invent recipes, read them, and move them between cuisines and diets.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(cook.recipe)
app.command()(makeit.makeit)
app.command()(makeit.swap)
app.command()(read.read)
app.command()(cook.pairings)
app.command()(cook.substitute)
app.command()(forms.try_form)
app.command()(collect.collect)
app.command()(train.train)
app.command()(train.evaluate)

app.command()(chat.chat)
app.command()(batch.batch)
for command in (service.up, service.bot, service.worker, upkeep.doctor, upkeep.health, upkeep.backup, upkeep.restore):
    app.command(rich_help_panel="Hosting")(command)


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        print(refusal, file=sys.stderr)
        sys.exit(1)
