"""The amounts stage: proportions from the set of foods, whatever the size of the batch."""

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
from robochef.models.training.sampler import hide_parts
from robochef.models.vocabulary import Vocabulary, pad

WIDTH, INNER, DEPTH, DROPOUT = 256, 384, 2, 0.1
FOOD_WIDTH = 128
BATCH, RATE, DECAY, PASSES = 256, 3e-3, 0.1, 25


class Network(nn.Module):
    """Each food reads the encoded dish in its own way, and departs that far from its typical amount."""

    def __init__(self, vocabulary: Vocabulary, typical: Array) -> None:
        super().__init__()
        self.encoder = BagEncoder(vocabulary, vocabulary.token_count, WIDTH, INNER, DEPTH, DROPOUT)
        self.dish = nn.Linear(WIDTH, FOOD_WIDTH)
        self.food = nn.Embedding(len(typical), 2 * FOOD_WIDTH)
        share_among_kin(self.food, vocabulary, first_row=1)
        self.typical = nn.Parameter(torch.from_numpy(typical).float())

    def forward(self, tokens: Tensor, foods: Tensor) -> Tensor:
        food = self.food(foods)
        dish = self.dish(self.encoder(tokens)).unsqueeze(1)
        shift: Tensor = ((dish + 4 * food[..., :FOOD_WIDTH]).relu() * food[..., FOOD_WIDTH:]).sum(-1)
        return self.typical[foods] + shift / 4


def train(job: Job) -> None:
    vocabulary = job.bundle.vocabulary
    examples = [example for example in job.recipes if len(example.foods) > 1]
    sets = FoodSets(examples, vocabulary)
    context_tokens = pad([vocabulary.context_tokens(label) for label in contexts(job.bundle, examples)])
    draw, size = Draw(weights(examples)), min(BATCH, len(examples))
    torch.manual_seed(0)
    network = Network(vocabulary, sets.typical)

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, size)
        foods, weighed = sets.tokens[rows], torch.from_numpy(sets.grams[rows] > 0)
        tokens = np.hstack([hide_parts(rng, context_tokens[rows]), foods])
        errors = network(torch.from_numpy(tokens), torch.from_numpy(foods)) - torch.from_numpy(sets.log_grams[rows])
        scale = (errors * weighed).sum(1, keepdim=True) / weighed.sum(1, keepdim=True).clamp(min=1)
        total: Tensor = ((errors - scale).abs() * weighed).sum()
        return total / weighed.sum().clamp(min=1)

    fit(job, "amount model", network, loss, PASSES * len(examples) / size, RATE, DECAY)
    sample = torch.from_numpy(sets.tokens[:2])
    export(network, {"tokens": sample, "foods": sample.clone()}, job.out / "network.onnx")
