"""A brainstorm's one message, in each phase."""

from collections.abc import Sequence

from robochef.bot.brainstorm.session import TIE_RULE, Brainstorm, Phase
from robochef.bot.cards.card import Card
from robochef.bot.cards.render import card_rows, headline, recipe_sections, shopping_section
from robochef.bot.interface.controls import Style, button, menu
from robochef.bot.interface.draft import Draft, Section, sheet
from robochef.bot.interface.text import plain
from robochef.core.arithmetic.shopping import shopping_list
from robochef.core.lexicon import lexicon
from robochef.core.prose import counted
from robochef.core.recipe import Recipe
from robochef.core.terms import Cuisine

PROMISE = "-# Everyone's saved diet and allergies apply, and stay private."


def render_board(state: Brainstorm, pairings: Sequence[str] = ()) -> Draft:
    if state.winner:
        return _result(state, state.winner)
    if state.phase is Phase.ABANDONED:
        return sheet("Brainstorm closed", [Section("", [plain(state.notice)])])
    return _ballot(state) if state.candidates else _pot(state, pairings)


def _spoken(name: str) -> str:
    return food.plural if (food := lexicon().get(name)) else name


def _listed(heading: str, texts: Sequence[str]) -> Section:
    return Section(heading, [plain(", ".join(texts))] if texts else [])


def _status(state: Brainstorm, next_step: str) -> Section:
    waiting = state.phase in (Phase.GATHERING, Phase.VOTING)
    timer = f"{next_step} <t:{round(state.deadline)}:R>, or when the host says." if waiting else "Cooking…"
    lines = [f"{counted(len(state.members), 'person', 'people')} at the table. {timer}"]
    return Section("", [*lines, f"**{plain(state.notice)}**"] if state.notice else lines)


def _pot(state: Brainstorm, pairings: Sequence[str]) -> Draft:
    members = state.members.values()
    ideas = [
        f"- **{plain(member.name)}:** {plain(', '.join(map(_spoken, member.foods)))}"
        for member in members
        if member.foods
    ]
    opening = Section("In the pot", ideas or ["Nothing yet. Add what you have, or what you fancy."])
    buttons = [
        button("Join", f"storm.join:{state.id}"),
        button("Veto", f"storm.ask-veto:{state.id}"),
        button("Leave", f"storm.leave:{state.id}"),
        button("Cook now", f"storm.close:{state.id}:{Phase.GATHERING}", Style.success),
    ]
    if state.base:
        opening = Section("", ["Suggest cuisines and veto foods. I'll move the dish to three cuisines for a vote."])
    else:
        buttons.insert(0, button("Add ingredients", f"storm.ask-add:{state.id}", Style.primary))
    sections = [
        _status(state, "I start cooking"),
        opening,
        _listed("Would go well", list(map(_spoken, pairings))),
        _listed("Vetoed", [word.replace("_", " ") for word in state.vetoes]),
        _listed("Cuisines", [f"{cuisine.label} ({count})" for cuisine, count in state.cuisines]),
        Section("", [PROMISE]),
    ]
    cuisines = menu("Suggest a cuisine", f"storm.cuisine:{state.id}", {cuisine: cuisine.label for cuisine in Cuisine})
    title = f"Remix: {state.base.title}" if state.base else "Brainstorm: what shall we cook?"
    return sheet(title, sections, buttons, [cuisines])


def _credits(state: Brainstorm, recipe: Recipe) -> list[str]:
    ideas = [
        f"{_spoken(idea)} ({', '.join(who.name for who in people)})" for idea, people in state.credits(recipe).items()
    ]
    return [plain(f"Uses {', '.join(ideas)}")] if ideas else []


def _ballot(state: Brainstorm) -> Draft:
    dishes = list(enumerate(state.candidates))
    sections = [_status(state, "Voting ends")]
    for index, recipe in dishes:
        lines = [headline(recipe), *_credits(state, recipe), f"🗳️ {counted(state.votes(index), 'vote')}"]
        sections.append(Section(f"{index + 1}\\. {plain(recipe.title)}", lines))
    sections.append(Section("", [f"-# One vote each, and you can change it. {TIE_RULE}", PROMISE]))
    titles = {str(index): f"{index + 1}. {recipe.title}" for index, recipe in dishes}
    return sheet(
        "Brainstorm: vote for a dish",
        sections,
        [button(f"Vote {index + 1}", f"storm.vote:{state.id}:{index}", Style.primary) for index, _ in dishes],
        [menu("Read a recipe", f"storm.read:{state.id}", titles)],
        [
            button("Join", f"storm.join:{state.id}"),
            button("Veto", f"storm.ask-veto:{state.id}"),
            button("Leave", f"storm.leave:{state.id}"),
            button("Close the vote", f"storm.close:{state.id}:{Phase.VOTING}", Style.success),
        ],
    )


def _result(state: Brainstorm, winner: Recipe) -> Draft:
    counts = [state.votes(index) for index in range(len(state.candidates))]
    verdict = f"🏆 The brainstorm's winner, with {max(counts)} of {counted(sum(counts), 'vote')}."
    if counts.count(max(counts)) > 1:
        verdict += f" {TIE_RULE}"
    sections = [
        Section("", [verdict, *_credits(state, winner)]),
        *recipe_sections(winner),
        shopping_section(shopping_list([winner], winner.units)),
    ]
    remix = button("Remix together", f"storm.remix:{state.id}", Style.success)
    return sheet(winner.title, sections, *card_rows(Card(id=state.id, recipe=winner)), [remix])
