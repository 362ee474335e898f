import json
import re

import pytest

from robochef.bot.profiles.discretion import Discretion
from robochef.core.recipe import Change, Recipe
from tests.bot.doings import NOODLES, breaks, ingredients, is_metric, pasted, set_profile, shopping, through_form
from tests.standin import Upload

VERSION_1 = (
    '{"version":1,"diets":["vegetarian"],"allergens":["peanut"],"never":["kiwi"],"dislikes":["olive"],'
    '"pantry":["cumin"],"units":"metric","servings":2}'
)


async def test_the_panel_is_private_and_keeps_every_field(idle_stage):
    user = idle_stage.user()
    form = {"never": "kiwi, halal", "dislikes": "olives", "pantry": "cumin, brocoli", "servings": "2"}
    panel = await set_profile(user, ["vegan", "gluten-free"], ["tree nut"], "metric", **form)
    assert panel.private
    assert "as broccoli" in panel.content
    await idle_stage.restart()
    again = await user.command("profile", where=user.dm).answer()
    assert again.embeds == panel.embeds
    for part in (
        "vegan, gluten-free",
        "tree nut",
        "halal, kiwi",
        "olive",
        "cumin, broccoli",
        "Metric",
        "servings:** 2",
    ):
        assert part in again.text
    await (await through_form(user, again, "Foods, pantry and servings…")).done()
    assert again.embeds == panel.embeds
    await user.press(again, "Diets").done()
    assert "**Diets:** not set" in again.text
    assert (await user.command("profile", clear=True).answer()).text.count("not set") == 7


@pytest.mark.parametrize(("form", "named"), [({"never": "kiwi, zorblax"}, "zorblax"), ({"servings": "0"}, "servings")])
async def test_a_bad_form_saves_nothing_and_gives_back_what_was_typed(idle_stage, form, named):
    user = idle_stage.user()
    panel = await user.command("profile").answer()
    told = await (await through_form(user, panel, "Foods, pantry and servings…", pantry="cumin", **form)).answer()
    assert re.search(f"Nothing was saved.*{named}.*cumin", told.text, re.DOTALL)
    assert not await idle_stage.queue.redis.keys("robochef:keep:*")


async def test_a_version_1_profile_opens_and_applies(stage, ann):
    await stage.queue.redis.set(f"robochef:keep:profile:{ann.id}", VERSION_1)
    assert "not set" not in (await ann.command("profile").answer()).text
    card = await ann.command("recipe", cuisine="thai", course="main").answer()
    assert "Serves 2" in card.text
    assert is_metric(card)
    assert not breaks(ingredients(card), "vegetarian", "peanut")
    assert "Serves 5" in (await ann.command("recipe", course="main", servings=5).answer()).text


@pytest.mark.parametrize("stored", ["{broken", VERSION_1.replace(":1,", ":2,"), VERSION_1.replace("kiwi", "zorblax")])
async def test_a_profile_that_cannot_be_loaded_fails_the_request(idle_stage, stored):
    user = idle_stage.user()
    await idle_stage.queue.redis.set(f"robochef:keep:profile:{user.id}", stored)
    for act in (user.command("recipe"), user.command("batch", ideas="leek"), user.command("brainstorm")):
        told = await act.answer()
        assert told.private
        assert not told.controls
    assert await idle_stage.queue.tickets(str(user.id)) == []


async def test_a_profile_applies_to_presses_on_someone_elses_card(ann, bob):
    await set_profile(bob, allergens=["peanut", "egg"])
    card = await pasted(ann)
    for act in (bob.press(card, "Make it…", "Thai"), bob.command("makeit", style="Korean", recipe=NOODLES)):
        made = await act.answer()
        assert not made.private
        assert ingredients(made)
        assert not breaks(ingredients(made), "peanut", "egg")
    swaps = await bob.press(card, "Swap an ingredient", "peanut butter").answer()
    assert not breaks(", ".join(option["value"] for option in swaps.controls["Use…"]["options"]), "peanut", "egg")


async def test_servings_and_units_warn_privately_of_an_allergy(ann, bob):
    await set_profile(bob, allergens=["peanut"])
    card = await pasted(ann)
    for act in (bob.press(card, "Units"), await through_form(bob, card, "Servings", amount="2")):
        copy = await act.answer()
        assert copy.private
        assert re.search("doesn't suit your profile.*peanut", copy.content)
    own = bob.command("read", recipe=NOODLES)
    await own.until(lambda: len(own.messages) == 2)
    assert [(message.private, "profile" in message.text) for message in own.messages] == [(False, False), (True, True)]


