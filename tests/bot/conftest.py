import contextlib
import random
from types import SimpleNamespace

import pytest

from robochef.bot.brainstorm import conductor, table
from tests.bot.stage import Stage
from tests.seeded import DRAW


@pytest.fixture(autouse=True)
def repeatable_remixes(monkeypatch):
    """A remix draws its cuisines by the id of its message, which comes from the clock."""
    monkeypatch.setattr(table, "random", SimpleNamespace(Random=lambda _: random.Random(DRAW)))


@contextlib.asynccontextmanager
async def staged(settings, queue, caplog):
    async with Stage(settings, queue, rate_limits=False) as stage:
        yield stage
    assert stage.violations == []
    assert all(ping.isdigit() and int(ping) in stage.users for ping in stage.pings)
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
async def stage(settings, queue, caplog):
    """With a real worker. Afterwards nothing may have broken Discord's rules, pinged a crowd or logged a fault."""
    async with staged(settings, queue, caplog) as running:
        yield running


@pytest.fixture
async def idle_stage(idle_settings, idle_queue, caplog):
    """With no worker, so that requests wait."""
    async with staged(idle_settings, idle_queue, caplog) as running:
        yield running


@pytest.fixture
def ann(stage):
    return stage.user("Ann")


@pytest.fixture
def bob(stage):
    return stage.user("Bob")


@pytest.fixture
def quick_boards(monkeypatch):
    monkeypatch.setattr(conductor, "EDIT_GAP", 0.01)
