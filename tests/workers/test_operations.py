"""Settings, logs, metrics and backups."""

import io
import json
import logging
import socket

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from robochef.core.errors import Refusal
from robochef.core.requests import ReadRequest
from robochef.workers.backup import back_up, restore
from robochef.workers.connection import connect
from robochef.workers.keys import LASTING
from robochef.workers.logs import Formatter
from robochef.workers.monitor import monitor
from robochef.workers.settings import BotSettings, Settings


@pytest.mark.parametrize(
    ("name", "value"), [("ROBOCHEF_WORKERS", "none"), ("REDIS_URL", "localhost"), ("REDIS_URL", "redis://:hush/x@h")]
)
def test_a_bad_setting_is_named_and_not_quoted(monkeypatch, name, value):
    monkeypatch.setenv(name, value)
    with pytest.raises(Refusal, match=f"^{name} is not right") as refusal:
        Settings(_env_file=None)
    assert "hush" not in str(refusal.value)


def test_a_child_gets_the_settings_without_the_token(tmp_path, monkeypatch):
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    (tmp_path / ".env").write_text("DISCORD_TOKEN=a.b.c\nROBOCHEF_JOB_SECONDS=7\nROBOCHEF_LOG_LEVEL=DEBUG\nOTHER=1\n")
    settings = BotSettings(_env_file=tmp_path / ".env")
    assert settings.discord_token.get_secret_value() == "a.b.c"
    assert settings.environment()["ROBOCHEF_JOB_SECONDS"] == "7"
    assert "a.b.c" not in str(settings.environment()) + repr(settings)


@pytest.mark.parametrize("as_json", [True, False])
def test_no_secret_reaches_a_log(as_json):
    settings = BotSettings(_env_file=None, discord_token="bot.to.ken", redis_url="redis://:p%40ss@127.0.0.1")
    error = OSError("PATCH /api/v10/webhooks/12/aW50ZXJhY3Rpb24/messages/@original with p@ss")
    record = logging.makeLogRecord({"msg": "sent bot.to.ken", "job": "bot.to.ken", "exc_info": (OSError, error, None)})
    line = Formatter(settings, "bot", as_json).format(record)
    assert not [secret for secret in ("bot.to.ken", "aW50ZXJhY3Rpb24", "p@ss") if secret in line]
    assert "/webhooks/12/[hidden]/messages" in line
    assert not as_json or json.loads(line)["message"] == "sent [hidden]"


async def test_metrics_count_jobs_and_health_names_what_is_missing(settings, queue):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    await queue.ask(ReadRequest(recipe="2 eggs"))
    watched = settings.model_copy(update={"metrics_port": port})
    async with monitor(watched, queue), aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
        families = text_string_to_metric_families(await (await session.get("/metrics")).text())
        health = await session.get("/health")
        assert health.status == 503 and "No bot" in await health.text()
    values = {(sample.name, *sample.labels.values()): sample.value for each in families for sample in each.samples}
    assert values["robochef_jobs_total", "answered"] == values["robochef_workers",] == 1
    assert values["robochef_request_seconds_count",] == 1


@pytest.fixture
def saved(idle_settings):
    with connect(idle_settings) as connection:
        connection.set(LASTING + "profile:1", "crème")
        connection.hset(LASTING + "book:1", "a", "soup")
        connection.rpush(LASTING + "list", "b", "a")
        connection.sadd(LASTING + "set", "b", "a")
        connection.zadd(LASTING + "order", {"a": 1.5})
        connection.set("robochef:bot:passing", "token")
        file = io.BytesIO()
        assert back_up(connection, file) == 5
        connection.delete(*connection.keys("robochef:*"))
        yield connection, file.getvalue()


def test_a_backup_comes_back_whole_and_spares_newer_records(saved):
    connection, data = saved
    connection.set(LASTING + "profile:1", "newer")
    assert restore(connection, data.splitlines(), replace=False) == (4, 1)
    assert connection.get(LASTING + "profile:1") == "newer"
    assert restore(connection, data.splitlines(), replace=True) == (5, 0)
    back_up(connection, again := io.BytesIO())
    assert again.getvalue() == data and b"token" not in data


@pytest.mark.parametrize(
    ("damage", "words"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [*lines[:2], *lines[3:]], "Line 6 .* damaged"),
        (lambda lines: [line.replace(b'"zset"', b'"list"') for line in lines], "Line 4 .* damaged"),
        (lambda lines: [b"\xff\x00"], "not made by"),
    ],
)
def test_a_damaged_backup_restores_nothing(saved, damage, words):
    connection, data = saved
    with pytest.raises(Refusal, match=words):
        restore(connection, damage(data.splitlines()), replace=True)
    assert connection.keys("robochef:*") == []
