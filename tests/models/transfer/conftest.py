import pytest

from robochef.core.requests import MakeitRequest
from robochef.core.restrictions import Restrictions
from robochef.models.evaluation.transfer import traces
from robochef.models.transfer.cuisine.restyle import Task
from robochef.models.transfer.dishes import kind_of
from robochef.models.transfer.goal import read_goal
from robochef.models.transfer.makeit import makeit
from robochef.models.transfer.ways import adapt
from tests.models.transfer.recipes import written


@pytest.fixture(scope="session")
def make(bundle):
    return lambda style, recipe, **fields: makeit(
        bundle, MakeitRequest(recipe=recipe, style=style, **{"seed": 1} | fields)
    )


@pytest.fixture(scope="session")
def kept(bundle):
    def adapted(style, *parts):
        recipe = written(*parts)
        result = adapt(Task(bundle, recipe, kind_of(bundle, recipe), read_goal(style), Restrictions(), 1))
        assert result is None or not traces(result.recipe.model_copy(update={"title": ""}))
        return result

    return adapted
