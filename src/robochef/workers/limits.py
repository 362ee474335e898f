"""How much one user, one server and everybody may ask for, and what they are told when it is too much."""

from robochef.core.prose import counted
from robochef.workers.settings import Settings

_REQUESTS = {
    "user": "I am still working on several requests of yours. Try again in a few seconds, when one is done.",
    "server": "This server has a lot of requests waiting. Try again in half a minute.",
    "total": "My queue is full. Try again in a minute.",
}
_BATCHES = {
    "user": "You already have a batch running. Try again when it is done, or cancel it.",
    "server": "This server already has several batches running. Try again in a few minutes, when one is done.",
    "total": "I am running as many batches as I can. Try again in a few minutes.",
}


def of(settings: Settings, batch: bool) -> dict[str, list[int]]:
    """The most unfinished for a user, a server and in all, and the most a minute for a user and a server."""
    requests = [settings.user_waiting, settings.server_waiting, settings.total_waiting]
    batches = [settings.user_batches, settings.server_batches, settings.total_batches]
    return {"limits": batches if batch else requests, "rates": [settings.user_per_minute, settings.server_per_minute]}


def explain(limit: str, seconds: int, batch: bool) -> str:
    if limit.endswith("_rate"):
        who = "You have" if limit == "user_rate" else "This server has"
        return f"{who} sent a lot of requests this minute. Try again in {counted(seconds, 'second')}."
    return (_BATCHES if batch else _REQUESTS)[limit]
