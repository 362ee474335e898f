"""The actions stage: fit the hidden Markov model by Baum-Welch, and take the medians of times and temperatures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import median

import numpy as np

from robochef.core.terms import Course
from robochef.models.actions import Chain
from robochef.models.parts import Array
from robochef.models.training.corpus import Example
from robochef.models.training.food_sets import weights
from robochef.models.training.job import Job
from robochef.models.training.labels import contexts
from robochef.models.training.mining import action_words, clauses

STATES, ROUNDS, COURSE_ROUNDS = 64, 60, 3
SHORTEST, LONGEST = 2, 40
_SMOOTHING = 0.01
# How many recipes' worth of the general chain each course's own starts from.
_BORROWED = 5
_FEWEST_FOR_MEDIAN = 5


class Tally:
    """What the corpus says beside its actions."""

    def __init__(self) -> None:
        self.minutes: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
        self.oven: dict[str, list[float]] = defaultdict(list)
        self.uptake: dict[str, Counter[str]] = defaultdict(Counter)

    def read(self, example: Example, family: str | None) -> list[str]:
        found = clauses(example.steps)
        for clause in found:
            minutes, oven = clause.minutes, clause.oven
            for key in {"", family or ""}:
                if minutes:
                    self.minutes[clause.action][key].append(minutes)
                if oven:
                    self.oven[key].append(oven)
        for food in example.foods:
            stem = food.short.rpartition(" ")[2].rstrip("s")
            if action := next((clause.action for clause in found if stem in clause.text), None):
                self.uptake[food.role][action] += 1
        return [clause.action for clause in found]

    def facts(self) -> dict[str, object]:
        return {
            "minutes": {action: _medians(times) for action, times in self.minutes.items()},
            "oven": _medians(self.oven),
            "uptake": {
                role: {action: round(count / counts.total(), 3) for action, count in counts.most_common(20)}
                for role, counts in self.uptake.items()
            },
        }


def _medians(values: dict[str, list[float]]) -> dict[str, float]:
    return {key: median(found) for key, found in sorted(values.items()) if len(found) >= _FEWEST_FOR_MEDIAN}


def _by_length(sequences: Iterable[list[int]]) -> list[Array]:
    groups = defaultdict(list)
    for sequence in sequences:
        groups[len(sequence)].append(sequence)
    return [np.array(group) for group in groups.values()]


def _shares(counts: Array) -> Array:
    shares: Array = (counts / counts.sum(-1, keepdims=True)).astype(np.float32)
    return shares


def expected_counts(chain: Chain, groups: Sequence[Array]) -> Chain:
    """How often each start, move and emission is expected to have happened in these sequences."""
    starts, moves, emits = (np.full(matrix.shape, _SMOOTHING) for matrix in chain)
    symbols = np.eye(chain.emits.shape[1], dtype=np.float32)
    for sequences in groups:
        beliefs, chances = chain.forward(sequences)
        later = np.ones_like(beliefs[0])
        for time in reversed(range(len(beliefs))):
            emits += (beliefs[time] * later).T @ symbols[sequences[:, time]]
            if time:
                ahead = later * chain.emits.T[sequences[:, time]] / chances[time, :, None]
                moves += chain.moves * (beliefs[time - 1].T @ ahead)
                later = ahead @ chain.moves.T
        starts += (beliefs[0] * later).sum(0)
    return Chain(starts, moves, emits)


def _for_course(general: Chain, groups: Sequence[Array]) -> Chain:
    """The states keep their meaning, and only the ways between them are fitted again."""
    chain = general
    for _ in range(COURSE_ROUNDS):
        starts, moves, _emits = expected_counts(chain, groups)
        chain = Chain(
            _shares(starts + _BORROWED * general.starts), _shares(moves + _BORROWED * general.moves), chain.emits
        )
    return chain


def train(job: Job) -> None:
    rng = np.random.default_rng(0)
    examples = [e for e, weight in zip(job.recipes, weights(job.recipes), strict=True) if rng.random() < weight]
    names, tally = list(action_words()), Tally()
    sequences = []
    labels = contexts(job.bundle, examples)
    for example, label in zip(job.track(examples, "Mining the steps"), labels, strict=True):
        if SHORTEST <= len(actions := tally.read(example, label.family)) <= LONGEST:
            sequences.append((label.course, [*map(names.index, actions), len(names)]))
    chain = Chain(
        *(_shares(rng.gamma(1, size=shape)) for shape in (STATES, (STATES, STATES), (STATES, len(names) + 1)))
    )
    groups = _by_length(sequence for _, sequence in sequences)
    for _ in job.track(range(max(5, round(ROUNDS * job.effort))), "Fitting the action model"):
        chain = Chain(*map(_shares, expected_counts(chain, groups)))
    chains = [chain] + [_for_course(chain, _by_length(s for c, s in sequences if c == course)) for course in Course]
    job.save_arrays("chains.npz", starts=[c.starts for c in chains], moves=[c.moves for c in chains], emits=chain.emits)
    job.save_json("facts.json", {"names": names, **tally.facts()})
