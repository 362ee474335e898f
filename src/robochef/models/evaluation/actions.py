"""How well the hidden Markov model knows the order of cooking."""

from collections import Counter
from pathlib import Path

import numpy as np

from robochef.models.bundle import Bundle
from robochef.models.evaluation.figure import Figure
from robochef.models.training.mining import clauses
from robochef.models.training.records import read_split

FEWEST_ACTIONS = 4


def run(bundle: Bundle, data: Path, out: Path, split: str) -> list[Figure]:
    mined = ([clause.action for clause in clauses(record.steps)] for record in read_split(data / "recipes", split))
    sequences = [actions for actions in mined if len(set(actions)) >= FEWEST_ACTIONS]
    rng = np.random.default_rng(0)
    real = np.array([bundle.actions.score(actions) for actions in sequences])
    shuffled = np.array([bundle.actions.score(rng.permutation(actions).tolist()) for actions in sequences])
    counts = np.array(list(Counter(action for actions in sequences for action in [*actions, "end"]).values()))
    shares = counts / counts.sum()
    lengths = [len(actions) + 1 for actions in sequences]
    return [
        Figure("recipes", len(sequences)),
        Figure("perplexity, frequencies alone", float(np.exp(-shares @ np.log(shares))), "counted on this split"),
        Figure("perplexity, hidden Markov model", float(np.exp(-np.average(real, weights=lengths)))),
        Figure("real order preferred to a shuffle", float((real > shuffled).mean())),
    ]
