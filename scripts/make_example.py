#!/usr/bin/env python3
"""Train the example classifier on shapes that this script draws, and write resources/example.

Needs TensorFlow 2.19 and Pillow, and takes a few minutes. It prints both models' accuracy on unseen drawings.
"""

import io
import zipfile
from pathlib import Path
from typing import Any

import flatbuffers
import keras
import numpy as np
import tensorflow as tf
from PIL import Image, ImageDraw
from tensorflow.lite.python import schema_py_generated as schema

OUT = Path(__file__).resolve().parents[1] / "resources/example"
LABELS = ["circle", "square", "triangle", "star", "cross", "ring"]
SIDE = 64


def outline(label: str) -> np.ndarray:
    """Corner points around the origin, within the unit circle."""
    if label == "cross":
        arm = np.array([0.95 - 0.28j, 0.95 + 0.28j, 0.28 + 0.28j])
        return np.concatenate([arm * 1j**turn for turn in range(4)])
    corners = {"square": 4, "triangle": 3, "star": 10}.get(label, 60)
    radii = np.resize([1, 0.42], corners) if label == "star" else np.ones(corners)
    return radii * np.exp(2j * np.pi * np.arange(corners) / corners)


def draw(label: str, rng: np.random.Generator, side: int) -> Image.Image:
    large = 4 * side
    while True:
        back, fore = rng.integers(0, 256, (2, 3))
        if np.abs(back - fore).max() > 90:
            break
    ramp = np.linspace(-1, 1, large)
    shade = rng.normal(0, 12) * ramp[:, None, None] + rng.normal(0, 12) * ramp[None, :, None]
    image = Image.fromarray(np.clip(back + shade, 0, 255).astype(np.uint8))
    radius = rng.uniform(0.24, 0.44) * large
    centre = complex(*rng.uniform(radius, large - radius, 2))
    points = outline(label) * radius * np.exp(2j * np.pi * rng.random())
    pen = ImageDraw.Draw(image)
    pen.polygon([(p.real, p.imag) for p in centre + points], fill=tuple(fore))
    if label == "ring":
        pen.polygon([(p.real, p.imag) for p in centre + 0.55 * points], fill=tuple(back))
    return image.reduce(4)


def dataset(count: int, seed: int) -> tuple[np.ndarray, np.ndarray]:
    rng = np.random.default_rng(seed)
    classes = np.arange(count) % len(LABELS)
    pixels = np.stack([np.asarray(draw(LABELS[c], rng, SIDE), np.float32) for c in classes])
    pixels += rng.standard_normal(pixels.shape, np.float32) * rng.uniform(0, 6, (count, 1, 1, 1))
    return np.clip(pixels, 0, 255) / 127.5 - 1, classes


def network(batch: int | None) -> keras.Model:
    def convolution(
        x: Any, name: str, filters: int, size: int = 3, stride: int = 1, relu: bool = True
    ) -> Any:
        if filters:
            x = keras.layers.Conv2D(filters, size, stride, "same", use_bias=False, name=name)(x)
        else:
            x = keras.layers.DepthwiseConv2D(size, stride, "same", use_bias=False, name=name)(x)
        x = keras.layers.BatchNormalization(momentum=0.9, name=f"{name}_norm")(x)
        return keras.layers.ReLU(name=f"{name}_relu")(x) if relu else x

    image = keras.Input((SIDE, SIDE, 3), batch, name="image")
    x = convolution(image, "edges", 16, stride=2)
    x = convolution(x, "corners", 24, stride=2)
    branch = convolution(convolution(x, "refine", 0), "mix", 24, size=1, relu=False)
    x = keras.layers.MaxPool2D(name="pool")(keras.layers.Add(name="residual")([branch, x]))
    x = convolution(convolution(x, "parts", 40), "shapes", 48, stride=2)
    x = keras.layers.GlobalAveragePooling2D(name="average")(x)
    return keras.Model(image, keras.layers.Dense(len(LABELS), activation="softmax", name="classes")(x))


