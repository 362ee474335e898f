"""Writing a torch network as an ONNX file with one byte for each weight."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn
from torch.nn.utils import parametrize

_SMALLEST_TO_SHRINK = 4096


def export(model: nn.Module, inputs: dict[str, Tensor], path: Path) -> None:
    """Every axis of every input may vary in length."""
    for module in list(model.modules()):
        for name in list(getattr(module, "parametrizations", ())):
            parametrize.remove_parametrizations(module, name)
    axes = {name: {axis: f"{name}{axis}" for axis in range(value.dim())} for name, value in inputs.items()}
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        torch.onnx.export(
            model.eval(),
            tuple(inputs.values()),
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    network = onnx.load_from_string(file.getvalue())
    _shrink(network.graph)
    path.write_bytes(network.SerializeToString())


def _shrink(graph: onnx.GraphProto) -> None:
    """Store each large matrix as int8 and a scale, which the runtime multiplies out once, as it loads.

    onnxruntime's own quantiser also rounds the activations, so that a result would depend on the rest of its batch.
    """
    multiplied = {node.input[1] for node in graph.node if node.op_type == "MatMul"}
    for stored in list(graph.initializer):
        weights, name = numpy_helper.to_array(stored), stored.name
        if weights.dtype != np.float32 or weights.ndim < 2 or weights.size < _SMALLEST_TO_SHRINK:
            continue
        scale = np.abs(weights).max(axis=0 if name in multiplied else -1, keepdims=True).clip(1e-8) / 127
        stored.CopyFrom(numpy_helper.from_array((weights / scale).round().astype(np.int8), f"{name}.bytes"))
        graph.initializer.append(numpy_helper.from_array(scale.astype(np.float32), f"{name}.scale"))
        graph.node.insert(0, helper.make_node("Mul", [f"{name}.whole", f"{name}.scale"], [name]))
        graph.node.insert(0, helper.make_node("Cast", [f"{name}.bytes"], [f"{name}.whole"], to=onnx.TensorProto.FLOAT))
