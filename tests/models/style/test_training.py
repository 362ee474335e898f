import json

import numpy as np
import torch
from rich.progress import Progress

from robochef.core.terms import Cuisine
from robochef.models.bundle import Bundle
from robochef.models.parts import seal
from robochef.models.style.sequence import ATTENTIVE
from robochef.models.training.job import Job
from robochef.models.training.records import Record
from robochef.models.training.style import sequence
from robochef.models.training.style.classifier import StyleClassifier
from robochef.models.training.style.disentangle import CONTENT_SIZE, STYLE_SIZE, Disentangler, Weights
from robochef.models.training.style.pair_corpus import Text, even_weights, pair_texts
from robochef.models.training.style.passages import Passages

INDIAN = ["Fry the onion in ghee.", "Add the turmeric and prawns to the kadai."]
ITALIAN = ["Fry the onion in olive oil.", "Add the oregano and prawns to the skillet."]
TEXTS = [Text(INDIAN, Cuisine.INDIAN, "a")] * 9 + [Text(ITALIAN, Cuisine.ITALIAN, "a")] * 3


def test_a_tag_outranks_a_title():
    records = [
        Record(id=str(number), title=title, cuisine=tag, ingredients=[], steps=["Cook."])
        for number, (title, tag) in enumerate([("Lamb Korma", None), ("Thai Risotto", "thai"), ("Soup", "Italian")])
    ]
    assert [item.cuisine for item in pair_texts(records)] == [Cuisine.INDIAN, Cuisine.ITALIAN]


def test_a_publisher_weighs_as_much_in_each_cuisine():
    weights = even_weights(TEXTS)
    assert np.isclose(weights[:9].sum(), weights[9:].sum())


def test_cuisine_words_are_hidden_from_the_content_side():
    corpus = Passages(TEXTS, ATTENTIVE)
    neutral = " ".join(corpus.tokens[number] for number in corpus.neutral[corpus.rows[0]])
    assert neutral.startswith("fry the onion in <fat> <eoi> add the <spice> and shrimp to the <word>")
    assert {corpus.tokens[number] for number in corpus.content_words} == {"fry", "onion", "add", "shrimp"}


def test_the_adversaries_learn_apart_from_the_autoencoder():
    torch.manual_seed(0)
    parts = Disentangler(2, 3, Weights(1, 1, 1, 1))
    cuisine = torch.arange(16) % 2
    content = torch.randn(16, CONTENT_SIZE) + cuisine[:, None]
    for _ in range(10):
        parts(torch.randn(16, STYLE_SIZE), content, cuisine, torch.full((16, 3), 1 / 3))
    assert (parts.adversaries.cuisine(content).argmax(1) == cuisine).all()
    assert not set(parts.parameters()) & set(parts.adversaries.cuisine.parameters())


def test_the_independent_classifier_reads_steps():
    verdicts = StyleClassifier(TEXTS).predict([INDIAN, ITALIAN])
    assert verdicts == [Cuisine.INDIAN, Cuisine.ITALIAN]


def test_a_trained_text_part_can_be_served(tmp_path):
    corpus = tmp_path / "train.jsonl"
    rows = [
        {"id": f"{number}", "ingredients": [], "steps": item.steps, "cuisine": item.cuisine}
        for number, item in enumerate(TEXTS * 2)
    ]
    corpus.write_text("\n".join(map(json.dumps, rows)))
    (out := tmp_path / "style-text").mkdir()
    sequence.train(Job(corpus, [], [], Bundle(tmp_path), out, tmp_path, 1, Progress(disable=True)))
    seal(out, built_on={})
    for model in Bundle(tmp_path).text_style.values():
        style, content, *_ = model.encode(INDIAN * 5)
        assert len(style) > 1 and (style.shape[1], content.shape[1]) == (STYLE_SIZE, CONTENT_SIZE)
        assert np.allclose(model.encode(INDIAN * 2).style[0], style[0], atol=0.3)
