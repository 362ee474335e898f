"""A diet's recipe offers nothing that the diet rules out, as another choice or to go with it."""

import re

from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.core.restrictions import Restrictions
from robochef.models.style.jobs import PROTEINS, job
from robochef.models.transfer.edits import weights
from robochef.models.transfer.text.references import qualifies, sentences

_OFFERS = re.compile(
    r"(?i)\b(?:fine|good|great|perfect|an?) accompaniment\b|\bworks? (?:\w+ ){0,2}(?:well|too|fine|great)\b"
    r"|\b(?:can|may|could) (?:also )?(?:be )?(?:substitut|replac"
    r"|swap)"
    r"|\b(?:can|may|could) (?:also (?:be )?use|be used\b)|^\W*(?:\w+: )?(?:substitute|replace|omit|swap)\b|\b(?:is"
    r"|are) (?:also|just as|equally) "
    r"(?:good|great|nice|delicious)|^\W*(?:variations?|for a change)\b"
)
_GOES_WITH = re.compile(
    r"(?i)^\W*(?:serve|use|try|enjoy|(?:(?:this|it)(?: \w+)? (?:is|goes) |it's |goes )?(?:\w+ )?(?:good|great|well"
    r"|excellent|delicious))\b"
    r"[^.;]{0,30}\b(?:with|over|on|alongside|for)\b"
)


def without_offers(recipe: Recipe, rules: Restrictions) -> Recipe:
    """A stand-in is no better in such a sentence: nobody serves a sauce with vegetable stock in place of chicken."""
    listed = weights(recipe)
    has_protein = any(job(food) in PROTEINS[:3] for food in listed)

    def is_an_offer(sentence: str) -> bool:
        offers, goes_with = _OFFERS.search(sentence), _GOES_WITH.search(sentence)
        found = mentions(sentence) if offers or goes_with else []
        ruled_out = [
            food for food, _, end in found if not rules.allows(food) and (offers or not qualifies(sentence, end))
        ]
        if offers:
            return bool(ruled_out) and not re.search(r"(?i)\b(?:bake|cook|simmer|until|minutes)\b", sentence)
        uses_the_list = any(food in listed for food, _, _ in found)
        return not (has_protein or uses_the_list) and any(job(food) in PROTEINS[:3] for food in ruled_out)

    said = [sentences(step) for step in recipe.steps]
    steps = [" ".join(sentence for sentence in step if not is_an_offer(sentence)) for step in said]
    is_same = steps == [" ".join(step) for step in said]
    return (
        recipe if is_same or not any(steps) else recipe.model_copy(update={"steps": [step for step in steps if step]})
    )
