"""Discord's limits on what a bot sends. Each function yields the limits that a body breaks."""

import json
import re
from functools import cache
from pathlib import Path

OPENAPI = Path(__file__).parents[3] / "shared" / "data" / "discord" / "openapi.json"
BUTTON, SELECT, INPUT = 2, 3, 4


def length(text):
    """In UTF-16 units, the stricter of the two ways in which Discord counts."""
    return len((text or "").encode("utf-16-le")) // 2


def _text(holder, **limits):
    for key, limit in limits.items():
        if length(holder.get(key)) > limit:
            yield f"{key} is {length(holder[key])} characters, over {limit}"


def _count(name, items, most, least=0):
    if not least <= len(items) <= most:
        yield f"{len(items)} {name}, outside {least} to {most}"


def _unique(name, values):
    if len(set(values)) != len(values):
        yield f"{name} is used twice"


def _control(part):
    yield from _text(part, custom_id=100)
    if part["type"] == BUTTON:
        yield from _text(part, label=80)
    elif part["type"] == SELECT:
        options = part["options"]
        yield from _text(part, placeholder=150)
        yield from _count("options", options, 25, max(1, part.get("max_values", 1)))
        yield from _unique("an option's value", [option["value"] for option in options])
        for option in options:
            yield from _text(option, label=100, value=100, description=100)
    elif part["type"] == INPUT:
        yield from _text(part, label=45, placeholder=100, value=min(4000, part.get("max_length") or 4000))


def message_faults(body):
    yield from _text(body, content=2000)
    embeds, total = body.get("embeds") or [], 0
    yield from _count("embeds", embeds, 10)
    for embed in embeds:
        fields, footer = embed.get("fields", []), embed.get("footer", {})
        yield from _text(embed, title=256, description=4096)
        yield from _text(footer, text=2048)
        yield from _count("fields", fields, 25)
        for entry in fields:
            yield from _text(entry, name=256, value=1024)
            if not entry["name"].strip() or not entry["value"].strip():
                yield "a field is empty"
        texts = [embed.get("title"), embed.get("description"), footer.get("text"), embed.get("author", {}).get("name")]
        total += sum(map(length, texts)) + sum(length(entry["name"] + entry["value"]) for entry in fields)
    if total > 6000:
        yield f"the embeds hold {total} characters, over 6000"
    rows = body.get("components") or []
    yield from _count("rows", rows, 5)
    for row in rows:
        parts = row["components"]
        yield from _count("controls in a row", parts, 5 if all(part["type"] == BUTTON for part in parts) else 1, 1)
        for part in parts:
            yield from _control(part)
    yield from _unique("a custom_id", [part["custom_id"] for row in rows for part in row["components"]])
    yield from _count("attachments", body.get("attachments") or [], 10)


def modal_faults(body):
    yield from _text(body, custom_id=100, title=45)
    yield from _count("modal components", body["components"], 5, 1)
    for holder in body["components"]:
        yield from _text(holder, label=45, description=100)
        yield from _control(modal_field(holder))


def modal_field(holder):
    return holder["component"] if "component" in holder else holder["components"][0]


def choice_faults(body):
    yield from _count("choices", body["choices"], 25)
    for choice in body["choices"]:
        yield from _text(choice, name=100, value=100)
        yield from _count("characters in a choice", choice["name"], 100, 1)


def command_faults(commands):
    for command in commands:
        options = command.get("options", [])
        yield from _text(command, name=32, description=100)
        yield from _count("options", options, 25)
        yield from _count("choices", command.get("choices", []), 25)
        yield from command_faults(options)


def pings(body):
    """Whom a message would notify. Without `allowed_mentions`, even an edit parses every mention."""
    allowed = body.get("allowed_mentions") or {"parse": ["everyone", "users", "roles"]}
    parse, content = allowed.get("parse", []), body.get("content") or ""
    found = re.findall("@everyone|@here", content) if "everyone" in parse else []
    for kind, pattern in (("users", r"<@!?(\d+)>"), ("roles", r"<@&(\d+)>")):
        named = set(map(str, allowed.get(kind, [])))
        found += [target for target in re.findall(pattern, content) if kind in parse or target in named]
    return found


@cache
def _description():
    return json.loads(OPENAPI.read_text())


@cache
def _validator(method, path):
    from jsonschema import Draft202012Validator

    body = _description()["paths"][path][method.lower()]["requestBody"]["content"]["application/json"]
    return Draft202012Validator(body["schema"] | {"components": _description()["components"]})


def _ids_as_text(value):
    """Discord takes a snowflake as a number too, as discord.py sends some, but its description lists only text."""
    if isinstance(value, list):
        return [_ids_as_text(item) for item in value]
    if not isinstance(value, dict):
        return value
    fixed = {key: _ids_as_text(item) for key, item in value.items()}
    numbers = ("message_id", "channel_id", "guild_id", "recipient_id", *(["id"] if "filename" in value else []))
    fixed |= {key: str(value[key]) for key in numbers if key in value}
    return fixed | ({"users": list(map(str, value["users"]))} if "users" in value else {})


def schema_faults(method, path, body):
    """Check against Discord's OpenAPI description, where it lies beside the checkout."""
    if OPENAPI.exists():
        for error in _validator(method, path).iter_errors(_ids_as_text(body)):
            while error.context:
                error = max(error.context, key=lambda inner: len(inner.absolute_path))
            yield f"OpenAPI: {error.json_path}: {error.message[:200]}"
