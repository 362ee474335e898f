"""Pictures of the style space."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from sklearn.manifold import TSNE

from robochef.models.parts import Array


def draw_style_space(vectors: Array, colorings: Mapping[str, Array], path: Path) -> None:
    """One t-SNE of the style vectors, coloured in each way in turn."""
    points = TSNE(perplexity=min(30, len(vectors) - 1), random_state=0).fit_transform(vectors)
    picture = Figure(figsize=(8 * len(colorings), 7), layout="constrained")
    for axes, (title, labels) in zip(
        picture.subplots(1, len(colorings), squeeze=False)[0], colorings.items(), strict=True
    ):
        names = np.unique(labels)
        colors = colormaps["tab10" if len(names) <= 10 else "tab20"]
        for number, name in enumerate(names):
            own = points[labels == name]
            axes.scatter(own[:, 0], own[:, 1], s=12, color=colors(number), label=name)
            if len(names) > 10:
                axes.annotate(name, tuple(np.median(own, axis=0)), ha="center", weight="bold")
        if len(names) <= 10:
            axes.legend()
        axes.set(title=f"t-SNE of the style vectors, by {title}", xticks=[], yticks=[])
    picture.savefig(path, dpi=80)


def draw_similarity(similarity: Array, names: Sequence[str], path: Path) -> None:
    picture = Figure(figsize=(8, 7), layout="constrained")
    axes = picture.subplots()
    picture.colorbar(axes.imshow(similarity, cmap="RdBu_r", vmin=-1, vmax=1))
    axes.set_xticks(range(len(names)), names, rotation=90)
    axes.set_yticks(range(len(names)), names)
    axes.set_title("Cosine similarity of the cuisines' mean style vectors")
    picture.savefig(path, dpi=80)
