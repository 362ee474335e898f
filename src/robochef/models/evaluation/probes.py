"""Probes: how well a fresh classifier can read a label from a vector."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from robochef.models.parts import Array


def probe(vectors: Array, labels: Sequence[str] | Array, weights: Array | None = None, linear: bool = True) -> Any:
    """Every label counts alike, so that chance is one over their number."""
    if not linear:
        trees = HistGradientBoostingClassifier(max_iter=40, class_weight="balanced", random_state=0)
        return trees.fit(vectors, labels, sample_weight=weights)
    model = make_pipeline(StandardScaler(), LogisticRegression(C=0.3, max_iter=500, class_weight="balanced"))
    return model.fit(vectors, labels, logisticregression__sample_weight=weights)


def mean_recall(model: Any, vectors: Array, labels: Sequence[str] | Array) -> float:
    truth = np.array(labels)
    right = model.predict(vectors) == truth
    return float(np.mean([right[truth == label].mean() for label in np.unique(truth)]))
