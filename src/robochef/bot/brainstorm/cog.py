"""/brainstorm and its controls."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands

from robochef.bot.brainstorm.board import render_board
from robochef.bot.brainstorm.conductor import Conductor
from robochef.bot.brainstorm.session import Brainstorm, Member, Phase
from robochef.bot.cards.card import Card
from robochef.bot.cooking import options
from robochef.bot.interface.controls import blank, chosen, control, filled, modal
from robochef.bot.interface.draft import say
from robochef.bot.interface.responding import respond
from robochef.bot.services import Feature, Services
from robochef.core.errors import Refusal
from robochef.core.naming.seeds import read_seeds
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Course, Cuisine

PER_HOST, PER_SERVER = 2, 10


class Brainstorming(Feature):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._conductors: dict[str, Conductor] = {}

    async def cog_load(self) -> None:
        for state in await self.services.brainstorms.everything():
            if not state.shown:
                self._wake(state)

    async def forget(self, user: int) -> None:
        for state in await self.services.brainstorms.forget(user):
            if not state.over:
                self._wake(state)

    def _wake(self, state: Brainstorm) -> None:
        if state.id not in self._conductors:
            self._conductors[state.id] = Conductor(self.services, state)
            self.tasks.start(self._conduct(state.id))
        self._conductors[state.id].wake()

    async def _conduct(self, brainstorm_id: str) -> None:
        try:
            await self._conductors[brainstorm_id].run()
        finally:
            del self._conductors[brainstorm_id]

    @app_commands.command(description="Work out together what to cook: pool ingredients, then vote on three dishes")
    @app_commands.describe(
        minutes="How long to gather ideas, and then to vote (5 by default)",
        servings="How many to cook for (everyone who joins, by default)",
        course=options.HELP["course"],
    )
    @app_commands.choices(course=options.COURSES)
    async def brainstorm(
        self,
        interaction: discord.Interaction,
        minutes: app_commands.Range[float, 0.1, 1440.0] = 5.0,
        course: str | None = None,
        servings: options.Servings | None = None,
    ) -> None:
        await self._open(interaction, seconds=minutes * 60, course=course and Course(course), servings=servings)

    async def _open(self, interaction: discord.Interaction, seconds: float, **fields: Any) -> None:
        respond(interaction).expect(private=False)
        host, server, running = interaction.user, interaction.guild_id, self._conductors.values()
        if sum(other.host == host.id for other in running) >= PER_HOST:
            raise Refusal(f"You are already hosting {PER_HOST} brainstorms. Finish one of them first.")
        if server and sum(other.server == server for other in running) >= PER_SERVER:
            raise Refusal(f"This server already has {PER_SERVER} brainstorms going. Try again when one has ended.")
        profile = await self.services.profiles.get(host.id)
        fields |= {"server": server, "channel": interaction.channel_id, "token": interaction.token}
        fields |= {"seconds": seconds, "deadline": time.time() + seconds}
        state = Brainstorm(id=str(interaction.id), host=host.id, units=profile.units, **fields)
        state.join(host.id, host.display_name)
        await self.services.brainstorms.create(state)
        self._wake(state)
        message = await respond(interaction).answer(render_board(state), private=False)
        await self.services.brainstorms.change(state.id, lambda now: setattr(now, "message", now.message or message))

    async def _act(
        self, interaction: discord.Interaction, storm: str, deed: Callable[[Brainstorm], object], joins: bool = True
    ) -> Brainstorm:
        """Even a refused press hands over its token, since it may come from a message that we could not redraw."""
        await respond(interaction).defer(thinking=False)
        if joins:
            await self.services.profiles.musts([interaction.user.id])
        refusals: list[Refusal] = []

        def edit(state: Brainstorm) -> None:
            state.token, state.shown = interaction.token, False
            state.message = interaction.message.id if interaction.message else state.message
            try:
                deed(state)
            except Refusal as refusal:
                refusals.append(refusal)

        state = await self.services.brainstorms.change(storm, edit)
        self._wake(state)
        if refusals:
            raise refusals[0]
        return state

    @control("storm.join")
    async def join(self, interaction: discord.Interaction, storm: str) -> None:
        await self._act(interaction, storm, lambda state: state.join(*_who(interaction)))
        await respond(interaction).answer(say("You're in. The diets and allergies in your /profile apply, privately."))

    @control("storm.leave")
    async def leave(self, interaction: discord.Interaction, storm: str) -> None:
        await self._act(interaction, storm, lambda state: state.leave(interaction.user.id), joins=False)
        await respond(interaction).answer(say("You've left, and so have your ideas, vetoes and vote."))

    @control("storm.ask-add")
    async def ask_add(self, interaction: discord.Interaction, storm: str) -> None:
        field = blank("foods", "Foods, parted by commas", "leeks, salmon, dill")
        await respond(interaction).ask(modal("Add to the pot", f"storm.add:{storm}", [field]))

    @control("storm.add")
    async def add(self, interaction: discord.Interaction, storm: str) -> None:
        # Before anything slow: were "thinking…" shown, this token would redraw that and not the board.
        await respond(interaction).defer(thinking=False)
        seeds = await asyncio.to_thread(read_seeds, options.items(filled(interaction)["foods"]))
        names = [food.name for food in seeds.foods]
        await self._act(interaction, storm, lambda state: state.add(*_who(interaction), names))
        if seeds.notes:
            await respond(interaction).answer(say("\n".join(seeds.notes)))

    @control("storm.ask-veto")
    async def ask_veto(self, interaction: discord.Interaction, storm: str) -> None:
        field = blank("foods", "Foods to leave out (shown without your name)", "mushrooms, cilantro")
        await respond(interaction).ask(modal("Veto", f"storm.veto:{storm}", [field]))

    @control("storm.veto")
    async def veto(self, interaction: discord.Interaction, storm: str) -> None:
        words = Restrictions.of(avoid=options.items(filled(interaction)["foods"])).words
        await self._act(interaction, storm, lambda state: state.veto(*_who(interaction), words))

    @control("storm.cuisine")
    async def suggest(self, interaction: discord.Interaction, storm: str) -> None:
        cuisine = Cuisine(chosen(interaction)[0])
        await self._act(interaction, storm, lambda state: state.suggest(*_who(interaction), cuisine))

    @control("storm.vote")
    async def vote(self, interaction: discord.Interaction, storm: str, index: str) -> None:
        state = await self._act(interaction, storm, lambda state: state.vote(*_who(interaction), int(index)))
        await respond(interaction).answer(say(f"Your vote is for {state.candidate(int(index)).title}."))

    @control("storm.read")
    async def read(self, interaction: discord.Interaction, storm: str) -> None:
        state = await self.services.brainstorms.get(storm)
        recipe = state.candidate(int(chosen(interaction)[0]))
        group = await self.services.profiles.musts(state.members)
        await self.services.kitchen.serve(interaction, recipe, like=Card(id=storm, recipe=recipe, group=group.words))

    @control("storm.close")
    async def close(self, interaction: discord.Interaction, storm: str, phase: str) -> None:
        def close(state: Brainstorm) -> None:
            if interaction.user.id != state.host and not interaction.permissions.manage_messages:
                raise Refusal("Only the host, or someone who can manage messages, can do that. The timer will too.")
            state.close(Phase(phase))

        await self._act(interaction, storm, close, joins=False)

    @control("storm.remix")
    async def remix(self, interaction: discord.Interaction, storm: str) -> None:
        respond(interaction).expect(private=False)
        last = await self.services.brainstorms.get(storm)
        members = {user: Member(name=was.name, vetoes=was.vetoes) for user, was in last.members.items()}
        await self._open(interaction, last.seconds, base=last.winner, members=members, servings=last.servings)


def _who(interaction: discord.Interaction) -> tuple[int, str]:
    return interaction.user.id, interaction.user.display_name
