"""Quantises float models in every form, and runs each result on TFLite or ONNX Runtime themselves.

Usage: quantized_models.py BIN MODEL...
Each must pass `verify`, keep its ports' names, be the same bytes on one thread, and on that runtime come
near the float model. The samples are smooth random values from 0 to 1.
"""

import json
import sys
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from session import Session
from tflite_model import tf

SAMPLES = 25
# The flags, and the least SQNR in dB where none is reported.
FORMS = [
    ([], None),
    (["--integer-ports"], None),
    (["--activations", "int16"], None),
    (["--keep-int16", "FIRST", "--keep-float", "LAST"], None),
    (["--weights-only", "float16"], 40),
    (["--weights-only", "int8"], 5),
]
TOLERATED_DB = 6


class TfLite:
    def __init__(self, path):
        self.interpreter = tf.lite.Interpreter(str(path))
        self.interpreter.allocate_tensors()
        self.inputs = {each["name"]: each for each in self.interpreter.get_input_details()}
        self.shapes = {name: (each["shape"], each["dtype"]) for name, each in self.inputs.items()}

    def run(self, sample):
        self.interpreter.reset_all_variables()
        for name, port in self.inputs.items():
            self.interpreter.set_tensor(
                port["index"], stored(sample[name], port["dtype"], *port["quantization"])
            )
        self.interpreter.invoke()
        ports = self.interpreter.get_output_details()
        return {
            each["name"]: real(self.interpreter.get_tensor(each["index"]), *each["quantization"])
            for each in ports
        }


class Onnx:
    def __init__(self, path):
        onnx.checker.check_model(path)
        # Fused int8 kernels saturate on processors without VNNI, so they are only made, and not run.
        onnxruntime.InferenceSession(path)
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        self.session = onnxruntime.InferenceSession(path, options)
        graph = onnx.load(path).graph
        constants = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
        self.scales = {
            node.input[0] if node.op_type[0] == "D" else node.output[0]: [
                constants[n] for n in node.input[1:]
            ]
            for node in graph.node
            if node.op_type.endswith("uantizeLinear")
        }
        self.shapes = {
            port.name: (
                [size if isinstance(size, int) else 1 for size in port.shape],
                np.dtype(port.type[7:-1].replace("float", "float32").replace("3216", "16")),
            )
            for port in self.session.get_inputs()
        }

    def run(self, sample):
        inputs = {
            n: stored(sample[n], kind, *self.scales.get(n, (0, 0))) for n, (_, kind) in self.shapes.items()
        }
        names = [port.name for port in self.session.get_outputs()]
        results = self.session.run(names, inputs)
        return {n: real(each, *self.scales.get(n, (0, 0))) for n, each in zip(names, results, strict=True)}


def stored(values, kind, scale, zero):
    return (np.clip(np.round(values / scale) + zero, -128, 127) if scale else values).astype(kind)


def real(values, scale, zero):
    return (values.astype("f8") - zero) * scale if scale else values.astype("f8")


def smooth_samples(shape, kind, rng):
    coarse = rng.random((SAMPLES, *[-(-size // 8) if size > 16 else size for size in shape]))
    for axis, size in enumerate(shape):
        coarse = coarse.take(np.arange(size) // (8 if size > 16 else 1), axis + 1)
    return (0.8 * coarse + 0.2 * rng.random(coarse.shape)).astype(kind)


def sqnr_db(wanted, given):
    figures = []
    for name in wanted[0]:
        a, b = (np.stack([each[name] for each in side]) for side in (wanted, given))
        figures.append(min(100, 10 * np.log10((a**2).sum() / (((a - b) ** 2).sum() + 1e-30))))
    return np.mean(figures)


def check(session, path):
    runtime = Onnx if path.suffix == ".onnx" else TfLite
    original, rng = runtime(path), np.random.default_rng(0)
    samples = {name: smooth_samples(shape, kind, rng) for name, (shape, kind) in original.shapes.items()}
    np.savez(session.folder / "samples.npz", **samples)
    held_out = [{name: each[i] for name, each in samples.items()} for i in range(2, SAMPLES, 5)]
    wanted = [original.run(sample) for sample in held_out]
    out, again = (session.folder / (name + path.suffix) for name in ("out", "again"))
    given = ["--inputs", session.folder / "samples.npz", "--feed", "--reset-state", "--json"]
    nodes = {}
    for flags, least in FORMS:
        faults, figure = [], np.nan
        try:
            words = [nodes.get(word, word) for word in flags]
            report = json.loads(session.cli("quantize", path, *given, *words, "-o", out))
            rounded = [row["node"] for row in report["nodes"] if row["type"] == "int8"]
            nodes = nodes or {"FIRST": rounded[0], "LAST": rounded[-1] if len(rounded) > 1 else rounded[0]}
            session.cli("verify", "--strict", out)
            quantized = runtime(out)
            figure = sqnr_db(wanted, [quantized.run(sample) for sample in held_out])
            if not figure >= (least or min(report["sqnr_db"], 45) - TOLERATED_DB):
                faults.append(f"{report['sqnr_db']} dB is reported")
            if not flags:
                session.cli("quantize", path, *given, "--threads", 1, "-o", again)
                faults += [] if again.read_bytes() == out.read_bytes() else ["one thread gives other bytes"]
        except Exception as error:
            faults.append(str(error)[-300:])
        session.count(f"{path.name} {' '.join(flags)} ({figure:.1f} dB)", faults)


if __name__ == "__main__":
    onnxruntime.set_default_logger_severity(3)
    checks = Session(sys.argv[1])
    for model in sys.argv[2:]:
        check(checks, Path(model))
    sys.exit(checks.status())
