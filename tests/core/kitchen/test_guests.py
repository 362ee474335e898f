import pytest

from robochef.core.datafiles import DATA, read_yaml
from robochef.core.kitchen.forms import extras, forms, shared, with_sides
from robochef.core.kitchen.guests import accents, host_slots, stand_ins
from robochef.core.kitchen.lint import problems
from robochef.core.kitchen.selectors import ANY
from robochef.core.kitchen.twists import twists
from robochef.core.lexicon import lexicon
from robochef.core.terms import Cuisine

TWISTS = [twist for taste in shared("guests/twists") for twist in twists(taste)]
ACCENTS = [rule for cuisine in Cuisine for rule in accents(cuisine)]
RULES = [*stand_ins(), *ACCENTS, *(twist.rule for twist in TWISTS if not twist.part)]


def test_every_rule_names_real_foods_families_and_cuisines():
    families = read_yaml(DATA / "families.yaml").keys()
    assert all(twist.cuisines <= {*Cuisine, "plain"} for twist in TWISTS)
    for rule in {*RULES, *(twist.rule for twist in TWISTS)}:
        for name in rule.accept | rule.reject | rule.likes | rule.dislikes:
            assert name.removeprefix(ANY) in (lexicon().roles if name.startswith(ANY) else lexicon()), name
        assert rule.families.union(rule.barred, *(host.families for host in rule.hosts)) <= families, rule.seeds


def test_a_rule_either_replaces_a_food_or_says_how_much_joins_one():
    for rule in RULES:
        assert bool(rule.replaces) != bool(rule.hosts), rule.seeds
        assert rule.replaces or bool(rule.share) != bool(rule.amount), rule.seeds


def test_every_host_is_found_in_some_form():
    for host in {host for rule in RULES for host in rule.hosts}:
        assert any(host_slots(host, form) for form in forms().values()), host.slots


@pytest.mark.parametrize("part", shared("extras"))
def test_a_last_resort_has_no_mistakes(part):
    form = next(form for form in forms().values() if part in extras(form))
    assert problems(with_sides(form.name, (part,))) == []
