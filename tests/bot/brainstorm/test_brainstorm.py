import asyncio
import re
import time
from itertools import pairwise

import pytest

from robochef.bot.brainstorm import cog
from robochef.bot.brainstorm.session import Brainstorm, Member, Phase
from robochef.bot.brainstorm.store import Brainstorms
from robochef.bot.brainstorm.table import Table
from robochef.bot.interface import responding
from robochef.bot.records import Records
from robochef.core.analysis import build_recipe
from robochef.core.formats.reader import read_recipe
from robochef.core.restrictions import Restrictions
from tests.bot.doings import NOODLES, breaks, ingredients, set_profile, through_form

FOODS = [
    *("leek", "salmon", "potato", "carrot", "spinach", "chickpea", "tomato", "zucchini", "eggplant", "broccoli"),
    *("cauliflower", "kale", "pea", "lemon", "ginger", "basil", "feta", "rice", "lentil", "fennel", "cabbage"),
    *("corn", "tofu", "pumpkin", "shrimp"),
]


def store(stage):
    return Brainstorms(Records(stage.queue.redis))


def names_dairy(message):
    return re.search("milk|dairy", re.sub("(coconut|almond|cashew|oat|rice|soy) milk", "", message.text.lower()))


async def shows(board, text):
    await board.until(lambda: text in board.text)


async def add(user, board, foods):
    await (await through_form(user, board, "Add ingredients", foods=foods)).done()


async def at_the_vote(host, foods="chicken, cream, mushrooms", **options):
    board = await host.command("brainstorm", **options).answer()
    await add(host, board, foods)
    await shows(board, "Would go well")
    host.press(board, "Cook now")
    await shows(board, "vote for a dish")
    return board


async def test_a_slow_addition_still_redraws_the_board(ann, quick_boards, monkeypatch):
    board = await ann.command("brainstorm").answer()
    read_seeds = cog.read_seeds
    monkeypatch.setattr(responding, "PATIENCE", 0.2)
    monkeypatch.setattr(cog, "read_seeds", lambda items: time.sleep(0.4) or read_seeds(items))
    await add(ann, board, "leeks")
    await shows(board, "**Ann:** leeks")


@pytest.mark.parametrize("word", ["garlic", "egg", "peanut", "vegan"])
async def test_a_dish_is_adjusted_for_a_food_as_for_a_diet(queue, word):
    table = Table(queue, Brainstorm(id="1", channel=1, seconds=1, deadline=0), Restrictions.of(avoid=[word]))
    assert table.suits(await table.adjusted(read_recipe(NOODLES)))


async def test_a_whole_round_and_a_remix(stage, ann, bob, quick_boards):
    await set_profile(bob, allergens=["milk"])
    board = await ann.command("brainstorm", course="main").answer()
    assert "You're in" in (await bob.press(board, "Join").answer()).text
    await add(ann, board, "salmon, leeks")
    assert "as potato" in (await (await through_form(bob, board, "Add ingredients", foods="potatoe")).answer()).text
    assert "bleach" in (await (await through_form(bob, board, "Add ingredients", foods="bleach")).answer()).text
    await through_form(ann, board, "Veto", foods="garlic")
    bob.press(board, "Suggest a cuisine", "French")
    for part in ("**Ann:** salmon, leek", "**Bob:** potatoes", "**Vetoed**\ngarlic", "French (1)", "Would go well"):
        await shows(board, part)
    assert "Only the host" in (await bob.press(board, "Cook now").answer()).text

    ann.press(board, "Cook now")
    await shows(board, "vote for a dish")
    titles = re.findall(r"^\*\*\d\\\. (.*)\*\*", board.text, re.MULTILINE)
    assert len(set(titles)) == 3
    assert all(credit in board.text for credit in ("salmon (Ann)", "potatoes (Bob)"))
    assert not names_dairy(board)
    preview = await bob.press(board, "Read a recipe", "1").answer()
    assert (preview.title, preview.private) == (titles[1], True)
    for user, button in ((ann, "Vote 1"), (bob, "Vote 2"), (ann, "Vote 2")):
        await user.press(board, button).answer()
    await shows(board, "2 votes")
    assert "Only the host" in (await bob.press(board, "Close the vote").answer()).text

    stage.user(moderator=True).press(board, "Close the vote")
    await shows(board, "with 2 of 2 votes")
    assert board.title == titles[1]
    assert all(part in board.text for part in ("Serves 2", "**Steps**", "**Shopping list**"))
    again = await ann.press(board, "Make it…", "Italian").answer()
    for card in (board, again):
        assert ingredients(card)
        assert not breaks(ingredients(card), "milk", "garlic")

    swap = await through_form(ann, board, "Swap an ingredient", "Type it in…", food="salt", replacement="butter")
    assert not names_dairy(await swap.answer())

    remix = await bob.press(board, "Remix together").answer()
    ann.press(remix, "Suggest a cuisine", "Thai")
    await shows(remix, "Thai (1)")
    bob.press(remix, "Cook now")
    await shows(remix, "vote for a dish")
    assert "· Thai" in remix.text
    for recipe in (await store(stage).get(str(remix.act.id))).candidates:
        assert not breaks(", ".join(recipe.foods), "milk", "garlic")


