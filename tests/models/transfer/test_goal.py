import pytest

from robochef.core.errors import Refusal
from robochef.models.transfer.goal import read_goal


@pytest.mark.parametrize(
    ("style", "cuisines", "nudge", "rules"),
    [
        ("ITALIAN", ["italian"], False, []),
        ("middle_eastern", ["middle_eastern"], False, []),
        ("Indo-Chinese", ["indian", "chinese"], False, []),
        ("Korean Mexican fusion", ["korean", "mexican"], False, []),
        ("a bit more Thai", ["thai"], True, []),
        ("vegan Greek", ["greek"], False, ["vegan"]),
        ("gluten_free", [], False, ["gluten_free"]),
        ("nut-free", [], False, ["peanut", "tree_nut"]),
        ("no Thai basil", [], False, ["thai basil"]),
        ("Thai without mushrooms", ["thai"], False, ["mushroom"]),
    ],
)
def test_styles(style, cuisines, nudge, rules):
    goal = read_goal(style)
    assert (list(goal.cuisines), goal.nudge, goal.rules.words) == (cuisines, nudge, rules)


@pytest.mark.parametrize(
    ("style", "cause"),
    [
        ("", "Name a style"),
        ("itallian", "Did you mean Italian"),
        ("martian", "I cook Italian"),
        ("thai greek french cajun", "at most 3"),
        ("spicy", "no spicy"),
        ("more garlic", "no garlic"),
    ],
)
def test_refusals(style, cause):
    with pytest.raises(Refusal, match=cause):
        read_goal(style)
