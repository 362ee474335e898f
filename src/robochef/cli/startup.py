"""Loading what a process keeps to its end."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting() -> Iterator[None]:
    """Keep what is built here from the garbage collector, which would stall a request each time it went through it."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
