import re

import pytest

from tests.bot.doings import NOODLES, breaks, ingredients, is_metric, pasted, shopping, through_form
from tests.standin import Upload


async def test_recipe_defers_and_edits_in_a_whole_card(ann):
    act = ann.command("recipe", ingredients="chicken, lemon")
    card = await act.answer()
    assert card is act.original
    assert card.edits
    assert not card.private
    assert "chicken" in ingredients(card)
    assert "lemon" in ingredients(card)
    headline = r"Serves \d+ · (?:Makes [^·]+ · )?\d+ (?:minute|hour)"
    assert re.search(headline + r".*\*\*Steps\*\*\n1\. .*\n2\. .*Allergens.*kcal", card.text, re.DOTALL)
    assert set(card.controls) == {"Another", "Make it…", "Swap an ingredient", "Servings", "Units", "Save", "Export"}


async def test_recipe_takes_every_option_and_a_seed_repeats(ann):
    options = {"ingredients": "chickpeas", "cuisine": "indian", "course": "main", "diet": "vegan", "avoid": "onion"}
    options |= {"servings": 2, "fun": "playful", "units": "metric", "seed": 7, "minutes": 90, "private": True}
    first, second = [await ann.command("recipe", **options).answer() for _ in range(2)]
    assert first.text == second.text
    assert first.private
    assert re.match(r"Serves 2 · .* · Indian · Main", first.embeds[0]["description"])
    assert not breaks(ingredients(first), "vegan", "onion")
    assert is_metric(first)


async def test_only_adds_nothing_but_staples(ann):
    card = await ann.command("recipe", ingredients="eggs, spinach", only=True).answer()
    assert "spinach" in ingredients(card)
    assert not breaks(ingredients(card), "meat", "cheese", "herb")


async def test_commands_work_in_threads_dms_and_as_a_users_own_app(stage, ann):
    for where in (stage.thread(stage.channel), ann.dm, stage.server(has_bot=False)):
        card = await ann.command("recipe", where=where, ingredients="leek").answer()
        assert card.channel is where
        assert "leek" in ingredients(await ann.press(card, "Another").answer())


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"ingredients": "water, bleach"}, "bleach"),
        ({"ingredients": "bacon", "diet": "vegan"}, "bacon"),
        ({"avoid": "zorblax"}, "zorblax"),
        ({"ingredients": "beef brisket", "minutes": 1}, "minute"),
    ],
)
async def test_a_refusal_is_private_and_leaves_nothing_in_the_channel(stage, ann, options, named):
    told = await ann.command("recipe", **options).answer()
    assert named in told.text
    assert told.private
    assert [message for message in stage.channel.messages if not message.deleted] == [told]


async def test_a_corrected_spelling_is_shown(ann):
    assert "chiken" in (await ann.command("recipe", ingredients="chiken").answer()).text.partition("**Notes**")[2]


async def test_a_dish_among_the_ingredients_is_cooked_in_public(ann):
    card = await ann.command("recipe", ingredients="leek, soup").answer()
    assert ("· Soup" in card.text, card.private) == (True, False)


async def test_autocomplete_finishes_the_last_item(idle_stage):
    user = idle_stage.user()
    assert "chicken, lemon" in await user.complete("recipe", "ingredients", "chicken,lem")
    assert "leek, leek" not in await user.complete("recipe", "ingredients", "leek, lee")
    assert len(await user.complete("pairings", "ingredients", "")) == 25
    assert await user.complete("recipe", "ingredients", "x" * 99 + ", lem") == []
    assert await user.complete("recipe", "diet", "vegan, glu") == ["vegan, gluten-free"]
    assert (await user.complete("recipe", "avoid", "shell"))[0] == "shellfish"
    assert await user.complete("makeit", "style", "ita") == ["Italian"]


async def test_pairings_and_substitutes_keep_to_a_diet(ann):
    pairs = await ann.command("pairings", ingredients="tomato, basil", diet="vegan", limit=6).answer()
    swaps = await ann.command("substitute", food="butter", avoid="dairy").answer()
    assert (pairs.title, swaps.title) == ("Good with tomato, basil", "Instead of butter")
    listed = [re.findall(r"^\d+\. \*\*(.*?)\*\*", message.text, re.MULTILINE) for message in (pairs, swaps)]
    assert len(listed[0]) == 6
    assert listed[1]
    assert not breaks(", ".join(listed[0]), "vegan") + breaks(", ".join(listed[1]), "dairy")


