"""Every food that RoboChef knows. docs/foods.md describes the data files."""

from robochef.core.lexicon.food import Food
from robochef.core.lexicon.store import Lexicon, lexicon

__all__ = ["Food", "Lexicon", "lexicon"]
