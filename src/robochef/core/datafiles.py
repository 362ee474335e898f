"""Access to the data files that ship inside the package."""

from pathlib import Path
from typing import Any

from yaml12 import parse_yaml

DATA = Path(__file__).parent / "data"


def read_yaml(path: Path) -> Any:
    """Every command reads the lexicon and the forms as it starts, so the parser is a compiled one."""
    return parse_yaml(path.read_text(encoding="utf-8"))