def metadata() -> bytes:
    """TFLite Metadata: an RGB input scaled to -1..1, and labels.txt for the output."""
    builder = flatbuffers.Builder()

    def table(offsets: dict[int, int], small: dict[int, int] | None = None) -> int:
        builder.StartObject(8)
        for slot, offset in offsets.items():
            builder.PrependUOffsetTRelativeSlot(slot, offset, 0)
        for slot, value in (small or {}).items():
            builder.PrependUint8Slot(slot, value, 0)
        return builder.EndObject()

    def only(offset: int) -> int:
        builder.StartVector(4, 1, 4)
        builder.PrependUOffsetTRelative(offset)
        return builder.EndVector()

    text = builder.CreateString
    half = builder.CreateNumpyVector(np.array([127.5], np.float32))
    content = table({1: table({}, {0: 1})}, {0: 2})
    normalisation = table({1: table({0: half, 1: half})}, {0: 1})
    image = table({0: text("image"), 1: text("One filled shape"), 3: content, 4: only(normalisation)})
    labels = table({0: text("labels.txt")}, {2: 2})
    scores = table({0: text("scores"), 1: text("The probability of each shape"), 6: only(labels)})
    graph = table({2: only(image), 3: only(scores)})
    root = table({0: text("Shapes"), 1: text("Netloupe's example classifier"), 3: only(graph)})
    builder.Finish(root, b"M001")
    return bytes(builder.Output())


def finished(flat: bytes) -> bytes:
    """Gives the converter's long tensor names readable ones, and attaches metadata and labels."""
    model = schema.ModelT.InitFromPackedBuf(flat)
    graph = model.subgraphs[0]
    names = "edges corners refine mix residual pool parts shapes average logits scores".split()
    graph.tensors[graph.inputs[0]].name = "image"
    for name, operator in zip(names, graph.operators, strict=True):
        graph.tensors[operator.outputs[0]].name = name
        constants = [i for i in operator.inputs if model.buffers[graph.tensors[i].buffer].data is not None]
        for index, role in zip(
            constants, ["axes"] if name == "average" else ["weights", "bias"], strict=False
        ):
            graph.tensors[index].name = f"{name}/{role}"
    entry, buffer = schema.MetadataT(), schema.BufferT()
    entry.name, entry.buffer, buffer.data = "TFLITE_METADATA", len(model.buffers), list(metadata())
    model.metadata.append(entry)
    model.buffers.append(buffer)
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    file = io.BytesIO(bytes(builder.Output()))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(zipfile.ZipInfo("labels.txt"), "\n".join(LABELS) + "\n")
    return file.getvalue()


def accuracy(flat: bytes, images: np.ndarray, classes: np.ndarray) -> float:
    interpreter = tf.lite.Interpreter(model_content=flat)
    interpreter.allocate_tensors()
    given, result = interpreter.get_input_details()[0], interpreter.get_output_details()[0]
    scale, zero_point = given["quantization"]
    if scale:
        images = np.clip(np.round(images / scale) + zero_point, -128, 127)
    right = 0
    for image, wanted in zip(images.astype(given["dtype"]), classes, strict=True):
        interpreter.set_tensor(given["index"], image[None])
        interpreter.invoke()
        right += interpreter.get_tensor(result["index"]).argmax() == wanted
    return right / len(classes)


def write_samples() -> None:
    """A small labelled set to evaluate and quantise on. A bar cuts some shapes, so a few are mistaken."""
    rng = np.random.default_rng(4)
    classes = np.arange(150) % len(LABELS)
    pictures = np.stack([np.asarray(draw(LABELS[c], rng, SIDE)) for c in classes])
    for picture in pictures[::7]:
        top = rng.integers(16, 40)
        picture[top : top + 10] = picture[0, 0]
    np.savez_compressed(OUT / "shapes_samples.npz", pictures=pictures, classes=classes.astype(np.uint8))


def main() -> None:
    keras.utils.set_random_seed(1)
    images, classes = dataset(9000, seed=1)
    trained, epochs, batch = network(None), 8, 64
    rate = keras.optimizers.schedules.CosineDecay(6e-3, epochs * len(images) // batch)
    trained.compile(keras.optimizers.Adam(rate), "sparse_categorical_crossentropy", metrics=["accuracy"])
    trained.fit(images, classes, batch, epochs, verbose=2)
    single = network(1)
    single.set_weights(trained.get_weights())

    (OUT / "inputs").mkdir(parents=True, exist_ok=True)
    unseen = dataset(600, seed=2)
    for kind in ("float", "int8"):
        converter = tf.lite.TFLiteConverter.from_keras_model(single)
        if kind == "int8":
            converter.optimizations = [tf.lite.Optimize.DEFAULT]
            converter.representative_dataset = lambda: ([x[None].astype(np.float32)] for x in images[:200])
            converter.inference_input_type = converter.inference_output_type = tf.int8
        flat = finished(converter.convert())
        (OUT / f"shapes_{kind}.tflite").write_bytes(flat)
        print(f"{kind}: {accuracy(flat, *unseen):.1%} of {len(unseen[1])} unseen drawings")
    rng = np.random.default_rng(3)
    for label in LABELS:
        draw(label, rng, 160).save(OUT / f"inputs/{label}.png", optimize=True)
    write_samples()


if __name__ == "__main__":
    main()
