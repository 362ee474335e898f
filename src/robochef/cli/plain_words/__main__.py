"""Score a file of phrases, and print the misses."""

from pathlib import Path
from typing import Annotated

import typer

from robochef.cli.plain_words.scoring import HELD_OUT, figures, score


def main(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)] = HELD_OUT) -> None:
    verdicts = score(file)
    for verdict in verdicts:
        if verdict.faults or verdict.misread:
            faults = ", ".join(["NEGATION MISREAD"] * verdict.misread + verdict.faults)
            print(f"{verdict.say!r}\n    {faults}: {verdict.heard}")
    for figure in figures(verdicts):
        print(f"{figure.name}: {figure.value:.3g} {figure.note}".rstrip())


typer.run(main)
