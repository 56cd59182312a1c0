"""A tiny BERT, and an operator's own labelled set with relations of its own."""

import itertools
import json

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

DISEASES, SIGNS, DRUGS = ["痛风", "哮喘", "胃溃疡"], ["头晕", "气短", "腹痛"], ["钙片", "布洛芬"]


def row(disease, sign, drug):
    triples = [(disease, "sign", sign), (disease, "remedy", drug), (disease, "gift", drug)]
    return {
        "text": f"患{disease}有{sign}，予{drug}",
        "triples": [dict(zip(["subject", "relation", "object"], t, strict=True)) for t in triples],
    }


ROWS = list(itertools.starmap(row, itertools.product(DISEASES, SIGNS, DRUGS)))


@pytest.fixture(scope="session")
def labelled(tmp_path_factory):
    folder = tmp_path_factory.mktemp("labelled")
    splits = {
        "train": 20 * [*ROWS, {"text": "予以休息", "triples": []}],
        "dev": ROWS[:1],
        "test": ROWS[-1:],
    }
    for split, rows in splits.items():
        (folder / f"{split}.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    tokens = [
        "[PAD]",
        "[UNK]",
        "[CLS]",
        "[SEP]",
        "[MASK]",
        *sorted({*"".join(r["text"] for r in ROWS)}),
    ]
    BertTokenizer(vocab={token: at for at, token in enumerate(tokens)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 64, "intermediate_size": 32, "num_attention_heads": 2}
    BertModel(BertConfig(vocab_size=len(tokens), num_hidden_layers=1, **sizes)).save_pretrained(
        folder
    )
    return str(folder)
