"""The one error that users are meant to see."""


class Refusal(Exception):
    """A request that can't be met. The message is a plain sentence that names the cause, and any fix."""
