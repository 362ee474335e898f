import pytest

from robochef.core.requests import MakeitRequest
from robochef.models.transfer.makeit import makeit


@pytest.fixture(scope="session")
def make(bundle):
    return lambda style, recipe, **fields: makeit(
        bundle, MakeitRequest(recipe=recipe, style=style, **{"seed": 1} | fields)
    )
