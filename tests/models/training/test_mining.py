from robochef.models.training.mining import clauses


def test_only_a_verb_that_opens_a_clause_is_an_action():
    steps = ["Mix the flour, brown sugar and the cream over low heat.", "Bring to a boil, then gently fold in the roll"]
    assert [clause.action for clause in clauses(steps)] == ["mix", "boil", "fold"]


def test_times_and_oven_temperatures():
    oven, bake, chill, fry = clauses(
        ["Preheat to 200°C.", "Bake at 375 F for 20-30 min.", "Chill 2 hours; fry at 350°F"]
    )
    assert (oven.oven, bake.oven, fry.oven) == (392, 375, None)
    assert (oven.minutes, bake.minutes, chill.minutes) == (None, 25, 120)
