"""The paper's independent style classifier: word2vec features of the steps, and nothing of the autoencoders."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from robochef.core.terms import Cuisine
from robochef.models.parts import Array
from robochef.models.style import text
from robochef.models.training.style.pair_corpus import Text, even_weights
from robochef.models.training.style.passages import word2vec

# The smoothing of a word's weight in the mean: common words count for less (Arora et al., 2017).
_SMOOTHING = 3e-4


def _words(steps: Sequence[str]) -> list[str]:
    return [word for word in text.words(" ".join(steps)) if word.isalpha()]


class StyleClassifier:
    """A logistic regression on the mean word vector, trained with each publisher even between the two cuisines."""

    def __init__(self, texts: Sequence[Text]) -> None:
        documents = [_words(item.steps) for item in texts]
        self._vectors = word2vec(documents, seed=1).wv
        counts = np.array([self._vectors.get_vecattr(word, "count") for word in self._vectors.index_to_key])
        self._weights = _SMOOTHING / (_SMOOTHING + counts / counts.sum())
        self._model = make_pipeline(StandardScaler(), LogisticRegression(C=0.1, max_iter=1000))
        self._model.fit(
            self._features(documents),
            [item.cuisine.value for item in texts],
            logisticregression__sample_weight=even_weights(texts) * len(texts),
        )

    def _features(self, documents: Sequence[Sequence[str]]) -> Array:
        known, rows = self._vectors.key_to_index, []
        for document in documents:
            indices = [known[word] for word in dict.fromkeys(document) if word in known] or [0]
            rows.append(np.average(self._vectors.vectors[indices], axis=0, weights=self._weights[indices]))
        return np.array(rows)

    def predict(self, methods: Sequence[Sequence[str]]) -> list[Cuisine]:
        return [Cuisine(name) for name in self._model.predict(self._features([_words(steps) for steps in methods]))]
