"""The amounts stage: proportions from the set of foods, whatever the size of the batch."""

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

WIDTH, INNER, DEPTH, DROPOUT = 96, 192, 2, 0.2
BATCH, RATE, DECAY, PASSES = 256, 1.5e-3, 1.0, 10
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


class Network(nn.Module):
    """Predicts how far each food departs from its typical amount."""

    def __init__(self, vocabulary: Vocabulary, typical: Array) -> None:
        super().__init__()
        self.table = nn.Embedding(vocabulary.token_count, WIDTH)
        share_among_kin(self.table, vocabulary, first_row=1)
        self.typical = nn.Parameter(torch.from_numpy(typical).float())
        self.bulk = nn.Parameter(torch.randn(WIDTH) / 8)
        self.exchanges = nn.ModuleList(Exchange() for _ in range(DEPTH))
        self.norm, self.shift = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, 1)
        nn.init.zeros_(self.shift.weight)

    def forward(self, context: Tensor, foods: Tensor) -> Tensor:
        table, typical = self.table.weight, self.typical[foods]
        present = (foods > 0).float().unsqueeze(1)
        shares = present / present.sum(-1, keepdim=True).clamp(min=1).sqrt()
        state = 4 * functional.embedding(foods, table)
        told = (context > 0).float().unsqueeze(1) @ functional.embedding(context, table)
        dish = shares @ state + told
        state = state + (typical - _USUAL_LOG_GRAMS).unsqueeze(-1) * self.bulk
        for exchange in self.exchanges:
            state = exchange(state, shares, dish)
        shift: Tensor = self.shift(self.norm(state))
        return typical + shift[..., 0]


def train(job: Job) -> None:
    vocabulary = job.bundle.vocabulary
    examples = [example for example in job.recipes if len(example.foods) > 1]
    sets = FoodSets(examples, vocabulary)
    context_tokens = pad([vocabulary.context_tokens(label) for label in contexts(job.bundle, examples)])
    draw, size = Draw(weights(examples)), min(BATCH, len(examples))
    torch.manual_seed(0)
    network = Network(vocabulary, sets.typical)

    def total_error(rng: np.random.Generator, rows: Array) -> Tensor:
        shown = (rows, slice(sets.sizes[rows].max()))
        weighed = torch.from_numpy(sets.grams[shown] > 0)
        context, foods = torch.from_numpy(hide_parts(rng, context_tokens[rows])), torch.from_numpy(sets.tokens[shown])
        errors: Tensor = network(context, foods) - torch.from_numpy(sets.log_grams[shown])
        scale = (errors * weighed).sum(1, keepdim=True) / weighed.sum(1, keepdim=True).clamp(min=1)
        return ((errors - scale).abs() * weighed).sum()

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, max(size, _PIECES))
        pieces = np.array_split(rows[sets.sizes[rows].argsort(kind="stable")], _PIECES)
        with parametrize.cached():
            return torch.stack([total_error(rng, piece) for piece in pieces]).sum() / int(sets.sizes[rows].sum())

    fit(job, "amount model", network, loss, PASSES * len(examples) / size, RATE, DECAY)
    inputs = {"context": torch.from_numpy(context_tokens[:2]), "foods": torch.from_numpy(sets.tokens[:2])}
    export(network, inputs, job.out / "network.onnx")
