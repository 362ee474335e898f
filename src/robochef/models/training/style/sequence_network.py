"""The GRU sequence autoencoder of Deep Cuisine Transfer, with or without attention."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from robochef.models.style.text import PASSAGE_LENGTH
from robochef.models.training.style.disentangle import CONTENT_SIZE, STYLE_SIZE

WORD_SIZE = 300
STATE_SIZE = 256
LATENT_SIZE = STYLE_SIZE + CONTENT_SIZE


class SequenceAutoencoder(nn.Module):
    """With attention, the content and the attended states come from `neutral`, the passage with its cuisine words
    hidden. A decoder that could attend to those words would copy them and ignore the style vector."""

    def __init__(self, word_vectors: Tensor, attention: bool) -> None:
        super().__init__()
        self.attention = attention
        self.words = nn.Embedding.from_pretrained(word_vectors, freeze=False)
        self.encoder = nn.GRU(WORD_SIZE, STATE_SIZE, batch_first=True)
        self.to_style = nn.Linear(STATE_SIZE, STYLE_SIZE)
        self.to_content = nn.Linear(STATE_SIZE, CONTENT_SIZE)
        self.to_state = nn.Linear(LATENT_SIZE, STATE_SIZE)
        self.decoder = nn.GRU(WORD_SIZE + LATENT_SIZE, STATE_SIZE, batch_first=True)
        self.to_word = nn.Linear(STATE_SIZE * (1 + attention) + LATENT_SIZE, WORD_SIZE)
        self.word_bias = nn.Parameter(torch.zeros(len(word_vectors)))
        if attention:
            self.positions = nn.Parameter(torch.randn(PASSAGE_LENGTH + 1, STATE_SIZE) * 0.6)
            self.query = nn.Linear(STATE_SIZE, STATE_SIZE)

    def read(self, tokens: Tensor) -> tuple[Tensor, Tensor]:
        """The encoder's states, and their mean over each passage."""
        states, _ = self.encoder(self.words(tokens))
        present = (tokens > 0).unsqueeze(-1).float()
        return states, (states * present).sum(1) / present.sum(1)

    def encode(self, tokens: Tensor, neutral: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        states, summary = self.read(tokens)
        style = self.to_style(summary).float()
        if self.attention:
            states, summary = self.read(neutral)
        return style, functional.layer_norm(self.to_content(summary).float(), (CONTENT_SIZE,)), states

    def start(self, latent: Tensor) -> Tensor:
        return torch.tanh(self.to_state(latent)).unsqueeze(0)

    def decode(
        self, previous: Tensor, places: Tensor, latent: Tensor, state: Tensor, memory: Tensor, neutral: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Scores for the tokens at `places` of each passage, given the token before each, and the next state."""
        steady = latent.unsqueeze(1).expand(-1, previous.shape[1], -1)
        outputs, state = self.decoder(torch.cat([self.words(previous), steady], -1), state)
        parts = [outputs, steady]
        if self.attention:
            keys = memory + self.positions[: memory.shape[1]]
            scores = (self.query(outputs) + self.positions[places]) @ keys.transpose(1, 2) / STATE_SIZE**0.5
            parts.append(scores.masked_fill((neutral == 0).unsqueeze(1), -1e4).softmax(-1) @ memory)
        vectors = torch.tanh(self.to_word(torch.cat(parts, -1)))
        return functional.linear(vectors, self.words.weight, self.word_bias), state


class Encoder(nn.Module):
    """The encoder alone, for export."""

    def __init__(self, network: SequenceAutoencoder) -> None:
        super().__init__()
        self.network = network

    def forward(self, tokens: Tensor, neutral: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        return self.network.encode(tokens, neutral)


class Decoder(Encoder):
    """One step of the decoder, for export. At the first place the state comes from the latent vector."""

    def forward(  # type: ignore[override]
        self, previous: Tensor, place: Tensor, latent: Tensor, state: Tensor, memory: Tensor, neutral: Tensor
    ) -> tuple[Tensor, Tensor]:
        state = torch.where(place == 0, self.network.start(latent), state)
        return self.network.decode(previous, place, latent, state, memory, neutral)
