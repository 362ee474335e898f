import asyncio
import socket
import subprocess
import sys

import pytest
from pydantic import SecretStr

from robochef.bot import app
from robochef.bot.app import run_bot
from robochef.bot.interface import responding
from robochef.bot.profiles.profile import Profiles
from robochef.core.errors import Refusal
from robochef.workers.client import Outage, QueueClient
from tests.bot.stage import Stage
from tests.standin import StandIn
from tests.standin.launch import point_at


@pytest.mark.parametrize(("token", "said"), [(None, "is not set"), (SecretStr("wrong"), "refused DISCORD_TOKEN")])
async def test_a_missing_or_bad_token_gets_one_sentence(idle_settings, idle_queue, token, said):
    async with StandIn():
        with pytest.raises(Refusal, match=said):
            await run_bot(idle_settings.model_copy(update={"discord_token": token}), idle_queue)


async def test_it_keeps_trying_while_discord_is_unreachable(idle_stage, monkeypatch, caplog):
    monkeypatch.setattr(app, "LOGIN_PAUSES", (0.01,))
    await idle_stage.stop()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        point_at(f"http://127.0.0.1:{deaf.getsockname()[1]}")
        starting = asyncio.create_task(idle_stage.start())
        while "can't reach Discord" not in caplog.text:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        point_at(idle_stage.url)
    await starting
    assert (await idle_stage.user().command("help").answer()).title == "RoboChef"


async def test_it_keeps_trying_while_redis_is_away(idle_stage, monkeypatch):
    async def away_once(_):
        monkeypatch.undo()
        raise Outage

    monkeypatch.setattr(app, "LOGIN_PAUSES", (0.01,))
    monkeypatch.setattr(QueueClient, "batches", away_once)
    await idle_stage.restart()
    assert (await idle_stage.user().command("help").answer()).title == "RoboChef"


async def test_commands_are_synced_only_when_they_change(idle_stage):
    await idle_stage.restart()
    assert idle_stage.syncs == 1
    (key,) = await idle_stage.queue.redis.keys("robochef:bot:commands:*")
    await idle_stage.queue.redis.set(key, "the commands of another version")
    await idle_stage.restart()
    assert idle_stage.syncs == 2


async def test_every_command_is_offered_everywhere_and_is_in_the_help(idle_stage):
    text = (await idle_stage.user().command("help").answer()).text
    for name, command in idle_stage.commands.items():
        assert (command["contexts"], command["integration_types"]) == ([0, 1, 2], [0, 1])
        assert name in text


async def test_it_takes_as_many_shards_as_discord_asks_for(idle_settings, idle_queue, monkeypatch):
    # Otherwise discord.py waits five seconds between shards.
    monkeypatch.setattr("discord.Client.before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    async with Stage(idle_settings, idle_queue, shards=2) as stage:
        await stage.ready(identifies=2)
        users = [stage.user(channel=stage.server()) for _ in range(8)]
        titles = {(await user.command("help").answer()).title for user in users}
    assert titles == {"RoboChef"}


def test_the_bot_imports_no_model():
    code = "import sys, robochef.bot.app; print([m for m in sys.modules if m.startswith(('robochef.models', 'numpy'))])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


async def test_a_slow_handler_is_deferred_for(idle_stage, monkeypatch):
    monkeypatch.setattr(responding, "PATIENCE", 0.01)
    await idle_stage.queue.redis.client_pause(400)
    act = await idle_stage.user().command("profile").done()
    assert not act.messages
    panel = await act.answer()
    assert (panel.title, panel.private) == ("Your profile", True)


async def test_a_fault_becomes_a_short_private_message(idle_stage, monkeypatch, caplog):
    monkeypatch.setattr(Profiles, "get", lambda *_: 1 / 0)
    told = await idle_stage.user().command("recipe").answer()
    assert told.private
    assert told.text.startswith("Something went wrong on my side")
    assert "ZeroDivisionError" in caplog.text
    caplog.clear()


async def test_a_control_from_another_version_is_explained(idle_stage):
    user = idle_stage.user()
    panel = await user.command("profile").answer()
    panel.controls["Units"]["custom_id"] = "gone:1"
    assert "another version" in (await user.press(panel, "Units", "metric").answer()).text
