import io
import zipfile

import pytest

from robochef.bot.cookbook import store
from robochef.bot.cookbook.store import Cookbooks, Shelf
from robochef.core.analysis import build_recipe
from robochef.core.errors import Refusal
from tests.bot.doings import pasted, set_profile

ENTRY_1 = (
    '{"version":1,"recipe":{"title":"Old Toast","cuisine":"british","course":"breakfast","servings":1,"ingredients":['
    '{"text":"1 slice bread","food":"bread","quantity":1.0,"unit":"slice","grams":30.0},'
    '{"text":"1 spoon of a food since renamed","food":"renamed food"}],"steps":["Toast the bread."],'
    '"allergens":["gluten"],"changes":[{"from":"ghee","to":"butter","why":"fat"}],"form":"a form since dropped"}}'
)
LISTING_1 = (
    '{"version":1,"id":"ab12","title":"Old Toast","words":"bread, British","saved_at":1798761600.0,"saved_by":1}'
)


async def fill(stage, user, count):
    books = Cookbooks(stage.queue.redis)
    for number in range(1, count + 1):
        recipe = build_recipe(f"Dish {number}", ["2 tomatoes" if number % 5 else "2 leeks"], ["Cook."])
        await books.save(Shelf("user", user.id), recipe, user.id)


async def test_a_saved_recipe_opens_after_its_card_is_gone(stage, ann):
    card = await pasted(ann)
    assert "is now in your cookbook" in (await ann.press(card, "Save").answer()).text
    assert "already" in (await ann.press(card, "Save").answer()).text
    await stage.queue.redis.delete(*await stage.queue.redis.keys("robochef:bot:*"))
    page = await ann.command("cookbook show", where=ann.dm).answer()
    opened = await ann.press(page, "Open", "1. Peanut Chicken Noodles").answer()
    assert opened.text == card.text
    assert " g " in (await ann.press(opened, "Units").answer()).text


async def test_a_version_1_record_opens_and_is_checked_against_the_profile(idle_stage):
    user = idle_stage.user()
    await set_profile(user, allergens=["gluten"])
    await idle_stage.queue.redis.hset(f"robochef:keep:cookbook:user:{user.id}", "ab12", ENTRY_1)
    await idle_stage.queue.redis.hset(f"robochef:keep:cookbook:user:{user.id}:listings", "ab12", LISTING_1)
    page = await user.command("cookbook show", search="british").answer()
    card = await user.press(page, "Open", "1. Old Toast").answer()
    for part in ("1. Toast the bread.", "ghee → butter", "doesn't suit your profile", "couldn't check"):
        assert part in card.text


async def test_paging_searching_removing_and_undoing(idle_stage):
    user = idle_stage.user()
    await fill(idle_stage, user, 12)
    page = await user.command("cookbook show").answer()
    assert page.private
    assert "1. Dish 12" in page.text
    await user.press(page, "Next").done()
    assert "12. Dish 1\n" in page.text
    assert page.controls["Next"]["disabled"]
    await user.press(page, "Previous").done()
    assert "page 1 of 2" in page.text
    found = await user.command("cookbook show", search="LEEKS").answer()
    await user.press(found, "Remove", "1. Dish 10").done()
    assert "1. Dish 5\n\n-# 1 recipe for" in found.text
    await user.press(found, "Undo").done()
    assert "2 recipes" in (await user.command("cookbook show", search="leek").answer()).text
    assert "has nothing" in (await user.command("cookbook show", search="a:b" + "🍋" * 33).answer()).text
    assert "is empty" in (await idle_stage.user().command("cookbook show").answer()).text


async def test_a_servers_cookbook_is_its_own_and_only_the_right_people_remove(stage, ann, bob):
    for _ in range(2):
        saved = await ann.press(await pasted(ann), "Save").answer()
        await ann.press(saved, "Save for this server too").done()
    elsewhere = await ann.command("cookbook show", shelf="server", where=stage.server()).answer()
    assert "is empty" in elsewhere.text
    assert "only in that server" in (await ann.command("cookbook show", shelf="server", where=ann.dm).answer()).text
    page = await bob.command("cookbook show", shelf="server").answer()
    assert "Only whoever saved" in (await bob.press(page, "Remove", "1. Peanut Chicken Noodles").answer()).text
    for user in (ann, stage.user(moderator=True)):
        page = await user.command("cookbook show", shelf="server").answer()
        await user.press(page, "Remove", "1. Peanut Chicken Noodles").done()
        assert "is empty" in page.text
        await user.press(page, "Undo").done()


async def test_export_holds_every_recipe_and_is_zipped_when_it_must_be(idle_stage):
    user = idle_stage.user()
    assert "is empty" in (await user.command("cookbook export").answer()).text
    await fill(idle_stage, user, 12)
    html = (await user.command("cookbook export").answer()).files["cookbook.html"]
    assert all(f"Dish {number}".encode() in html for number in range(1, 13))
    idle_stage.file_limit = len(html) - 1
    packed = (await user.command("cookbook export").answer()).files["robochef.zip"]
    assert zipfile.ZipFile(io.BytesIO(packed)).read("cookbook.html") == html
    idle_stage.file_limit = 100
    assert "even zipped" in (await user.command("cookbook export").answer()).text


async def test_a_full_cookbook_refuses(idle_stage, monkeypatch):
    monkeypatch.setattr(store, "MAX_RECIPES", 2)
    with pytest.raises(Refusal, match="full"):
        await fill(idle_stage, idle_stage.user(), 3)
