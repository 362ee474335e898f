"""`robochef read`."""

from typing import Annotated

import typer

from robochef.core.errors import Refusal


def read(
    source: Annotated[str, typer.Argument(help="A file, a link, or - for standard input.")],
    servings: Annotated[int | None, typer.Option(help="Scale to this many servings.")] = None,
    have: Annotated[str | None, typer.Option(help='Scale to the amount of one food: "300 g flour".')] = None,
    units: Annotated[str | None, typer.Option(help="Convert to us or metric.")] = None,
    to: Annotated[str, typer.Option(help="Write as text, markdown, jsonld or cooklang.")] = "text",
    shopping: Annotated[bool, typer.Option("--shopping", help="Add a shopping list, aisle by aisle.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Read a recipe in any format: name its foods and allergens, scale it, convert it."""
    import sys

    from robochef.cli.output import print_text, read_source, show
    from robochef.core.arithmetic.shopping import shopping_list
    from robochef.core.formats.reader import answer_read
    from robochef.core.formats.writer import Format, write_result
    from robochef.core.requests import ReadRequest, parse_request
    from robochef.core.results import RecipeSet

    try:
        format = Format(to)
    except ValueError:
        raise Refusal(f"I don't know the format {to[:40]!r}. Choose from {', '.join(Format)}.") from None
    if format is not Format.TEXT and as_json:
        raise Refusal("Choose --json or --to, not both.")
    exported = format in (Format.JSONLD, Format.COOKLANG)
    if exported and shopping:
        raise Refusal(f"A {format} file has no place for a shopping list. Use text, markdown or --json.")
    if not (text := read_source(source)).strip():
        raise Refusal("There is nothing to read: the input is empty.")
    request = parse_request({"kind": "read", "recipe": text, "servings": servings, "have": have, "units": units})
    assert isinstance(request, ReadRequest)
    result = answer_read(request)
    if shopping:
        found = result if isinstance(result, RecipeSet) else RecipeSet(recipes=[result])
        result = found.model_copy(update={"shopping": shopping_list(found.recipes, request.units)})
    if as_json:
        show(result, as_json)
        return
    print_text(write_result(result, format))
    if exported and isinstance(result, RecipeSet):
        for note in result.notes:
            print(note, file=sys.stderr)
