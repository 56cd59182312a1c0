"""A pretrained BERT, made ready to read one character a token."""

from typing import Any

import torch
from transformers import AutoTokenizer, BertConfig, BertModel

from core.errors import MedbotError
from core.text import normalise
from models.ner.inputs import SPECIAL_TOKENS, Alphabet

# On short texts a CPU learns three times as fast through plain attention as through the fused kind.
_ATTENTION: dict[str, Any] = {"attn_implementation": "eager", "attention_probs_dropout_prob": 0.0}


def pretrained(name: str) -> tuple[BertModel, Alphabet]:
    """A BERT with only the tokens that normalised text can hold."""
    try:
        vocabulary = AutoTokenizer.from_pretrained(name).get_vocab()
        bert = BertModel.from_pretrained(name, add_pooling_layer=False, **_ATTENTION)
    except (OSError, ValueError) as error:
        raise MedbotError(
            f"The encoder {name} did not load ({error}). Give --encoder a BERT's name or folder."
        ) from error
    characters = sorted(t for t in vocabulary if len(t) == 1 and normalise(t) == t)
    rows = [vocabulary.get(token, vocabulary["[UNK]"]) for token in (*SPECIAL_TOKENS, *characters)]
    vectors = bert.get_input_embeddings().weight.detach()[rows]
    bert.set_input_embeddings(torch.nn.Embedding.from_pretrained(vectors, freeze=False))  # type: ignore[no-untyped-call]
    bert.config.update({"vocab_size": len(rows)})
    return bert, Alphabet("".join(characters))


def from_config(saved: dict[str, Any]) -> BertModel:
    """An empty BERT of the shape that `config.to_dict()` described."""
    return BertModel(BertConfig(**saved | _ATTENTION), add_pooling_layer=False)


def freeze_lowest_third(bert: BertModel) -> None:
    """Fine-tuning hardly moves these layers, and leaving them saves a fifth of the time."""
    for part in (bert.embeddings, *bert.encoder.layer[: len(bert.encoder.layer) // 3]):
        part.requires_grad_(False)
        remove_dropout(part)


def remove_dropout(part: torch.nn.Module) -> None:
    for module in part.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0