async def test_makeit_takes_text_a_file_or_the_last_card(ann):
    assert "Which recipe" in (await ann.command("makeit", style="Italian").answer()).text
    file = Upload("noodles.txt", NOODLES.encode("utf-16"))
    assert "not both" in (await ann.command("makeit", style="Italian", recipe="x", file=file).answer()).text
    for source in ({"recipe": NOODLES}, {"file": file}):
        card = await ann.command("makeit", style="Italian", **source).answer()
        assert "Italian" in card.embeds[0]["description"].splitlines()[0]
        assert "**Changes**" in card.text
    assert not breaks(ingredients(await ann.command("makeit", style="vegetarian").answer()), "vegetarian")


async def test_a_file_of_several_recipes_can_be_opened_one_by_one(ann):
    recipe = '{"@type": "Recipe", "name": "%s", "recipeIngredient": ["2 eggs"], "recipeInstructions": ["Boil them."]}'
    shelf = await ann.command(
        "read", file=Upload("two.json", f"[{recipe % 'One'}, {recipe % 'Two'}]".encode())
    ).answer()
    assert (await ann.press(shelf, "Open a recipe", "2. Two").answer()).title == "Two"


async def test_a_meal_plan_has_its_days_one_shopping_list_and_an_export(ann, bob):
    plan = await ann.command("mealplan", days=3, ingredients="spinach", diet="vegetarian").answer()
    titles = re.findall(r"^\d\. \*\*(.*?)\*\*", plan.text, re.MULTILINE)
    assert len(set(titles)) == 3
    assert "spinach" in shopping(plan)
    assert not breaks(shopping(plan), "vegetarian")
    opened = await bob.press(plan, "Open a recipe", "2").answer()
    assert (opened.title, opened.private) == (titles[1], True)
    exported = (await bob.press(plan, "Export").answer()).files["3-day-meal-plan.txt"].decode()
    assert all(part in exported for part in [*titles, "Shopping list"])


async def test_make_this_on_a_card_pasted_text_and_an_attachment(ann, bob):
    text = ann.say(NOODLES, mention=False).source
    file = ann.say("my noodles", mention=False, files=[Upload("n.txt", NOODLES.encode())]).source
    for message in (await pasted(ann), text, file):
        offer = await bob.context_menu("Make this…", message).answer()
        card = await bob.press(offer, "Make it…", "Nut-free").answer()
        assert (offer.private, card.private) == (True, False)
        assert "chicken" in ingredients(card)
        assert not breaks(ingredients(card), "nuts")
    typed = await (await through_form(bob, offer, "Make it…", "Something else…", style="no garlic")).answer()
    assert "garlic" not in ingredients(typed)
    assert (await bob.press(offer, "Just make it a card").answer()).title == "Peanut Chicken Noodles"


async def test_make_this_passes_a_link_to_the_workers_guard(stage, ann):
    stage.hosted["page"] = NOODLES.encode()
    message = ann.say(f"try this: <{stage.url}/cdn/page>!", mention=False).source
    offer = await ann.context_menu("Make this…", message).answer()
    assert f"{stage.url}/cdn/page" in (await stage.dump()).values()
    refusal = await ann.press(offer, "Just make it a card").answer()
    assert refusal.private
    assert not refusal.embeds


async def test_make_this_reads_a_card_whose_record_has_expired(stage, ann):
    card = await pasted(ann)
    await stage.queue.redis.delete(*await stage.queue.redis.keys("robochef:bot:card:*"))
    assert "Make this…" in (await ann.press(card, "Another").answer()).text
    offer = await ann.context_menu("Make this…", card).answer()
    again = await ann.press(offer, "Just make it a card").answer()
    assert again.text == card.text


async def test_make_this_on_a_message_without_text(idle_stage):
    user = idle_stage.user()
    assert (
        "can't find a recipe"
        in (await user.context_menu("Make this…", user.say("", mention=False).source).answer()).text
    )
