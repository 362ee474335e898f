"""The classifier stage.

Teachers read whole recipes, title and all, and learn from the publishers' tags. They then label the untagged recipes
for the network that ships, which also learns to tell a dish from its foods alone and from only its main foods.
Two kernel machines set it quizzes besides: on the course of a set of foods, and on the cuisine of a bare list.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from robochef.core.terms import Course, Cuisine
from robochef.models.classifier import line_terms, title_terms
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.training.export import export
from robochef.models.training.fitting import fit, save
from robochef.models.training.food_sets import Draw, FoodSets, weights
from robochef.models.training.job import Job
from robochef.models.training.kernels import MOST_BAGS, KernelMachine, blend
from robochef.models.training.layers import BagEncoder, kin
from robochef.models.vocabulary import Vocabulary, pad

WIDTH, INNER, DEPTH = 256, 384, 1
BATCH, DECAY, TEACHERS = 512, 0.3, 3
LINE_TERMS, TITLE_TERMS, MOST_TERMS = 12_000, 3_500, 192
TERM_DROPOUT, FOOD_DROPOUT = 0.3, 0.1
# A quiz holds this many bags for each recipe of the corpus.
QUIZ_LENGTH, QUIZ_BATCH, QUIZ_WEIGHT = 4, 320, 4
# The teachers' share in the courses that a kernel machine learns, which softens a publisher's odd tags.
SOFTENING = 0.3
_RAREST_CUISINE = 20
_COURSE, _CUISINE = 1, 2


class Schooling(NamedTuple):
    # The shares of the examples that show the written recipe, all its foods, and only its main foods.
    views: Sequence[float]
    passes: int
    rate: float
    dropout: float


TEACHER = Schooling(views=[1], passes=6, rate=3e-3, dropout=0.4)
STUDENT = Schooling(views=[0.4, 0.38, 0.22], passes=26, rate=4e-3, dropout=0.1)


class Quiz(NamedTuple):
    """Made-up bags of tokens, with a kernel machine's answers for one head."""

    head: int
    bags: Tensor
    answers: Tensor


class Network(nn.Module):
    def __init__(self, vocabulary: Vocabulary, tokens: int, classes: list[int], dropout: float) -> None:
        super().__init__()
        self.encoder = BagEncoder(vocabulary, tokens, WIDTH, INNER, DEPTH, dropout)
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

    def network(self, seed: int, dropout: float) -> Network:
        torch.manual_seed(seed)
        classes = [targets.shape[1] for targets in self.targets]
        return Network(self.vocabulary, len(self.vocabulary) + len(self.terms) + 1, classes, dropout)

    def meanings(self) -> list[list[str]]:
        """What each token is to a kernel machine: a food and its kin, or a word. Pairs of words only blur it."""
        foods = [[f"food:{name}" for name in names] for names in kin(self.vocabulary)]
        return [[], *foods, *([] if " " in term else [term] for term in self.terms)]

    def tagged(self, head: int) -> Array:
        return self.targets[head].any(1).numpy()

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
    job: Job, name: str, lessons: Lessons, targets: list[Tensor], schooling: Schooling, quizzes: Sequence[Quiz] = ()
) -> Network:
    network = lessons.network(sum(name.encode()), schooling.dropout)
    tagged = lessons.tagged(_COURSE) | lessons.tagged(_CUISINE)
    draw = Draw(np.sqrt(lessons.weights) * np.where(tagged, 3, 1))
    size = min(BATCH, len(tagged))

    def loss(rng: np.random.Generator) -> Tensor:
        rows = draw(rng, size)
        asked = [rng.integers(len(quiz.bags), size=min(QUIZ_BATCH, size)) for quiz in quizzes]
        batches = [lessons.glimpse(rng, rows, schooling.views)]
        batches += [quiz.bags[some].long() for quiz, some in zip(quizzes, asked, strict=True)]
        heads = [head.split([len(batch) for batch in batches]) for head in network(_stacked(batches))]
        marks = [(head[0] * wanted[rows]).sum() for head, wanted in zip(heads, targets, strict=True)]
        for number, (quiz, some) in enumerate(zip(quizzes, asked, strict=True), 1):
            marks.append(QUIZ_WEIGHT * (heads[quiz.head][number] * quiz.answers[some]).sum())
        return -torch.stack(marks).sum() / size

    fit(job, name, network, loss, schooling.passes * len(tagged) / size, schooling.rate, DECAY)
    return network


def _stacked(batches: Sequence[Tensor]) -> Tensor:
    width = max(batch.shape[1] for batch in batches)
    return torch.cat([functional.pad(batch, (0, width - batch.shape[1])) for batch in batches])


@torch.no_grad()
def _opinions(network: Network, lessons: Lessons) -> list[Tensor]:
    batches = np.array_split(np.arange(len(lessons.weights)), len(lessons.weights) // BATCH + 1)
    return [torch.cat(head).exp() for head in zip(*(network(lessons.whole(rows)) for rows in batches), strict=True)]


def _quizzes(job: Job, lessons: Lessons, targets: list[Tensor], opinions: list[Tensor]) -> Iterator[Quiz]:
    everything = np.arange(len(lessons.weights))
    recipes, lists = np.split(everything, [len(job.recipes)])
    count = math.ceil(QUIZ_LENGTH * len(everything) * job.effort)

    def quiz(head: int, rows: Array, bags: Array, labels: Tensor, ridge: float, least: float, most: float) -> Quiz:
        path = job.checkpoints / f"quiz {head}.pt"
        if not path.exists():
            rng = np.random.default_rng(head)
            # Where there are too many, the tagged come first, and then those that count the most.
            best = np.lexsort([rng.random(len(rows)), -lessons.weights[rows], ~lessons.tagged(head)[rows]])[:MOST_BAGS]
            machine = KernelMachine(lessons.meanings(), bags[best], labels[rows[best]].numpy(), ridge)
            blends = blend(rng, bags, count, least, most)
            save([torch.from_numpy(blends), torch.from_numpy(machine.probabilities(blends))], path)
        return Quiz(head, *torch.load(path, weights_only=True))

    if lessons.tagged(_COURSE)[recipes].any():
        courses = targets[_COURSE].lerp(opinions[_COURSE], SOFTENING)
        yield quiz(_COURSE, recipes, lessons.sets.tokens[recipes], courses, ridge=0.4, least=0.7, most=0.25)
    if lessons.tagged(_CUISINE)[lists].any():
        yield quiz(_CUISINE, lists, lessons.whole(lists).numpy(), targets[_CUISINE], ridge=0.15, least=0.5, most=0.5)


def train(job: Job) -> None:
    lessons = Lessons(job.recipes + job.lists, job.bundle.vocabulary)
    teachers = (
        _teach(job, f"classifier's teacher {n + 1}", lessons, lessons.targets, TEACHER) for n in range(TEACHERS)
    )
    votes = [_opinions(teacher, lessons) for teacher in teachers]
    opinions = [torch.stack(head).mean(0) for head in zip(*votes, strict=True)]
    targets = [
        torch.where(tags.sum(1, keepdim=True) > 0, tags, opinion)
        for tags, opinion in zip(lessons.targets, opinions, strict=True)
    ]
    quizzes = list(job.track(_quizzes(job, lessons, targets, opinions), "Setting the classifier's quizzes"))
    network = _teach(job, "classifier", lessons, targets, STUDENT, quizzes)
    export(network, {"tokens": lessons.whole(np.arange(2))}, job.out / "network.onnx")
    job.save_json("terms.json", lessons.terms)
    job.save_json("cuisines.json", lessons.cuisines)
