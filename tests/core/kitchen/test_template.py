import pytest

from robochef.core.kitchen.template import fill, parse


def say(text, **words):
    pieces = fill(parse(text), lambda blank: [words[blank.names[0]]] if blank.names[0] in words else None)
    return pieces and "".join(pieces)


def test_a_bracket_is_dropped_when_its_blank_is_empty():
    assert say("Add {a}[ and {b}].", a="salt") == "Add salt."


def test_the_first_choice_that_can_be_filled_wins():
    assert say("[{a} and {b}|{b}[ with {c}]|nothing]", b="rice", c="peas") == "rice with peas"


def test_a_condition_prints_nothing():
    assert say("[{hot:if}Add|Heat] it", hot="yes") == "Add it"


def test_an_empty_blank_outside_brackets_fails_the_whole():
    assert say("Add {a}.") is None


@pytest.mark.parametrize("text", ["[open", "shut]", "{half", "a|b"])
def test_a_malformed_template_is_an_error(text):
    with pytest.raises(ValueError, match=r"Stray|Unclosed"):
        parse(text)
