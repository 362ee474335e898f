"""The amounts stage: proportions from the set of foods, whatever the size of the batch.

The model is the mean of a few small networks. Larger ones, or longer training, only learn the corpus by heart.
"""

from collections.abc import Iterable

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from robochef.models.parts import Array
from robochef.models.training.export import export
from robochef.models.training.fitting import fit
from robochef.models.training.food_sets import Draw, FoodSets, weights
from robochef.models.training.job import Job
from robochef.models.training.labels import contexts
from robochef.models.training.layers import share_among_kin
from robochef.models.training.sampler import hide_parts
from robochef.models.vocabulary import Vocabulary, pad

WIDTH, INNER, DEPTH, DROPOUT = 96, 192, 3, 0.2
MEMBERS, BATCH, RATE, DECAY, PASSES = 3, 256, 6e-3, 0.3, 6
# As a side task, a network places each amount as it was written on this scale of log grams.
SCALE, SCALE_BLUR, SCALE_WEIGHT = torch.linspace(-3, 8.5, 47), 0.06, 0.3
# A batch is run in this many pieces, each of recipes of about one size, to save on padding.
_PIECES = 3
_USUAL_LOG_GRAMS = 3


class Exchange(nn.Module):
    """Each food tells the dish about itself, and is then changed by what all of them have said."""

    def __init__(self) -> None:
        super().__init__()
        self.tell = nn.Sequential(nn.LayerNorm(WIDTH), nn.Linear(WIDTH, INNER), nn.ReLU())
        self.hear = nn.Sequential(nn.Dropout(DROPOUT), nn.Linear(INNER + WIDTH, INNER))
        self.change = nn.Linear(INNER, WIDTH)

    def forward(self, foods: Tensor, shares: Tensor, dish: Tensor) -> Tensor:
        told = self.tell(foods)
        change: Tensor = self.change(told * self.hear(torch.cat([shares @ told, dish], -1)))
        return foods + change


class Primer(nn.Module):
    """Adds to each food's row a projection of the sampler's embedding, which knows what replaces what."""

    def __init__(self, embeddings: Array, rows: int) -> None:
        super().__init__()
        known = torch.from_numpy(embeddings - embeddings.mean(0))
        self.known = functional.pad(known / known.std().clamp(min=1e-6), (0, 0, 1, rows - len(known) - 1))
        self.projection = nn.Parameter(torch.randn(known.shape[1], WIDTH) / 250)

    def forward(self, own: Tensor) -> Tensor:
        return own + self.known @ self.projection


class Network(nn.Module):
    """Predicts how far each food departs from its typical amount."""

    def __init__(self, vocabulary: Vocabulary, typical: Array, embeddings: Array) -> None:
        super().__init__()
        self.table = nn.Embedding(vocabulary.token_count, WIDTH)
        share_among_kin(self.table, vocabulary, first_row=1)
        parametrize.register_parametrization(self.table, "weight", Primer(embeddings, vocabulary.token_count))
        self.typical = nn.Parameter(torch.from_numpy(typical).float())
        self.bulk = nn.Parameter(torch.randn(WIDTH) / 8)
        self.exchanges = nn.ModuleList(Exchange() for _ in range(DEPTH))
        self.norm, self.shift = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.shift.weight)
        self.place = nn.Linear(WIDTH, len(SCALE))

    def forward(self, context: Tensor, foods: Tensor) -> tuple[Tensor, Tensor]:
        """The log grams of each food, and its state."""
        table, typical = self.table.weight, self.typical[foods]
        present = (foods > 0).float().unsqueeze(1)
        shares = present / present.sum(-1, keepdim=True).clamp(min=1).sqrt()
        state = 4 * functional.embedding(foods, table)
        told = (context > 0).float().unsqueeze(1) @ functional.embedding(context, table)
        dish = shares @ state + told
        state = state + (typical - _USUAL_LOG_GRAMS).unsqueeze(-1) * self.bulk
        for exchange in self.exchanges:
            state = exchange(state, shares, dish)
        state = self.norm(state)
        return typical + self.shift(state)[..., 0], state


class Ensemble(nn.Module):
    def __init__(self, members: Iterable[Network]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)

    def forward(self, context: Tensor, foods: Tensor) -> Tensor:
        return torch.stack([member(context, foods)[0] for member in self.members]).mean(0)


def _member(job: Job, number: int, sets: FoodSets, context_tokens: Array, draw: Draw) -> Network:
    torch.manual_seed(number)
    network = Network(job.bundle.vocabulary, sets.typical, job.bundle.sampler.embeddings)
    size = min(BATCH, len(sets.sizes))

    def total_error(rng: np.random.Generator, rows: Array) -> Tensor:
        shown = (rows, slice(sets.sizes[rows].max()))
        weighed, written = torch.from_numpy(sets.grams[shown] > 0), torch.from_numpy(sets.log_grams[shown])
        context, foods = torch.from_numpy(hide_parts(rng, context_tokens[rows])), torch.from_numpy(sets.tokens[shown])
        predicted, state = network(context, foods)
        errors: Tensor = predicted - written
        batch = (errors * weighed).sum(1, keepdim=True) / weighed.sum(1, keepdim=True).clamp(min=1)
        places = (-((written[weighed].unsqueeze(1) - SCALE) ** 2) / SCALE_BLUR).softmax(1)
        misplaced = functional.cross_entropy(network.place(state[weighed]), places, reduction="sum")
        return ((errors - batch).abs() * weighed).sum() + SCALE_WEIGHT * misplaced

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, max(size, _PIECES))
        pieces = np.array_split(rows[sets.sizes[rows].argsort(kind="stable")], _PIECES)
        with parametrize.cached():
            return torch.stack([total_error(rng, piece) for piece in pieces]).sum() / int(sets.sizes[rows].sum())

    matrices = [p for p in network.exchanges.parameters() if p.dim() > 1]
    fit(job, f"amount model {number}", network, loss, PASSES * len(sets.sizes) / size, RATE, DECAY, matrices)
    return network


def train(job: Job) -> None:
    vocabulary = job.bundle.vocabulary
    examples = [example for example in job.recipes if len(example.foods) > 1]
    sets, draw = FoodSets(examples, vocabulary), Draw(weights(examples))
    context_tokens = pad([vocabulary.context_tokens(label) for label in contexts(job.bundle, examples)])
    ensemble = Ensemble(_member(job, number + 1, sets, context_tokens, draw) for number in range(MEMBERS))
    inputs = {"context": torch.from_numpy(context_tokens[:2]), "foods": torch.from_numpy(sets.tokens[:2])}
    export(ensemble, inputs, job.out / "network.onnx")
