from dataclasses import replace

from robochef.core.lexicon import lexicon
from robochef.core.terms import Course, Cuisine
from robochef.models.vocabulary import Context, Vocabulary


def test_a_new_food_falls_back_on_its_likeness_then_its_parent_then_its_role():
    vocabulary = Vocabulary(["milk", "onion", "leek", "shallot"], [9, 8, 7, 6], ["milk", "onion", "onion", "onion"], [])
    new = replace(lexicon()["onion"], name="new", lineage=("new",), like=())
    assert vocabulary.index(replace(new, like=("shallot",), lineage=("new", "leek"))) == 3
    assert vocabulary.index(replace(new, lineage=("new", "leek"))) == 2
    assert vocabulary.index(new) == 1


def test_a_family_and_a_course_of_one_name_are_different_tokens():
    vocabulary = Vocabulary(["milk"], [1], ["milk"], ["soup"])
    tokens = vocabulary.context_tokens(Context("soup", Course.SOUP, Cuisine.THAI))
    assert len(set(tokens)) == 3
    assert all(1 < token < vocabulary.token_count for token in tokens)
    assert vocabulary.context_tokens(Context("never heard of")) == [0, 0, 0]
