"""The layers that the sampler, the classifier and the amount model are built from."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils import parametrize

from robochef.core.lexicon import lexicon
from robochef.models.vocabulary import Vocabulary, pad

_SPREAD = 0.05


def kin(vocabulary: Vocabulary) -> list[list[str]]:
    """For each food: its role, itself, what it is a kind of and what it is like."""
    foods = (lexicon().get(name) for name in vocabulary.names)
    return [[f"role:{food.role}", *food.lineage[:3], *food.like[:1]] if food else [] for food in foods]


class Kinship(nn.Module):
    """Adds to each food's row the rows of its role and of what it is a kind of, so that rare foods can borrow."""

    def __init__(self, vocabulary: Vocabulary, width: int, first_row: int) -> None:
        super().__init__()
        numbers: dict[str, int] = {}
        rows = [[numbers.setdefault(name, len(numbers) + 1) for name in names] for names in kin(vocabulary)]
        self.kin, self.first_row = torch.from_numpy(pad(rows)), first_row
        self.shared = nn.Parameter(torch.zeros(len(numbers) + 1, width))

    def forward(self, own: Tensor) -> Tensor:
        rows = torch.arange(len(self.kin)) + self.first_row
        return own.index_add(0, rows, _sum_rows(self.shared, self.kin).to(own.dtype))


def share_among_kin(layer: nn.Embedding | nn.Linear, vocabulary: Vocabulary, first_row: int) -> None:
    nn.init.normal_(layer.weight, std=_SPREAD)
    parametrize.register_parametrization(layer, "weight", Kinship(vocabulary, layer.weight.shape[1], first_row))


def _sum_rows(table: Tensor, tokens: Tensor) -> Tensor:
    present = tokens > 0
    sizes = present.sum(1)
    return functional.embedding_bag(tokens[present], table, sizes.cumsum(0) - sizes, mode="sum")


class Block(nn.Module):
    """A residual, gated feed-forward layer."""

    def __init__(self, width: int, inner: int, dropout: float) -> None:
        super().__init__()
        self.norm, self.dropout = nn.LayerNorm(width), nn.Dropout(dropout)
        self.gate, self.up, self.down = nn.Linear(width, inner), nn.Linear(width, inner), nn.Linear(inner, width)
        nn.init.zeros_(self.down.weight)

    def forward(self, state: Tensor) -> Tensor:
        normal = self.norm(state)
        change: Tensor = self.dropout(self.down(functional.silu(self.gate(normal)) * self.up(normal)))
        return state + change


class BagEncoder(nn.Module):
    """One vector for a bag of tokens, whatever their order. Token 0 is padding, and the foods come next."""

    def __init__(self, vocabulary: Vocabulary, tokens: int, width: int, inner: int, depth: int, dropout: float) -> None:
        super().__init__()
        self.table = nn.Embedding(tokens, width)
        share_among_kin(self.table, vocabulary, first_row=1)
        self.size = nn.Parameter(torch.zeros(width))
        blocks = (Block(width, inner, dropout) for _ in range(depth))
        self.layers = nn.Sequential(nn.Dropout(dropout), *blocks, nn.LayerNorm(width))

    def forward(self, tokens: Tensor) -> Tensor:
        present = (tokens > 0).float().unsqueeze(-1)
        # The quick sum has no good ONNX form.
        exporting = torch.onnx.is_in_onnx_export()
        total = (self.table(tokens) * present).sum(1) if exporting else _sum_rows(self.table.weight, tokens)
        size = present.sum(1) + 1
        encoded: Tensor = self.layers(4 * total / size.sqrt() + size.log() * self.size)
        return encoded
