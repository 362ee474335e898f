import pytest

from robochef.core.analysis import build_recipe
from robochef.core.checker import faults
from robochef.core.restrictions import Restrictions
from robochef.core.terms import Cuisine
from robochef.models.transfer.cuisine.components import component, component_entries
from robochef.models.transfer.cuisine.toppings import add_topping
from robochef.models.transfer.dishes import kinds

TURNIPS = build_recipe("Boiled Turnips", ["2 lb turnips"], ["Boil the turnips. Serve."])


@pytest.mark.parametrize("cuisine", Cuisine)
def test_no_components_name_promises_a_food_that_it_lacks(cuisine):
    rules, found = Restrictions.of([]), []
    for kind in component_entries()[cuisine]:
        if (new := component(cuisine, kind, rules)).name:
            served = add_topping(TURNIPS, new, kinds()["vegetables"], cuisine.label)
            served = served.model_copy(update={"title": f"{TURNIPS.title} with {new.name.title()}"})
            found += [(new.name, fault) for fault in faults(served, rules) if fault.kind != "salt"]
    assert not found
