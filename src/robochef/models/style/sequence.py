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
# The attentive decoder can tell the old cuisine from what surrounds a hidden word, and this outweighs that.
CONTRAST = 1.5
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

    def transfer(self, steps: Sequence[str], cuisine: Cuisine, contrast: float = 0.0) -> list[str]:
        """The steps' content, decoded greedily under the cuisine's mean style vector.

        Where the source has a cuisine word, a `contrast` moves each score away from that under the other cuisine's.
        """
        _, content, memory, neutral = self.encode(steps)
        count, other = len(content), PAIR[1 - PAIR.index(cuisine)]
        latent = np.hstack(
            [np.repeat([self._styles[cuisine], self._styles[other]], count, 0), np.tile(content, (2, 1))]
        )
        fixed = {"latent": latent, "memory": np.tile(memory, (2, 1, 1)), "neutral": np.tile(neutral, (2, 1))}
        hidden = np.pad(np.isin(neutral, self._unspoken) & (neutral > 0), ((0, 0), (0, text.PASSAGE_LENGTH)))
        state = np.zeros((1, 2 * count, memory.shape[-1]), np.float32)
        previous = np.full(count, self._numbers[text.START])
        said, ended = np.zeros((count, len(self._tokens)), bool), np.zeros(count, bool)
        columns: list[Array] = []
        while len(columns) <= text.PASSAGE_LENGTH and not ended.all():
            place = np.array([len(columns)])
            both, state = _run(self._decoder, previous=np.tile(previous, 2)[:, None], place=place, state=state, **fixed)
            ours, theirs = np.split(both[:, 0], 2)
            scores = ours + contrast * hidden[:, place] * (ours - theirs) - REPEATING * (said & self._is_telling)
            scores[:, self._unspoken] = -np.inf
            previous = scores.argmax(-1)
            said[np.arange(count), previous] = True
            ended |= previous == self._numbers[text.END]
            columns.append(np.where(ended, -1, previous))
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