async def test_nothing_public_or_exported_says_whose_allergy_applied(stage, ann, bob):
    await set_profile(bob, allergens=["peanut"])
    act = bob.press(await pasted(ann), "Make it…", "Thai")
    await act.until(lambda: len(act.messages) == 2)
    card, aside = act.messages
    assert "peanut" not in card.text.lower()
    assert aside.private
    assert "peanut" in aside.text
    assert "peanut" not in (await stage.dump())[f"robochef:bot:card:{act.id}"].lower()
    offer = await ann.press(card, "Export").answer()
    await ann.press(offer, "Format", "jsonld").done()
    assert [b"peanut" in data.lower() for data in offer.files.values()] == [False]


async def test_a_dislike_gives_way_when_it_is_asked_for_but_an_allergy_never(ann):
    await set_profile(ann, allergens=["crustacean"], dislikes="mushrooms, garlic")
    card = await ann.command("recipe", ingredients="shiitake").answer()
    assert "shiitake" in ingredients(card)
    assert not breaks(ingredients(card), "garlic")
    told = await ann.command("recipe", ingredients="shrimp").answer()
    assert (told.private, told.embeds) == (True, [])


async def test_a_profile_applies_to_batches_and_meal_plans(ann):
    await set_profile(ann, diets=["vegan"])
    rows = Upload("rows.csv", b"ingredients,cuisine\npotato,french\nspinach,greek\nbacon,\n")
    progress = await ann.command("batch", file=rows, format="jsonl").answer()
    text = (await progress.until(lambda: progress.files))["robochef-batch.jsonl"].decode()
    first, second, third = map(json.loads, text.splitlines())
    assert "vegan" in first["result"]["diets"]
    assert "vegan" in second["result"]["diets"]
    assert not third["ok"]
    plan = await ann.command("mealplan", days=2).answer()
    assert shopping(plan)
    assert not breaks(shopping(plan), "vegan")


def test_discretion_withholds_only_what_was_not_stated_openly():
    changes = [
        Change(old="peanut", new="sunflower seed", why="crunch"),
        Change(old="bacon", new="tofu", why="not vegan"),
    ]
    notes = ["Made without tree nuts.", "Keeps for three days."]
    recipe = Recipe(title="Salad", ingredients=[], changes=changes, notes=notes, restrictions=["peanut", "vegan"])
    discretion = Discretion(["peanut", "tree_nut", "vegan"], stated=["vegan"])
    shown = discretion.screen(recipe)
    assert (shown.changes, shown.notes, shown.restrictions) == (changes[1:], notes[1:], ["vegan"])
    assert discretion.withheld == [notes[0], "peanut → sunflower seed: crunch"]
    labelled = recipe.model_copy(update={"title": "Vegan Salad"})
    assert (discretion.screen(labelled).title, Discretion(["vegan"]).screen(labelled).title) == ("Vegan Salad", "Salad")


def test_an_invented_dish_is_titled_only_with_a_diet_that_was_stated_openly():
    invented = Recipe(title="Dairy-Free Lasagna", ingredients=[], form="lasagna")
    assert Discretion(["dairy_free"]).screen(invented).title == "Lasagna"
    assert Discretion(["dairy_free"], ["dairy_free"]).screen(invented).title == "Dairy-Free Lasagna"
    assert Discretion(["dairy_free"]).screen(invented.model_copy(update={"form": None})).title == "Dairy-Free Lasagna"


async def test_forgetme_leaves_no_trace_and_spares_everyone_else(stage, ann, bob):
    for user in (ann, bob):
        await set_profile(user, diets=["no pork"])
        saved = await user.press(await pasted(user), "Save").answer()
        await user.press(saved, "Save for this server too").done()
    await ann.context_menu("Make this…", ann.say(NOODLES, mention=False).source).answer()
    board = await ann.command("brainstorm").answer()
    await bob.press(board, "Join").answer()
    question = await ann.command("forgetme").answer()
    await ann.press(question, "Delete everything").done()
    assert "nothing about you" in question.text
    # All that is left is the rate limit's count, which would otherwise be a way round the limit.
    (left,) = [key for key, value in (await stage.dump()).items() if re.search(f"{ann.id}|Ann", key + value)]
    assert 0 < await stage.queue.redis.ttl(left) <= 60
    assert "no pork" in (await bob.command("profile").answer()).text
    for shelf in ("user", "server"):
        assert "Peanut Chicken Noodles" in (await bob.command("cookbook show", shelf=shelf).answer()).text


async def test_only_profiles_and_cookbooks_have_no_lifetime(stage, ann):
    await set_profile(ann, diets=["no pork"])
    await ann.press(await pasted(ann), "Save").answer()
    await ann.command("brainstorm").answer()
    lives = {key: await stage.queue.redis.ttl(key) for key in await stage.queue.redis.keys("robochef:*")}
    assert all(life == -1 for key, life in lives.items() if key.startswith("robochef:keep:"))
    assert all(life > 0 for key, life in lives.items() if key.startswith("robochef:bot:"))
    assert len([key for key in lives if key.startswith(("robochef:keep:", "robochef:bot:"))]) >= 8
