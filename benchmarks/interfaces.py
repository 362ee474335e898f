"""One request through each interface, as a user would make it. Each gives a `Sample`."""

import asyncio
import io
import json
from contextlib import redirect_stdout
from subprocess import DEVNULL, PIPE

from benchmarks.inputs import DIETS
from robochef.bot.brainstorm.conductor import EDIT_GAP
from robochef.cli.chat_session import Session
from robochef.core.errors import Refusal
from robochef.workers.supervisor import ROBOCHEF
from tests.standin import Upload


def _jsonl(rows):
    return "\n".join(map(json.dumps, rows))


def _plain(fields):
    """The fields with each list as the text that someone would type."""
    return {name: ", ".join(value) if isinstance(value, list) else value for name, value in fields.items()}


async def discord(rig, clock, kind, **fields):
    """From a new user's command leaving the stand-in to the whole answer arriving there."""
    user = rig.user()
    if kind == "brainstorm":
        return await _brainstorm(rig, clock, user, fields["ideas"])

    async def complete():
        return bool(await user.complete("recipe", "ingredients", fields["typed"]))

    async def batch():
        rows = Upload("rows.jsonl", _jsonl(fields["rows"]).encode())
        message = await user.command("batch", file=rows, format="jsonl").answer()
        return bool(await message.until(lambda: message.files, 120))

    async def command():
        options = _plain(fields)
        if "max_minutes" in options:
            options["minutes"] = options.pop("max_minutes")
        if kind in ("makeit", "read"):
            options["file"] = Upload("recipe.txt", options.pop("recipe").encode())
        if kind == "mealplan":
            del options["seed"]
        # A refusal is shown only to the one who asked.
        return not (await user.command(kind, **options).answer()).private

    return await clock.time({"autocomplete": complete, "batch": batch}.get(kind, command)())


async def _brainstorm(rig, clock, host, ideas):
    """From "Cook now" to the vote between three dishes."""
    board = await host.command("brainstorm").answer()
    for user, foods in zip([host, *(rig.user() for _ in ideas[1:])], ideas, strict=True):
        await (await user.fill(user.press(board, "Add ingredients"), foods=", ".join(foods))).done()
    # The board's edits are spaced to suit Discord. Let the last one go out, and the pause after it pass.
    await asyncio.sleep(2 * EDIT_GAP + 0.2)

    async def cook():
        host.press(board, "Cook now")
        return await board.until(lambda: "Vote 1" in board.controls, 60)

    return await clock.time(cook())


def _said(kind, fields):
    words = _plain(fields)
    match kind:
        case "recipe":
            parts = [
                f"{words.get('cuisine', 'a').replace('_', ' ')} recipe with {'only ' * ('only' in words)}",
                words["ingredients"],
                f"; under {words.get('max_minutes')} minutes" * ("max_minutes" in words),
                *(f"; {rule}" if rule in DIETS else f"; no {rule}" for rule in fields.get("avoid", ())),
            ]
            return "".join(parts)
        case "makeit":
            return f"make it {words['style'].replace('_', ' ')}\n\n{words['recipe']}"
        case "read":
            return f"for {words['servings']}\n\n{words['recipe']}"
        case "pairings":
            return f"what goes with {words['ingredients']}?"
        case "substitute":
            return f"what can I use instead of {words['food']}?\n\n{words.get('recipe', '')}".strip()
        case "mealplan":
            return f"plan {words['days']} dinners with {words['ingredients']}"


async def chat(rig, clock, kind, **fields):
    """From a message in plain words to the printed answer, by the session that `robochef chat` runs."""
    session, text = Session(rig.queue), _said(kind, fields)

    async def hear():
        try:
            with redirect_stdout(io.StringIO()):
                await session.hear(text)
        except Refusal:
            return False
        return True

    return await clock.time(hear())


async def _robochef(arguments, text, environment):
    process = await asyncio.create_subprocess_exec(
        *ROBOCHEF,
        *arguments,
        cwd=environment["ROBOCHEF_HOME"],
        env=environment,
        stdin=PIPE,
        stdout=DEVNULL,
        stderr=PIPE,
    )
    try:
        errors = (await process.communicate(text.encode()))[1].decode()
    finally:
        if process.returncode is None:
            process.terminate()
            await process.wait()
    assert process.returncode in (0, 1) and "Traceback" not in errors, errors
    return process.returncode == 0


async def command(environment, clock, kind, **fields):
    """From the start of a new process to its end."""
    if kind == "batch":
        return await batch(environment, clock, fields["rows"])
    text, options = fields.get("recipe", ""), _plain(fields) | ({"recipe": "-"} if "recipe" in fields else {})
    names = {"makeit": ("style", "recipe"), "read": ("recipe",), "substitute": ("food",)}.get(kind, ("ingredients",))
    arguments = [kind, *map(options.pop, names)]
    for name, value in options.items():
        arguments.append(f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}"))
    return await clock.time(_robochef(arguments, text, environment))


async def batch(environment, clock, rows, workers=1):
    """The whole of `robochef batch`. It starts its own Redis and workers unless the environment names a service."""
    arguments = ("batch", "-", "--out", "results.jsonl", f"--workers={workers}")
    sample = await clock.time(_robochef(arguments, _jsonl(rows), environment))
    assert sample.answered, "the batch was refused"
    return sample
