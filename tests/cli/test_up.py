"""`robochef up` as a process, with discord.py pointed at the stand-in."""

import asyncio
import sys

import pytest

from benchmarks.faults import up
from robochef.core.errors import Refusal
from robochef.workers.connection import connect
from robochef.workers.settings import Settings
from tests.standin import StandIn


async def run(folder, command, environment):
    process = await asyncio.create_subprocess_exec(
        *command, cwd=folder, env=environment, stderr=asyncio.subprocess.PIPE
    )
    errors = (await process.communicate())[1].decode()
    return process.returncode, errors


async def test_a_refused_token_stops_everything_with_its_fix(tmp_path):
    own = Settings(_env_file=None, home=tmp_path, redis_url=None, workers=1)
    environment = own.environment() | {"DISCORD_TOKEN": "not.the.token", "REDIS_URL": ""}
    async with StandIn() as discord:
        status, errors = await run(tmp_path, [sys.executable, "-P", up.__file__, *discord.launcher()], environment)
    assert status == 1 and errors.count("Discord refused DISCORD_TOKEN") == 1
    assert "Traceback" not in errors and "not.the.token" not in errors
    with pytest.raises(Refusal, match="No Redis"):
        connect(own)
