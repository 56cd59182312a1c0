import pytest

from models.lcn.standin import StandIn

CLASSES = dict(zip("药钱痛风哮喘", ["用药", "费用", "痛", "风", "哮", "喘"], strict=True))


@pytest.fixture
def stand_in(tmp_path):
    train = [(f"{cue}{number}", name) for cue, name in CLASSES.items() for number in range(60)]
    real_test = [("什么药", "用药"), ("多少钱", "费用"), ("药1", "用药"), ("你好", "其他")]
    for split, rows in {"train": train, "test": [*real_test, ("啥药", "用药")]}.items():
        lines = ["text,label_class", *map(",".join, rows)]
        (tmp_path / "nlp/intent13").mkdir(parents=True, exist_ok=True)
        (tmp_path / f"nlp/intent13/{split}.csv").write_text("\n".join(lines), "utf-8")
    (tmp_path / "nlp/cmid").mkdir()
    real = "\n".join(f"0\t{text}" for text, _ in [*train, *real_test, ("用什么好", "")])
    (tmp_path / "nlp/cmid/4class_train.txt").write_text(real, "utf-8")
    return StandIn(tmp_path)


def test_test_rows_are_real_unseen_and_not_other(stand_in):
    assert [example.text for example in stand_in.test] == ["什么药", "多少钱"]


def test_neither_test_nor_dev_rows_are_trained_on(stand_in):
    trained_on = {example.text for example in stand_in.task.examples(0)}
    assert len(trained_on) == 360 - 1 - len(stand_in.task.dev)
    assert trained_on.isdisjoint({"药1", *(example.text for example in stand_in.task.dev)})


@pytest.mark.parametrize("variant", ["lcn-max", "bigru"])
def test_a_variant_learns(stand_in, vectors, tmp_path, variant):
    matcher = stand_in.matcher(variant, vectors, tmp_path, epochs=40, seed=0)
    stand_in.test = stand_in.task.dev
    assert set(stand_in.measure(matcher).values()) == {1}


def test_a_teacher_labels_no_training_dev_or_test_row(stand_in, vectors, tmp_path):
    teacher = stand_in.matcher("lcn-mean", vectors, tmp_path, epochs=1, seed=0)
    [taught] = stand_in.taught_by(teacher)
    assert (taught.text, list(taught.asks)) == ("用什么好", stand_in.task.ids)
