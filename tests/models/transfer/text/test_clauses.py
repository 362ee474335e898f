import pytest

from robochef.models.transfer.edits import Unfit
from robochef.models.transfer.text.clauses import GAP, close_gaps


@pytest.mark.parametrize(
    ("sentence", "mended"),
    [
        ("Sprinkle with _.", ""),
        ("Heat the oil, add _ and let them crackle.", "Heat the oil."),
        ("Stir in _ and simmer for 10 minutes.", "Simmer for 10 minutes."),
        ("Serve hot with _ on the side.", "Serve hot."),
        ("Once _ has melted, add the rice.", "Add the rice."),
        ("Bake until the top is brown and _ has melted, 10 minutes.", "Bake until the top is brown, 10 minutes."),
        ("Toss the leaves (and _, if you like) well.", "Toss the leaves well."),
    ],
)
def test_what_was_said_of_the_food_goes(sentence, mended):
    assert close_gaps(sentence.replace("_", GAP)) == mended


def test_a_step_that_cooks_the_dish_is_never_dropped():
    with pytest.raises(Unfit):
        close_gaps(f"Lay {GAP} in the oven for 30 minutes.")
