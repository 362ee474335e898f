from collections import Counter

import pytest

from robochef.core.kitchen.forms import dish_names, form_names, forms, headings
from robochef.core.kitchen.lint import problems
from robochef.core.terms import Course, Cuisine


@pytest.mark.parametrize("name", form_names())
def test_a_form_has_no_mistakes(name):
    assert problems(forms()[name]) == []


def test_every_course_has_forms_and_every_cuisine_three_of_its_own():
    assert len(forms()) >= 80
    assert {form.courses[0] for form in forms().values()} == set(Course)
    own = Counter(form.cuisines[0] for form in forms().values())
    assert [cuisine for cuisine in Cuisine if own[cuisine] < 3] == []


@pytest.mark.parametrize("word", ["soup", "tacos", "dal", "risotto", "tagine", "enchiladas", "bibimbap", "gumbo"])
def test_a_dish_can_be_asked_for_by_name(word):
    assert dish_names()[word]


def test_a_heading_says_what_its_whole_form_does():
    for name, heading in headings().items():
        assert vars(heading) == {key: getattr(forms()[name], key) for key in vars(heading)}, name
