"""`makeit` and `swap`: changing a recipe that you already have."""

from typing import Annotated

import typer

from robochef.cli.cook import AvoidOption, DietOption, JsonOption, SeedOption, UnitsOption, answer
from robochef.cli.output import read_source

Source = Annotated[str, typer.Argument(metavar="SOURCE", help="The recipe: a file, a link, or - for standard input.")]
ServingsOption = Annotated[int | None, typer.Option(help="Scale it to feed this many.")]


def makeit(
    style: Annotated[str, typer.Argument(help='italian, "Indo-Chinese", "a bit more Thai", vegan, nut-free...')],
    recipe: Source,
    diet: DietOption = None,
    avoid: AvoidOption = None,
    servings: ServingsOption = None,
    units: UnitsOption = None,
    seed: SeedOption = None,
    method: Annotated[str | None, typer.Option(help="best, or paper for the text autoencoder's raw output.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Move a recipe to another cuisine or to a diet."""
    recipe = read_source(recipe)
    answer(kind="makeit", **locals())


def swap(
    food: Annotated[str, typer.Argument(help="The food to take out.")],
    recipe: Source,
    replacement: Annotated[str | None, typer.Option("--for", help="What to use instead. Default: the best.")] = None,
    diet: DietOption = None,
    avoid: AvoidOption = None,
    servings: ServingsOption = None,
    units: UnitsOption = None,
    as_json: JsonOption = False,
) -> None:
    """Replace one food of a recipe, in its list, its steps and its title."""
    recipe = read_source(recipe)
    answer(kind="swap", **locals())
