"""What the queue knows about one accepted request or batch."""

import logging
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from pydantic import ValidationError

from robochef.core.results import Outcome

log = logging.getLogger(__name__)


def read_outcome(text: str | bytes) -> Outcome:
    """One that can't be read, as from another version's worker, fails alone and doesn't stop the results behind it."""
    try:
        return Outcome.model_validate_json(text)
    except ValidationError as invalid:
        log.error("A result can't be read: %s", invalid.errors(include_input=False, include_url=False)[0])
        return Outcome(ok=False, error="I couldn't read my own answer, and that is in the log. Please ask again.")


class Owner(NamedTuple):
    """Whose limits a request counts against."""

    user: str
    server: str | None = None


class State(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    # Answered, and not yet acknowledged by its reader.
    FINISHED = "finished"
    # Acknowledged, with the result left for its owner to fetch.
    KEPT = "kept"
    DELIVERED = "delivered"


class Progress(NamedTuple):
    """A batch's rows. `done` includes `failed`."""

    total: int
    done: int
    failed: int
    cancelled: bool
    seconds_left: float | None


@dataclass(frozen=True)
class Ticket:
    id: str
    owner: Owner
    label: str
    note: str = field(repr=False)
    state: State
    created: float
    # A finished request has an outcome. A batch has progress instead.
    outcome: Outcome | None
    progress: Progress | None

    @classmethod
    def from_fields(cls, fields: dict[str, Any]) -> Self:
        return cls(
            id=fields["id"],
            owner=Owner(fields["user"], fields["server"] or None),
            label=fields["label"],
            note=fields.get("note", ""),
            state=State(fields["state"]),
            created=float(fields["created"]),
            outcome=read_outcome(fields["outcome"]) if "outcome" in fields else None,
            progress=_progress(fields) if "total" in fields else None,
        )


def _progress(fields: dict[str, Any]) -> Progress:
    answered, left = int(fields["done"]) - int(fields["unread"]), int(fields["left"])
    seconds_left = (float(fields["updated"]) - float(fields["started"])) / answered * left if answered else None
    return Progress(
        int(fields["total"]), int(fields["done"]), int(fields["failed"]), "cancelled" in fields, seconds_left
    )
