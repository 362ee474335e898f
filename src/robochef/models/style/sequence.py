"""The paper's text autoencoders: encoding steps, and decoding them under a style vector."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from robochef.core.errors import Refusal
from robochef.core.terms import Cuisine
from robochef.models.parts import Array, Part
from robochef.models.style import text
from robochef.models.vocabulary import pad

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

PAIR = (Cuisine.INDIAN, Cuisine.ITALIAN)
# The model as the paper built it, and with its future work: attention, and foods grouped through the lexicon.
PLAIN, ATTENTIVE = "plain", "attentive"
# Taken off the score of a cuisine word that the passage has used, or every spice would become oregano.
REPEATING = 4.0
_SPOKEN = (text.END, text.END_OF_STEP, text.UNKNOWN)
TOKENISERS = {PLAIN: text.words, ATTENTIVE: text.grouped_words}


class Encoding(NamedTuple):
    """A row for each passage of a recipe."""

    style: Array
    content: Array
    memory: Array
    neutral: Array


def _run(network: "InferenceSession", **inputs: Array) -> list[Array]:
    """The plain model has no use for some of the inputs, and so doesn't take them."""
    return list(network.run(None, {wanted.name: inputs[wanted.name] for wanted in network.get_inputs()}))


class TextAutoencoder:
    def __init__(self, part: Part, name: str) -> None:
        self._encoder, self._decoder = part.network(f"{name}-encoder.onnx"), part.network(f"{name}-decoder.onnx")
        self._tokenise = TOKENISERS[name]
        facts = part.json(f"{name}.json")
        self._tokens: list[str] = facts["tokens"]
        self._numbers = {token: number for number, token in enumerate(self._tokens)}
        self._neutral = np.array(facts["neutral"])
        self._styles = dict(zip(PAIR, np.array(facts["styles"], np.float32), strict=True))
        self._unspoken = [n for n, token in enumerate(self._tokens) if token[0] == "<" and token not in _SPOKEN]
        self._is_telling = self._neutral != np.arange(len(self._tokens))
        self._attends = name == ATTENTIVE

    def _passages(self, steps: Sequence[str]) -> list[list[str]]:
        return text.passages(map(self._tokenise, text.sentences(steps))) or [[]]

    def encode(self, steps: Sequence[str]) -> Encoding:
        tokens = pad([text.number(passage, self._numbers) for passage in self._passages(steps)])
        neutral = self._neutral[tokens]
        style, content, memory = _run(self._encoder, tokens=tokens, neutral=neutral)
        return Encoding(style, content, memory, neutral)

    def transfer(self, steps: Sequence[str], cuisine: Cuisine) -> list[str]:
        """The steps' content, decoded greedily under the cuisine's mean style vector."""
        _, content, memory, neutral = self.encode(steps)
        latent = np.hstack([np.tile(self._styles[cuisine], (len(content), 1)), content])
        previous = np.full((len(content), 1), self._numbers[text.START])
        state = np.zeros((1, len(content), memory.shape[-1]), np.float32)
        columns: list[Array] = []
        ended = np.zeros(len(content), bool)
        said = np.zeros((len(content), len(self._tokens)), bool)
        while len(columns) <= text.PASSAGE_LENGTH and not ended.all():
            place = np.array([len(columns)])
            scores, state = _run(
                self._decoder,
                previous=previous,
                place=place,
                latent=latent,
                state=state,
                memory=memory,
                neutral=neutral,
            )
            scores[..., self._unspoken] = -np.inf
            previous = (scores - REPEATING * (said & self._is_telling)[:, None]).argmax(-1)
            said[np.arange(len(said)), previous[:, 0]] = True
            ended |= previous[:, 0] == self._numbers[text.END]
            columns.append(np.where(ended, -1, previous[:, 0]))
        passages = map(self._write, np.transpose(columns), self._passages(steps))
        written = (part.strip(" ,") for passage in passages for part in passage.split(text.END_OF_STEP))
        return [f"{part.replace(' ,', ',').capitalize()}." for part in written if part]

    def _write(self, numbers: Array, source: Sequence[str]) -> str:
        """An attentive decoder keeps step with its source, so a word outside the vocabulary is copied from there."""
        tokens = [self._tokens[number] for number in numbers if number >= 0]
        copies = dict(enumerate(source)) if self._attends else {}
        return " ".join(
            filter(None, (copies.get(at) if token == text.UNKNOWN else token for at, token in enumerate(tokens)))
        )


def text_autoencoders(part: Part) -> dict[str, TextAutoencoder]:
    if not part.manifest["files"]:
        raise Refusal("These models have no text autoencoder, because their corpus lacked Indian or Italian recipes.")
    return {name: TextAutoencoder(part, name) for name in TOKENISERS}
