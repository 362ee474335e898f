"""The trained models. A bundle is a folder of parts, each loaded when it is first used."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from robochef.core.errors import Refusal
from robochef.models.actions import Actions
from robochef.models.amounts import Amounts
from robochef.models.classifier import Classifier
from robochef.models.paper.models import PaperModels
from robochef.models.parts import MANIFEST, Part, digest
from robochef.models.sampler import Sampler
from robochef.models.vocabulary import Vocabulary

if TYPE_CHECKING:
    from robochef.models.style.cuisines import CuisineAutoencoder
    from robochef.models.style.sequence import TextAutoencoder

SHIPPED = Path(__file__).parent / "shipped"


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def parts(self) -> list[Part]:
        return [Part(path.parent) for path in sorted(self.folder.glob(f"*/{MANIFEST}"))]

    @cached_property
    def version(self) -> str:
        return digest("".join(part.checksum for part in self.parts).encode())[:12]

    def part(self, name: str) -> Part:
        """A part, if the parts that it was built on are still the ones beside it."""
        part = Part(self.folder / name)
        for other, checksum in part.manifest["built_on"].items():
            if Part(self.folder / other).checksum != checksum:
                raise part.refusal(f"was trained with another {other} part")
        return part

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return Vocabulary(**self.part("vocabulary").json("vocabulary.json"))

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(self.part("sampler"), self.vocabulary)

    @cached_property
    def classifier(self) -> Classifier:
        return Classifier(self.part("classifier"), self.vocabulary)

    @cached_property
    def amounts(self) -> Amounts:
        return Amounts(self.part("amounts"), self.vocabulary)

    @cached_property
    def actions(self) -> Actions:
        return Actions(self.part("actions"))

    @cached_property
    def paper(self) -> PaperModels:
        return PaperModels(self.part("paper"), self.vocabulary)

    @cached_property
    def style(self) -> "CuisineAutoencoder":
        from robochef.models.style.cuisines import CuisineAutoencoder

        return CuisineAutoencoder(self.part("style"))

    @cached_property
    def text_style(self) -> "dict[str, TextAutoencoder]":
        from robochef.models.style.sequence import text_autoencoders

        return text_autoencoders(self.part("style-text"))


def load_bundle(path: Path | None = None) -> Bundle:
    """The bundle at `path`, or else in the folder that ROBOCHEF_BUNDLE names, or else the shipped one."""
    bundle = Bundle(Path(path or os.environ.get("ROBOCHEF_BUNDLE") or SHIPPED).expanduser())
    if not bundle.parts:
        raise Refusal(f"There is no model bundle in {bundle.folder}. Name a folder that `robochef train` wrote.")
    return bundle
