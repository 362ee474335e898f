"""Walks a dish's techniques through the kitchen, and gives structured steps with their times."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from robochef.core.kitchen.dish import Dish, Item, Unworkable
from robochef.core.kitchen.form import Fork, Form, Step
from robochef.core.kitchen.forms import SEASONING
from robochef.core.kitchen.script import Mention, Piece, Scene
from robochef.core.kitchen.state import Heat, Kitchen
from robochef.core.kitchen.timing import Span, round_up
from robochef.core.lexicon import Food

# The oven that a food's `roast` minutes are given for, and the heat below which an oven does next to nothing.
ROASTING_OVEN, IDLE_OVEN = 425, 150
PREHEAT_MINUTES = 10
# After a wait this long, it is too soon to have lit the oven.
LONG_WAIT = 30
_NOTHING_TO_COOK = frozenset({"oil", "butter", "solid_fat", "salt", "pepper"})


@dataclass(slots=True)
class Plan:
    steps: list[list[Piece]] = field(default_factory=list)
    # The cooking actions in order, for the action model to weigh.
    actions: list[str] = field(default_factory=list)
    minutes: float = 0.0


def routes(form: Form) -> Iterator[list[Step]]:
    """Each way through the form's graph of techniques."""
    for chosen in product(*(node.paths if isinstance(node, Fork) else ((node,),) for node in form.steps)):
        yield [step for path in chosen for step in path]


def plan(dish: Dish, route: Sequence[Step], most_minutes: float = math.inf) -> Plan:
    planner = _Planner(dish)
    for item in dish:
        if item.dried:
            planner.boil_first(item, item.dried)
        elif item.guest and item.guest.rule.precooked:
            planner.boil_first(item, item.food)
    for step in route:
        if dish.meets(step.when):
            planner.take(step)
        if planner.kitchen.finish > most_minutes:
            raise Unworkable("it takes too long")
    return planner.finish()


