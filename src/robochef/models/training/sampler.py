"""The sampler stage: show the network part of a recipe, and have it name the rest."""

from collections import Counter

import numpy as np
import torch
from torch import Tensor, nn

from robochef.models.parts import Array
from robochef.models.training.export import export
from robochef.models.training.fitting import fit
from robochef.models.training.food_sets import Draw, FoodSets, weights
from robochef.models.training.job import Job
from robochef.models.training.labels import contexts
from robochef.models.training.layers import BagEncoder, share_among_kin
from robochef.models.vocabulary import Context, Vocabulary, pad

WIDTH, INNER, DEPTH, DROPOUT = 384, 640, 3, 0.15
BATCH, RATE, DECAY, PASSES = 512, 1.2e-3, 0.3, 70
# The share of examples that hide only one or two foods. The others show any number, from none.
NEARLY_WHOLE = 0.4
EMBEDDING_WIDTH = 128
_RULED_OUT = -30.0


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary) -> None:
        super().__init__()
        self.encoder = BagEncoder(vocabulary, vocabulary.token_count, WIDTH, INNER, DEPTH, DROPOUT)
        self.head = nn.Linear(WIDTH, len(vocabulary))
        share_among_kin(self.head, vocabulary, first_row=0)
        self.head.bias.data = torch.from_numpy(np.log(vocabulary.counts / vocabulary.counts.mean())).float()
        self.token_count = vocabulary.token_count

    def forward(self, tokens: Tensor) -> Tensor:
        present = torch.zeros(tokens.shape[0], self.token_count).scatter(1, tokens, _RULED_OUT)
        scores: Tensor = self.head(self.encoder(tokens) / 4).float() + present[:, 1 : self.head.out_features + 1]
        return scores.log_softmax(-1)


def hide_parts(rng: np.random.Generator, context_tokens: Array) -> Array:
    """Leave some contexts whole, some empty and the rest with gaps, as callers do."""
    kept = rng.choice([0, 0.6, 1], (len(context_tokens), 1), p=[0.35, 0.35, 0.3])
    shown: Array = context_tokens * (rng.random(context_tokens.shape) < kept)
    return shown


def _evening_out(labels: list[Context]) -> Array:
    """More turns for the recipes of a cuisine that has few."""
    counts = Counter(label.cuisine for label in labels if label.cuisine)
    mean = counts.total() / max(1, len(counts))
    return np.sqrt([mean / counts[label.cuisine] if label.cuisine else 1 for label in labels]).clip(1, 2)


def _embeddings(network: Network, vocabulary: Vocabulary) -> Array:
    """Foods replace each other if the same dishes call for them, and if they have the same effect on a dish."""
    sides = [network.head.weight, network.encoder.table.weight[1 : len(vocabulary) + 1]]
    joined = torch.cat([nn.functional.normalize(side - side.mean(0)) for side in sides], 1).detach()
    left, strengths, _ = torch.linalg.svd(joined, full_matrices=False)
    vectors: Array = (left * strengths)[:, :EMBEDDING_WIDTH].half().numpy()
    return vectors


def train(job: Job) -> None:
    vocabulary = job.bundle.vocabulary
    examples = [example for example in job.recipes + job.lists if len(example.foods) > 1]
    sets, labels = FoodSets(examples, vocabulary), contexts(job.bundle, examples)
    context_tokens = pad([vocabulary.context_tokens(label) for label in labels])
    draw, size = Draw(weights(examples) * _evening_out(labels)), min(BATCH, len(examples))
    torch.manual_seed(0)
    network = Network(vocabulary)

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, size)
        foods, sizes = sets.tokens[rows], sets.sizes[rows]
        nearly_whole = rng.random(size) < NEARLY_WHOLE
        count = np.where(nearly_whole, sizes - rng.integers(1, 3, size), rng.integers(sizes))
        shown = sets.ranks(rng, rows, led=~nearly_whole & (rng.random(size) < 0.5)) < count[:, None]
        scores = network(torch.from_numpy(np.hstack([hide_parts(rng, context_tokens[rows]), foods * shown])))
        hidden = torch.from_numpy(~shown & (foods > 0))
        found: Tensor = scores.gather(1, torch.from_numpy((foods - 1).clip(0))) * hidden
        return -(found.sum(1) / hidden.sum(1).sqrt()).mean()

    fit(job, "sampler", network, loss, PASSES * len(examples) / size, RATE, DECAY)
    job.save_arrays("embeddings.npz", vectors=_embeddings(network, vocabulary))
    export(network, {"tokens": torch.from_numpy(sets.tokens[:2])}, job.out / "network.onnx")
