"""The corpus file that a crawl adds to, and the record beside it of the links that are done with."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from yarl import URL

from robochef.core.errors import Refusal
from robochef.core.formats.json_out import headed_lines
from robochef.core.recipe import Recipe


def _digest(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).lower().encode()).hexdigest()[:12]


class Corpus:
    """Each recipe is on disk before its link is marked as done, so a crawl may be stopped at any moment."""

    def __init__(self, path: Path) -> None:
        if path.suffix != ".jsonl":
            raise Refusal("A corpus is written as JSON lines, so its name must end in .jsonl.")
        self._path, self._log = path, path.with_name(f"{path.name}.done")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # Without the corpus, the record of what went into it is stale.
            stale = not path.exists()
            self._ids = self._resume()
            self._log.open("w" if stale else "a").close()
            self.done = set(self._log.read_text(encoding="utf-8").split("\n")[:-1])
        except OSError as error:
            raise Refusal(f"I can't write to {path}: {error.strerror}.") from None

    def _resume(self) -> set[str]:
        """The ids already there. A last line that a crash cut short is dropped, to be fetched again."""
        ids = set()
        with self._path.open("ab+") as file:
            file.seek(0)
            for number, line in enumerate(file, 1):
                try:
                    ids.add(str(json.loads(line).get("id")) if line.strip() else "")
                except (ValueError, AttributeError):
                    if line.endswith(b"\n") or not b'{"id": "'.startswith(line[:8]):
                        raise Refusal(f"Line {number} of {self._path} is no recipe, so I won't add to it.") from None
                    file.truncate(file.tell() - len(line))
                    break
                if not line.endswith(b"\n"):
                    file.write(b"\n")
        return ids

    def add(self, link: str, recipes: Sequence[Recipe]) -> int:
        """Write the recipes that are new, and say how many were."""
        rows = {row["id"]: row for row in map(_row, recipes) if row["id"] not in self._ids}
        with self._path.open("a", encoding="utf-8") as file:
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows.values())
        self._ids.update(map(str, rows))
        with self._log.open("a", encoding="utf-8") as file:
            file.write(f"{link}\n")
        self.done.add(link)
        return len(rows)


def _row(recipe: Recipe) -> dict[str, object]:
    lines = headed_lines(recipe)
    return {
        "id": _digest(recipe.title, *lines),
        # Recipes with the same foods are near-copies, and training keeps them in one split.
        "group": _digest(*sorted(recipe.foods)),
        "source": (URL(recipe.source or "").host or "").removeprefix("www."),
        "title": recipe.title,
        "ingredients": lines,
        "steps": recipe.steps,
        "cuisine": recipe.cuisine,
        "course": recipe.course,
        "tags": [],
        "url": recipe.source,
        "servings": recipe.servings,
    }
