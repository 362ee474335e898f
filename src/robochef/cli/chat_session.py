"""The conversation in a terminal, over the same queue as the bot's."""

import asyncio
import sys
import threading
from collections.abc import AsyncIterator
from concurrent.futures import CancelledError
from contextlib import suppress
from itertools import chain

from robochef.bot.conversation import Reply, Turn, understand
from robochef.bot.profiles.discretion import clashes
from robochef.bot.words.summary import rule_label
from robochef.cli.output import print_text, show
from robochef.core.errors import Refusal
from robochef.core.recipe import Recipe
from robochef.core.requests import MAX_RECIPE_LENGTH, MealPlanRequest, ReadRequest, RecipeRequest, Request
from robochef.core.restrictions import Restrictions
from robochef.workers.client import QueueClient
from robochef.workers.logs import start_logging
from robochef.workers.service import service
from robochef.workers.settings import Settings

GREETING = 'What shall we cook? Try "something quick with chicken and leeks", or "help". Ctrl-D leaves.'
LEAVING = frozenset({"quit", "exit", "bye"})
FORGETTING = frozenset({"start over", "reset"})


class Session:
    """What the terminal remembers: the last recipe, and every allergy that was stated."""

    def __init__(self, queue: QueueClient) -> None:
        self._queue = queue
        self._start_over()

    def _start_over(self) -> None:
        self._last = Turn(None, None)
        self._standing = Restrictions()
        # The last recipe before any change of servings or units.
        self._first: Recipe | None = None

    async def hear(self, text: str) -> None:
        """Print the answer, or raise Refusal."""
        if text.lower() in FORGETTING:
            self._start_over()
            print_text("I have forgotten the last recipe, and any allergies and diets.")
            return
        heard = understand(text, self._last, self._standing)
        if heard.lasting.names - self._standing.names:
            self._standing |= heard.lasting
            print_text(f'From now on: {", ".join(map(rule_label, self._standing.words))}. "Start over" clears that.')
        if isinstance(heard, Reply):
            if heard.unmet:
                raise Refusal(heard.text)
            print_text(heard.text)
            return
        print_text(heard.summary)
        request = heard.request
        resizes = heard.follows and isinstance(request, ReadRequest)
        outcome = await self._queue.ask(self._from_first(request) if resizes else request)
        if outcome.result is None:
            raise Refusal(outcome.error)
        print()
        show(outcome.result, as_json=False)
        if isinstance(recipe := outcome.result, Recipe):
            origin = self._last.request if resizes else request
            if isinstance(origin, RecipeRequest) and isinstance(request, ReadRequest):
                origin = origin.model_copy(update={"servings": recipe.servings, "units": recipe.units})
            self._last, self._first = Turn(origin, recipe), self._first if resizes else recipe
            self._warn(recipe)
        elif isinstance(request, MealPlanRequest):
            self._last = Turn(request, None)

    def _from_first(self, request: Request) -> Request:
        """Rounding adds up, so each change of servings or units starts again from the first recipe."""
        assert isinstance(request, ReadRequest) and isinstance(request.recipe, Recipe)
        servings, units = request.servings or request.recipe.servings, request.units or request.recipe.units
        return request.model_copy(update={"recipe": self._first, "servings": servings, "units": units})

    def _warn(self, recipe: Recipe) -> None:
        """A recipe that was only read was not made under the standing rules."""
        if found := clashes(recipe, self._standing):
            print_text(f"Warning: {'; '.join(found)}.")


async def converse(interactive: bool) -> bool:
    """False if a piped request was not met."""
    settings = Settings()
    start_logging(settings, "chat")
    all_met = True
    async with service(settings, workers=1) as queue:
        session, answered = Session(queue), False
        async for line in _typed() if interactive else _piped():
            if (text := line.strip()).lower() in LEAVING:
                break
            if not text:
                continue
            if answered and not interactive:
                print()
            try:
                await session.hear(text)
            except Refusal as refusal:
                sys.stdout.flush()
                print(refusal, file=sys.stderr)
                all_met = False
            answered = True
            sys.stdout.flush()
    return all_met or interactive


async def _typed() -> AsyncIterator[str]:
    """A paste arrives whole, however many lines it has."""
    from prompt_toolkit import PromptSession

    print(GREETING)
    prompt: PromptSession[str] = PromptSession("\n> ")
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            yield await prompt.prompt_async(handle_sigint=False)


async def _piped() -> AsyncIterator[str]:
    """A daemon thread reads each line, so that a silent pipe holds up neither the supervisor nor Ctrl-C."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue(maxsize=1)

    def read() -> None:
        with (
            open(sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False) as stream,
            suppress(RuntimeError, CancelledError),
        ):
            for line in chain(iter(lambda: stream.readline(MAX_RECIPE_LENGTH), ""), [""]):
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()

    threading.Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line
