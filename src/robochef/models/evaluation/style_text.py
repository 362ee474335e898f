"""Deep Cuisine Transfer as the paper scores it: Indian and Italian steps, and an independent classifier."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from robochef.core.naming.matcher import mentions
from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.evaluation.probes import mean_recall, probe
from robochef.models.evaluation.style_pictures import draw_style_space
from robochef.models.parts import Array
from robochef.models.style.jobs import SUBSTANCE, job
from robochef.models.style.sequence import ATTENTIVE, CONTRAST, PAIR, PLAIN, TextAutoencoder
from robochef.models.training.records import read_split
from robochef.models.training.style.classifier import StyleClassifier
from robochef.models.training.style.pair_corpus import Text, even_weights, pair_texts

PROBE_TEXTS = 1500


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    training = pair_texts(read_split(data / "recipes", "train"))
    records = read_split(data / "recipes", split)
    tagged = [Text(r.steps, PAIR[PAIR.index(r.cuisine)], r.source) for r in records if r.cuisine in PAIR and r.steps]
    held_out = pair_texts(records)
    classifier = StyleClassifier(training)
    figures = [
        Figure(f"classifier on real recipes{which}", _accuracy(classifier, texts), f"{len(texts)} recipes{paper}")
        for which, texts, paper in (("", tagged, "; paper: 0.845"), (", also those labelled by title", held_out, ""))
    ]
    drawn = np.random.default_rng(0).choice(
        len(training), min(PROBE_TEXTS, len(training)), False, even_weights(training)
    )
    models = bundle.text_style
    for label, name, contrast in ((PLAIN, PLAIN, 0), (ATTENTIVE, ATTENTIVE, 0), ("with contrast", ATTENTIVE, CONTRAST)):
        targets = [PAIR[1 - PAIR.index(item.cuisine)] for item in tagged]
        moved = [
            Text(models[name].transfer(t.steps, to, contrast), to, t.source)
            for t, to in zip(tagged, targets, strict=True)
        ]
        kept = [_foods_kept(before.steps, after.steps) for before, after in zip(tagged, moved, strict=True)]
        figures += [
            Figure(f"{label}: transferred text", _accuracy(classifier, moved), f"{len(moved)} recipes; paper: 0.73"),
            Figure(f"{label}: main foods still named", float(np.nanmean(kept)), "meat, fish, pulses and produce"),
        ]
    for name, model in models.items():
        figures += _probes(name, model, [training[index] for index in drawn], held_out, out)
    return figures


def _accuracy(classifier: StyleClassifier, texts: Sequence[Text]) -> float:
    verdicts = classifier.predict([item.steps for item in texts])
    return float(np.mean([verdict is item.cuisine for verdict, item in zip(verdicts, texts, strict=True)]))


def _foods_kept(before: Sequence[str], after: Sequence[str]) -> float:
    had, has = ({m.food for m in mentions(" ".join(steps)) if job(m.food) in SUBSTANCE} for steps in (before, after))
    return len(had & has) / len(had) if had else np.nan


def _vectors(model: TextAutoencoder, texts: Sequence[Text]) -> dict[str, Array]:
    """A recipe's vector is the mean of its passages'."""
    encodings = [model.encode(item.steps) for item in texts]
    return {part: np.array([getattr(found, part).mean(0) for found in encodings]) for part in ("style", "content")}


def _probes(
    name: str, model: TextAutoencoder, training: Sequence[Text], held_out: Sequence[Text], out: Path
) -> Iterator[Figure]:
    seen, unseen = _vectors(model, training), _vectors(model, held_out)
    cuisines, truth = (np.array([item.cuisine.value for item in texts]) for texts in (training, held_out))
    sources, true_sources = (np.array([item.source for item in texts]) for texts in (training, held_out))
    weights = even_weights(training) * len(training)
    names, counts = np.unique(true_sources, return_counts=True)
    largest = names[np.argsort(-counts, kind="stable")[:3]]
    for part in seen:
        for kind, linear in (("linear", True), ("trees", False)):
            score = mean_recall(probe(seen[part], cuisines, weights, linear), unseen[part], truth)
            yield Figure(f"{name}: cuisine from {part}, {kind}", score, "chance: 0.5")
        known, tested = np.isin(sources, largest), np.isin(true_sources, largest)
        if len(largest) > 1:
            publisher = probe(seen[part][known], sources[known], weights[known])
            score = mean_recall(publisher, unseen[part][tested], true_sources[tested])
            yield Figure(f"{name}: publisher from {part}", score, f"chance: {1 / len(largest):.2f}")
    for source in largest if len(largest) > 1 else ():
        others, own = sources != source, true_sources == source
        score = mean_recall(probe(seen["style"][others], cuisines[others]), unseen["style"][own], truth[own])
        yield Figure(f"{name}: cuisine from style within {source}", score, "the probe saw only other publishers")
    draw_style_space(unseen["style"], {"cuisine": truth, "publisher": true_sources}, out / f"style-{name}.png")