@pytest.mark.parametrize("button", ["Join", "Vote 1"])
async def test_a_late_joiner_or_voter_is_covered_too(stage, ann, bob, quick_boards, button):
    await set_profile(bob, diets=["vegetarian"], allergens=["milk"])
    board = await at_the_vote(ann)
    await bob.press(board, button).answer()
    await shows(board, "to suit everyone")
    for recipe in (await store(stage).get(str(board.act.id))).candidates:
        assert not breaks(", ".join(recipe.foods), "vegetarian", "milk")
    assert not re.search(r"Bob|\d\\\. (Vegetarian|Dairy-Free)", board.text)
    stored = (await stage.dump())[f"robochef:bot:brainstorm:{board.act.id}"]
    assert not re.search(r'"restrictions":\[".', stored)


async def test_an_allergy_saved_during_the_vote_reaches_the_winner(ann, quick_boards):
    board = await at_the_vote(ann)
    await set_profile(ann, never="mushrooms, dairy")
    ann.press(board, "Close the vote")
    await board.until(lambda: "winner" in board.text or "replaced" in board.text)
    if "Close the vote" in board.controls:
        ann.press(board, "Close the vote")
    await shows(board, "winner")
    assert not breaks(ingredients(board), "mushrooms", "dairy")


async def test_25_people_at_once_lose_nothing_and_stay_within_the_edit_limit(stage):
    stage.rate_limits, stage.validate = True, False
    crowd = [stage.user(f"Cook{number}") for number in range(25)]
    board = await crowd[0].command("brainstorm").answer()
    await asyncio.gather(*(add(user, board, food) for user, food in zip(crowd, FOODS, strict=True)))
    await board.until(
        lambda: all(f"{user.name}:** {food}" in board.text for user, food in zip(crowd, FOODS, strict=True))
    )
    crowd[0].press(board, "Cook now")
    await shows(board, "vote for a dish")
    await asyncio.gather(*(user.press(board, "Vote 1").answer() for user in crowd))
    await asyncio.gather(*(user.press(board, f"Vote {n % 3 + 1}").answer() for n, user in enumerate(crowd)))
    await board.until(lambda: re.findall(r"(\d+) votes", board.text) == ["9", "8", "8"])
    crowd[0].press(board, "Close the vote")
    await shows(board, "with 9 of 25 votes")
    assert "Serves 25" in board.text
    assert min(later - earlier for earlier, later in pairwise(board.edits)) >= 1
    assert stage.over_rate == 0


@pytest.mark.parametrize("phase", [Phase.GATHERING, Phase.COOKING, Phase.VOTING, Phase.COUNTING, Phase.DONE])
async def test_a_restart_in_any_phase_keeps_the_timer_going(stage, ann, quick_boards, phase):
    if phase in (Phase.GATHERING, Phase.COOKING):
        board = await ann.command("brainstorm").answer()
        await add(ann, board, "leek")
        await shows(board, "leek")
    else:
        board = await at_the_vote(ann, "leek")
        await ann.press(board, "Vote 3").answer()
    await stage.stop()

    def as_it_was_left(state):
        state.phase, state.seconds, state.deadline = phase, 0.1, time.time() + 0.3
        state.winner = state.candidates[2] if phase is Phase.DONE else None

    await store(stage).change(str(board.act.id), as_it_was_left)
    for act in stage.acts.values():
        act.expired = True
    await stage.start()
    await shows(board, "winner")
    assert ("1 of 1 vote" in board.text) == (phase not in (Phase.GATHERING, Phase.COOKING))
    assert "Shopping list" in board.text


async def test_as_a_users_own_app_the_latest_press_keeps_the_message_live(stage, quick_boards):
    host = stage.user(channel=stage.server(has_bot=False))
    board = await host.command("brainstorm").answer()
    board.act.expired = True
    await add(host, board, "leek")
    await shows(board, "leek")
    await host.press(board, "Leave").answer()
    await shows(board, "0 people")
    host.press(board, "Cook now")
    await shows(board, "Nobody stayed")
    assert board.controls == {}


async def test_one_person_hosts_at_most_two(idle_stage):
    host = idle_stage.user()
    told = [await host.command("brainstorm").answer() for _ in range(3)][-1]
    assert "already hosting" in told.text


def test_a_tie_goes_to_the_most_peoples_ideas_then_to_the_first():
    dishes = [
        build_recipe("Dish", lines, []) for lines in (["1 leek"], ["1 leek", "1 shiitake"], ["1 leek", "1 mushroom"])
    ]
    members = {1: Member(name="a", foods=["leek"]), 2: Member(name="b", foods=["mushroom"])}
    state = Brainstorm(id="1", channel=1, seconds=1, deadline=1, members=members, candidates=dishes)
    assert state.leader() == 1
    state.members[1].vote = 0
    assert state.leader() == 0
