"""The served autoencoder: what its two vectors hold, and a report of its style space."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage

from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.probes import mean_recall, probe
from robochef.models.evaluation.style_pictures import draw_similarity, draw_style_space
from robochef.models.parts import Array
from robochef.models.style.cuisines import CUISINES, CuisineAutoencoder, Dish, Encoding
from robochef.models.training.corpus import Example, load_split

MOST_DRAWN_A_CUISINE = 70
TELLING_FOODS = 8
LEAST_FOR_A_PUBLISHER = 30


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    model = bundle.style
    lists, recipes = (
        [e for e in load_split(data / name, split) if e.cuisine in CUISINES] for name in ("cuisines", "recipes")
    )
    encoded = [model.encode([Dish(e.foods, e.steps) for e in examples]) for examples in (lists, recipes)]
    figures = [
        Figure(
            f"style reading on {name}",
            float(np.mean(found.reading.argmax(1) == _numbers(examples))),
            f"{len(examples)} recipes, 17 cuisines",
        )
        for name, examples, found in zip(
            ("What's Cooking", "published recipes"), (lists, recipes), encoded, strict=True
        )
    ]
    _write_report(model, lists, encoded[0], out)
    return [*figures, *_probes(lists, encoded[0], recipes, encoded[1])]


def _numbers(examples: Sequence[Example]) -> Array:
    return np.array([CUISINES.index(Cuisine(example.cuisine or "")) for example in examples])


def _probes(
    lists: Sequence[Example], listed: Encoding, recipes: Sequence[Example], written: Encoding
) -> Iterator[Figure]:
    """Each probe learns on half of What's Cooking's held-out lists."""
    labels = [str(example.cuisine) for example in lists]
    for part in ("style", "content"):
        vectors = getattr(listed, part)
        for kind, linear in (("linear", True), ("trees", False)):
            score = mean_recall(probe(vectors[::2], labels[::2], linear=linear), vectors[1::2], labels[1::2])
            yield Figure(f"cuisine from {part}, {kind}", score, f"mean recall; chance: {1 / len(CUISINES):.2f}")
    model = probe(listed.style[::2], labels[::2])
    right = model.predict(written.style) == np.array([str(example.cuisine) for example in recipes])
    sources = np.array([example.source for example in recipes])
    names, counts = np.unique(sources, return_counts=True)
    large = np.isin(sources, names[counts >= LEAST_FOR_A_PUBLISHER])
    if len(set(sources[large])) > 1:
        # The tag itself tells something of the publisher, so that is the figure to beat.
        for part, vectors in (("style", written.style), ("the cuisine tag", np.eye(len(CUISINES))[_numbers(recipes)])):
            publisher = probe(vectors[large][::2], sources[large][::2])
            score = mean_recall(publisher, vectors[large][1::2], sources[large][1::2])
            yield Figure(f"publisher from {part}", score, f"mean recall; chance: {1 / len(set(sources[large])):.2f}")
    for source, count in zip(names, counts, strict=True):
        if count >= LEAST_FOR_A_PUBLISHER:
            yield Figure(
                f"cuisine from style within {source}",
                float(right[sources == source].mean()),
                f"accuracy on {count} recipes",
            )


def _telling_foods(model: CuisineAutoencoder, contents: Array) -> Iterator[list[str]]:
    """For each cuisine, the foods that its style vector most brings to the same dishes' content."""
    chances = np.array(
        [
            np.mean([np.exp(model.decode(content, {cuisine: 1})[0]) for content in contents], axis=0)
            for cuisine in CUISINES
        ]
    )
    for gain in chances * np.log(chances / chances.mean(0)):
        yield [model.features.foods[index] for index in np.argsort(-gain)[:TELLING_FOODS]]


def _write_report(model: CuisineAutoencoder, lists: Sequence[Example], encoded: Encoding, out: Path) -> None:
    numbers, names = _numbers(lists), np.array([cuisine.label for cuisine in CUISINES])
    drawn = np.concatenate([np.flatnonzero(numbers == number)[:MOST_DRAWN_A_CUISINE] for number in range(len(names))])
    draw_style_space(encoded.style[drawn], {"cuisine": names[numbers[drawn]]}, out / "style-space.png")
    directions = model.styles - model.styles.mean(0)
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    similarity = directions @ directions.T
    order = leaves_list(linkage(directions, "average", "cosine", optimal_ordering=True))
    draw_similarity(similarity[order][:, order], list(names[order]), out / "style-similarity.png")
    rows = [
        f"| {name} | {', '.join(foods)} | {', '.join(f'{names[n]} {near[n]:.2f}' for n in np.argsort(-near)[1:3])} |"
        for name, foods, near in zip(names, _telling_foods(model, encoded.content[:200]), similarity, strict=True)
    ]
    report = [
        "# The style space\n\n![t-SNE of the style vectors](style-space.png)\n",
        "| Cuisine | Telling ingredients | Most like |\n|---|---|---|",
        *rows,
        "\n![Similarity between cuisines](style-similarity.png)\n",
    ]
    (out / "style-report.md").write_text("\n".join(report), encoding="utf-8")
