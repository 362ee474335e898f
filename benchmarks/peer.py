"""The peer, a stand-in for speed only: T5-base, the size of Chef Transformer, writing 250 tokens."""

from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

MODEL = "google/flan-t5-base"
TOKENS = 250
FOLDER = user_cache_path("robochef") / "peer-int8"


def _convert():
    """Download and convert the model, once."""
    if FOLDER.exists():
        return
    from ctranslate2.converters import TransformersConverter

    FOLDER.parent.mkdir(parents=True, exist_ok=True)
    # It takes its place only when whole, so an interrupted run leaves nothing to trip over.
    with TemporaryDirectory(dir=FOLDER.parent) as scratch:
        converted = FOLDER.parent / scratch / "model"
        TransformersConverter(MODEL, copy_files=["tokenizer.json"]).convert(str(converted), quantization="int8")
        converted.rename(FOLDER)


def load():
    """A function that writes for a prompt, by greedy search on one thread."""
    from ctranslate2 import Translator
    from tokenizers import Tokenizer

    _convert()
    model = Translator(str(FOLDER), compute_type="int8", inter_threads=1, intra_threads=1)
    tokenizer = Tokenizer.from_file(str(FOLDER / "tokenizer.json"))

    def write(prompt, tokens=TOKENS):
        (written,) = model.translate_batch(
            [tokenizer.encode(prompt).tokens], beam_size=1, min_decoding_length=tokens, max_decoding_length=tokens
        )
        assert len(written.hypotheses[0]) == tokens

    write("Warm up.", tokens=5)
    return write
