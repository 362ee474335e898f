"""The classifier stage.

Teachers read whole recipes, title and all, and learn from the publishers' tags. They then label the untagged recipes
for the network that ships, which also learns to tell a dish from its foods alone and from only its main foods.
"""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from robochef.core.terms import Course, Cuisine
from robochef.models.classifier import line_terms, title_terms
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.training.export import export
from robochef.models.training.fitting import fit
from robochef.models.training.food_sets import Draw, FoodSets, weights
from robochef.models.training.job import Job
from robochef.models.training.layers import BagEncoder
from robochef.models.vocabulary import Vocabulary, pad

WIDTH, INNER, DEPTH, DROPOUT = 256, 384, 1, 0.4
BATCH, RATE, DECAY = 512, 3e-3, 0.3
TEACHERS, TEACHER_PASSES, STUDENT_PASSES = 3, 6, 18
LINE_TERMS, TITLE_TERMS, MOST_TERMS = 12_000, 3_500, 192
# The shares of the student's examples that show the written recipe, all its foods, and only its main foods.
VIEWS = (0.4, 0.38, 0.22)
TERM_DROPOUT, FOOD_DROPOUT = 0.3, 0.1
_RAREST_CUISINE = 20


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, tokens: int, classes: list[int]) -> None:
        super().__init__()
        self.encoder = BagEncoder(vocabulary, tokens, WIDTH, INNER, DEPTH, DROPOUT)
        self.heads = nn.ModuleList(nn.Linear(WIDTH, count) for count in classes)

    def forward(self, tokens: Tensor) -> list[Tensor]:
        state = self.encoder(tokens)
        return [head(state).float().log_softmax(-1) for head in self.heads]


class Lessons:
    """The corpus as tokens, with a matrix of targets for each head. An untagged recipe's row is all zeros."""

    def __init__(self, examples: list[Example], vocabulary: Vocabulary) -> None:
        self.vocabulary, self.sets, self.weights = vocabulary, FoodSets(examples, vocabulary), weights(examples)
        tags = Counter(e.cuisine for e in examples if e.cuisine and e.cuisine not in tuple(Cuisine))
        self.cuisines = [*Cuisine, *sorted(name for name, count in tags.items() if count >= _RAREST_CUISINE)]
        self.targets = [
            _one_hot([e.family for e in examples], vocabulary.families),
            _one_hot([e.course for e in examples], list(Course)),
            _one_hot([e.cuisine for e in examples], self.cuisines),
        ]
        # Bare lists get half the terms, or the measures and preparations of written recipes would crowd theirs out.
        listed = _commonest((line_terms(e.lines) for e in examples if not e.steps), LINE_TERMS // 2)
        written = _commonest((line_terms(e.lines) for e in examples if e.steps and (e.cuisine or e.course)), LINE_TERMS)
        self.terms = list(dict.fromkeys(listed + written))[:LINE_TERMS]
        self.terms += _commonest((title_terms(e.title) for e in examples), TITLE_TERMS)
        numbers = {term: token for token, term in enumerate(self.terms, len(vocabulary) + 1)}

        def tokens(bags: Iterable[set[str]]) -> Array:
            return pad([sorted(numbers[t] for t in bag if t in numbers)[-MOST_TERMS:] for bag in bags], np.int32)

        self.lines = tokens(line_terms(e.lines) for e in examples)
        self.titles = tokens(title_terms(e.title) for e in examples)

    def network(self, seed: int) -> Network:
        torch.manual_seed(seed)
        classes = [targets.shape[1] for targets in self.targets]
        return Network(self.vocabulary, len(self.vocabulary) + len(self.terms) + 1, classes)

    def whole(self, rows: Array) -> Tensor:
        return torch.from_numpy(np.hstack([self.sets.tokens[rows], self.lines[rows], self.titles[rows]]))

    def glimpse(self, rng: np.random.Generator, rows: Array, views: Sequence[float]) -> Tensor:
        view = rng.choice(len(views), len(rows), p=views)
        written, main_only = (view == 0)[:, None], (view == 2)[:, None]
        foods, lines, titles = self.sets.tokens[rows], self.lines[rows], self.titles[rows]
        main = self.sets.ranks(rng, rows, view == 2) < rng.integers(1, 5, (len(rows), 1))
        kept = rng.random(foods.shape) > np.where(written, TERM_DROPOUT, FOOD_DROPOUT)
        titled = written & (rng.random((len(rows), 1)) < 0.6)
        shown = [
            foods * np.where(main_only, main, kept),
            lines * (written & (rng.random(lines.shape) > TERM_DROPOUT)),
            titles * (titled & (rng.random(titles.shape) > FOOD_DROPOUT)),
        ]
        return torch.from_numpy(np.hstack(shown))


def _one_hot(labels: Sequence[str | None], classes: Sequence[str]) -> Tensor:
    return torch.from_numpy(np.array([label or "" for label in labels])[:, None] == np.array(classes)).float()


def _commonest(bags: Iterable[set[str]], limit: int) -> list[str]:
    counts = Counter(term for bag in bags for term in bag)
    return sorted((term for term in counts if counts[term] > 1), key=lambda term: (-counts[term], term))[:limit]


def _teach(
    job: Job, name: str, lessons: Lessons, targets: list[Tensor], views: Sequence[float], passes: int
) -> Network:
    network = lessons.network(seed=sum(name.encode()))
    tagged = (lessons.targets[1].sum(1) + lessons.targets[2].sum(1)).numpy() > 0
    draw = Draw(np.sqrt(lessons.weights) * np.where(tagged, 3, 1))
    size = min(BATCH, len(tagged))

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, size)
        heads = network(lessons.glimpse(rng, rows, views))
        return (
            -torch.stack([(head * wanted[rows]).sum() for head, wanted in zip(heads, targets, strict=True)]).sum()
            / size
        )

    fit(job, name, network, loss, passes * len(tagged) / size, RATE, DECAY)
    return network


@torch.no_grad()
def _opinions(network: Network, lessons: Lessons) -> list[Tensor]:
    batches = np.array_split(np.arange(len(lessons.weights)), len(lessons.weights) // BATCH + 1)
    return [torch.cat(head).exp() for head in zip(*(network(lessons.whole(rows)) for rows in batches), strict=True)]


def train(job: Job) -> None:
    lessons = Lessons(job.recipes + job.lists, job.bundle.vocabulary)
    opinions = [
        _opinions(_teach(job, f"classifier's teacher {n + 1}", lessons, lessons.targets, [1], TEACHER_PASSES), lessons)
        for n in range(TEACHERS)
    ]
    targets = [
        torch.where(tags.sum(1, keepdim=True) > 0, tags, torch.stack(votes).mean(0))
        for tags, *votes in zip(lessons.targets, *opinions, strict=True)
    ]
    network = _teach(job, "classifier", lessons, targets, VIEWS, STUDENT_PASSES)
    export(network, {"tokens": lessons.whole(np.arange(2))}, job.out / "network.onnx")
    job.save_json("terms.json", lessons.terms)
    job.save_json("cuisines.json", lessons.cuisines)
