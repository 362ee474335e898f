from pathlib import Path

import pytest
from typer.testing import CliRunner

from robochef.cli.main import app
from robochef.cli.plain_words.scoring import card, figures, judge, score


@pytest.mark.parametrize(("file", "count"), [("phrases.yaml", 1550), ("chat_phrases.yaml", 1400)])
def test_the_development_phrases_are_understood(file, count):
    verdicts = score(Path(__file__).with_name(file))
    assert len(verdicts) >= count
    assert [verdict.say for verdict in verdicts if verdict.misread] == []
    assert figures(verdicts)[0].value >= 0.96, [verdict for verdict in verdicts if verdict.faults]


@pytest.mark.parametrize(
    ("say", "expect", "fault", "misread"),
    [
        ("with peanuts", {"exclude": ["peanuts"]}, "lost exclusion", True),
        ("leeks, no eggs", {"want": ["leeks"], "exclude": ["eggs", "milk"]}, "lost exclusion", True),
        ("leeks, no eggs", {"want": ["leeks"]}, "extra exclusion", False),
        ("leeks and ham", {"want": ["leeks"]}, "extra wish", False),
        ("leeks", {"want": ["leeks", "ham"]}, "lost wish", False),
        ("leeks for 2", {"want": ["leeks"], "servings": 3}, "servings", False),
        ("thai leeks", {"want": ["leeks"]}, "cuisine", False),
        ("no zorblax", {"exclude": ["eggs"]}, "kind", False),
    ],
)
def test_the_scorer_sees_each_kind_of_miss(say, expect, fault, misread):
    verdict = judge(say, {"kind": "recipe", **expect}, None)
    assert (fault in verdict.faults, verdict.misread) == (True, misread)


def test_the_scorer_compares_by_meaning():
    assert not judge("aubergine, no dairy", {"kind": "recipe", "want": ["eggplants"], "exclude": ["milk"]}, None).faults
    for label in ({"style": "no mushrooms"}, {"exclude": ["mushrooms"]}):
        assert not judge("without mushrooms", {"kind": "makeit", **label}, card()).faults


def test_the_evaluation_has_a_section_for_it(tmp_path, monkeypatch):
    phrases = tmp_path / "phrases.yaml"
    phrases.write_text("- {say: leeks, expect: {kind: recipe, want: [leek]}}\n- {say: ham, expect: {kind: reply}}\n")
    monkeypatch.setattr("robochef.cli.plain_words.scoring.HELD_OUT", phrases)
    arguments = ["evaluate", "--data", str(tmp_path), "--out", str(tmp_path), "--only", "plain_words"]
    assert "0.500  1 of 2" in CliRunner().invoke(app, arguments).output
