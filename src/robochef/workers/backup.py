"""Profiles, cookbooks and server settings as a file of JSON Lines, which any Redis or Valkey can take back."""

import json
from collections.abc import Iterable
from typing import Annotated, Any, BinaryIO, Literal

import redis
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from robochef.core.errors import Refusal
from robochef.workers.keys import LASTING

OPENING = {"robochef_backup": 1}
_READ = {
    "string": lambda connection, key: connection.get(key),
    "hash": lambda connection, key: connection.hgetall(key),
    "list": lambda connection, key: connection.lrange(key, 0, -1),
    "set": lambda connection, key: sorted(connection.smembers(key)),
    "zset": lambda connection, key: dict(connection.zrange(key, 0, -1, withscores=True)),
}
_WRITE = {
    "string": lambda connection, key, value: connection.set(key, value),
    "hash": lambda connection, key, value: connection.hset(key, mapping=value),
    "list": lambda connection, key, value: connection.rpush(key, *value),
    "set": lambda connection, key, value: connection.sadd(key, *value),
    "zset": lambda connection, key, value: connection.zadd(key, value),
}
_SHAPES = {"string": str, "hash": dict[str, str], "list": list[str], "set": list[str], "zset": dict[str, float]}


class _Entry(BaseModel):
    key: str
    type: Literal["string", "hash", "list", "set", "zset"]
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
    shapes: dict[str, TypeAdapter[Any]] = {
        kind: TypeAdapter(Annotated[shape, Field(min_length=int(shape is not str))]) for kind, shape in _SHAPES.items()
    }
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
                entry.value = shapes[entry.type].validate_python(entry.value)
                entries.append(entry)
        except (ValueError, ValidationError, RecursionError):
            if not opened:
                break
            raise Refusal(f"Line {number} of that backup is damaged, so nothing was restored.") from None
    if opened:
        raise Refusal("That backup is cut short, so nothing was restored.")
    raise Refusal("That file was not made by `robochef backup`, so nothing was restored.")
