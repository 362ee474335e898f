import pytest

from robochef.core.lexicon.store import load_lexicon

ROLES = """
nut: {aisle: dry goods, measure: volume, cup: 125, emoji: 🌰}
paste: {aisle: condiments, cup: 256, emoji: 🥫}
"""
NUTS = """
nut: {roles: [nut], generic: true, might_be: [almond, peanut]}
almond: {is: nut, plural: almonds, aka: [badam], allergens: [tree_nut], cup: 143, piece: 1.2, usda: "00001"}
sliced almond: {is: almond, cup: 92}
peanut: {is: nut, allergens: [peanut], emoji: 🥜}
peanut paste: {is: peanut, roles: [paste], allergens: [], facts: [animal]}
satay: {roles: [paste], contains: [peanut paste], allergens: [soy]}
praline: {roles: [paste], contains: [nut]}
seed paste: {roles: [paste], like: [peanut paste]}
"""


@pytest.fixture
def load(tmp_path):
    def load(*files):
        (tmp_path / "foods").mkdir()
        (tmp_path / "roles.yaml").write_text(ROLES, encoding="utf-8")
        (tmp_path / "nutrients.csv").write_text("usda,kcal,protein,fat,carbs,sugar,sodium\n00001,579,21,50,22,4,1\n")
        for number, text in enumerate(files):
            (tmp_path / "foods" / f"{number}.yaml").write_text(text, encoding="utf-8")
        return load_lexicon(tmp_path)

    return load


def test_a_food_takes_its_role_then_its_parent_then_its_own_values(load):
    food = load(NUTS)["sliced almond"]
    assert (food.aisle, food.piece, food.cup, food.nutrients.kcal) == ("dry goods", 1.2, 92, 579)
    assert food.lineage == ("sliced almond", "almond", "nut")


def test_names_are_never_inherited(load):
    food = load(NUTS)["sliced almond"]
    assert (food.plural, food.listed, food.short, food.aka) == ("sliced almond",) * 3 + ((),)
    assert not food.generic


def test_a_kind_with_another_role_keeps_only_the_emoji_and_what_it_is_made_of(load):
    food = load(NUTS)["peanut paste"]
    assert (food.aisle, food.cup, food.emoji, food.allergens) == ("condiments", 256, "🥜", {"peanut"})


def test_contents_pass_on_allergens_facts_and_sources(load):
    food = load(NUTS)["satay"]
    assert (food.allergens, food.facts) == ({"peanut", "soy"}, {"animal"})
    assert food.sources == {"satay", "peanut paste", "peanut", "nut"}
    assert not food.is_a("peanut")


def test_a_class_word_errs_wide_but_its_kinds_do_not(load):
    foods = load(NUTS)
    assert foods["nut"].allergens == foods["praline"].allergens == {"peanut", "tree_nut"}
    assert foods["peanut"].allergens == {"peanut"}
    assert "peanut" not in foods["almond"].sources


def test_looking_up_by_role_kind_and_stand_in(load):
    foods = load(NUTS)
    assert [food.name for food in foods.kinds_of("almond")] == ["almond", "sliced almond"]
    assert [food.name for food in foods.stand_ins("peanut paste")] == ["seed paste"]
    assert [food.name for food in foods.with_role("paste")] == ["peanut paste", "satay", "praline", "seed paste"]
    assert foods.get("bleach") is None


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        (["a: {is: b}"], "'b' is missing"),
        (["a: {roles: [nut], contains: [b]}"], "'b' is missing"),
        (["a: {roles: [nut], might_be: [b]}"], "'b' is missing"),
        (["a: {is: b}\nb: {roles: [nut], contains: [a]}"], "a > b > a"),
        (["a: {}"], "needs roles"),
        (["a: {roles: [stone]}"], "needs roles"),
        (["a: {roles: [nut], allergens: [nuts]}"], "not a valid Allergen"),
        (["a: {roles: [nut]}", "a: {roles: [paste]}"], "repeats"),
    ],
)
def test_a_broken_entry_stops_the_load(load, files, complaint):
    with pytest.raises(ValueError, match=complaint):
        load(*files)