class _Planner:
    def __init__(self, dish: Dish) -> None:
        self.dish = dish
        self.kitchen = Kitchen(dish)
        self.plan = Plan()
        self.vessel = "board"
        self.oven: int | None = None
        self.preheat_at = 0
        # The last step's vessel, if that step was unattended.
        self.left_alone: str | None = None
        self.was_aside = False

    def boil_first(self, item: Item, dried: Food) -> None:
        time = Span.around(dried.cook["simmer"])
        hard = 10 * (dried.role == "dried_bean")
        how = f"{'boil hard for 10 minutes, then ' if hard else ''}simmer until tender, {time.words()}. Drain."
        self.plan.steps.append(["In a pot, cover ", Mention((item,)), f" with plenty of fresh water and {how}"])
        self.kitchen.spend(hard + time.low, unattended=False, meanwhile=False)
        self.preheat_at = len(self.plan.steps)
        self.left_alone = "bean pot"

    def take(self, step: Step) -> None:
        scene = Scene(self.dish, step, self.vessel, self.kitchen)
        if scene.idle:
            return
        # A side dish must not leave the main dish's next step in its pan.
        self.vessel = self.vessel if scene.value("aside") else scene.vessel
        heat = self._heat(scene)
        for source in scene.sources:
            self.kitchen.move(self.kitchen.contents(source), scene.vessel)
        self._gather(scene.rehearse(), scene)
        pieces = scene.speak("before")
        pieces += self._cook(scene, heat) if heat else self._work(scene)
        pieces += self._gather(scene.speak("then"), scene)
        if target := scene.value("to"):
            self.kitchen.move(scene.foods("add") + scene.foods("later") or self.kitchen.contents(scene.vessel), target)
        # "Serve." alone is too little for a step.
        bare = scene.value("action") == "serve" and not any(isinstance(piece, Mention) for piece in pieces)
        # When the step to be continued was left out, this one must not run on from a side pot.
        joins = scene.value("join") and self.left_alone in (None, scene.vessel)
        joins = joins and (not self.was_aside or scene.value("aside") or scene.vessel == "table")
        self.was_aside = bool(scene.value("aside"))
        self.left_alone = scene.vessel if scene.value("unattended") else None
        if (joins or bare) and self.plan.steps:
            self.plan.steps[-1] += pieces
        elif pieces:
            self.plan.steps.append(pieces)
        if action := scene.value("action"):
            self.plan.actions.append(action)

    def _gather(self, pieces: list[Piece], scene: Scene) -> list[Piece]:
        named = (item for piece in pieces if isinstance(piece, Mention) and piece.uses for item in piece.items)
        self.kitchen.move(named, scene.vessel)
        return pieces

    def _work(self, scene: Scene) -> list[Piece]:
        self._spend(scene, scene.time)
        return scene.speak("say")

    def _cook(self, scene: Scene, heat: Heat) -> list[Piece]:
        """Heat the vessel. Foods under `later` go in by turns, so that all are done at the same moment."""
        kitchen = self.kitchen
        waiting = sorted(scene.foods("later"), key=lambda item: -kitchen.minutes_left(item, heat))
        total = scene.time
        if scene.value("finish"):
            needed = max((kitchen.minutes_left(i, heat) for i in kitchen.contents(scene.vessel) + waiting), default=0)
            total = Span.around(needed) if needed > total.low * 1.1 else total
        turns = self._turns(waiting, heat, total.low)
        in_the_pan = (*kitchen.contents(scene.vessel), *scene.foods("add"), *turns[0][1])
        if len(turns) > 1 and all(item.food.role in _NOTHING_TO_COOK for item in in_the_pan):
            turns[:2] = [(total.low, turns[1][1])]
        cue = [item for item in kitchen.contents(scene.vessel) + waiting if kitchen.minutes_left(item, heat) > 0]
        cue.sort(key=lambda item: -kitchen.minutes_left(item, heat))
        pieces: list[Piece] = []
        for number, (left, joining) in enumerate(turns):
            last = number == len(turns) - 1
            if last:
                scene.time, scene.cue = (Span.around(left) if number else total), cue
            else:
                interval = round_up(left - turns[number + 1][0])
                scene.time = Span(interval, interval)
            scene.unfinished = not last
            scene.bind("add", joining if number else scene.foods("add") + joining)
            pieces += self._gather(scene.speak("next" if number else "say"), scene)
            kitchen.heat(scene.vessel, heat, scene.time.low)
        self._spend(scene, total)
        return pieces

    def _turns(self, waiting: list[Item], heat: Heat, total: float) -> list[tuple[float, list[Item]]]:
        """Groups of foods, slowest first, each with the minutes that remain when it goes in."""
        turns: list[tuple[float, list[Item]]] = [(total, [])]
        for item in waiting:
            needed, left = self.kitchen.minutes_left(item, heat), turns[-1][0]
            if len(turns) < 3 and left - needed >= max(2, 0.4 * left):
                turns.append((round_up(needed), []))
            turns[-1][1].append(item)
        return turns

    def _heat(self, scene: Scene) -> Heat | None:
        pace = scene.value("pace") or 1.0
        if oven := scene.value("oven"):
            self._set_oven(oven)
            pace *= (ROASTING_OVEN - IDLE_OVEN) / (oven - IDLE_OVEN)
        method: Any = scene.value("heat")
        return Heat(method, pace) if method else None

    def _set_oven(self, oven: int) -> None:
        if self.oven is None:
            if self.preheat_at in (0, len(self.plan.steps)):
                self.plan.steps.insert(self.preheat_at, [f"Heat the oven to {oven}°F."])
            else:
                self.plan.steps[self.preheat_at].insert(0, f"Heat the oven to {oven}°F. ")
            self.plan.actions.insert(0, "preheat")
            self.kitchen.clock = max(self.kitchen.clock, PREHEAT_MINUTES)
        elif oven != self.oven:
            self.plan.steps[-1].append(f" Turn the oven {'up' if oven > self.oven else 'down'} to {oven}°F.")
        self.oven = oven

    def _spend(self, scene: Scene, time: Span) -> None:
        minutes = sum(time) / 2 + (scene.value("work") or 0)
        unattended = bool(scene.value("unattended"))
        self.kitchen.spend(minutes, unattended=unattended, meanwhile=bool(scene.value("meanwhile")))
        if self.oven is None and time.low >= LONG_WAIT and not unattended:
            self.preheat_at = len(self.plan.steps) + (0 if scene.value("join") else 1)

    def finish(self) -> Plan:
        for item in self.dish:
            if item not in self.kitchen.place and (item.seeded or item.slot.name not in SEASONING):
                raise Unworkable(f"no step uses the {item.food.name} ({item.slot.name})")
        self.kitchen.inspect()
        self.plan.minutes = self.kitchen.finish
        return self.plan
