"""The stand-in must refuse what Discord refuses, or the tests that rest on it prove nothing."""

import asyncio
import io

import discord
import pytest
from discord import app_commands

from tests.standin import TOKEN, StandIn, Upload


@pytest.fixture
async def stand():
    """The stand-in, and a bare client whose interactions the test answers itself."""
    async with StandIn() as standin, discord.AutoShardedClient(intents=discord.Intents.default()) as client:
        tree, seen = app_commands.CommandTree(client), asyncio.Queue()

        @tree.command(description="Try")
        async def probe(interaction: discord.Interaction, file: discord.Attachment | None = None):
            seen.put_nowait(interaction)

        await client.login(TOKEN)
        await tree.sync()
        running = asyncio.create_task(client.connect())
        await standin.ready()
        yield standin, client, seen
    await running


async def test_files_travel_both_ways(stand):
    standin, _, seen = stand
    act = standin.user().command("probe", file=Upload("in.txt", b"leeks"))
    interaction = await seen.get()
    await interaction.response.defer(ephemeral=True)
    assert not act.messages
    file = discord.File(io.BytesIO(await interaction.namespace.file.read()), "out.txt")
    await interaction.edit_original_response(content="here", attachments=[file])
    answer = await act.answer()
    assert (answer.files, answer.private, standin.violations) == ({"out.txt": b"leeks"}, True, [])


async def test_deadlines_and_limits_have_discords_codes(stand):
    standin, _, seen = stand

    async def code(call):
        with pytest.raises(discord.HTTPException) as error:
            await call
        return error.value.code

    standin.user().command("probe").started -= 3.1
    assert await code((await seen.get()).response.defer()) == 10062
    act = standin.user().command("probe")
    interaction = await seen.get()
    assert await code(interaction.edit_original_response(content="early")) == 10015
    await interaction.response.defer()
    assert await code(interaction.edit_original_response(embeds=[discord.Embed(description="x" * 3001)] * 2)) == 50035
    act.expired = True
    assert await code(interaction.edit_original_response(content="late")) == 50027
    assert standin.violations == ["the embeds hold 6002 characters, over 6000"]


async def test_a_nonce_survives_faults_and_pings_are_seen(stand):
    standin, client, _ = stand
    standin.faults.script = ["rate_limited"]
    channel = client.get_partial_messageable(standin.channel.id)
    for _ in range(2):
        await channel.send("@everyone", nonce="once")
    assert (len(standin.channel.messages), standin.pings) == (1, ["@everyone"])


async def test_events_during_a_dropped_gateway_are_replayed(stand):
    standin, _, seen = stand
    await standin.gateway.drop()
    act = standin.user().command("probe")
    assert (await seen.get()).id == act.id
    assert (standin.gateway.identifies, standin.gateway.resumes) == (1, 1)
