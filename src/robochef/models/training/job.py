"""What a training stage is given to work with."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from rich.progress import Progress

from robochef.models.bundle import Bundle
from robochef.models.training.corpus import Example

T = TypeVar("T")


@dataclass(frozen=True)
class Job:
    corpus: Path
    # The corpus's training split.
    recipes: list[Example]
    # Bare ingredient lists that are tagged with a cuisine. There may be none.
    lists: list[Example]
    # The parts that earlier stages have built.
    bundle: Bundle
    # An empty folder for the part's files.
    out: Path
    # A folder that outlives an interrupted run, for as long as the stage's inputs stay the same.
    checkpoints: Path
    # The share of the usual training steps to take.
    effort: float
    progress: Progress

    def track(self, items: Iterable[T], description: str) -> Iterator[T]:
        yield from self.progress.track(items, description=description)

    def save_json(self, name: str, value: Any) -> None:
        (self.out / name).write_text(json.dumps(value, separators=(",", ":")), encoding="utf-8")

    def save_arrays(self, name: str, **arrays: Any) -> None:
        np.savez_compressed(self.out / name, **arrays)
