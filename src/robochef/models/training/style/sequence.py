"""The stage that trains the paper's text autoencoder on Indian and Italian steps, without and with its future work."""

import warnings

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from robochef.models.style import text
from robochef.models.style.sequence import ATTENTIVE, PAIR, PLAIN
from robochef.models.training.export import export
from robochef.models.training.fitting import fit
from robochef.models.training.job import Job
from robochef.models.training.records import read_split
from robochef.models.training.style.disentangle import LEARNING_RATE, Disentangler, Weights
from robochef.models.training.style.pair_corpus import pair_texts
from robochef.models.training.style.passages import Passages
from robochef.models.training.style.sequence_network import STATE_SIZE, Decoder, Encoder, SequenceAutoencoder

STEPS = {ATTENTIVE: 3000, PLAIN: 4500}
MOST_EPOCHS = 8
BATCH = 64
WORD_DROPOUT = 0.15
CONTENT_NOISE = 0.2
# The weight of a style vector's distance from its cuisine's mean, in the attentive model.
SPREAD = 10
PAPER = Weights(style_task=10, style_adversary=100, content_task=3, content_adversary=0.3)
WEIGHTS = {PLAIN: PAPER, ATTENTIVE: PAPER._replace(style_adversary=60, mean_gap=100)}


def train(job: Job) -> None:
    """A corpus that lacks either cuisine gives an empty part."""
    texts = pair_texts(read_split(job.corpus, "train"))
    if {item.cuisine for item in texts} == set(PAIR):
        for name in STEPS:
            corpus = Passages(texts, name)
            _save(job, name, _fitted(job, name, corpus), corpus)


def _fitted(job: Job, name: str, corpus: Passages) -> SequenceAutoencoder:
    torch.manual_seed(0)
    network = SequenceAutoencoder(corpus.word_vectors(seed=0), attention=name == ATTENTIVE)
    disentangle = Disentangler(len(PAIR), len(corpus.content_words), WEIGHTS[name])
    start, unknown = text.SPECIALS.index(text.START), text.SPECIALS.index(text.UNKNOWN)

    def loss(random: np.random.Generator) -> Tensor:
        batch = corpus.draw(random, min(BATCH, len(corpus.rows)))
        tokens, neutral = corpus.tensors(batch)
        previous = tokens.masked_fill(torch.rand(tokens.shape) < WORD_DROPOUT, unknown)
        previous = functional.pad(previous[:, :-1], (1, 0), value=start)
        style, content, memory = network.encode(tokens, neutral)
        cuisine = torch.from_numpy(corpus.cuisines[batch])
        # The attentive decoder learns from the cuisine's mean vector, which is what a transfer gives it. A passage's
        # own would smuggle in its particular spices and its publisher's manner.
        given = _cuisine_means(style, cuisine) if network.attention else style
        latent = torch.cat([given, content + CONTENT_NOISE * torch.randn_like(content)], -1)
        places = torch.arange(tokens.shape[1])
        scores, _ = network.decode(previous, places, latent, network.start(latent), memory, neutral)
        error = functional.cross_entropy(scores.flatten(0, 1), tokens.flatten(), ignore_index=0, reduction="sum")
        parting: Tensor = disentangle(style, content, cuisine, corpus.bag(tokens))
        return error / len(batch) + parting + SPREAD * (style - given).square().sum(-1).mean()

    steps = min(STEPS[name], MOST_EPOCHS * len(corpus.rows) / BATCH)
    fit(job, f"{name} autoencoder", nn.ModuleList([network, disentangle]), loss, steps, LEARNING_RATE, decay=0)
    return network


def _cuisine_means(style: Tensor, cuisine: Tensor) -> Tensor:
    members = functional.one_hot(cuisine, len(PAIR)).float()
    return ((members.T @ style).float() / members.sum(0).clamp(min=1).unsqueeze(1))[cuisine]


@torch.no_grad()
def _save(job: Job, name: str, network: SequenceAutoencoder, corpus: Passages) -> None:
    drawn = np.random.default_rng(0).choice(len(corpus.rows), min(3000, len(corpus.rows)), p=corpus.weights)
    drawn = np.append(drawn, [np.argmax(corpus.cuisines == side) for side in range(len(PAIR))])
    style = torch.cat(
        [network.encode(*corpus.tensors(part))[0] for part in np.array_split(drawn, len(drawn) // 256 + 1)]
    )
    styles = [style[torch.from_numpy(corpus.cuisines[drawn] == side)].mean(0).tolist() for side in range(len(PAIR))]
    job.save_json(f"{name}.json", {"tokens": corpus.tokens, "neutral": corpus.neutral.tolist(), "styles": styles})

    tokens, neutral = corpus.tensors(drawn[:1])
    # The warning is for a GRU whose first state has a fixed size. Ours follows the batch.
    warnings.filterwarnings("ignore", "Exporting a model to ONNX with a batch_size other than 1")
    export(Encoder(network), {"tokens": tokens, "neutral": neutral}, job.out / f"{name}-encoder.onnx")
    style, content, memory = network.encode(tokens, neutral)
    inputs = {"previous": tokens[:, :1], "place": torch.tensor([0]), "latent": torch.cat([style, content], -1)}
    inputs |= {"state": torch.zeros(1, len(tokens), STATE_SIZE), "memory": memory, "neutral": neutral}
    export(Decoder(network), inputs, job.out / f"{name}-decoder.onnx")
