import pytest

from robochef.core.naming.matcher import find_food
from robochef.models.bundle import SHIPPED, load_bundle


@pytest.fixture(scope="session")
def bundle():
    return load_bundle(SHIPPED)


@pytest.fixture(scope="session")
def foods():
    """Foods from everyday names: foods("leek, potato")."""
    return lambda names: [find_food(name.strip()) for name in names.split(",")]
