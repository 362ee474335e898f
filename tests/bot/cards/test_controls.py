import json

from tests.bot.doings import NOODLES, breaks, ingredients, pasted, through_form


async def test_controls_outlast_a_restart_and_never_rewrite_the_card(stage, ann, bob):
    card = await ann.command("recipe", ingredients="salmon", seed=1).answer()
    card.act.expired, before = True, (card.text, len(card.edits))
    form = await bob.press(card, "Servings").done()
    await stage.restart()
    other = await bob.press(card, "Another").answer()
    assert other.title != card.title
    assert "salmon" in ingredients(other)
    assert "Serves 6" in (await (await bob.fill(form, amount="6")).answer()).text
    assert (card.text, len(card.edits)) == before
    (key,) = await stage.queue.redis.keys(f"robochef:bot:card:{card.act.id}")
    assert await stage.queue.redis.ttl(key) > 60 * 24 * 3600


async def test_another_for_a_pasted_recipe_keeps_what_it_is_about(ann):
    other = await ann.press(await pasted(ann), "Another").answer()
    assert other.title != "Peanut Chicken Noodles"
    assert "chicken" in ingredients(other)


async def test_servings_start_again_from_the_first_recipe(ann, bob):
    card = await pasted(ann)
    one = await (await through_form(ann, card, "Servings", amount="1")).answer()
    back = await (await through_form(ann, one, "Servings", amount="for 4 people")).answer()
    assert ("Serves 1" in one.text, one.private) == (True, False)
    assert ingredients(back) == ingredients(card)
    fitted = await (await through_form(bob, card, "Servings", amount="2 pounds chicken")).answer()
    assert ("Serves 8" in fitted.text, fitted.private) == (True, True)
    assert "servings" in (await (await through_form(ann, card, "Servings", amount="0")).answer()).text


async def test_units_switch_both_ways_and_keep_the_servings(ann):
    double = await (await through_form(ann, await pasted(ann), "Servings", amount="8")).answer()
    metric = await ann.press(double, "Units").answer()
    assert " g " in ingredients(metric)
    assert "pound" not in ingredients(metric)
    assert "Serves 8" in metric.text
    assert ingredients(await ann.press(metric, "Units").answer()) == ingredients(double)


async def test_restrictions_carry_through_a_chain_of_make_it(ann, bob):
    vegetarian = await ann.press(await pasted(ann), "Make it…", "Vegetarian").answer()
    thai = await (await through_form(bob, vegetarian, "Make it…", "Something else…", style="Thai")).answer()
    other = await bob.press(thai, "Another").answer()
    assert "Thai" in thai.embeds[0]["description"].splitlines()[0]
    for card in (vegetarian, thai, other):
        assert ingredients(card)
        assert not breaks(ingredients(card), "vegetarian")


async def test_swapping_offers_substitutes_privately_then_makes_a_new_card(ann):
    card = await pasted(ann)
    offer = await ann.press(card, "Swap an ingredient", "carrot").answer()
    choice = offer.controls["Use…"]["options"][0]["value"]
    swapped = await ann.press(offer, "Use…", choice).answer()
    assert (offer.private, swapped.private) == (True, False)
    assert f"carrot → {choice}" in swapped.text
    typed = await through_form(ann, card, "Swap an ingredient", "Type it in…", food="carrot", replacement="zucchini")
    assert "zucchini" in ingredients(await typed.answer())


async def test_export_gives_each_format(ann):
    offer = await ann.press(await pasted(ann), "Export").answer()
    files = {}
    for option in offer.controls["Format"]["options"]:
        await ann.press(offer, "Format", option["value"]).done()
        files |= offer.files
    assert len(files) == 4
    assert all(b"peanut butter" in data for data in files.values())
    assert json.loads(next(data for name, data in files.items() if ".json" in name))["name"] == "Peanut Chicken Noodles"


async def test_a_private_card_stays_private_until_it_is_shown(ann):
    card = await pasted(ann, private=True)
    assert (await ann.press(card, "Units").answer()).private
    assert "Which recipe" in (await ann.command("makeit", style="Thai").answer()).text
    shown = await ann.press(card, "Show the channel").answer()
    assert (shown.text, shown.private) == (card.text, False)


async def test_a_pasted_title_is_plain_text_and_an_unknown_line_is_shown(stage, ann):
    text = NOODLES.replace("Peanut Chicken Noodles", "@everyone <@&1> noodles").replace("2 eggs", "2 zorblaxes")
    card = await pasted(ann, text)
    assert "@everyone" not in card.title
    assert "**Not recognized:** 2 zorblaxes" in card.text
    assert stage.pings == []
