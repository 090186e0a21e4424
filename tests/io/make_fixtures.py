#!/usr/bin/env python3
"""Write tests/io/fixtures with each format's own library, so that the readers are not tested against us.

Needs numpy, h5py, onnx, safetensors, Pillow, ml_dtypes and TensorFlow. The tests need only the files.
"""

import io
import struct
import wave
import zipfile
from pathlib import Path

import flatbuffers
import h5py
import ml_dtypes
import numpy as np
import onnx
import safetensors.numpy
from flatbuffers import flexbuffers
from PIL import Image
from tensorflow.lite.python import schema_py_generated as schema

OUT = Path(__file__).resolve().parent / "fixtures"
CUBE = np.arange(24).reshape(2, 3, 4)


def npy_bytes(array, version=None):
    stream = io.BytesIO()
    np.lib.format.write_array(stream, array, version)
    return stream.getvalue()


def numpy_files():
    record = np.dtype([("id", ">i2"), ("at", "<f4", (2,)), ("inner", [("tag", "S2")])], align=True)
    members = {
        "big": npy_bytes(CUBE.astype(">i4")),
        "fortran": npy_bytes(np.asfortranarray(CUBE.astype(">f8"))),
        "version2": npy_bytes(CUBE.astype("<f2"), (2, 0)),
        "version3": npy_bytes(CUBE.astype("u1"), (3, 0)),
        "complex": npy_bytes(np.array([1 + 2j, -3j], ">c8")),
        "scalar": npy_bytes(np.array(True)),
        "empty": npy_bytes(np.zeros((0, 3), "f4")),
        "text": npy_bytes(np.array(["가중치", "", "a"], ">U4")),
        "records": npy_bytes(np.array([(1, (2, 3), (b"x",)), (4, (5, 6), (b"yz",))], record)),
        "pickled": npy_bytes(np.array([{}], object)),
    }
    with zipfile.ZipFile(OUT / "kinds.npz", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            with archive.open(name + ".npy", "w", force_zip64=True) as member:
                member.write(data)
    turns = {f"turn_{turn}/x": np.array([turn], "i4") for turn in (10, 2, 0, 1, 3, 4, 5, 6, 7, 8, 9)}
    np.savez_compressed(OUT / "turns.npz", **turns, bias=np.array([7.0]))
    # Several megabytes that deflate to little, so that reads cross the restart points.
    np.savez_compressed(OUT / "long.npz", ramp=(np.arange(3_000_000) // 10_000).astype("i2"))


def hdf5_files():
    with h5py.File(OUT / "storage.h5", "w") as file:
        packed = file.create_dataset("packed", data=np.arange(4), scaleoffset=0, fillvalue=-1)
        file.attrs["favourite"] = packed.ref
    with h5py.File(OUT / "kinds.h5", "w", libver=("v110", "v110"), userblock_size=512) as file:
        file.attrs.update(title="kinds", sizes=[1, 2], rate=0.5, flag=True, words=["a", "b"])
        file["big"] = CUBE.astype(">i2")
        file["half"] = CUBE.astype(">f2")
        file.create_dataset(
            "chunked", data=CUBE.astype("f4"), chunks=(1, 2, 3), compression="gzip", shuffle=True
        )
        file.create_dataset("lzf", data=np.zeros(64), compression="lzf")
        file["flags"] = np.array([True, False])
        file["colours"] = np.array([5, 1], h5py.enum_dtype({"RED": 1, "BLUE": 5}, ">i2"))
        file["complex"] = np.array([1 + 2j, -3j], ">c16")
        file["text"] = np.array(["가중치", ""], h5py.string_dtype())
        file["fixed"] = np.array([b"abc", b"d"])
        record = [("id", ">i2"), ("at", "<f4", (2,)), ("inner", [("tag", h5py.string_dtype())])]
        file["records"] = np.array([(1, (2, 3), ("x",)), (4, (5, 6), ("yz",))], record)
        file.create_dataset("ragged", (1,), h5py.vlen_dtype("i4"))
        file["nothing"] = h5py.Empty("f4")
        file["group/scalar"] = 2.5
        file["group/cycle"] = file["group"]
        file["group/up"] = h5py.SoftLink("/")
        file["alias"] = h5py.SoftLink("/group/scalar")
        file["dangling"] = h5py.SoftLink("/gone")
        file["outside"] = h5py.ExternalLink("sample.h5", "/value/0")
        file["detour"] = h5py.SoftLink("/outside")
        file.create_dataset("stored_outside", (4,), "u1", external=[("sound.wav", 0, 4)])
        layout = h5py.VirtualLayout((2,), "f4")
        layout[:] = h5py.VirtualSource("sample.h5", "value/0", (2,))
        file.create_virtual_dataset("virtual", layout)
    with h5py.File(OUT / "deep.h5", "w", libver=("v110", "v110")) as file:
        file["g/" * 260 + "x"] = 1
    with h5py.File(OUT / "sample.h5", "w", libver=("v110", "v110")) as file:
        for position in range(11):
            file[f"value/{position}"] = np.array([position, 0.5], ">f4")
        file.create_group("name").attrs["10"] = np.bytes_("last:0")
    with h5py.File(OUT / "records.h5", "w", libver=("v110", "v110")) as file:
        file.create_group("value").attrs["rawData"] = "0"
        for record in range(11):
            file[f"value/{record}/0"] = np.array([record, 1], "u1")


def hdf5_worker_files():
    cube = np.arange(105, dtype="f4").reshape(3, 5, 7)
    with h5py.File(OUT / "chunks.h5", "w", userblock_size=512) as file:
        file["whole"] = cube
        for name, chunks in {"rows": (1, 1, 7), "ragged": (1, 2, 7), "tiles": (2, 2, 3)}.items():
            file.create_dataset(name, data=cube, chunks=chunks)
        file.create_dataset("wide", data=cube, chunks=(1, 2, 9), maxshape=(3, 5, None))
        backwards = file.create_dataset("backwards", cube.shape, "f4", chunks=(1, 5, 7))
        for plane in (2, 1, 0):
            backwards[plane] = cube[plane]
            file.flush()
        file.create_dataset("holes", (5,), "i2", chunks=(2,), fillvalue=-1)[2:4] = [2, 3]
        file.create_dataset("unwritten", (2,), "i2", fillvalue=7)
    with h5py.File(OUT / "notes.h5", "w") as file:
        file["plain"] = [1, 2]
        for number in range(40):
            file.create_dataset(f"noted{number}", data=[number]).attrs["note"] = f"text {number}"
    with h5py.File(OUT / "ordered.h5", "w", track_order=True) as file:
        for name in ("z", "m", "a"):
            dataset = file.create_dataset(
                name, data=np.frombuffer(name.encode() + b"SECRET!", "u1"), track_order=True
            )
            dataset.attrs.update(z=1, m=2, a=3)
        file["group/twin"] = file["m"]
        file["soft"] = h5py.SoftLink("/group/twin")
        file["b"] = [0]


def other_files():
    types = onnx.TensorProto
    tensors = {
        "raw": onnx.numpy_helper.from_array(CUBE.astype("f4"), "in:0"),
        "floats": onnx.helper.make_tensor("", types.COMPLEX64, [2], [1 + 2j, -3j]),
        "halves": onnx.helper.make_tensor("h", types.FLOAT16, [2], [1.5, -2]),
        "nibbles": onnx.helper.make_tensor("n", types.INT4, [3], [-8, 7, -1]),
        "longs": onnx.helper.make_tensor("l", types.INT64, [2], [-(2**62) - 1, 5]),
        "strings": onnx.helper.make_tensor("s", types.STRING, [2], [b"ab", b"c"]),
        "raw_nibbles": onnx.numpy_helper.from_array(np.array([-8, 7, -1], ml_dtypes.int4), "n"),
    }
    for name, tensor in tensors.items():
        onnx.save_tensor(tensor, OUT / f"{name}.pb")
    weights = {"layer10": CUBE.astype(ml_dtypes.bfloat16), "layer2": np.array([-1, 2], "i8")}
    safetensors.numpy.save_file(weights, OUT / "weights.safetensors", {"format": "np"})
    with wave.open(str(OUT / "sound.wav"), "wb") as sound:
        sound.setparams((2, 2, 8000, 0, "NONE", ""))
        sound.writeframes(struct.pack("<6h", 0, 16384, -32768, 8192, 4096, -16384))
    # Dark on the left and bright on the right, with the instruction to turn it clockwise.
    exif = Image.Exif()
    exif[0x0112] = 6
    halves = np.repeat([[0] * 8 + [255] * 8], 8, axis=0).astype("u1")
    Image.fromarray(halves).save(OUT / "turned.jpg", exif=exif, quality=100, optimize=True)


def table(kind, **fields):
    made = getattr(schema, kind + "T")()
    for name, value in fields.items():
        assert hasattr(made, name), name
        setattr(made, name, value)
    return made


def tflite_model():
    """A convolution, a custom operator with FlexBuffer options, and constants in TFLite's own encodings."""
    buffers = [table("Buffer")]

    def tensor(name, kind, shape, data=None, **fields):
        if data is not None:
            buffers.append(table("Buffer", data=np.frombuffer(data, "u1")))
        index = 0 if data is None else len(buffers) - 1
        return table(
            "Tensor", name=name, type=getattr(schema.TensorType, kind), shape=shape, buffer=index, **fields
        )

    def dense(size):
        return table("DimensionMetadata", denseSize=size)

    compressed_rows = table(
        "DimensionMetadata",
        format=schema.DimensionType.SPARSE_CSR,
        arraySegmentsType=schema.SparseIndexVector.Int32Vector,
        arraySegments=table("Int32Vector", values=[0, 2, 3]),
        arrayIndicesType=schema.SparseIndexVector.Uint8Vector,
        arrayIndices=table("Uint8Vector", values=[0, 1, 1]),
    )
    blocks = [dense(2), compressed_rows, dense(2), dense(2)]
    sparsity = table("SparsityParameters", traversalOrder=[0, 1, 2, 3], blockMap=[0, 1], dimMetadata=blocks)
    channels = table("QuantizationParameters", scale=[0.5, 2.0], zeroPoint=[0, 1])
    tensors = [
        tensor("image", "FLOAT32", [1, 4, 4, 3], shapeSignature=[-1, 4, 4, 3]),
        tensor("filter", "INT8", [2, 1, 1, 3], struct.pack("6b", 1, 2, 3, -4, 5, 6), quantization=channels),
        tensor("twin", "FLOAT32", [1, 2, 4, 2]),
        tensor("twin", "FLOAT32", [1, 2]),
        tensor("words", "STRING", [2], struct.pack("<4i", 2, 16, 18, 19) + b"abc"),
        tensor("sparse", "INT8", [4, 4], bytes([1, 0, 0, 4, 2, 3, 0, 0, 5, 0, 0, 6]), sparsity=sparsity),
        tensor("nibbles", "INT4", [3], bytes([0x78, 0x0F])),
    ]
    options = table(
        "Conv2DOptions", padding=schema.Padding.VALID, strideW=1, strideH=2, fusedActivationFunction=3
    )
    custom = flexbuffers.Dumps({"classes": 90, "limit": 0.5, "mode": "fast", "sizes": [1, 2], "on": True})
    operators = [
        table(
            "Operator",
            inputs=[0, 1, -1],
            outputs=[2],
            builtinOptionsType=schema.BuiltinOptions.Conv2DOptions,
            builtinOptions=options,
        ),
        table("Operator", opcodeIndex=1, inputs=[2, 4, 5, 6], outputs=[3], customOptions=list(custom)),
    ]
    signature = table(
        "SignatureDef",
        signatureKey="classify",
        inputs=[table("TensorMap", name="x", tensorIndex=0)],
        outputs=[table("TensorMap", name="y", tensorIndex=3)],
    )
    model = table(
        "Model",
        version=3,
        description="fixture",
        operatorCodes=[
            table("OperatorCode", deprecatedBuiltinCode=schema.BuiltinOperator.CONV_2D, version=3),
            table("OperatorCode", deprecatedBuiltinCode=32, builtinCode=32, customCode="Pick"),
        ],
        subgraphs=[
            table("SubGraph", name="main", tensors=tensors, inputs=[0], outputs=[3], operators=operators)
        ],
        buffers=buffers,
        signatureDefs=[signature],
    )
    builder = flatbuffers.Builder()
    builder.Finish(model.Pack(builder), b"TFL3")
    (OUT / "model.tflite").write_bytes(builder.Output())
    with zipfile.ZipFile(OUT / "model.tflite", "a") as attached:
        attached.writestr("labels.txt", "cat\ndog\n")


if __name__ == "__main__":
    numpy_files()
    hdf5_files()
    hdf5_worker_files()
    other_files()
    tflite_model()
