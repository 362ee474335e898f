"""Running the training stages, and putting each finished part in its place."""

import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from rich.progress import Progress

from robochef.core.errors import Refusal
from robochef.models.bundle import SHIPPED, Bundle
from robochef.models.parts import MANIFEST, Part, digest, seal
from robochef.models.training.corpus import fingerprint, load_split
from robochef.models.training.job import Job
from robochef.models.training.stages import STAGES, Stage

WORK = ".unfinished"


def train(
    corpus: Path, out: Path, progress: Progress, lists: Path | None = None, only: Sequence[str] = (), effort: float = 1
) -> Bundle:
    """Build a bundle in `out`, keeping the parts that an earlier run made from the same inputs.

    With `only`, those parts are rebuilt, with any that are built on them. The others stay, or are the shipped ones.
    """
    names = [stage.name for stage in STAGES]
    if unknown := [name for name in only if name not in names]:
        raise Refusal(f"There is no training stage called {unknown[0]!r}. Choose from {', '.join(names)}.")
    _check_folder(out, names)
    recipes = load_split(corpus, "train", progress)
    if sum(len(recipe.foods) > 1 for recipe in recipes) < 2:
        raise Refusal(f"{corpus} has too few recipes with foods that I know to learn from.")
    listed = load_split(lists, "train", progress) if lists else []
    inputs = digest(f"{fingerprint(corpus)} {lists and fingerprint(lists)} {effort:g}".encode())
    for stage in STAGES:
        part = Part(out / stage.name)
        passed_over = bool(only) and stage.name not in only
        if passed_over and not part.exists and Part(SHIPPED / stage.name).exists:
            shutil.copytree(SHIPPED / stage.name, part.folder)
        if stage.name not in only and _is_sound(out, stage) and (passed_over or part.manifest["inputs"] == inputs):
            progress.console.print(f"{stage.name}: already built")
        else:
            work = out / WORK / stage.name / digest(f"{inputs} {_built_on(out, stage)}".encode())[:12]
            job = Job(corpus, recipes, listed, Bundle(out), work / "part", work, effort, progress)
            _build(stage, job, inputs)
    with suppress(OSError):
        (out / WORK).rmdir()
    return Bundle(out)


def _check_folder(out: Path, names: list[str]) -> None:
    """A part replaces the folder of its name, so that folder must not be somebody's own."""
    if out.is_file():
        raise Refusal(f"{out} is a file. Name a folder for the bundle.")
    for name in names:
        if (out / name).exists() and not (out / name / MANIFEST).is_file():
            raise Refusal(f"{out / name} is in the way and is not part of a bundle. Name another folder.")


def _built_on(out: Path, stage: Stage) -> dict[str, str]:
    return {name: Part(out / name).checksum for name in stage.built_on}


def _is_sound(out: Path, stage: Stage) -> bool:
    try:
        part = Bundle(out).part(stage.name)
        for name in part.manifest["files"]:
            part.read(name)
    except Refusal:
        return False
    return True


def _build(stage: Stage, job: Job, inputs: str) -> None:
    started = time.process_time()
    out = job.bundle.folder
    shutil.rmtree(job.out, ignore_errors=True)
    job.out.mkdir(parents=True)
    import_module(f"{__package__}.{stage.module}").train(job)
    seconds = round(time.process_time() - started)
    seal(job.out, built_on=_built_on(out, stage), inputs=inputs, cpu_seconds=seconds)
    if (out / stage.name).exists():
        (out / stage.name).rename(job.checkpoints / "replaced")
    job.out.rename(out / stage.name)
    shutil.rmtree(job.checkpoints.parent)
    job.progress.console.print(f"{stage.name}: built in {seconds} s of CPU time")
