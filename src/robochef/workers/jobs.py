"""The one function that workers run. Its argument and its result are JSON text."""

import json
from functools import cache

from robochef.core.requests import parse_request
from robochef.core.results import Outcome
from robochef.models.pipeline import Chef


@cache
def chef() -> Chef:
    return Chef()


def answer(request: str) -> str:
    return Outcome(ok=True, result=chef().run(parse_request(json.loads(request)))).model_dump_json()
