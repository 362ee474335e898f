"""What the bot adds to a worker's time, how quickly it completes a word, and its memory: `python -m benchmarks.bot`.

The bot, one worker and Redis are processes of their own. This one is the stand-in for Discord.
"""

import asyncio
import statistics
import tempfile
import time
from pathlib import Path

import psutil

from robochef.core.lexicon import lexicon
from robochef.core.requests import RecipeRequest
from robochef.workers.connection import redis_url
from robochef.workers.service import service
from robochef.workers.settings import BotSettings
from tests.service import GENEROUS
from tests.standin import TOKEN, StandIn

PROMPTS = ["chicken, lemon", "salmon", "chickpeas, spinach", "apple", "beef, mushrooms", "tofu, broccoli"]
REQUESTS, COMPLETIONS = 300, 1000


def report(name, seconds):
    marks = statistics.quantiles(seconds, n=100)
    print(f"{name}: p50 {marks[49] * 1000:.1f} ms, p99 {marks[98] * 1000:.1f} ms, of {len(seconds)}")


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def cards(discord, queue):
    """Each seeded request goes once through the queue alone, and once through the bot."""
    user, alone, whole = discord.user(), [], []
    await queue.ask(RecipeRequest())
    for seed in range(REQUESTS):
        asked = {"ingredients": PROMPTS[seed % len(PROMPTS)], "seed": seed}
        alone.append(await timed(queue.ask(RecipeRequest(**asked))))
        whole.append(await timed(user.command("recipe", **asked).answer()))
    report("Queue and worker alone", alone)
    report("Slash command to card", whole)
    report("Added by the bot", [both - one for both, one in zip(whole, alone, strict=True)])


async def completions(discord):
    user, names = discord.user(), [food.name for food in lexicon()]
    typed = [f"leek, {name[: number % 6]}" for number, name in enumerate(names[:COMPLETIONS])]
    report("Autocomplete", [await timed(user.complete("recipe", "ingredients", text)) for text in typed])


async def costed(process, count, work):
    """CPU time holds up on a busy machine, where the time on the clock does not."""
    before = sum(process.cpu_times()[:2])
    await work
    print(f"  the bot's CPU time for each: {(sum(process.cpu_times()[:2]) - before) / count * 1000:.1f} ms")


async def measure(home):
    settings = BotSettings(_env_file=None, home=home, redis_url=None, **GENEROUS)
    async with service(settings, workers=1) as queue, StandIn(validate=False) as discord:
        given = {"REDIS_URL": redis_url(settings), "DISCORD_TOKEN": TOKEN, "ROBOCHEF_LOG_LEVEL": "warning"}
        bot = await asyncio.create_subprocess_exec(*discord.launcher("bot"), env=settings.environment() | given)
        try:
            await discord.ready()
            process = psutil.Process(bot.pid)
            await costed(process, REQUESTS, cards(discord, queue))
            await costed(process, COMPLETIONS, completions(discord))
            print(f"The bot's resident memory: {process.memory_info().rss / 2**20:.0f} MB")
        finally:
            bot.terminate()
            await bot.wait()


def main():
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
