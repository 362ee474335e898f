"""`robochef batch`: a file of requests in, a file of results out."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from robochef.cli.files import explained
from robochef.core.errors import Refusal

MOST_ROWS = 100_000
MOST_BYTES = 200_000_000
_BY_SUFFIX = {".json": "jsonl", ".ndjson": "jsonl", ".htm": "html", ".zip": "jsonld"}


def batch(
    file: Annotated[str, typer.Argument(help='CSV, JSON Lines or a plain list; "-"; or "20 ideas with pumpkin".')],
    out: Annotated[Path, typer.Option("--out", "-o", help="Where the results go: .jsonl, .csv, .html or .zip.")],
    format: Annotated[str | None, typer.Option(help="jsonl, csv, html, jsonld or cooklang. Default: by --out.")] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="How many workers to start.")] = None,
) -> None:
    """Answer many requests through the queue. Run an interrupted batch again, and it goes on where it stopped."""
    from robochef.cli.batch_run import run_batch
    from robochef.core.batch.output import BatchFormat
    from robochef.core.batch.rows import read_rows

    suffix = out.suffix.lower()
    try:
        chosen = BatchFormat(format or _BY_SUFFIX.get(suffix, suffix[1:]))
    except ValueError:
        raise Refusal(
            f"I can't write {format or out.name!r}: end --out in .jsonl, .csv, .html or .zip, "
            f"or set --format to one of {', '.join(BatchFormat)}."
        ) from None
    text = _read(file, out)
    if out.is_dir():
        raise Refusal(f"{out} is a folder: give --out the name of a file.")
    run_batch(read_rows(text, MOST_ROWS), text, out, chosen, workers)


def _read(file: str, out: Path) -> str:
    from robochef.core.batch.plain import is_wish
    from robochef.core.formats.text_bytes import decode

    path = Path(file)
    with explained("read", path):
        if file == "-":
            data = sys.stdin.buffer.read(MOST_BYTES + 1)
        elif is_wish(file) and not path.exists():
            return file
        elif out.exists() and path.samefile(out):
            raise Refusal("--out is the input file, which would be lost: choose another name.")
        else:
            with path.open("rb") as source:
                data = source.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise Refusal(f"{file} is over {MOST_BYTES // 1_000_000} MB, which is the limit. Split it into smaller files.")
    if data.startswith(b"PK\x03\x04"):
        raise Refusal(f"{file} is a workbook or an archive: save the sheet as CSV, and give me that.")
    return decode(data)
