from hypothesis import given
from hypothesis import strategies as st

from robochef.models.style import text
from robochef.models.style.sequence import ATTENTIVE, PAIR, PLAIN


def test_every_name_of_a_food_is_one_token():
    assert text.grouped_words("Fry the prawns and spring onions") == ["fry", "the", "shrimp", "and", "scallion"]


@given(st.lists(st.lists(st.just("stir"), max_size=60), max_size=8))
def test_passages_are_short_and_end_each_instruction(instructions):
    passages = text.passages(instructions)
    assert all(len(passage) <= text.PASSAGE_LENGTH for passage in passages)
    assert sum(passage.count(text.END_OF_STEP) for passage in passages) == sum(map(bool, instructions))


def test_the_style_vector_changes_what_is_decoded(bundle):
    steps = ["Heat the olive oil and fry the onion.", "Add the mushrooms, oregano and basil, and top with Parmesan."]
    for name in (PLAIN, ATTENTIVE):
        indian, italian = (" ".join(bundle.text_style[name].transfer(steps, cuisine)) for cuisine in PAIR)
        assert indian != italian
    assert "mushroom" in indian and "parmesan" not in indian and "oregano" not in indian
