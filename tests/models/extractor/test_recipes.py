from typer.testing import CliRunner

from bot.cli import app
from models.extractor.pipeline import Pipeline
from models.extractor.runtime import Extractor
from models.extractor.task import Task
from models.fitting import Settings


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_an_operator_trains_and_measures_their_own_relations(labelled, tiny_bert, tmp_path):
    run("train", "extractor", labelled, "--encoder", tiny_bert, "--epochs", 1, "--run", tmp_path)
    assert Extractor(tmp_path).relations == ["gift", "remedy", "sign"]
    for weights in (tmp_path, tmp_path / "full.pt"):
        assert "remedy" in run("evaluate", "extractor", labelled, "--weights", weights)


def test_the_pipeline_baseline_learns_what_one_relation_a_pair_allows(
    labelled, tiny_bert, tmp_path
):
    task = Task.load(labelled)
    pipeline = Pipeline(task, 4 * task.train, Settings(tmp_path, tiny_bert, epochs=4))
    [(text, found)] = pipeline.find(task.test).items()
    assert ("胃溃疡", "sign", "腹痛") in {triple.words(text) for triple in found}
