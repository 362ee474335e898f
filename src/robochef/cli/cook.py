"""`recipe`, `pairings` and `substitute`: requests that run in this process, with no Redis."""

from typing import Annotated, Any

import typer

from robochef.cli.output import read_source, show
from robochef.cli.startup import lasting
from robochef.core.requests import parse_request

Foods = Annotated[list[str] | None, typer.Argument(help='Foods, and a dish if you like: "chicken, lemon, soup".')]
CuisineOption = Annotated[str | None, typer.Option(help="italian, indian, mexican, chinese, thai, french and 11 more.")]
DietOption = Annotated[list[str] | None, typer.Option(help="vegan, vegetarian, gluten-free, halal... Repeat, or list.")]
AvoidOption = Annotated[list[str] | None, typer.Option(help="Foods or allergens to keep out. Repeat, or list.")]
UnitsOption = Annotated[str | None, typer.Option(help="us or metric.")]
SeedOption = Annotated[int | None, typer.Option(help="The same seed gives the same result.")]
LimitOption = Annotated[int | None, typer.Option(help="How many foods to name.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]


def answer(as_json: bool, **fields: Any) -> None:
    with lasting():
        request = parse_request(fields)

        from robochef.models.pipeline import Chef

        show(Chef().run(request), as_json)


def recipe(
    ingredients: Foods = None,
    cuisine: CuisineOption = None,
    course: Annotated[str | None, typer.Option(help="main, dessert, soup, salad, side, breakfast, drink...")] = None,
    diet: DietOption = None,
    avoid: AvoidOption = None,
    only: Annotated[bool, typer.Option("--only", help="Add nothing but pantry staples.")] = False,
    pantry: Annotated[list[str] | None, typer.Option(help="More foods that count as staples with --only.")] = None,
    servings: Annotated[int | None, typer.Option(help="How many it should feed.")] = None,
    max_minutes: Annotated[int | None, typer.Option(help="The most time that it may take, start to finish.")] = None,
    fun: Annotated[str | None, typer.Option(help="classic, playful or wild.")] = None,
    units: UnitsOption = None,
    seed: SeedOption = None,
    method: Annotated[str | None, typer.Option(help="best, or paper for the paper's models unaided.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Invent a recipe. With no ingredients, it is a surprise."""
    answer(**locals())


def pairings(
    ingredients: Foods = None,
    cuisine: CuisineOption = None,
    diet: DietOption = None,
    avoid: AvoidOption = None,
    limit: LimitOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name the foods that go with these."""
    answer(kind="pairings", **locals())


def substitute(
    food: Annotated[str, typer.Argument(help="The food to replace.")],
    recipe: Annotated[str | None, typer.Option(help="The recipe that it is in: a file, a link or -.")] = None,
    diet: DietOption = None,
    avoid: AvoidOption = None,
    limit: LimitOption = None,
    as_json: JsonOption = False,
) -> None:
    """Name what can replace a food, and how much to use."""
    recipe = recipe and read_source(recipe)
    answer(kind="substitute", **locals())
