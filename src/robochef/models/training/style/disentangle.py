"""The four losses that part a latent vector into style and content (John et al., 2019)."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

STYLE_SIZE = 8
CONTENT_SIZE = 128
LEARNING_RATE = 1e-3
_ADVERSARY_STEPS = 3


class Weights(NamedTuple):
    """The lambdas of the multi-task and adversarial terms."""

    style_task: float
    style_adversary: float
    content_task: float
    content_adversary: float
    # Not in the paper: pulls the cuisines' mean content vectors together, which an adversary alone fails to do.
    mean_gap: float = 0.0


class Adversaries:
    """Two classifiers that learn against the autoencoder, with RMSProp. They are no part of its parameters."""

    def __init__(self, cuisines: int, bag_size: int) -> None:
        self.cuisine = nn.Sequential(nn.Linear(CONTENT_SIZE, 128), nn.LeakyReLU(), nn.Linear(128, cuisines))
        self.bag = nn.Linear(STYLE_SIZE, bag_size)
        self._optimiser = torch.optim.RMSprop([*self.cuisine.parameters(), *self.bag.parameters()], LEARNING_RATE)

    def learn(self, style: Tensor, content: Tensor, cuisine: Tensor, bag: Tensor) -> None:
        for _ in range(_ADVERSARY_STEPS):
            loss = functional.cross_entropy(self.cuisine(content), cuisine)
            loss = loss + functional.cross_entropy(self.bag(style), bag)
            self._optimiser.zero_grad()
            loss.backward()
            self._optimiser.step()


class Disentangler(nn.Module):
    def __init__(self, cuisines: int, bag_size: int, weights: Weights) -> None:
        super().__init__()
        self.weights = weights
        self.cuisine_from_style = nn.Linear(STYLE_SIZE, cuisines)
        self.bag_from_content = nn.Linear(CONTENT_SIZE, bag_size)
        self.adversaries = Adversaries(cuisines, bag_size)
        self.mean_content = torch.zeros(cuisines, CONTENT_SIZE)

    def forward(self, style: Tensor, content: Tensor, cuisine: Tensor, bag: Tensor) -> Tensor:
        """J_style + J_content, after the adversaries' turn. `bag` is each example's distribution of content words."""
        weights, style, content = self.weights, style.float(), content.float()
        with torch.autocast("cpu", enabled=False):
            self.adversaries.learn(style.detach(), content.detach(), cuisine, bag)
            return (
                weights.style_task * functional.cross_entropy(self.cuisine_from_style(style), cuisine)
                - weights.style_adversary * _entropy(self.adversaries.cuisine(content))
                + weights.content_task * functional.cross_entropy(self.bag_from_content(content), bag)
                - weights.content_adversary * _entropy(self.adversaries.bag(style))
                + weights.mean_gap * self._mean_gap(content, cuisine)
            )

    def _mean_gap(self, content: Tensor, cuisine: Tensor) -> Tensor:
        """Has the gradient of the spread of the means. They are running means, since one batch's are mostly noise."""
        members = functional.one_hot(cuisine, len(self.mean_content)).float()
        gaps = self.mean_content - self.mean_content.mean(0)
        sizes = members.sum(0).unsqueeze(1)
        self.mean_content += 0.2 * (members.T @ content.detach() - sizes * self.mean_content) / sizes.clamp(min=1)
        return (gaps[cuisine] * content).sum(-1).mean()


def _entropy(logits: Tensor) -> Tensor:
    return -(logits.softmax(-1) * logits.log_softmax(-1)).sum(-1).mean()
