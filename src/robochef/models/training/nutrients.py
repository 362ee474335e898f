"""Rebuild nutrients.csv from the USDA Standard Reference: python -m robochef.models.training.nutrients USDA_FOLDER."""

import csv
import gzip
from pathlib import Path

import typer

from robochef.core.datafiles import DATA
from robochef.core.errors import Refusal
from robochef.core.lexicon.food import Nutrients
from robochef.core.lexicon.store import load_lexicon

# The column of ABBREV.txt that holds each field of Nutrients.
_COLUMNS = (3, 4, 5, 7, 9, 15)


def read_usda(folder: Path) -> dict[str, Nutrients]:
    """Nutrients by NDB number. A value that the USDA didn't measure counts as zero."""
    with gzip.open(folder / "ABBREV.txt.gz", "rt", encoding="latin-1", newline="") as file:
        rows = csv.reader(file, delimiter="^", quotechar="~")
        return {row[0]: Nutrients(*(float(row[at] or 0) for at in _COLUMNS)) for row in rows if len(row) > 1}


def write_nutrients(usda_folder: Path, data: Path = DATA) -> None:
    """Write the table of the USDA entries that the lexicon's foods use."""
    table = read_usda(usda_folder)
    used = {food.usda: food.name for food in load_lexicon(data) if food.usda}
    if missing := sorted(used.keys() - table.keys()):
        raise Refusal(f"The USDA has no entry {', '.join(f'{usda} ({used[usda]})' for usda in missing)}.")
    with (data / "nutrients.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("usda", *Nutrients._fields))
        writer.writerows((usda, *(f"{value:g}" for value in table[usda])) for usda in sorted(used))


if __name__ == "__main__":
    typer.run(write_nutrients)
