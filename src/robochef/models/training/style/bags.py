"""The stage that trains the served autoencoder, on bags of foods and of step words from every cuisine."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from torch import Tensor, nn
from torch.nn import functional

from robochef.core.errors import Refusal
from robochef.models.parts import Array
from robochef.models.style import text
from robochef.models.style.cuisines import CUISINES, Dish, Features, dense
from robochef.models.style.jobs import group_token
from robochef.models.training.corpus import Example
from robochef.models.training.export import export
from robochef.models.training.fitting import fit
from robochef.models.training.job import Job
from robochef.models.training.style.disentangle import CONTENT_SIZE, STYLE_SIZE, Disentangler, Weights

MOST_FOODS = 1100
MOST_WORDS = 500
HIDDEN_SIZE = 256
BATCH = 256
STEPS, MOST_EPOCHS = 3000, 25
# A word that is this many times commoner in one cuisine than on average is kept from the content side.
TELLING_LIFT = 2.0
WEIGHTS = Weights(style_task=20, style_adversary=20, content_task=3, content_adversary=0.3, mean_gap=10)


class BagAutoencoder(nn.Module):
    def __init__(self, features: Features) -> None:
        super().__init__()
        size = len(features.foods) + len(features.words)
        self.to_style = _layers(size, 128, STYLE_SIZE, dropout=0.4)
        self.to_content = _layers(len(features.neutral), HIDDEN_SIZE, CONTENT_SIZE)
        self.decoder = _layers(STYLE_SIZE + CONTENT_SIZE, HIDDEN_SIZE, size)
        self.parts = Disentangler(len(CUISINES), len(features.neutral), WEIGHTS)

    def forward(self, whole: Tensor, neutral: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        style = self.to_style(whole)
        content = functional.layer_norm(self.to_content(neutral), (CONTENT_SIZE,))
        return style, content, self.parts.cuisine_from_style(style).softmax(-1)


def _layers(inputs: int, hidden: int, outputs: int, dropout: float = 0.0) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.ReLU(), nn.Dropout(dropout), nn.Linear(hidden, outputs))


class Bags:
    """The examples that are tagged with one of our cuisines, one from each group of near-copies."""

    def __init__(self, examples: Sequence[Example]) -> None:
        tagged = {e.group: e for e in examples if e.cuisine in CUISINES and e.foods}.values()
        if not tagged:
            raise Refusal("No recipe of the corpus has a cuisine that I cook, so there are no styles to learn.")
        self.cuisines = np.array([CUISINES.index(example.cuisine) for example in tagged])  # type: ignore[arg-type]
        self.weights = self._weights([(example.cuisine, example.source) for example in tagged])

        foods = [food for food, _ in Counter(food for e in tagged for food in e.foods).most_common(MOST_FOODS)]
        said = Counter(word for e in tagged for word in dict.fromkeys(text.words(" ".join(e.steps))))
        words = [word for word, _ in said.most_common() if word.isalpha() and word not in ENGLISH_STOP_WORDS]
        self.features = Features([food.name for food in foods], words[:MOST_WORDS], [])
        dishes = [Dish(example.foods, example.steps) for example in tagged]
        self.whole = [self.features.bags(dish)[0] for dish in dishes]
        self.has_text = np.array([bool(dish.steps) for dish in dishes])
        self.shares = self._shares(self.weights)[:, : len(foods)]

        word_shares = self._shares(self.weights * self.has_text)[:, len(foods) :]
        plain = word_shares.max(0) <= TELLING_LIFT * word_shares.mean(0)
        neutral = [f"#{word}" for word, keep in zip(self.features.words, plain, strict=True) if keep]
        tokens = [*dict.fromkeys(map(group_token, foods)), *neutral]
        self.features = Features(self.features.foods, self.features.words, tokens)
        self.neutral = [self.features.bags(dish)[1] for dish in dishes]

    def _weights(self, cells: Sequence[object]) -> Array:
        """Every cuisine weighs the same, and within one a large source counts for the root of its size."""
        sizes = Counter(cells)
        weights = np.array([sizes[cell] ** -0.5 for cell in cells])
        weights /= np.bincount(self.cuisines, weights)[self.cuisines]
        return np.asarray(weights / weights.sum())

    def _shares(self, weights: Array) -> Array:
        totals = np.zeros((len(CUISINES), len(self.features.foods) + len(self.features.words)))
        for bag, cuisine, weight in zip(self.whole, self.cuisines, weights, strict=True):
            totals[cuisine, bag] += weight
        return np.asarray(totals / np.bincount(self.cuisines, weights, len(CUISINES)).clip(1e-12)[:, None])

    def tensors(self, rows: Array) -> tuple[Tensor, Tensor]:
        features = self.features
        whole = dense([self.whole[row] for row in rows], len(features.foods) + len(features.words))
        return torch.from_numpy(whole), torch.from_numpy(dense([self.neutral[r] for r in rows], len(features.neutral)))


def train(job: Job) -> None:
    corpus = Bags([*job.recipes, *job.lists])
    features = corpus.features
    torch.manual_seed(0)
    network = BagAutoencoder(features)
    is_word = torch.arange(len(features.foods) + len(features.words)) >= len(features.foods)
    is_neutral_word = torch.tensor([token.startswith("#") for token in features.neutral])

    def loss(random: np.random.Generator) -> Tensor:
        rows = random.choice(len(corpus.whole), BATCH, p=corpus.weights)
        whole, neutral = corpus.tensors(rows)
        cuisine, has_text = torch.from_numpy(corpus.cuisines[rows]), torch.from_numpy(corpus.has_text[rows])[:, None]
        # Half of the recipes are shown without their steps, so that foods alone are enough.
        silent = torch.rand(BATCH, 1) < 0.5
        style, content, _ = network(_thin(whole, is_word & silent), _thin(neutral, is_neutral_word & silent))
        latent = torch.cat([style, content], -1)
        scores = network.decoder(latent + 0.3 * torch.randn_like(latent))
        counted = torch.where(is_word, 0.2 * has_text, 1.0)
        error = functional.binary_cross_entropy_with_logits(scores, whole, counted, reduction="sum") / BATCH
        parting: Tensor = network.parts(style, content, cuisine, functional.normalize(neutral, p=1))
        return error + parting

    fit(
        job,
        "cuisine autoencoder",
        network,
        loss,
        min(STEPS, MOST_EPOCHS * len(corpus.whole) / BATCH),
        rate=3e-3,
        decay=0.2,
    )
    _save(job, network, corpus)


def _thin(bags: Tensor, hidden: Tensor) -> Tensor:
    return bags * (~hidden & (torch.rand(bags.shape) > 0.15))


@torch.no_grad()
def _save(job: Job, network: BagAutoencoder, corpus: Bags) -> None:
    batches = np.array_split(np.arange(len(corpus.whole)), len(corpus.whole) // BATCH + 1)
    style = torch.cat([network(*corpus.tensors(rows))[0] for rows in batches]).numpy()
    members = (corpus.cuisines == np.arange(len(CUISINES))[:, None]) * corpus.weights
    styles = members @ style / members.sum(1, keepdims=True).clip(1e-12)
    job.save_arrays("cuisines.npz", styles=styles.astype(np.float32), shares=corpus.shares.astype(np.float16))
    features = corpus.features
    job.save_json("features.json", {"foods": features.foods, "words": features.words, "neutral": features.neutral})
    whole, neutral = corpus.tensors(batches[0])
    export(network, {"whole": whole, "neutral": neutral}, job.out / "encoder.onnx")
    export(network.decoder, {"latent": torch.zeros(2, STYLE_SIZE + CONTENT_SIZE)}, job.out / "decoder.onnx")
