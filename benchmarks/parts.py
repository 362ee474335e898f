"""The parts of the run. Each adds what it measures to the `Run`."""

import tempfile
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field

from benchmarks import interfaces
from benchmarks.clock import Clock, pinned
from benchmarks.faults.rig import running
from benchmarks.inputs import CASES, EVERYDAY, Inputs
from benchmarks.peer import load
from robochef.workers.settings import Settings

# How many requests each case gets on Discord, by its name or else by its feature. Chat gets a fifth as many.
COUNTS = {
    EVERYDAY: 300,
    "recipe, hard demands": 300,
    "makeit, 15 lines": 100,
    "recipe": 100,
    "autocomplete": 1000,
    "meal plan": 15,
    "brainstorm": 3,
    "batch": 1,
}
OTHER_COUNT = 50
COLD_STARTS, OTHER_COMMANDS = 15, 3
ROWS_A_CASE, SCALING_ROWS = 10, 2000
PEER_PROMPTS = 3
# A page with no JSON-LD makes a worker load its last large library.
PAGE = "<!doctype html><h1>Eggs</h1><h2>Ingredients</h2><ul><li>2 eggs</li></ul><h2>Method</h2><p>Boil the eggs.</p>"


@dataclass
class Run:
    inputs: Inputs
    clock: Clock
    # Samples by part and case.
    samples: dict = field(default_factory=dict)
    # Resident bytes by role.
    memory: dict = field(default_factory=dict)

    async def ask(self, interface, through, case, count):
        drawn = [self.inputs.draw(case) for _ in range(count)]
        self.samples[interface.__name__, case] = [await interface(through, self.clock, **fields) for fields in drawn]


def _feature(case):
    return case.partition(",")[0]


def _cases(*without):
    return [case for case in CASES if _feature(case) not in without]


def _count(case):
    return COUNTS.get(case) or COUNTS.get(_feature(case), OTHER_COUNT)


@asynccontextmanager
async def _service(run):
    """`robochef up` with one worker, on the same core as this process."""
    with pinned(1):
        async with running(workers=1, user_per_minute=100_000) as rig:
            run.clock.watched = rig.pids
            try:
                yield rig
                assert not (await rig.queue.status()).totals.get("faulted"), "a request crashed or timed out"
            finally:
                run.clock.watched = []


@contextmanager
def _no_service(cores):
    """The environment of a command that has to start whatever it needs."""
    with pinned(cores), tempfile.TemporaryDirectory(prefix="bench-") as home:
        yield Settings(_env_file=None, home=home, redis_url=None).environment() | {"REDIS_URL": ""}


async def discord(run):
    async with _service(run) as rig:
        for case in CASES:
            await run.ask(interfaces.discord, rig, case, _count(case))
        await interfaces.discord(rig, run.clock, "read", recipe=PAGE)
        run.memory = {role: rig.processes(role)[0].memory_info().rss for role in ("worker", "bot")}


async def chat(run):
    async with _service(run) as rig:
        for case in _cases("brainstorm", "batch", "autocomplete"):
            await run.ask(interfaces.chat, rig, case, _count(case) // 5)


async def command(run):
    with _no_service(cores=1) as environment:
        for case in _cases("meal plan", "brainstorm", "autocomplete"):
            count = COLD_STARTS if case == EVERYDAY else min(OTHER_COMMANDS, _count(case))
            await run.ask(interfaces.command, environment, case, count)


async def batch(run):
    async with _service(run) as rig:
        for case in _cases("batch", "autocomplete"):
            rows = [run.inputs.draw(case) for _ in range(ROWS_A_CASE)]
            run.samples["batch", case] = [await interfaces.batch(rig.environment, run.clock, rows)]


async def workers(run):
    """Only the clock on the wall can show work done side by side."""
    for count in (1, 2):
        rows = run.inputs.batch(SCALING_ROWS)["rows"]
        with _no_service(cores=2) as environment:
            run.samples["workers", count] = [await interfaces.batch(environment, Clock(cpu=False), rows, count)]


async def peer(run):
    async def recipe():
        write(f"Write a recipe with {', '.join(run.inputs.foods(3))}.")
        return True

    with pinned(1):
        write = load()
        run.samples["peer", EVERYDAY] = [await run.clock.time(recipe()) for _ in range(PEER_PROMPTS)]


PARTS = {part.__name__: part for part in (discord, chat, command, batch, workers, peer)}
