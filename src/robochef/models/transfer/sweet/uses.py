"""What a sweet's method does with its foods, which decides whether another food could do the same."""

import re

from robochef.core.lexicon import Food
from robochef.core.naming.matcher import mentions
from robochef.core.recipe import Recipe
from robochef.models.style.jobs import job
from robochef.models.transfer.dishes import Kind, Mode, is_titled
from robochef.models.transfer.edits import weights
from robochef.models.transfer.sweet.mixtures import is_deep_fried
from robochef.models.transfer.sweet.textures import taste_of

# More grams than these: a liqueur is a liquid that the recipe needs, and coconut milk would be too rich.
A_FLAVORING, _MOST_COCONUT_MILK = 60, 800
# Ghee has no water, so it can't do butter's work in pastry or icing.
_TAKES_GHEE = ("cake", "cookies", "brownies", "muffins", "quick_bread", "pancakes", "porridge", "rice_pudding")
_NEEDS_BUTTER = re.compile(r"(?i)frosting|icing|buttercream|cold butter|pastry|cut in|crumb")
CHIPS = ("butterscotch chip", "peanut butter chip", "toffee", "chocolate candy", "white chocolate chip")


class Uses:
    def __init__(self, recipe: Recipe, kind: Kind) -> None:
        self.recipe, self.kind, self.grams, self.method = recipe, kind, weights(recipe), " ".join(recipe.steps)

    def _takes_dark_sugar(self) -> bool:
        """Jaggery swamps a pale sweet, curdles boiling milk, and won't whip with whites or boil to a set."""
        method = self.method.lower()
        boils_milk = "boil" in method and any(food.role == "milk" for food in self.grams)
        is_delicate = boils_milk or self.kind.family == "candy" or re.search(r"meringue|whites|carameli[sz]e", method)
        is_dark = taste_of(self.recipe, self.kind) in ("chocolate", "spiced") and not any(
            "brown sugar" in food.name for food in self.grams
        )
        return self.kind.mode is Mode.SWEET and is_dark and not is_delicate

    def _is_particular(self, food: Food) -> bool:
        """Whether the cook does something with it that its stand-in is no good for."""
        written = " ".join(line.text for line in self.recipe.ingredients if line.food == food.name).lower()
        fruit = food.name.split()[0]
        is_echoed = food.role == "jam" and any(fruit in other.name.split() for other in self.grams if other is not food)
        is_titled_so = food.role in ("jam", "juice") and any(
            is_titled(one.food, self.recipe) for one in mentions(written)
        )
        if is_echoed or is_titled_so or any(one.food is food for one in mentions(self.recipe.title)):
            return food.role != "spirit" or self.kind.mode is not Mode.DRINK
        uses = {
            "sugar": "splenda|blend|substitute" if re.search("splenda|blend|substitute", written) else "",
            "nut": r"\b(?:an?|one|1) (?:\w+ half|(?:\w+ )?(?:pecan|\w*nut|almond))\b",
            "candy": r"decorat|sprinkles",
            "dried_fruit": r"processor|blender" if "date" in food.name else "",
            "spirit": r"\b(?:soak|soften overnight|plump|macerate)",
            "extract": r"\b(?:flavou?rings|extracts)\b",
            "juice": r"\b(?:zest|rind|peel) and juice|juice and (?:zest|rind|peel)",
        }.get(food.role)
        is_too_much = food.role == "extract" and self.grams[food] > A_FLAVORING
        is_for_frying = food.role == "oil" and is_deep_fried(self.recipe)
        return is_too_much or is_for_frying or bool(uses and re.search(uses, f"{written} {self.method}", re.IGNORECASE))

    def is_needed(self, food: Food) -> bool:
        """Whether the method relies on this very food."""
        if self._is_particular(food):
            return True
        if food.name == "butter":
            return self.kind.family not in _TAKES_GHEE or bool(_NEEDS_BUTTER.search(self.method))
        if food.name == "sugar":
            return not self._takes_dark_sugar()
        if food.name == "milk":
            is_a_potful = self.grams[food] > _MOST_COCONUT_MILK
            return is_a_potful or any(other.role == "yeast" or "pudding" in other.name for other in self.grams)
        if food.name == "cream":
            return bool(re.search(r"(?i)whip|peaks", self.method))
        if food.role == "syrup" and "syrup" in self.method and food.name.split()[0] not in self.method.lower():
            return True
        if food.name in ("corn syrup", "molasses", "cream of coconut", "lemonade concentrate", "grenadine", "bitters"):
            return food.name != "corn syrup" or self.kind.family == "candy"
        if job(food) == "wine":
            return bool(re.search(r"(?i)flamb|ignite", self.method))
        if food.role == "juice":
            # The drink's body stays, and so does what no other juice can do.
            return food is max(self.grams, key=self.grams.__getitem__) or not food.name.endswith(("juice", "nectar"))
        return food.name in CHIPS and "melt" in self.method.lower()
