"""Redraw the guide's pictures from the real bot, on the stand-in for Discord: `python -m docs.pictures`."""

import asyncio
import tempfile
from pathlib import Path

from docs.pictures.drawing import draw
from robochef.workers.service import service
from robochef.workers.settings import BotSettings
from tests.bot.doings import set_profile, through_form
from tests.bot.stage import Stage

HERE = Path(__file__).parent


async def cards(stage):
    cook = stage.user()
    card = await cook.command("recipe", ingredients="salmon, asparagus", servings=2, seed=1).answer(60)
    draw(card, HERE / "card.png")
    draw(await cook.command("makeit", style="Japanese", seed=1).answer(), HERE / "makeit.png")
    draw(await set_profile(cook, ["vegetarian"], ["peanut"], dislikes="olives", servings="2"), HERE / "profile.png")


async def brainstorm(stage):
    ideas = {"Cook 1": "chicken, leeks", "Cook 2": "sweet potato", "Cook 3": "chickpeas, spinach"}
    cooks = [stage.user(name) for name in ideas]
    board = await cooks[0].command("brainstorm").answer()
    for cook in cooks:
        await through_form(cook, board, "Add ingredients", foods=ideas[cook.name])
    await through_form(cooks[1], board, "Veto", foods="mushrooms")
    cooks[2].press(board, "Suggest a cuisine", "Moroccan")
    await board.until(lambda: "Moroccan" in board.text and "Would go well" in board.text)
    draw(board, HERE / "brainstorm-pot.png")
    cooks[0].press(board, "Cook now")
    await board.until(lambda: "Vote 1" in board.controls)
    for cook, number in zip(cooks, (1, 2, 1), strict=True):
        cook.press(board, f"Vote {number}")
    await board.until(lambda: "2 votes" in board.text)
    draw(board, HERE / "brainstorm-vote.png")


async def main(home):
    settings = BotSettings(_env_file=None, home=home, redis_url=None)
    async with service(settings, workers=1) as queue, Stage(settings, queue) as stage:
        await cards(stage)
        await brainstorm(stage)


with tempfile.TemporaryDirectory() as folder:
    asyncio.run(main(Path(folder)))
