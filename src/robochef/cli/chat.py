"""`robochef chat`."""

import typer

INTERRUPTED = 130


def chat() -> None:
    """Talk to the bot in a terminal. Piped input is read as one request a line."""
    import asyncio
    import sys

    from robochef.cli.chat_session import converse

    try:
        all_met = asyncio.run(converse(interactive=sys.stdin.isatty()))
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    raise typer.Exit(0 if all_met else 1)
