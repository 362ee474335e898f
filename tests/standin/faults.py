"""The ways in which the stand-in can be told to misbehave."""

import random
from dataclasses import dataclass, field


@dataclass
class Faults:
    """Each number is a chance from 0 to 1. They strike the calls that send, edit or delete a message."""

    rate_limited: float = 0.0
    server_error: float = 0.0
    # A 500 for a call that was carried out all the same.
    lost_reply: float = 0.0
    # That an interaction's token expires as soon as the bot has deferred.
    expired_token: float = 0.0
    # Whether first responses are struck too.
    callbacks: bool = False
    retry_after: float = 0.05
    # Faults for the next calls, by the names above, used up before any chance is taken.
    script: list = field(default_factory=list)
    chance: random.Random = field(default_factory=lambda: random.Random(0))

    def strikes(self, name):
        return self.chance.random() < getattr(self, name)

    def draw(self):
        if self.script:
            return self.script.pop(0)
        return next((name for name in ("rate_limited", "server_error", "lost_reply") if self.strikes(name)), None)
