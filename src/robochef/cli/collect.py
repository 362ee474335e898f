"""`robochef collect`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from robochef.core.errors import Refusal


def collect(
    sources: Annotated[list[str], typer.Argument(help="Links to recipes or sitemaps, or files that list such links.")],
    out: Annotated[Path, typer.Option(help="The corpus to write or add to.")] = Path("corpus.jsonl"),
    delay: Annotated[float, typer.Option(min=0.1, help="Seconds between requests to one site.")] = 1.0,
    limit: Annotated[int | None, typer.Option(min=1, help="Stop after this many new recipes.")] = None,
    match: Annotated[str, typer.Option(help="Follow only the sitemap links that hold this text.")] = "",
    cuisine: Annotated[str | None, typer.Option(help="The cuisine of recipes whose pages name none.")] = None,
) -> None:
    """Collect recipes from the web into a corpus for `robochef train`. Run it again to carry on."""
    import asyncio

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from robochef.cli.output import print_text
    from robochef.core.collect.corpus import Corpus
    from robochef.core.collect.crawl import Crawl, Tally
    from robochef.core.links import Fetcher
    from robochef.core.terms import Cuisine

    try:
        tag = Cuisine(cuisine) if cuisine else None
    except ValueError:
        raise Refusal(f"I don't know the cuisine {cuisine!r}. Choose from {', '.join(Cuisine)}.") from None
    links = list(_links(sources))
    corpus = Corpus(out)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
        bar = progress.add_task("Recipes: 0", total=len(links))

        def report(tally: Tally) -> None:
            progress.update(bar, description=f"Recipes: {tally.recipes}", total=tally.links, completed=tally.visited)

        tally = asyncio.run(Crawl(corpus, delay, limit, match, tag, report).run(links, Fetcher(seconds=30)))
    summary = [f"New recipes in {out}: {tally.recipes}"]
    summary += [f"Done in an earlier run: {tally.done_before}"] if tally.done_before else []
    summary += [f"Skipped: {count} ({reason})" for reason, count in tally.skipped.most_common(10)]
    summary += [f"Left for the next run: {count} ({reason})" for reason, count in tally.postponed.most_common(10)]
    print_text("\n".join(summary))
    if not tally.recipes and not tally.done_before:
        raise Refusal("No recipe was collected.")


def _links(sources: Iterable[str]) -> Iterator[str]:
    from robochef.cli.output import read_source
    from robochef.core.collect.sitemap import links_in

    for source in sources:
        if not (found := links_in(read_source(source))):
            raise Refusal(f"{source[:200]!r} holds no link that starts with http:// or https://.")
        yield from found
