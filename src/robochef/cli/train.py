"""`robochef train` and `robochef evaluate`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from robochef.core.errors import Refusal


@contextmanager
def _plain_failures() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise Refusal(f"This command needs {error.name}. Install RoboChef with its `train` extra.") from None
    except OSError as error:
        raise Refusal(f"I can't use {error.filename or 'the disk'}: {error.strerror}.") from None


def train(
    corpus: Annotated[Path, typer.Option(help="Recipes as JSON lines or contest XML: a file, or a folder of them.")],
    out: Annotated[Path, typer.Option(help="The folder to write the bundle to.")] = Path("bundle"),
    cuisines: Annotated[
        Path | None,
        typer.Option(help="Ingredient lists tagged with a cuisine.", show_default="`cuisines` beside the corpus"),
    ] = None,
    only: Annotated[list[str] | None, typer.Option(help="Rebuild only this part. May be repeated.")] = None,
    effort: Annotated[float, typer.Option(min=0, max=10, help="The share of the usual training steps to take.")] = 1,
) -> None:
    """Build a model bundle from a corpus. Run it again to go on after an interruption."""
    from rich.console import Console
    from rich.progress import Progress

    beside = corpus.resolve().parent / "cuisines"
    lists = cuisines or (beside if corpus.is_dir() and beside.is_dir() and beside != corpus.resolve() else None)
    with _plain_failures(), Progress(console=Console(stderr=True, markup=False, highlight=False)) as progress:
        from robochef.models.training import run

        if lists:
            progress.console.print(f"Also learning cuisines from {lists}")
        bundle = run.train(corpus, out, progress, lists, only or (), effort)
    print(f"Bundle {bundle.version} is ready. To serve it, set ROBOCHEF_BUNDLE={out.resolve()}")


def evaluate(
    data: Annotated[Path, typer.Option(help="The folder that holds recipes/ and cuisines/.")],
    only: Annotated[list[str] | None, typer.Option(help="Run only this section. May be repeated.")] = None,
    split: Annotated[str, typer.Option(help="`valid` while tuning, and `test` for the final figures.")] = "test",
    bundle: Annotated[Path | None, typer.Option(help="The bundle to score.", show_default="the one served")] = None,
    out: Annotated[Path, typer.Option(help="The folder for the figures and samples.")] = Path("evaluation"),
) -> None:
    """Score a model bundle on held-out data, beside the papers' methods."""
    with _plain_failures():
        from robochef.models.bundle import load_bundle
        from robochef.models.evaluation.report import report

        others = {"plain_words": "robochef.cli.plain_words.scoring"}
        for line in report(load_bundle(bundle), data, out, split, only or (), others):
            print(line, flush=True)
