"""The stages of `robochef train`, in order. Each builds the bundle part of the same name."""

from typing import NamedTuple


class Stage(NamedTuple):
    name: str
    # The module, under `robochef.models.training`, whose `train(job)` writes the part's files into `job.out`.
    module: str
    # The parts whose numbering this one shares. It is never served beside other versions of them.
    built_on: tuple[str, ...] = ()


STAGES = [
    Stage("vocabulary", "vocabulary"),
    Stage("paper", "paper", ("vocabulary",)),
    Stage("classifier", "classifier", ("vocabulary",)),
    Stage("actions", "actions"),
    Stage("sampler", "sampler", ("vocabulary",)),
    Stage("amounts", "amounts", ("vocabulary",)),
    Stage("style", "style.bags"),
    Stage("style-text", "style.sequence"),
]
