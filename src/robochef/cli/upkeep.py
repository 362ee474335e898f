"""The commands that look after a service: `doctor`, `health`, `backup` and `restore`."""

from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from robochef.cli.files import explained, replacing
from robochef.core.errors import Refusal

if TYPE_CHECKING:
    from robochef.workers.settings import BotSettings


class Role(StrEnum):
    WORKER = "worker"
    BOT = "bot"


def health(role: Annotated[Role | None, typer.Argument(help="Only the bot, or this host's workers.")] = None) -> None:
    """Exit with 0 if Redis, a worker and the bot are doing their jobs."""
    import socket

    from robochef.workers.health import read_status
    from robochef.workers.settings import Settings

    status = read_status(Settings())
    faults = [status.fault(role, socket.gethostname())] if role else [status.fault(each) for each in Role]
    if any(faults):
        raise Refusal(" ".join(filter(None, faults)))
    print("ok")


def doctor() -> None:
    """Check the set-up, and say how to mend what is wrong. It changes nothing and doesn't contact Discord."""
    from robochef.workers.settings import BotSettings

    settings = BotSettings()
    checks: dict[str, Callable[[BotSettings], str]] = {
        "Models": _check_models,
        "Redis": _check_redis,
        "Service": _check_service,
        "Discord": _check_token,
    }
    failed = False
    for name, check in checks.items():
        try:
            print(f"ok    {name}: {check(settings)}")
        except Refusal as refusal:
            print(f"FAIL  {name}: {refusal}")
            failed = True
    raise typer.Exit(int(failed))


def _check_models(_: "BotSettings") -> str:
    from robochef.core.requests import RecipeRequest
    from robochef.models.pipeline import Chef

    chef = Chef()
    chef.warm()
    chef.run(RecipeRequest(seed=1))
    return f"bundle {chef.bundle.version} loads and makes a recipe."


def _check_redis(settings: "BotSettings") -> str:
    import os
    from contextlib import suppress

    from redis import ResponseError

    from robochef.workers.connection import connect
    from robochef.workers.private_redis import server_program

    if not settings.redis_url:
        existing = next(folder for folder in (settings.home, *settings.home.parents) if folder.exists())
        if not existing.is_dir() or not os.access(existing, os.W_OK):
            raise Refusal(f"I can't write to {settings.home}: set ROBOCHEF_HOME to another folder.")
        return f"{server_program()} will keep its data in {settings.home}."
    wanted = {"appendonly": ["yes"], "appendfsync": ["always", "no"], "maxmemory-policy": ["noeviction"]}
    # A hosted server may not allow CONFIG.
    with connect(settings) as connection, suppress(ResponseError):
        found = {name: connection.config_get(name).get(name) for name in wanted}
        wrong = [f"`{name} {values[0]}`" for name, values in wanted.items() if found[name] not in values]
        if wrong:
            raise Refusal(f"This server can lose saved recipes and queued requests: set {' and '.join(wrong)}.")
        return "the server in REDIS_URL answers, and saves every write."
    return "the server in REDIS_URL answers, but doesn't show whether it saves every write."


def _check_service(settings: "BotSettings") -> str:
    from robochef.workers.health import read_status

    try:
        status = read_status(settings)
    except Refusal:
        return "not running."
    if mismatches := status.mismatches():
        raise Refusal(" ".join(mismatches))
    if status.bot and (fault := status.fault(Role.WORKER)):
        raise Refusal(fault)
    return (
        f"workers {len(status.workers)}, bot {'running' if status.bot else 'not running'}, "
        f"jobs waiting {status.waiting + status.batch_rows}, set aside {status.set_aside}."
    )


def _check_token(settings: "BotSettings") -> str:
    if not settings.discord_token:
        return "DISCORD_TOKEN is not set, so only the terminal commands will run."
    if settings.discord_token.get_secret_value().count(".") != 2:
        raise Refusal("DISCORD_TOKEN is not a bot's token: copy it from the Bot page of your Discord application.")
    return "DISCORD_TOKEN has the form of a bot's token."


def backup(file: Path) -> None:
    """Save all profiles and cookbooks to a file that only you can read."""
    from robochef.workers.backup import back_up
    from robochef.workers.connection import connect
    from robochef.workers.service import redis_server
    from robochef.workers.settings import Settings

    settings = Settings()
    with redis_server(settings), connect(settings) as connection, replacing(file, mode=0o600) as out:
        count = back_up(connection, out)
        if not count and file.is_file() and file.stat().st_size > out.tell():
            raise Refusal(f"There is nothing to save, so {file} was left as it is. Check REDIS_URL and ROBOCHEF_HOME.")
    typer.echo(f"Records saved to {file}: {count}.", err=True)


def restore(
    file: Path,
    replace: Annotated[bool, typer.Option("--replace", help="Also overwrite records that exist now.")] = False,
) -> None:
    """Bring back the records of a backup. A record that exists now is left alone."""
    from robochef.workers import backup
    from robochef.workers.connection import connect
    from robochef.workers.service import redis_server
    from robochef.workers.settings import Settings

    settings = Settings()
    with explained("read", file):
        lines = file.read_bytes().splitlines()
    with redis_server(settings), connect(settings) as connection:
        written, kept = backup.restore(connection, lines, replace)
    print(f"Records restored: {written}." + f" Left as they are now: {kept}; --replace overwrites them." * bool(kept))
