#!/usr/bin/env python3
"""Check `run --json`'s detections against numpy on TFLite's outputs. Needs TensorFlow 2.19.

    decoded_boxes.py BINARIES_FOLDER BLAZEFACE.tflite FACE_PICTURE SSD.tflite PICTURE

BlazeFace is the short-range one. The quantised SSD ends in TFLite_Detection_PostProcess, which is cut
off: the anchors that it holds are then the reference for Netloupe's own. YOLO's layouts are made here.
"""

import json
import sys
from pathlib import Path

import numpy as np
import tensorflow as tf
from PIL import Image
from session import Session
from tflite_model import Model


def suppressed(centres, sizes, scores, overlap):
    """Rows of left, top, right, bottom, score and class."""
    boxes, classes, kept = np.hstack([centres - sizes / 2, centres + sizes / 2]), scores.argmax(1), []
    best, areas = scores.max(1), sizes.prod(1)
    for i in np.argsort(-best, kind="stable"):
        corners = np.maximum(boxes[i, :2], boxes[kept, :2]), np.minimum(boxes[i, 2:], boxes[kept, 2:])
        shared = (corners[1] - corners[0]).clip(0).prod(1)
        ratios = shared / (areas[i] + areas[kept] - shared)
        if best[i] >= 0.4 and not (ratios[classes[kept] == classes[i]] > overlap).any():
            kept.append(i)
    return np.column_stack([boxes, best, classes])[kept]


def check(session, path, pixels, decode, tolerance, *flags):
    model = Model(path.read_bytes())
    values = model.run_on_tflite({model.keys[model.graph.inputs[0]]: pixels})
    expected = decode(*(values[model.keys[index]][0] for index in model.graph.outputs))
    np.save(session.folder / "pixels.npy", pixels)
    report = json.loads(session.cli("run", path, "-i", f"@{session.folder}/pixels.npy", "--json", *flags))
    actual = np.array([[*found["box"], found["score"], found["class"]] for found in report["detections"]])
    agrees = (
        len(expected) and actual.shape == expected.shape and np.allclose(actual, expected, atol=tolerance)
    )
    session.count(f"{path.name}: {len(expected)} boxes", [] if agrees else [f"{actual} for {expected}"])


def decode_faces(raw, logits):
    grids = [(np.mgrid[:n, :n][::-1].reshape(2, -1).T + 0.5).repeat(k, 0) / n for n, k in ((16, 2), (8, 6))]
    scores = 1 / (1 + np.exp(-logits.clip(-80, 80)))
    return suppressed(np.vstack(grids) + raw[:, :2] / 128, raw[:, 2:4] / 128, scores, 0.3)


def check_ssd(session, path, picture):
    whole = Model(path.read_bytes())
    operands = whole.graph.operators[-1].inputs

    def real(values, position):
        quantization = whole.graph.tensors[operands[position]].quantization
        return (values.astype(float) - quantization.zeroPoint[0]) * quantization.scale[0]

    anchors = real(whole.bytes_of(operands[2]), 2).reshape(-1, 4)

    def decode(raw, scores):
        raw = real(raw, 0)
        centres = anchors[:, :2] + raw[:, :2] / 10 * anchors[:, 2:]
        sizes = anchors[:, 2:] * np.exp(raw[:, 2:] / 5)
        return suppressed(centres[:, ::-1], sizes[:, ::-1], real(scores, 1)[:, 1:], 1)

    head = session.folder / "ssd_head.tflite"
    cuts = [word for index in operands[:2] for word in ("--extract-to", whole.keys[index])]
    session.cli("edit", path, "-o", head, *cuts)
    # Its anchors are stored in 8 bits, which moves a box by about a step and can tip a suppression.
    step = whole.graph.tensors[operands[2]].quantization.scale[0]
    check(session, head, pixels_of(picture, 300), decode, 1.5 * step, "--overlap", 1)


def check_yolo(session, layout):
    """A model that gives a seeded head for a picture of 64 by 64, which has 84 cells."""
    rng = np.random.default_rng(5)
    count = 3 * 84 if layout == "v5" else 84
    centres, sizes = rng.uniform(0.2, 0.8, (count, 2)), rng.uniform(0.1, 0.4, (count, 2))
    classes, objects = rng.uniform(0, 1, (count, 7)) ** 8, rng.uniform(0, 1, (count, 1))
    if layout == "v8":
        head, scores = np.hstack([centres * 64, sizes * 64, classes]).T, classes
    elif layout == "v5":
        head, scores = np.hstack([centres, sizes, objects, classes]), objects * classes
    else:
        cells = np.vstack([np.mgrid[:n, :n][::-1].reshape(2, -1).T for n in (8, 4, 2)])
        sides = np.repeat([8, 4, 2], [64, 16, 4])[:, None]
        head = np.hstack([centres * sides - cells, np.log(sizes * sides), objects, classes])
        scores = objects * classes
    function = tf.function(lambda picture: np.float32(head[None]) + tf.reduce_min(picture))
    traced = function.get_concrete_function(tf.TensorSpec([1, 64, 64, 3]))
    path = session.folder / f"yolo_{layout}.tflite"
    path.write_bytes(tf.lite.TFLiteConverter.from_concrete_functions([traced], function).convert())
    check(
        session,
        path,
        np.zeros((1, 64, 64, 3), "f4"),
        lambda _: suppressed(centres, sizes, scores, 0.45),
        1e-4,
    )


def pixels_of(path, side):
    return np.asarray(Image.open(path).convert("RGB").resize((side, side)))[None]


def main():
    binaries, faces, portrait, ssd, picture = map(Path, sys.argv[1:])
    session = Session(binaries)
    check(session, faces, np.float32(pixels_of(portrait, 128) / 127.5 - 1), decode_faces, 1e-3)
    check_ssd(session, ssd, picture)
    for layout in ("v5", "v8", "x"):
        check_yolo(session, layout)
    return session.status()


if __name__ == "__main__":
    sys.exit(main())
