from tests.bot.doings import NOODLES, breaks, ingredients, is_metric, pasted, set_profile, shopping
from tests.standin import Upload


async def test_a_conversation_by_mention(stage, ann):
    act = ann.say("something quick with chicken and leeks, no dairy, for 2")
    card = await act.answer()
    assert card.reply_to is act.source
    assert all(word in card.content for word in ("chicken", "leek", "2"))
    assert "Serves 2" in card.text
    italian = await ann.say("make this Italian").answer()
    assert "· Italian" in italian.text
    six = await ann.say("for 6").answer()
    assert (six.title, "Serves 6" in six.text) == (italian.title, True)
    metric = await ann.say("in metric").answer()
    assert is_metric(metric)
    other = await ann.say("another").answer()
    for each in (card, italian, six, metric, other):
        assert "chicken" in ingredients(each)
        assert not breaks(ingredients(each), "dairy")
    assert stage.pings == []


async def test_a_follow_up_is_about_the_card_replied_to_or_else_ones_own_last(ann, bob):
    noodles = await pasted(ann)
    soup = await bob.command("recipe", ingredients="leek", course="soup").answer()
    assert (await bob.say("for 6", reply_to=noodles).answer()).title == noodles.title
    assert (await ann.say("for 3", reply_to=soup).answer()).title == soup.title
    assert (await bob.say("in metric").answer()).title == noodles.title


async def test_a_reply_to_a_plan_plans_again_under_all_that_it_was_held_to(stage, ann, bob):
    plan = await ann.command("mealplan", days=2, ingredients="spinach", avoid="egg").answer()
    await pasted(bob)
    await stage.restart()
    vegetarian = await bob.say("make it vegetarian", reply_to=plan).answer()
    longer = await bob.say("make it 3 days, for 6").answer()
    assert (vegetarian.title, longer.title) == ("2-day meal plan", "3-day meal plan")
    assert longer.text.count("Serves 6") == 3
    for each in (vegetarian, longer):
        assert "spinach" in shopping(each)
        assert not breaks(shopping(each), "vegetarian", "egg")
    assert "Which recipe" in (await bob.command("makeit", style="Thai").answer()).text


async def test_a_plans_follow_up_has_the_profile_of_whoever_asks_and_shows_none(stage, ann, bob):
    await set_profile(ann, allergens=["peanut"])
    await set_profile(bob, diets=["vegan"])
    act = ann.command("mealplan", days=2)
    again = await bob.say("another", reply_to=await act.answer()).answer()
    assert again.title == "2-day meal plan"
    assert shopping(again) and not breaks(shopping(again), "vegan")
    assert "vegan" not in again.content and "peanut" not in again.content
    assert "peanut" not in (await stage.dump())[f"robochef:bot:card:{act.id}"].lower()


async def test_a_private_or_expired_plan_is_not_followed(stage, ann):
    await ann.command("mealplan", days=2, private=True).answer()
    assert "no recipe to change" in (await ann.say("for 6").answer()).text
    plan = await ann.command("mealplan", days=2).answer()
    await stage.queue.redis.delete(f"robochef:bot:card:{plan.act.id}")
    await pasted(ann)
    assert "no longer hold" in (await ann.say("for 6", reply_to=plan).answer()).text


async def test_it_hears_dms_and_threads_and_nothing_that_is_not_for_it(stage, ann):
    aside = ann.say("leeks", mention=False)
    for where in (ann.dm, stage.thread(stage.channel)):
        card = await ann.say("leeks", where=where).answer()
        assert (card.channel, "leek" in ingredients(card)) == (where, True)
    assert aside.messages == []


async def test_a_recipe_can_be_attached_or_replied_to(ann):
    attached = ann.say("make this vegetarian", files=[Upload("n.txt", NOODLES.encode())])
    paste = ann.say(NOODLES, where=ann.dm)
    assert (await paste.answer()).title == "Peanut Chicken Noodles"
    await ann.say("leeks", where=ann.dm).answer()
    for act in (attached, ann.say("make this vegetarian", reply_to=paste.source)):
        listed = ingredients(await act.answer())
        assert "noodles" in listed
        assert not breaks(listed, "vegetarian")


async def test_a_reply_to_a_message_that_it_cannot_read_is_not_about_the_last_card(ann, bob):
    await pasted(ann)
    answer = await ann.say("in metric", reply_to=bob.say(NOODLES, mention=False).source).answer()
    assert answer.title != "Peanut Chicken Noodles"


async def test_what_it_cannot_understand_gets_a_question_that_pings_nobody(idle_stage):
    answer = await idle_stage.user().say("@everyone zorblax").answer()
    assert not answer.embeds
    assert idle_stage.pings == []


async def test_an_error_that_may_come_from_a_profile_stays_out_of_the_channel(stage, ann):
    await set_profile(ann, diets=["vegan"])
    ann.say("bacon")
    told = await stage.until(lambda: [message for message in ann.dm.messages if "vegan" in message.text])
    assert len(told) == 1
    ann.dm.writable = False
    pointer = await ann.say("bacon").answer()
    assert "/status" in pointer.text
    assert not any("vegan" in message.text for message in stage.channel.messages if not message.private)
