from robochef.models.paper.main_words import main_words


def test_the_first_pass_takes_the_word_that_the_steps_use_most():
    lines = ["4 x Turkey Breast halves (12 oz total), boned, skinless", "1/2 c Sliced Water Chestnuts, drained"]
    steps = ["Add turkey and the sliced chestnuts", "Turn the turkey breast"]
    assert main_words([(lines, steps)]) == [["turkey", "chestnuts"]]


def test_the_second_pass_asks_the_other_recipes():
    recipes = [(["1 lb lean beef cubes", "1 cup mystery"], ["Brown the meat."]), (["2 lb beef"], ["Sear the beef."])]
    assert main_words(recipes) == [["beef", None], ["beef"]]
