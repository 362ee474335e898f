"""The sections of `robochef evaluate`.

Each is a module of this package with `run(bundle, data: Path, out: Path, split: str) -> list[Figure]`.
"""

SECTIONS = [
    "ingredient_lines",
    "coverage",
    "declared",
    "hidden_food",
    "amounts",
    "classifier",
    "actions",
    "judge",
    "formats",
    "invention",
    "restricted",
    "style_text",
    "style_space",
    "transfer",
    "diet_transfer",
]
