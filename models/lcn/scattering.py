"""Make the exported encoder pool a row at a time: the same sums, in about half of its time."""

from pathlib import Path

import onnx


def scatter_by_rows(path: Path) -> None:
    """torch writes a sum of rows as an index for every element, and ONNX can take one a row."""
    model = onnx.load(path)
    graph = model.graph
    makers = {output: node for node in graph.node for output in node.output}
    for node in graph.node:
        is_a_sum = node.op_type == "ScatterElements" and any(a.s == b"add" for a in node.attribute)
        if is_a_sum and makers[node.input[1]].op_type == "Expand":
            # The column of indices before it was widened, and the rows before they were cut to it.
            inputs = [node.input[0], *(makers[name].input[0] for name in node.input[1:])]
            node.CopyFrom(onnx.helper.make_node("ScatterND", inputs, node.output, reduction="add"))
    _drop_unused(graph)
    onnx.save(model, path)


def _drop_unused(graph: onnx.GraphProto) -> None:
    """onnxruntime would still run them."""
    needed = {output.name for output in graph.output}
    for at, node in reversed(list(enumerate(graph.node))):
        if needed.isdisjoint(node.output):
            del graph.node[at]
        else:
            needed.update(node.input)
