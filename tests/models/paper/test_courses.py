import numpy as np
from sklearn.naive_bayes import BernoulliNB

from robochef.core.lexicon import lexicon
from robochef.core.terms import Course
from robochef.models.paper.courses import NaiveBayes
from robochef.models.vocabulary import Vocabulary


def test_with_two_classes_it_is_textbook_naive_bayes():
    rng, known = np.random.default_rng(0), list(lexicon())[:12]
    classes = rng.integers(2, size=80)
    present = rng.random((80, 12)) < rng.random((2, 12))[classes]
    vocabulary = Vocabulary([food.name for food in known], [1] * 12, [""] * 12, [])
    model = NaiveBayes(vocabulary, np.bincount(classes), np.eye(2)[classes].T @ present)
    trials = rng.random((100, 12)) < 0.5
    ours = [model.classify([known[index] for index in np.flatnonzero(trial)]) for trial in trials]
    assert ours == BernoulliNB().fit(present, classes).predict(trials).tolist()


def test_the_shipped_counts_know_a_dessert(bundle, foods):
    cake = foods("flour, sugar, egg, butter, vanilla extract, cocoa powder")
    assert list(Course)[bundle.paper.courses.classify(cake)] == Course.DESSERT
    assert bundle.paper.courses.in_four_classes().classify(cake) == 2
