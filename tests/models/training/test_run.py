import json
import shutil

import numpy as np
import pytest
from typer.testing import CliRunner

from robochef.cli.main import app
from robochef.core.errors import Refusal
from robochef.core.requests import RecipeRequest
from robochef.core.terms import Course, Cuisine
from robochef.models.bundle import load_bundle
from robochef.models.paper.recipe import paper_recipe
from robochef.models.training.stages import STAGES
from robochef.models.vocabulary import Context
from tests.models.tiny_corpus import records, write

EFFORT = 0.3


def robochef(*words):
    return CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)


def train(home, out, *more):
    return robochef("train", "--corpus", home / "recipes", "--out", out, "--effort", EFFORT, *more)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("training")
    for folder in ("recipes", "cuisines"):
        write(home / folder / "train.jsonl", records())
        write(
            home / folder / "valid.jsonl",
            records(12) if folder == "recipes" else [r for r in records(12) if "cuisine" in r],
        )
    assert "ROBOCHEF_BUNDLE" in train(home, home / "bundle").stdout
    return home


def test_a_tiny_corpus_gives_a_bundle_that_has_learned_it(home, foods):
    bundle = load_bundle(home / "bundle")
    assert sorted(path.name for path in bundle.folder.iterdir()) == sorted(stage.name for stage in STAGES)
    found = bundle.classifier.predict([foods("feta, cucumber, tomato")])
    assert list(Cuisine)[found.cuisine.argmax()] == Cuisine.GREEK
    assert bundle.classifier.families[found.family.argmax()] == "salad"
    [scores] = bundle.sampler.scores([foods("flour, sugar, egg, milk")], [Context()])
    assert set(np.argsort(-scores)[:2]) == set(bundle.vocabulary.indices(foods("cocoa powder, baking powder")))
    chicken, turmeric = bundle.amounts.predict(foods("chicken thigh, turmeric"), Context())
    assert chicken > turmeric + 3
    assert (bundle.actions.minutes("simmer"), bundle.actions.oven()) == (20, 350)
    assert list(bundle.part("paper").json("proposed-foods.json")) == ["zorbleberries"]
    assert paper_recipe(bundle, RecipeRequest(ingredients="cocoa powder", seed=0)).course == Course.DESSERT


def test_a_second_run_builds_only_what_is_missing_or_damaged(home, tmp_path):
    out = shutil.copytree(home / "bundle", tmp_path / "bundle")
    shutil.rmtree(out / "actions")
    (out / "paper" / "courses.npz").write_bytes(b"")
    assert train(home, out).stderr.count("already built") == len(STAGES) - 2
    assert load_bundle(out).version == load_bundle(home / "bundle").version


def test_one_part_can_be_retrained_beside_the_shipped_ones(home, tmp_path, bundle):
    train(home, tmp_path, "--only", "actions")
    mixed = load_bundle(tmp_path)
    assert mixed.actions.minutes("bake") == 30
    assert mixed.part("actions").checksum != bundle.part("actions").checksum
    assert mixed.part("sampler").checksum == bundle.part("sampler").checksum


def test_somebody_elses_folder_is_not_replaced(home, tmp_path):
    (tmp_path / "paper").mkdir()
    (tmp_path / "paper" / "thesis.txt").write_text("mine")
    with pytest.raises(Refusal, match="in the way"):
        train(home, tmp_path)
    assert (tmp_path / "paper" / "thesis.txt").read_text() == "mine"


def test_a_corpus_of_nothing_known_is_refused(tmp_path):
    write(tmp_path / "recipes" / "a.jsonl", [{"ingredients": ["1 cup zorbleberries"]}])
    with pytest.raises(Refusal, match="too few recipes"):
        train(tmp_path, tmp_path / "bundle")


@pytest.mark.parametrize(
    ("section", "name"),
    [
        ("hidden_food", "recall@10, sampler"),
        ("classifier", "course of 4, from foods"),
        ("judge", "accuracy on What's Cooking"),
    ],
)
def test_evaluation_finds_the_tiny_corpus_easy(home, tmp_path, section, name):
    options = ["--data", home, "--bundle", home / "bundle", "--split", "valid", "--out", tmp_path]
    assert name in robochef("evaluate", *options, "--only", section).stdout
    figures = json.loads((tmp_path / f"{section}.json").read_text())["figures"]
    assert {figure["name"]: figure["value"] for figure in figures}[name] == 1
