"""The Python module, as a script would use it."""

import tempfile
import unittest
from pathlib import Path

import numpy as np
from netloupe import popef


def described(info, name, data_type, shape):
    tensor = popef.TensorInfo()
    tensor.setShape(shape)
    tensor.setDataType(data_type)
    info.setName(name)
    info.setTensorInfo(tensor)
    return info


class PopefTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.path = str(self.folder / "test.popef")

    def read(self, *paths):
        reader = popef.Reader()
        for path in paths or [self.path]:
            reader.parseFile(path)
        return reader

    def test_executable_and_opaque_blob(self):
        writer = popef.Writer(self.path)
        writer.createExecutable("net", True).write(b"code\0\xff and more", 6)
        writer.createOpaqueBlob("notes", "net").write("größe")
        writer.close()

        reader = self.read()
        (executable,), (opaque,) = reader.executables(), reader.opaqueBlobs()
        self.assertEqual((executable.name, executable.executable()), ("net", b"code\0\xff"))
        self.assertEqual((opaque.name, opaque.executable, opaque.data()), ("notes", "net", "größe".encode()))
        self.assertEqual((executable.type, opaque.type), (popef.POPLAR_EXECUTABLE, popef.OPAQUE))

    def test_interleaved_feeds(self):
        vectors = np.arange(12, dtype=np.float64).reshape(3, 4) / 8
        matrices = np.arange(-6, 6, dtype=np.int32).reshape(2, 3, 2)
        writer = popef.Writer(self.path)
        feeds = writer.createMultiFeedData()
        for name, data_type, items in (("vectors", popef.F64, vectors), ("matrices", popef.S32, matrices)):
            info = described(popef.FeedDataInfo(), name, data_type, items.shape[1:])
            info.setNumTensors(len(items))
            feeds.addFeed(info)
        for number, row in enumerate(matrices.reshape(6, 2)):
            feeds.write("matrices", row.tobytes(), row.nbytes)
            if number % 2:
                feeds.write("vectors", vectors[number // 2])
        writer.close()

        first, second = self.read().feeds()
        self.assertEqual((first.info.name(), first.info.numTensors()), ("vectors", 3))
        self.assertEqual(
            (second.info.tensorInfo().shape(), second.info.tensorInfo().sizeInBytes()), ([3, 2], 24)
        )
        np.testing.assert_array_equal(first.data(), vectors, strict=True)
        np.testing.assert_array_equal(second.data(), matrices, strict=True)

    def test_equal_names_in_several_files(self):
        paths = [self.folder / f"{number}.popef" for number in range(3)]
        writers = [popef.Writer(path) for path in paths]
        for number in range(2):
            writers[number].createExecutable("net").write(bytes([number]), 1)
            writers[number + 1].createOpaqueBlob("notes", "net").write(bytes([10 + number]), 1)
            scalar = described(popef.TensorDataInfo(), "rate", popef.F32, [])
            writers[2 * number].createTensorData(scalar).write(np.float32(number + 0.5).tobytes(), 4)
        for writer in writers:
            writer.close()

        reader = self.read(paths[0])
        (early,) = reader.tensors()
        reader.parseFile(paths[1])
        reader.parseFile(paths[2])
        self.assertEqual([each.executable() for each in reader.executables()], [b"\0", b"\1"])
        self.assertEqual([each.data() for each in reader.opaqueBlobs()], [b"\x0a", b"\x0b"])
        self.assertEqual([each.data().tolist() for each in reader.tensors()], [0.5, 1.5])
        del reader
        self.assertEqual((early.type, early.data().dtype, early.data().shape), (popef.DATA_TENSOR, "f4", ()))

    def test_an_array_is_written_in_row_major_order(self):
        with popef.Writer(self.path) as writer:
            info = popef.TensorDataInfo("w", popef.TensorInfo(popef.U8, [2, 2]))
            writer.createTensorData(info).write(np.array([[1, 2], [3, 4]], np.uint8).T)
        self.assertEqual(self.read().tensors()[0].data().tolist(), [[1, 3], [2, 4]])

    def test_a_model_joins_its_blobs(self):
        anchor, metadata = popef.Anchor(), popef.Metadata()
        anchor.name, anchor.type = "x", popef.INPUT
        metadata.executable, metadata.anchors = "net", [anchor]
        with popef.Writer(self.path) as writer:
            writer.write(metadata)
        with popef.Writer(self.path, append=True) as writer:
            writer.createExecutable("net").write(b"code")
        reader = self.read()
        model = popef.Model(reader, reader.metadata()[0])
        self.assertEqual(model.executable.executable(), b"code")
        self.assertEqual([each.name for each in model.userInputs()], ["x"])

    def test_mistakes_raise(self):
        writer = popef.Writer(self.path)
        first = writer.createExecutable("net")
        self.assertRaisesRegex(popef.Exception, "there are 2 bytes", first.write, b"ab", 3)
        writer.createTensorData(popef.TensorDataInfo("w", popef.TensorInfo(popef.F32, [2]))).write(b"1234")
        self.assertRaises(popef.Exception, first.write, b"ab", 2)
        self.assertRaises(popef.Exception, writer.close)
        self.assertRaisesRegex(popef.Exception, "absent", self.read, self.folder / "absent.popef")


if __name__ == "__main__":
    unittest.main()
