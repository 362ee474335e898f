"""A cuisine judge for evaluation only.

It is a logistic regression on the raw words of What's Cooking's training lists. It shares no code, features or
weights with the product's classifier, and the product never consults it.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import recall_score
from sklearn.pipeline import make_pipeline

from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.training.records import Record, read_split

CUISINES = (
    Cuisine.ITALIAN,
    Cuisine.MEXICAN,
    Cuisine.INDIAN,
    Cuisine.CHINESE,
    Cuisine.FRENCH,
    Cuisine.THAI,
    Cuisine.JAPANESE,
    Cuisine.GREEK,
    Cuisine.SPANISH,
    Cuisine.KOREAN,
    Cuisine.VIETNAMESE,
    Cuisine.MOROCCAN,
)


class Judge:
    def __init__(self, records: Sequence[Record]) -> None:
        words = TfidfVectorizer(strip_accents="unicode", token_pattern=r"[a-z]{2,}", binary=True, min_df=2)
        self._model = make_pipeline(words, LogisticRegression(C=5, max_iter=500))
        self._model.fit(["\n".join(record.ingredients) for record in records], [record.cuisine for record in records])

    def predict(self, recipes: Sequence[Recipe]) -> list[Cuisine]:
        """From the ingredient lines alone, so that a title can't give the answer away."""
        return self.predict_lines([[line.text for line in recipe.lines] for recipe in recipes])

    def predict_lines(self, lists: Sequence[Sequence[str]]) -> list[Cuisine]:
        return [Cuisine(name) for name in self._model.predict(["\n".join(lines) for lines in lists])] if lists else []


def _judged(corpus: Path, split: str) -> list[Record]:
    return [record for record in read_split(corpus, split) if record.cuisine in CUISINES]


@cache
def judge(data: Path) -> Judge:
    return Judge(_judged(data / "cuisines", "train"))


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    figures = []
    for name, folder in (("What's Cooking", "cuisines"), ("published recipes", "recipes")):
        records = _judged(data / folder, split)
        tags = [str(record.cuisine) for record in records]
        verdicts = [str(found) for found in judge(data).predict_lines([record.ingredients for record in records])]
        mean_recall = recall_score(tags, verdicts, labels=sorted(set(tags)), average="macro")
        figures += [
            Figure(f"accuracy on {name}", float(np.mean(np.array(tags) == verdicts)), f"{len(tags)} recipes"),
            Figure(f"mean recall on {name}", mean_recall, "each cuisine counts alike"),
        ]
    return figures
