import numpy as np
import onnx
import pytest

from models.export import export
from models.lcn.examples import Example
from models.lcn.network import Config, Matcher
from models.lcn.scattering import scatter_by_rows
from models.runtime import open_session


@pytest.mark.parametrize("pooling", ["mean", "gated"])
def test_pooling_by_rows_changes_no_vector(tmp_path, vectors, pooling):
    matcher = Matcher(Config(pooling=pooling, layers=2, width=8, features=8), vectors, [["费用"]])
    path = tmp_path / "encoder.onnx"
    export(matcher.encoder, matcher.inputs([Example("ab"), Example("c")]), path, outputs=["y"])
    questions = matcher.inputs([Example("哮喘用什么药,多少钱"), Example("")])
    inputs = {name: tensor.numpy() for name, tensor in questions.items()}
    before = open_session(path).run(None, inputs)

    scatter_by_rows(path)
    np.testing.assert_array_equal(open_session(path).run(None, inputs), before)
    assert [node.op_type for node in onnx.load(path).graph.node].count("ScatterND") == 2
