"""`try-form`: the check for someone who writes a dish form."""

from typing import Annotated

import typer

from robochef.cli.cook import CuisineOption, DietOption, SeedOption, UnitsOption
from robochef.cli.output import print_text, show
from robochef.core.errors import Refusal


def try_form(
    names: Annotated[list[str], typer.Argument(help="The forms' file names, without .yaml.")],
    samples: Annotated[int, typer.Option(help="How many of each form's recipes to print, half of them seeded.")] = 2,
    titles: Annotated[bool, typer.Option("--titles", help="List the title that each seed gave.")] = False,
    cuisine: CuisineOption = None,
    diet: DietOption = None,
    servings: Annotated[int | None, typer.Option(help="How many it should feed.")] = None,
    units: UnitsOption = None,
    seed: SeedOption = None,
) -> None:
    """Check dish forms: cook each with every kind of seed that it accepts, and list what went wrong."""
    import random

    from robochef.core.kitchen.forms import form_names, load_form
    from robochef.core.kitchen.lint import problems
    from robochef.core.requests import RecipeRequest, parse_request
    from robochef.models.bundle import load_bundle
    from robochef.models.cook import trials

    request = parse_request({"cuisine": cuisine, "diet": diet, "servings": servings, "units": units, "seed": seed})
    assert isinstance(request, RecipeRequest)
    if unknown := sorted(set(names) - set(form_names())):
        raise Refusal(f"There is no form called {unknown[0]}.")
    bundle, chooser = load_bundle(), random.Random(seed)
    for name in names:
        form = load_form(name)
        if found := problems(form):
            print_text("\n  ".join([f"== {name} has mistakes:", *found]))
            continue
        runs = max(12, 2 * len(form.cuisines))
        tried = trials.try_form(bundle, form, request, runs, seeded=True)
        lines = [f"== {name}: {len(tried.recipes)} cooked, {tried.failures.total()} failed"]
        lines += (f"{count} x {failure}" for failure, count in tried.failures.most_common(25))
        lines += (f"{label}: {recipe.title}" for label, recipe in tried.recipes if titles)
        print_text("\n  ".join(lines))
        for number in range(samples):
            if pool := [recipe for label, recipe in tried.recipes if (label == "no seed") != number % 2]:
                show(chooser.choice(pool), as_json=False)
                print()
