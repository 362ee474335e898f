"""Running the sections of an evaluation, and writing down their figures."""

import json
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path

from robochef.core.errors import Refusal
from robochef.models.bundle import Bundle
from robochef.models.evaluation.sections import SECTIONS


def report(
    bundle: Bundle, data: Path, out: Path, split: str, only: Sequence[str] = (), others: Mapping[str, str] | None = None
) -> Iterator[str]:
    """The lines of the report, as they become ready. Each section's figures also go to a JSON file in `out`.

    `others` names the modules of sections that test the layers above the models.
    """
    modules = {name: f"{__package__}.{name}" for name in SECTIONS} | dict(others or {})
    if unknown := [name for name in only if name not in modules]:
        raise Refusal(f"There is no section called {unknown[0]!r}. Choose from {', '.join(modules)}.")
    if split not in ("valid", "test"):
        raise Refusal(f"There is no held-out split called {split!r}. Choose valid or test.")
    if not data.is_dir():
        raise Refusal(f"There is no folder called {data}.")
    out.mkdir(parents=True, exist_ok=True)
    yield f"Bundle {bundle.version}, {split} split"
    for name in only or modules:
        yield f"\n{name}"
        figures = import_module(modules[name]).run(bundle, data, out, split)
        record = {"bundle": bundle.version, "split": split, "figures": [figure._asdict() for figure in figures]}
        (out / f"{name}.json").write_text(json.dumps(record, indent=2, default=float) + "\n", encoding="utf-8")
        width = max((len(figure.name) for figure in figures), default=0)
        for figure in figures:
            places = 0 if float(figure.value).is_integer() and figure.value > 1 else 3
            yield f"  {figure.name:{width}}  {figure.value:9.{places}f}  {figure.note}".rstrip()
