"""Running a batch from the terminal: a part at a time through the queue, into a journal from which it can resume."""

import asyncio
import hashlib
import os
import sys
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import typer

from robochef.cli.files import explained, replacing
from robochef.core.batch.output import BatchFormat, write_batch, write_line
from robochef.core.batch.rows import Row
from robochef.core.errors import Refusal
from robochef.core.results import Outcome
from robochef.workers.logs import start_logging
from robochef.workers.private_redis import try_lock
from robochef.workers.service import service
from robochef.workers.settings import Settings
from robochef.workers.tickets import Owner

# Redis holds this many rows of a batch at once, whatever its size.
PART_ROWS = 1000
INTERRUPTED = 130


class Journal:
    """The outcomes so far, in order, as JSON Lines."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.done = self.failed = 0
        self.first_errors: list[str] = []
        file.seek(0)
        whole = 0
        for line in file:
            try:
                outcome = Outcome.model_validate_json(line if line.endswith(b"\n") else b"")
            except ValueError:
                break
            self._count(outcome)
            whole += len(line)
        # A kill can leave half a line.
        file.truncate(whole)

    def _count(self, outcome: Outcome) -> None:
        self.done += 1
        self.failed += not outcome.ok
        if outcome.error and len(self.first_errors) < 3:
            self.first_errors.append(outcome.error)

    def add(self, outcomes: Sequence[Outcome]) -> None:
        for outcome in outcomes:
            self._file.write(write_line(outcome, restrictions=True).encode())
            self._count(outcome)
        self._file.flush()

    def write(self, format: BatchFormat, out: BinaryIO) -> None:
        self._file.seek(0)
        if format is BatchFormat.JSONL:
            out.writelines(self._file)
        else:
            write_batch(map(Outcome.model_validate_json, self._file), format, out)


def run_batch(rows: list[Row], text: str, out: Path, format: BatchFormat, workers: int | None) -> None:
    settings = Settings()
    # The name holds a digest of the input, so that an edited file starts afresh.
    name = f"{out.name}.{hashlib.sha256(text.encode()).hexdigest()[:12]}.partial"
    path = (Path.cwd() if out.exists() and not out.is_file() else out.resolve().parent) / name
    with explained("write", out), path.open("a+b") as file:
        if not try_lock(file):
            raise Refusal(f"Another `robochef batch` is writing {out} from the same rows. Wait for it, or stop it.")
        start_logging(settings, "batch")
        journal = Journal(file)
        if journal.done:
            typer.echo(f"Resuming after row {journal.done:,} of {len(rows):,}.", err=True)
        owner = Owner(f"terminal:{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}")
        try:
            with _progress(journal.done, len(rows)) as show:
                asyncio.run(_fill(journal, rows, owner, settings, min(workers or settings.workers, len(rows)), show))
        except KeyboardInterrupt:
            kept = f" They are kept in {path}." * bool(journal.done)
            typer.echo(f"Stopped after {journal.done:,} of {len(rows):,} rows.{kept} Run it again to go on.", err=True)
            raise typer.Exit(INTERRUPTED) from None
        finally:
            if not journal.done:
                path.unlink()
        with replacing(out) as output:
            journal.write(format, output)
        path.unlink()
    typer.echo(f"Wrote {out}: {journal.done - journal.failed:,} answered, {journal.failed:,} with an error.", err=True)
    for error in journal.first_errors:
        typer.echo(f"  {error}", err=True)


async def _fill(
    journal: Journal, rows: list[Row], owner: Owner, settings: Settings, workers: int, show: Callable[[int], None]
) -> None:
    async with service(settings, workers) as queue:
        # A run that was killed leaves its rows in the queue.
        await queue.forget(owner.user)
        while journal.done < len(rows):
            start, part = journal.done, uuid.uuid4().hex
            try:
                await queue.submit_batch(part, rows[start : start + PART_ROWS], owner, awaited=True)
                finished = False
                while not finished:
                    finished = await queue.wait(part, seconds=0.25)
                    if not await queue.ticket(part):
                        raise Refusal("Redis has lost this batch's rows. Run it again to go on where it stopped.")
                    journal.add(await queue.results(part, journal.done - start, so_far=True))
                    show(journal.done)
            finally:
                await queue.forget(owner.user)


@contextmanager
def _progress(start: int, total: int) -> Iterator[Callable[[int], None]]:
    """A bar on a terminal, and a line every ten seconds anywhere else."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

        columns = (BarColumn(), MofNCompleteColumn(), "rows,", TimeRemainingColumn(), "left")
        with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
            task = bar.add_task("", total=total, completed=start)
            yield lambda done: bar.update(task, completed=done)
        return
    began = shown = time.monotonic()

    def show(done: int) -> None:
        nonlocal shown
        if time.monotonic() - shown >= 10 and done > start:
            shown = time.monotonic()
            left = (shown - began) / (done - start) * (total - done)
            typer.echo(f"{done:,} of {total:,} rows, about {left:,.0f} s left.", err=True)

    yield show
