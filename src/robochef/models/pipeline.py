"""The one pipeline behind every interface: a typed request in, a typed result out."""

from typing import assert_never

from robochef.core import requests
from robochef.core.results import Result
from robochef.core.terms import Method
from robochef.models.bundle import Bundle, load_bundle


class Chef:
    """Each kind of request imports its own code, so that one command starts quickly. A worker calls `warm`."""

    def __init__(self, bundle: Bundle | None = None) -> None:
        self.bundle = bundle or load_bundle()

    def warm(self) -> None:
        """Load the data and the models, so that the first real request is as quick as the rest."""
        from robochef.core.kitchen.forms import forms

        for form in forms().values():
            _ = form.accepts
        sample = "1 pound chicken thighs\n1 teaspoon salt\n\nSeason the chicken with the salt, and fry for 12 minutes."
        # The slip loads the spelling check, and a wild recipe the paper's sampler.
        self.run(requests.parse_request({"ingredients": "tomatoe", "fun": "wild", "seed": 0}))
        self.run(requests.MakeitRequest(recipe=sample, style="vegan Thai", seed=0))
        self.run(requests.ReadRequest(recipe=sample, servings=2))

    def run(self, request: requests.Request) -> Result:
        """Raises Refusal when the request can't be met."""
        match request:
            case requests.RecipeRequest(method=Method.PAPER):
                from robochef.models.paper.recipe import paper_recipe

                return paper_recipe(self.bundle, request)
            case requests.RecipeRequest():
                from robochef.models.cook.invent import invent

                return invent(self.bundle, request)
            case requests.MakeitRequest():
                from robochef.models.transfer.makeit import makeit

                return makeit(self.bundle, request)
            case requests.SwapRequest():
                from robochef.models.transfer.swap import swap

                return swap(self.bundle, request)
            case requests.ReadRequest():
                from robochef.core.formats.reader import answer_read

                return answer_read(request)
            case requests.PairingsRequest():
                from robochef.models.cook.pairings import pairings

                return pairings(self.bundle, request)
            case requests.SubstituteRequest():
                from robochef.models.cook.advice import substitute

                return substitute(self.bundle, request)
            case requests.MealPlanRequest():
                from robochef.models.cook.menus import meal_plan

                return meal_plan(self.bundle, request)
            case requests.BrainstormRequest():
                from robochef.models.cook.menus import brainstorm

                return brainstorm(self.bundle, request)
            case _:
                assert_never(request)
