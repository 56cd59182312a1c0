"""A data folder and training files in the real formats, small enough to train on in seconds."""

import numpy as np
import pytest
import yaml

from core.text import normalise
from models.corpus import fingerprint
from models.lcn.lattice import RESERVED, Lexicon
from models.lcn.vectors import Vectors

LABELS = {
    "train": {
        "drug": ["痛风该服什么药"],
        "cost drug": ["痛风用啥药，贵不贵"],
        "none": ["早上好呀"],
    },
    "dev": {"drug": ["哮喘用什么药呢"], "cost": ["哮喘看一次多少钱"], "none": ["你好啊"]},
    "test": {"cost": ["痛风多少钱"]},
}
UNLABELLED = ["哮喘贵不贵呢", "痛风有药可用吗"]


@pytest.fixture
def relations():
    return {"drug": ["用药", "药物"], "cost": ["费用"]}


@pytest.fixture
def names():
    return {"disease": ["痛风", "哮喘"]}


@pytest.fixture
def find(names):
    return lambda text: [
        (text.index(name), text.index(name) + len(name), "disease")
        for name in names["disease"]
        if name in text
    ]


@pytest.fixture
def vectors():
    tokens = [*RESERVED, *"痛风哮喘用什么啥药物多少钱贵不你好费,", "什么", "多少", "多少钱"]
    table = np.random.default_rng(0).standard_normal((len(tokens), 8), np.float32)
    return Vectors(Lexicon(tokens), table)


@pytest.fixture
def data(tmp_path):
    asked = [text for split in LABELS.values() for texts in split.values() for text in texts]
    intent13 = "text,label_class,label\n"
    return _write(
        tmp_path / "data",
        {
            "nlp/dept-39ask/内科.txt": "\n".join([*asked, *UNLABELLED, "哮喘吃药多少钱"]),
            "nlp/intent13/test.csv": intent13 + "哮喘吃药多少钱,其他,12",
            "nlp/intent13/train.csv": intent13
            + "哮喘的花销,花费,0\n哮喘吃药多少钱？,花费,0\n哮喘好治吗,治愈率,8\n"
            + "我爷爷得哮喘很多年了想知道花销,花费,0",
        },
    )


@pytest.fixture
def folder(tmp_path):
    files = {
        "phrasing.yml": {
            "slots": {"病": "disease"},
            "pronouns": {"病": "(它|)"},
            "openings": ["请问"],
            "backgrounds": ["我有<病>"],
            "joints": ",",
            "endings": "(?|)",
        },
        "patterns/all.yml": {
            "drug": ["<病>用(什么|啥)药"],
            "cost": ["<病>(多少钱|贵不贵)"],
            "none": ["(你好|<病>)"],
        },
        "public_classes.yml": {"longest": 10, "labels": {"intent13": {"花费": "cost"}}},
    }
    for split, labels in LABELS.items():
        files[f"labels/{split}.yml"] = {
            label: " ".join(fingerprint(normalise(text)) for text in texts)
            for label, texts in labels.items()
        }
    return _write(tmp_path / "lcn", {name: yaml.safe_dump(body) for name, body in files.items()})


def _write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root
