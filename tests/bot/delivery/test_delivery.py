import asyncio
import logging

import pytest

from robochef.bot.delivery.courier import Courier
from robochef.bot.delivery.post import Post
from robochef.workers.client import Outage, QueueClient
from robochef.workers.tickets import State
from tests.bot.doings import NOODLES, pasted, set_profile
from tests.standin import TOKEN, StandIn

TITLE = "Peanut Chicken Noodles"


async def settled(queue, act, state=State.DELIVERED):
    async with asyncio.timeout(20):
        while not (ticket := await queue.ticket(str(act.id))) or ticket.state is not state:  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_rate_limits_and_server_errors_show_one_card(stage, ann):
    stage.faults.script = ["rate_limited"] * 6 + ["lost_reply"]
    act = ann.command("read", recipe=NOODLES)
    await settled(stage.queue, act)
    assert [message.title for message in ann.inbox] == [TITLE]


@pytest.mark.parametrize("options", [{"ingredients": "dish soap"}, {"ingredients": "bacon", "diet": "vegan"}])
async def test_a_lost_reply_does_not_double_a_refused_recipe(stage, ann, options):
    stage.faults.script = ["lost_reply"]
    act = ann.command("recipe", **options)
    await settled(stage.queue, act)
    assert act.created == [act.original]
    assert act.original.private


async def test_after_the_token_a_public_result_goes_to_the_channel_once(stage, ann):
    stage.faults.expired_token, stage.faults.script = 1, [None, "lost_reply"]
    await settled(stage.queue, ann.command("read", recipe=NOODLES))
    (card,) = ann.inbox
    assert (card.title, card.channel) == (TITLE, stage.channel)
    assert set(stage.pings) == {str(ann.id)}
    stage.faults.expired_token = 0
    assert " g " in (await ann.press(card, "Units").answer()).text


@pytest.mark.parametrize("options", [{"recipe": NOODLES, "private": True}, {"recipe": "?"}])
async def test_after_the_token_private_results_and_errors_go_by_dm(stage, ann, options):
    stage.faults.expired_token = 1
    await settled(stage.queue, ann.command("read", **options))
    assert [message.channel for message in ann.inbox] == [ann.dm]


async def test_with_no_way_open_a_result_waits_under_status(stage):
    user = stage.user(channel=stage.server(has_bot=False))
    user.dm.writable, stage.faults.expired_token = False, 1
    act = user.command("read", recipe=NOODLES)
    await settled(stage.queue, act, State.KEPT)
    assert user.inbox == []
    stage.faults.expired_token = 0
    status = await user.command("status").answer()
    card = await user.press(status, "Collect", str(act.id)).answer()
    assert (card.title, card.private) == (TITLE, True)
    assert "collected already" in (await user.press(status, "Collect", str(act.id)).answer()).text


async def test_a_warning_follows_a_late_card_by_dm(stage, ann):
    await set_profile(ann, allergens=["peanut"])
    stage.faults.expired_token = 1
    await settled(stage.queue, ann.command("read", recipe=NOODLES))
    assert [(message.channel, "profile" in message.text) for message in ann.inbox[1:]] == [
        (stage.channel, False),
        (ann.dm, True),
    ]


async def test_a_request_that_missed_the_deadline_is_still_answered(stage, ann):
    act = ann.command("read", recipe=NOODLES)
    act.started -= 4
    await settled(stage.queue, act)
    assert act.acknowledged is None
    assert [message.title for message in ann.inbox] == [TITLE]


@pytest.mark.parametrize("expired", [0, 1])
async def test_a_crash_between_showing_and_acknowledging_doubles_nothing(stage, ann, monkeypatch, expired):
    stage.faults.expired_token = expired
    with monkeypatch.context() as patch:
        patch.setattr(Courier, "_acknowledge", lambda *_, **__: asyncio.sleep(0, True))
        act = ann.command("read", recipe=NOODLES)
        await stage.until(lambda: ann.inbox)
        await stage.stop()
    await settled(stage.queue, act, State.FINISHED)
    await stage.start()
    await settled(stage.queue, act)
    assert [message.title for message in ann.inbox] == [TITLE]


async def test_an_outage_while_a_batch_is_gathered_loses_no_row(stage, ann, monkeypatch):
    async def away_once(*_):
        monkeypatch.undo()
        raise Outage

    monkeypatch.setattr(QueueClient, "results", away_once)
    await settled(stage.queue, ann.command("batch", ideas="2 ideas with leeks"))
    assert [message.text for message in ann.inbox] == ["Batch finished: 2 of 2 rows done."]


async def test_an_unreadable_result_fails_alone(idle_stage, caplog):
    user = idle_stage.user()
    for outcome, said in (('{"ok":true,"result":{}}', "couldn't read"), ('{"ok":false,"error":"No."}', "No.")):
        act = await user.command("recipe").done()
        await idle_stage.queue._step("finish", job=f"request-{act.id}", ending="answered", outcome=outcome, seconds=0)
        assert said in (await act.answer()).text
    caplog.clear()


async def test_a_fault_in_sending_leaves_the_result_under_status(stage, ann, monkeypatch, caplog):
    monkeypatch.setattr(Post, "send", None)
    await settled(stage.queue, ann.command("read", recipe=NOODLES), State.KEPT)
    assert "could not be sent" in caplog.text
    caplog.clear()


async def test_a_command_during_a_dropped_gateway_is_answered(stage, ann):
    await stage.gateway.drop()
    assert (await pasted(ann)).title == TITLE


async def test_a_token_reaches_no_job_and_no_log(idle_stage, caplog):
    caplog.set_level(logging.DEBUG, "robochef")
    act = await idle_stage.user().command("recipe").done()
    holders = [key for key, value in (await idle_stage.dump()).items() if act.token in value]
    assert len(holders) == 1
    assert not holders[0].startswith("rq:")
    assert act.token not in caplog.text


async def test_results_outlast_a_killed_bot(settings, queue, service_env):
    async def launch():
        environment = service_env | {"DISCORD_TOKEN": TOKEN, "ROBOCHEF_LOG_LEVEL": "debug"}
        return await asyncio.create_subprocess_exec(*stand.launcher("bot"), env=environment, stderr=-1)

    async with StandIn(validate=False) as stand:
        bot = await launch()
        try:
            await stand.ready()
            stand.faults.rate_limited = 1
            acts = [await stand.user().command("read", recipe=NOODLES).done() for _ in range(10)]
            bot.kill()
            log = (await bot.communicate())[1]
            stand.faults.rate_limited = 0
            bot = await launch()
            for act in acts:
                await settled(queue, act)
        finally:
            bot.kill()
            await bot.wait()
    assert [[message.title for message in act.user.inbox] for act in acts] == [[TITLE]] * 10
    assert not any(secret.encode() in log for secret in (TOKEN, *(act.token for act in acts)))
