"""A hidden Markov model over cooking actions, and the times and oven temperatures that the corpus gives them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from robochef.core.terms import Course
from robochef.models.parts import Array, Part


class Chain(NamedTuple):
    """`emits` has a column for each action, and a last one for the end of the recipe."""

    starts: Array
    moves: Array
    emits: Array

    def forward(self, sequences: Array) -> tuple[Array, Array]:
        """For sequences of one length: the belief in each state after each symbol, and each symbol's probability."""
        beliefs = self.emits.T[sequences.T]
        chances = np.empty(beliefs.shape[:2], beliefs.dtype)
        expected = self.starts
        for belief, chance in zip(beliefs, chances, strict=True):
            belief *= expected
            chance[:] = belief.sum(1)
            belief /= chance[:, None]
            expected = belief @ self.moves
        return beliefs, chances


class Actions:
    def __init__(self, part: Part) -> None:
        self._facts = part.json("facts.json")
        self.names: list[str] = self._facts["names"]
        self._numbers = {name: number for number, name in enumerate(self.names)}
        arrays = part.arrays("chains.npz")
        chains = zip([None, *Course], arrays["starts"], arrays["moves"], strict=True)
        self._chains = {course: Chain(starts, moves, arrays["emits"]) for course, starts, moves in chains}

    def score(self, actions: Sequence[str], course: Course | None = None) -> float:
        """The mean log-likelihood of a recipe's actions and of its ending there. Unknown names are passed over."""
        symbols = [self._numbers[action] for action in actions if action in self._numbers]
        _, chances = self._chains[course].forward(np.array([[*symbols, len(self.names)]]))
        return float(np.log(chances).mean())

    def sample(self, rng: np.random.Generator, course: Course | None = None, longest: int = 30) -> list[str]:
        chain = self._chains[course]
        actions: list[str] = []
        state = rng.choice(len(chain.starts), p=chain.starts)
        while len(actions) < longest:
            symbol = rng.choice(len(self.names) + 1, p=chain.emits[state])
            if symbol == len(self.names):
                break
            actions.append(self.names[symbol])
            state = rng.choice(len(chain.starts), p=chain.moves[state])
        return actions

    def minutes(self, action: str, family: str | None = None) -> float | None:
        """The median time that the corpus gives the action: in this family, or else in any dish."""
        return _in_family(self._facts["minutes"].get(action, {}), family)

    def oven(self, family: str | None = None) -> float | None:
        """The median oven temperature, in degrees Fahrenheit."""
        return _in_family(self._facts["oven"], family)

    def uptake(self, role: str) -> dict[str, float]:
        """For the foods of a role, the share that each action is the first to mention."""
        shares: dict[str, float] = self._facts["uptake"].get(role, {})
        return shares


def _in_family(medians: dict[str, float], family: str | None) -> float | None:
    return medians.get(family or "", medians.get(""))
