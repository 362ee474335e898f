"""A brainstorm's state and rules, apart from Discord and Redis."""

import time
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum

from pydantic import BaseModel

from robochef.bot.profiles.discretion import foods_of
from robochef.bot.records import Stored
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.terms import Course, Cuisine, Units

MAX_MEMBERS, MAX_FOODS_EACH, MAX_VETOES = 100, 8, 60
MAX_FAILURES = 3
TIE_RULE = "A tie goes to the dish that uses the most people's ideas, then to the one listed first."


class Phase(StrEnum):
    GATHERING = "gathering"
    COOKING = "cooking"
    VOTING = "voting"
    COUNTING = "counting"
    DONE = "done"
    ABANDONED = "abandoned"


class Member(BaseModel):
    name: str
    foods: list[str] = []
    vetoes: list[str] = []
    cuisine: Cuisine | None = None
    vote: int | None = None


class Brainstorm(Stored):
    """No profile's words are here. The members' profiles are read afresh whenever they matter."""

    id: str
    host: int | None = None
    server: int | None = None
    channel: int
    message: int | None = None
    # Of the latest press. It can edit the message even where the bot is only one user's installed app.
    token: str | None = None
    # How long gathering lasts, and then voting.
    seconds: float
    deadline: float
    course: Course | None = None
    servings: int | None = None
    units: Units | None = None
    # In a remix, the last round's winner.
    base: Recipe | None = None

    phase: Phase = Phase.GATHERING
    members: dict[int, Member] = {}
    candidates: list[Recipe] = []
    winner: Recipe | None = None
    notice: str = ""
    failures: int = 0
    # Whether the last picture of a finished brainstorm has gone out.
    shown: bool = False

    @property
    def over(self) -> bool:
        return self.phase in (Phase.DONE, Phase.ABANDONED)

    @property
    def pot(self) -> list[str]:
        """The foods that people added, the most wanted first."""
        counts = Counter(food for member in self.members.values() for food in member.foods)
        return [food for food, _ in counts.most_common()]

    @property
    def vetoes(self) -> list[str]:
        return list(dict.fromkeys(word for member in self.members.values() for word in member.vetoes))

    @property
    def cuisines(self) -> list[tuple[Cuisine, int]]:
        return Counter(member.cuisine for member in self.members.values() if member.cuisine).most_common()

    @property
    def diners(self) -> int:
        return self.servings or max(len(self.members), 1)

    def votes(self, index: int) -> int:
        return sum(member.vote == index for member in self.members.values())

    def credits(self, recipe: Recipe) -> dict[str, list[Member]]:
        """The ideas that a recipe uses, with the people who had them."""
        used = {name for food in foods_of(recipe) for name in food.lineage}
        everyone = self.members.values()
        return {idea: [member for member in everyone if idea in member.foods] for idea in self.pot if idea in used}

    def leader(self) -> int:
        def standing(index: int) -> tuple[int, int]:
            people = {id(member) for members in self.credits(self.candidates[index]).values() for member in members}
            return self.votes(index), len(people)

        return max(range(len(self.candidates)), key=standing)

    # What people do. Each checks before it changes anything, and can be repeated without harm.

    def join(self, user: int, name: str) -> Member:
        self._require_open()
        if user not in self.members and len(self.members) >= MAX_MEMBERS:
            raise Refusal(f"This brainstorm is full, with {MAX_MEMBERS} people.")
        return self.members.setdefault(user, Member(name=name))

    def leave(self, user: int) -> None:
        self._require_open()
        self.members.pop(user, None)

    def add(self, user: int, name: str, foods: Sequence[str]) -> None:
        self._require(Phase.GATHERING, "The pot is closed: the dishes are already chosen.")
        theirs = list(dict.fromkeys([*self.members.get(user, Member(name=name)).foods, *foods]))
        if len(theirs) > MAX_FOODS_EACH:
            raise Refusal(f"Each person can add up to {MAX_FOODS_EACH} foods. Leave and join again to start afresh.")
        self.join(user, name).foods = theirs

    def veto(self, user: int, name: str, words: Sequence[str]) -> None:
        if len({*self.vetoes, *words}) > MAX_VETOES:
            raise Refusal(f"A brainstorm can hold up to {MAX_VETOES} vetoes.")
        member = self.join(user, name)
        member.vetoes = list(dict.fromkeys([*member.vetoes, *words]))

    def suggest(self, user: int, name: str, cuisine: Cuisine) -> None:
        self._require(Phase.GATHERING, "It's too late for a cuisine: the dishes are already chosen.")
        self.join(user, name).cuisine = cuisine

    def vote(self, user: int, name: str, index: int) -> None:
        self._require(Phase.VOTING, "The vote is closed.")
        self.candidate(index)
        self.join(user, name).vote = index

    def candidate(self, index: int) -> Recipe:
        if index >= len(self.candidates):
            raise Refusal("That dish is no longer on offer.")
        return self.candidates[index]

    def _require_open(self) -> None:
        if self.over:
            raise Refusal("This brainstorm is over.")

    def _require(self, phase: Phase, otherwise: str) -> None:
        self._require_open()
        if self.phase is not phase:
            raise Refusal(otherwise)

    # How it moves on.

    def close(self, phase: Phase) -> None:
        """End gathering or voting, if that is still going on."""
        if self.phase is not phase:
            return
        if not self.members:
            self.phase, self.notice = Phase.ABANDONED, "Nobody stayed, so nothing was cooked."
        else:
            self.phase = Phase.COOKING if phase is Phase.GATHERING else Phase.COUNTING

    def offer(self, candidates: list[Recipe]) -> None:
        self.phase, self.deadline = Phase.VOTING, time.time() + self.seconds
        self.candidates, self.notice = candidates, ""

    def replace(self, index: int, recipe: Recipe, same_dish: bool) -> None:
        self.candidates[index] = recipe
        if same_dish:
            self.notice = self.notice or "Dishes have been adjusted to suit everyone. Votes stand."
            return
        self._drop_votes(index)
        self.notice = "A dish was replaced to suit everyone. If you had voted for it, please vote again."
        self.phase, self.deadline = Phase.VOTING, max(self.deadline, time.time() + self.seconds / 2)

    def fail(self, why: str) -> None:
        """Nothing could be cooked, so the group gets another go at the pot."""
        self._drop_votes(*range(len(self.candidates)))
        self.failures += 1
        self.phase = Phase.GATHERING if self.failures < MAX_FAILURES else Phase.ABANDONED
        self.deadline, self.candidates, self.notice = time.time() + self.seconds, [], why

    def _drop_votes(self, *indexes: int) -> None:
        for member in self.members.values():
            if member.vote in indexes:
                member.vote = None
