"""Indian and Italian steps as rows of tokens, with the words that tell one cuisine from the other."""

import zlib
from collections import Counter
from collections.abc import Sequence

import numpy as np
import torch
from gensim.models import Word2Vec
from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS
from torch import Tensor
from torch.nn import functional

from robochef.core.lexicon import lexicon
from robochef.models.parts import Array
from robochef.models.style import text
from robochef.models.style.jobs import group_token
from robochef.models.style.sequence import ATTENTIVE, PAIR, TOKENISERS
from robochef.models.training.style.pair_corpus import Text, even_weights
from robochef.models.training.style.sequence_network import WORD_SIZE
from robochef.models.vocabulary import pad

VOCABULARY_SIZE = 2000
# A word belongs to a cuisine when it is this many times commoner there.
TELLING_RATIO = 3.0


def word2vec(passages: Sequence[Sequence[str]], seed: int) -> Word2Vec:
    def stable_hash(word: str) -> int:
        return zlib.crc32(word.encode())

    return Word2Vec(passages, vector_size=WORD_SIZE, min_count=1, epochs=4, seed=seed, workers=1, hashfxn=stable_hash)


class Passages:
    def __init__(self, texts: Sequence[Text], name: str) -> None:
        tokenise = TOKENISERS[name]
        stand_ins = {food.name: group_token(food) for food in lexicon()} if name == ATTENTIVE else {}
        split = [text.passages(map(tokenise, text.sentences(item.steps))) for item in texts]
        owners = np.repeat(np.arange(len(texts)), [len(passages) for passages in split])
        self.passages = [passage for passages in split for passage in passages]
        self.cuisines = np.array([PAIR.index(item.cuisine) for item in texts])[owners]
        self.weights = even_weights(texts)[owners]
        for side in range(len(PAIR)):
            self.weights[self.cuisines == side] /= len(PAIR) * self.weights[self.cuisines == side].sum()

        rates: list[Counter[str]] = [Counter() for _ in PAIR]
        for passage, side, weight in zip(self.passages, self.cuisines, self.weights.tolist(), strict=True):
            rates[side].update(dict.fromkeys(passage, weight))
        common = [token for token, _ in (rates[0] + rates[1]).most_common(VOCABULARY_SIZE)]
        hiders = [stand_ins[token] for token in common if token in stand_ins]
        self.tokens = list(dict.fromkeys([*text.SPECIALS, *hiders, *common]))
        numbers = {token: number for number, token in enumerate(self.tokens)}

        indian, italian = (np.array([rate[token] for token in self.tokens]) + 5e-5 for rate in rates)
        telling = np.abs(np.log(indian / italian)) > np.log(TELLING_RATIO)
        hidden = [numbers[stand_ins.get(token, text.HIDDEN)] for token in self.tokens]
        self.neutral = np.where(telling, hidden, np.arange(len(self.tokens)))
        plain = [token[0].isalpha() and token not in ENGLISH_STOP_WORDS for token in self.tokens]
        self.content_words = np.flatnonzero(np.array(plain) & ~telling)

        self.rows = pad([text.number(passage, numbers) for passage in self.passages])
        self._by_length = np.argsort((self.rows > 0).sum(1), kind="stable")
        self._cumulative = self.weights[self._by_length].cumsum()

    def word_vectors(self, seed: int) -> Tensor:
        vectors = word2vec(self.passages, seed).wv
        noise = np.random.default_rng(seed).normal(size=(len(self.tokens), WORD_SIZE))
        learned = np.array([vectors[token] if token in vectors else noise[i] for i, token in enumerate(self.tokens)])
        learned -= learned.mean(0)
        # A little noise keeps near-synonyms apart, since the same vectors score the decoder's output.
        return torch.tensor(learned / np.linalg.norm(learned, axis=1, keepdims=True) * 2 + noise * 0.08).float()

    def draw(self, random: np.random.Generator, count: int) -> Array:
        """A weighted batch from one tenth of the passages by length, so that little of it is padding."""
        points = (random.integers(10) + random.random(count)) / 10 * self._cumulative[-1]
        return np.asarray(self._by_length[self._cumulative.searchsorted(points)])

    def tensors(self, batch: Array) -> tuple[Tensor, Tensor]:
        """The passages as they are, and with their cuisine words hidden."""
        rows = self.rows[batch]
        rows = rows[:, : (rows > 0).sum(1).max()]
        return torch.from_numpy(rows), torch.from_numpy(self.neutral[rows])

    def bag(self, tokens: Tensor) -> Tensor:
        counts = torch.zeros(len(tokens), len(self.tokens)).scatter_add_(1, tokens, torch.ones(tokens.shape))
        return functional.normalize(counts[:, self.content_words], p=1)
