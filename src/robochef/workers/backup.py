"""Profiles and cookbooks as a file of JSON Lines, which any Redis or Valkey can take back."""

import json
from collections.abc import Callable, Iterable
from typing import Annotated, Any, BinaryIO

import redis
from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter

from robochef.core.errors import Refusal
from robochef.workers.keys import LASTING

OPENING = {"robochef_backup": 1}
_READ: dict[str, Callable[[Any, str], Any]] = {
    "string": lambda connection, key: connection.get(key),
    "hash": lambda connection, key: connection.hgetall(key),
    "list": lambda connection, key: connection.lrange(key, 0, -1),
    "set": lambda connection, key: sorted(connection.smembers(key)),
    "zset": lambda connection, key: dict(connection.zrange(key, 0, -1, withscores=True)),
}
_WRITE: dict[str, Callable[[Any, str, Any], Any]] = {
    "string": lambda connection, key, value: connection.set(key, value),
    "hash": lambda connection, key, value: connection.hset(key, mapping=value),
    "list": lambda connection, key, value: connection.rpush(key, *value),
    "set": lambda connection, key, value: connection.sadd(key, *value),
    "zset": lambda connection, key, value: connection.zadd(key, value),
}
_Filled = Field(min_length=1)
_SHAPES: dict[str, TypeAdapter[Any]] = {
    "string": TypeAdapter(str),
    "hash": TypeAdapter(Annotated[dict[str, str], _Filled]),
    "list": TypeAdapter(Annotated[list[str], _Filled]),
    "set": TypeAdapter(Annotated[list[str], _Filled]),
    "zset": TypeAdapter(Annotated[dict[str, FiniteFloat], _Filled]),
}


class _Entry(BaseModel):
    key: str
    type: str
    value: Any


def back_up(connection: redis.Redis, out: BinaryIO) -> int:
    """Write every lasting record, and a last line with their number, by which a file that was cut short is known."""
    out.write(json.dumps(OPENING).encode() + b"\n")
    count = 0
    for key in sorted(set(connection.scan_iter(f"{LASTING}*", count=1000))):
        kind = str(connection.type(key))
        if kind != "none" and (value := _READ[kind](connection, key)) not in (None, [], {}):
            out.write(_Entry(key=key.removeprefix(LASTING), type=kind, value=value).model_dump_json().encode() + b"\n")
            count += 1
    out.write(json.dumps({"records": count}).encode() + b"\n")
    return count


def restore(connection: redis.Redis, lines: Iterable[bytes], replace: bool) -> tuple[int, int]:
    """Put a backup's records back, all or none. Gives how many were written, and how many left as they are now."""
    entries = _read(lines)
    with connection.pipeline() as present:
        for entry in entries:
            present.exists(LASTING + entry.key)
        wanted = [entry for entry, exists in zip(entries, present.execute(), strict=True) if replace or not exists]
    with connection.pipeline() as writes:
        for entry in wanted:
            writes.delete(LASTING + entry.key)
            _WRITE[entry.type](writes, LASTING + entry.key, entry.value)
        writes.execute()
    return len(wanted), len(entries) - len(wanted)


def _read(lines: Iterable[bytes]) -> list[_Entry]:
    entries: list[_Entry] = []
    opened = False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            fields = json.loads(line)
            if not opened:
                if fields != OPENING:
                    break
                opened = True
            elif fields == {"records": len(entries)}:
                return entries
            else:
                entry = _Entry.model_validate(fields)
                entry.value = _SHAPES[entry.type].validate_python(entry.value)
                entries.append(entry)
        except (ValueError, KeyError, RecursionError):
            if not opened:
                break
            raise Refusal(f"Line {number} of that backup is damaged, so nothing was restored.") from None
    if opened:
        raise Refusal("That backup is cut short, so nothing was restored.")
    raise Refusal("That file was not made by `robochef backup`, so nothing was restored.")
