import asyncio
import re

from hypothesis import given
from hypothesis import strategies as st

from robochef.bot.brainstorm.board import render_board
from robochef.bot.brainstorm.session import Brainstorm, Member
from robochef.bot.cards.card import Card, Collection
from robochef.bot.cards.render import render_card, render_collection, render_foods
from robochef.bot.interface.draft import say
from robochef.bot.interface.text import bare, plain
from robochef.core.recipe import Change, Ingredient, Recipe
from robochef.core.results import FoodList, RecipeSet, ScoredFood, ShoppingItem
from tests.standin import limits

TRICKS = [
    "@everyone",
    "<@1>",
    "<@&2>",
    "**x**",
    "[a](b)",
    "https://x.test/a_b",
    "- ",
    "1. ",
    "-# ",
    "\\",
    "`",
    "🍋",
    "\n",
]
pieces = st.lists(st.sampled_from(TRICKS) | st.text(st.characters(codec="utf-8"), max_size=12), max_size=4).map("".join)
texts = st.builds(lambda piece, times: piece * times, pieces, st.sampled_from([1, 1, 1, 1, 10, 300]))
some = st.lists(texts, max_size=4)
lines = st.builds(
    Ingredient, text=texts, food=st.none() | st.text("abc", min_size=1, max_size=5), heading=st.none() | pieces
)
recipes = st.builds(
    Recipe,
    title=texts,
    ingredients=st.lists(lines, max_size=45),
    steps=st.lists(texts, max_size=12),
    notes=some,
    unknown=some,
    makes=st.none() | texts,
    source=st.none() | texts,
    changes=st.lists(st.builds(Change, old=texts, new=texts, why=texts), max_size=3),
)


def sent(draft):
    """The body that discord.py would send, once it has been held to Discord's limits, and all that can be read."""

    async def build():
        return draft.arguments()

    made = asyncio.run(build())
    embeds = [embed.to_dict() for embed in made["embeds"]]
    body = {"content": made["content"], "embeds": embeds, "components": made["view"].to_components()}
    assert list(limits.message_faults(body)) == []
    assert made["allowed_mentions"].to_dict() == {"parse": []}
    shown = "\n".join([made["content"] or "", *(f"{e.get('title', '')}\n{e.get('description', '')}" for e in embeds)])
    # Even a client that ignored allowed_mentions would find nobody to ping.
    assert not re.search(r"@everyone|@here|<@[!&\d]", shown)
    return "\n".join([bare(shown), *(file.fp.read().decode() for file in made["files"])])


def squeezed(text):
    return "".join(text.replace("\u200b", "").split())


@given(recipes, some)
def test_any_recipe_fits_pings_nobody_and_loses_nothing(recipe, asides):
    readable = squeezed(sent(render_card(Card(id="1" * 19, recipe=recipe, private=True)).under(asides)))
    written = [recipe.title, *(line.text for line in recipe.lines), *recipe.steps, *recipe.notes, *recipe.unknown]
    for text in [*written, *(change.why for change in recipe.changes), *asides]:
        assert squeezed(text) in readable


@given(texts, st.lists(texts, min_size=1, max_size=30))
def test_any_text_fits_in_every_other_message(text, many):
    dishes = [Recipe(title=title, ingredients=[]) for title in many]
    shopping = [ShoppingItem(text=item, food=None, aisle="produce") for item in many]
    members = {number: Member(name=name, foods=["leek"], vetoes=[text]) for number, name in enumerate(many)}
    state = Brainstorm(id="1", channel=1, seconds=1, deadline=1, members=members, notice=text)
    for draft in (
        say(text),
        render_collection(Collection(id="1", title=text, recipes=RecipeSet(recipes=dishes, shopping=shopping))),
        render_foods(text, FoodList(foods=[ScoredFood(food="leek", score=1, amount=text)], notes=many), "pick"),
        render_board(state),
        render_board(state.model_copy(update={"candidates": dishes[:3]})),
    ):
        assert squeezed(text) in squeezed(sent(draft))


def test_markup_shows_as_it_was_typed():
    assert plain("@everyone **x** [a](b)") == "@\u200beveryone \\*\\*x\\*\\* \\[a\\](b)"
    assert plain("- see https://x.test") == "\\- see https\\://x.test"
    assert plain("1.5 cups") == "1.5 cups"


def test_a_long_recipe_is_split_before_it_is_attached():
    many = [Ingredient(text=f"{number} cups of finely chopped leeks") for number in range(40)]
    steps = [f"Stir {'slowly ' * 45}{number}." for number in range(10)]
    split = render_card(Card(id="1", recipe=Recipe(title="Leeks", ingredients=many, steps=steps)))
    assert (len(split.embeds), split.files) == (2, {})
    attached = render_card(Card(id="1", recipe=Recipe(title="Leeks", ingredients=many, steps=steps * 3)))
    assert steps[-1] in attached.files["leeks.txt"].decode()
    assert all(part in attached.embeds[0].description for part in ("39 cups", "In the attached file", "Allergens"))
