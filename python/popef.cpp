// The PopEF library for Python, under the same names.

#include "io/formats/popef/library/Model.h"
#include "io/formats/popef/library/Writer.h"

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>
#include <pybind11/stl/filesystem.h>

#include <array>

namespace py = pybind11;
using namespace popef;
using namespace py::literals;

namespace {

struct TypeNames {
    const char* popef;
    /// numpy has no 8-bit floats, so those are bytes.
    const char* numpy;
};

/// In the order of DataType.
constexpr std::array<TypeNames, 15> typeNames{{{"BOOL", "?"},
                                               {"F8", "u1"},
                                               {"F16", "<f2"},
                                               {"F32", "<f4"},
                                               {"F64", "<f8"},
                                               {"S8", "i1"},
                                               {"U8", "u1"},
                                               {"S16", "<i2"},
                                               {"U16", "<u2"},
                                               {"S32", "<i4"},
                                               {"U32", "<u4"},
                                               {"S64", "<i8"},
                                               {"U64", "<u8"},
                                               {"F8143", "u1"},
                                               {"F8152", "u1"}}};

py::object arrayOf(const Blob& blob, DataType type, const std::vector<std::int64_t>& shape)
{
    if (std::size_t(type) >= typeNames.size())
        throw Exception("The data type " + std::to_string(int(type)) + " is unknown.");
    const py::bytearray bytes(nullptr, std::size_t(blob.payloadSize()));
    blob.getStandaloneDataStream()->read(PyByteArray_AsString(bytes.ptr()), blob.payloadSize());
    return py::module_::import("numpy")
        .attr("frombuffer")(bytes, typeNames[std::size_t(type)].numpy)
        .attr("reshape")(shape);
}

/// The first `count` bytes, or all, of text, bytes or an array in row-major order.
std::string bytesOf(const py::object& data, std::optional<std::int64_t> count)
{
    auto bytes =
        (py::isinstance<py::str>(data) ? data : py::memoryview(data).attr("tobytes")()).cast<std::string>();
    if (count && (*count < 0 || *count > std::ssize(bytes)))
        throw Exception("The count is " + std::to_string(*count) + ", but there are " +
                        std::to_string(bytes.size()) + " bytes.");
    bytes.resize(std::size_t(count.value_or(std::ssize(bytes))));
    return bytes;
}

void bindEnums(py::module_& module)
{
    py::enum_<DataType> dataType(module, "DataType");
    for (std::size_t i = 0; i < typeNames.size(); ++i)
        dataType.value(typeNames[i].popef, DataType(i));
    dataType.export_values();
    py::enum_<BlobType>(module, "BlobType")
        .value("POPLAR_EXECUTABLE", BlobType::POPLAR_EXECUTABLE)
        .value("METADATA", BlobType::METADATA)
        .value("DATA_TENSOR", BlobType::DATA_TENSOR)
        .value("DATA_FEED", BlobType::DATA_FEED)
        .value("OPAQUE", BlobType::OPAQUE)
        .export_values();
    py::enum_<TensorType>(module, "TensorType")
        .value("UNKNOWN", TensorType::UNKNOWN)
        .value("INPUT", TensorType::INPUT)
        .value("OUTPUT", TensorType::OUTPUT)
        .export_values();
}

void bindInfos(py::module_& module)
{
    py::class_<TensorInfo>(module, "TensorInfo")
        .def(py::init())
        .def(py::init<DataType, std::vector<std::int64_t>>(), "dataType"_a, "shape"_a)
        .def("setShape", &TensorInfo::setShape)
        .def("setDataType", &TensorInfo::setDataType)
        .def("shape", &TensorInfo::shape)
        .def("dataType", &TensorInfo::dataType)
        .def("sizeInBytes", &TensorInfo::sizeInBytes);
    py::class_<TensorDataInfo>(module, "TensorDataInfo")
        .def(py::init())
        .def(py::init<std::string, TensorInfo>(), "name"_a, "tensorInfo"_a)
        .def("setName", &TensorDataInfo::setName)
        .def("setTensorInfo", &TensorDataInfo::setTensorInfo)
        .def("name", &TensorDataInfo::name)
        .def("tensorInfo", &TensorDataInfo::tensorInfo);
    py::class_<FeedDataInfo, TensorDataInfo>(module, "FeedDataInfo")
        .def(py::init())
        .def(py::init<std::string, TensorInfo, std::uint32_t>(), "name"_a, "tensorInfo"_a, "numTensors"_a)
        .def("setNumTensors", &FeedDataInfo::setNumTensors)
        .def("numTensors", &FeedDataInfo::numTensors)
        .def("sizeInBytes", &FeedDataInfo::sizeInBytes);
}

void bindMetadata(py::module_& module)
{
    py::class_<Anchor>(module, "Anchor")
        .def(py::init())
        .def_readwrite("name", &Anchor::name)
        .def_readwrite("type", &Anchor::type)
        .def_readwrite("tensorInfo", &Anchor::tensorInfo)
        .def_readwrite("handle", &Anchor::handle)
        .def_readwrite("programs", &Anchor::programs)
        .def_readwrite("isPerReplica", &Anchor::isPerReplica)
        .def_readwrite("useRemoteBuffers", &Anchor::useRemoteBuffers)
        .def_readwrite("repeats", &Anchor::repeats);
    py::class_<Option>(module, "Option")
        .def(py::init<std::string, std::string>(), "name"_a, "value"_a)
        .def_readwrite("name", &Option::name)
        .def_readwrite("value", &Option::value);
    py::class_<ProgramFlow>(module, "ProgramFlow")
        .def(py::init())
        .def_readwrite("load", &ProgramFlow::load)
        .def_readwrite("main", &ProgramFlow::main)
        .def_readwrite("save", &ProgramFlow::save);
    py::class_<ProgramInfo>(module, "ProgramInfo")
        .def(py::init<std::uint32_t, std::string>(), "index"_a, "name"_a)
        .def_readwrite("index", &ProgramInfo::index)
        .def_readwrite("name", &ProgramInfo::name);
    py::class_<Metadata>(module, "Metadata")
        .def(py::init())
        .def_readwrite("executable", &Metadata::executable)
        .def_readwrite("anchors", &Metadata::anchors)
        .def_readwrite("programFlow", &Metadata::programFlow)
        .def_readwrite("programsMap", &Metadata::programsMap)
        .def_readwrite("engineOptions", &Metadata::engineOptions)
        .def_readwrite("deviceOptions", &Metadata::deviceOptions)
        .def_readwrite("seedHandle", &Metadata::seedHandle)
        .def_readwrite("replicationFactor", &Metadata::replicationFactor)
        .def_readwrite("numIpus", &Metadata::numIpus)
        .def_readwrite("numProcesses", &Metadata::numProcesses)
        .def_readwrite("ipuVersion", &Metadata::ipuVersion)
        .def_readwrite("deviceIterations", &Metadata::deviceIterations)
        .def_readwrite("isPOD", &Metadata::isPOD)
        .def_readwrite("isInference", &Metadata::isInference);
}

void bindReading(py::module_& module)
{
    py::class_<Blob>(module, "Blob")
        .def_readonly("type", &Blob::type)
        .def_readonly("version", &Blob::version)
        .def("data", [](const Blob& blob) { return py::bytes(blob.readData()); });
    py::class_<ExecutableReader, Blob>(module, "ExecutableReader", py::multiple_inheritance())
        .def_readonly("name", &ExecutableReader::name)
        .def("executable", [](const ExecutableReader& blob) { return py::bytes(blob.readExecutable()); });
    py::class_<OpaqueReader, Blob>(module, "OpaqueReader", py::multiple_inheritance())
        .def_readonly("name", &OpaqueReader::name)
        .def_readonly("executable", &OpaqueReader::executable);
    const py::class_<MetadataBlob, Blob, Metadata> metadataBlob(module, "MetadataBlob");
    py::class_<TensorReader, Blob>(module, "TensorReader")
        .def_readonly("info", &TensorReader::info)
        .def("data", [](const TensorReader& blob) {
            return arrayOf(blob, blob.info.tensorInfo().dataType(), blob.info.tensorInfo().shape());
        });
    py::class_<FeedReader, Blob>(module, "FeedReader")
        .def_readonly("info", &FeedReader::info)
        .def("data", [](const FeedReader& blob) {
            std::vector<std::int64_t> shape = blob.info.tensorInfo().shape();
            shape.insert(shape.begin(), blob.info.numTensors());
            return arrayOf(blob, blob.info.tensorInfo().dataType(), shape);
        });

    // Copies, since parsing more moves the Reader's own entries.
    constexpr auto copied = py::return_value_policy::copy;
    py::class_<Reader>(module, "Reader")
        .def(py::init())
        .def("parseFile", [](Reader& reader, const std::filesystem::path& path) { reader.parseFile(path); })
        .def("executables", &Reader::executables, copied)
        .def("metadata", &Reader::metadata, copied)
        .def("tensors", &Reader::tensors, copied)
        .def("feeds", &Reader::feeds, copied)
        .def("opaqueBlobs", &Reader::opaqueBlobs, copied)
        .def("unknownBlobs", &Reader::unknownBlobs, copied);
    py::class_<Model>(module, "Model")
        .def(py::init<const Reader&, MetadataBlob>(), "reader"_a, "metadata"_a)
        .def("userInputs", &Model::userInputs)
        .def_readonly("metadata", &Model::metadata)
        .def_readonly("executable", &Model::executable)
        .def_readonly("opaqueBlobs", &Model::opaqueBlobs)
        .def_readonly("tensors", &Model::tensors)
        .def_readonly("feeds", &Model::feeds);
}

void bindWriting(py::module_& module)
{
    using Count = std::optional<std::int64_t>;
    py::class_<BlobWriter, std::shared_ptr<BlobWriter>>(module, "BlobWriter")
        .def(
            "write",
            [](BlobWriter& blob, const py::object& data, Count count) {
                const std::string bytes = bytesOf(data, count);
                blob.write(bytes.data(), std::ssize(bytes));
            },
            "bytes"_a, "count"_a = py::none())
        .def("close", [](BlobWriter& blob) { blob.close(); });
    py::class_<MultiFeedWriter, std::shared_ptr<MultiFeedWriter>>(module, "MultiFeedWriter")
        .def("addFeed", &MultiFeedWriter::addFeed)
        .def(
            "write",
            [](MultiFeedWriter& feeds, const std::string& name, const py::object& data, Count count) {
                const std::string bytes = bytesOf(data, count);
                feeds.write(name, bytes.data(), std::ssize(bytes));
            },
            "name"_a, "bytes"_a, "count"_a = py::none())
        .def("close", [](MultiFeedWriter& feeds) { feeds.close(); });

    py::class_<FileWriter>(module, "Writer")
        .def(py::init([](const std::filesystem::path& path, bool append) {
                 return std::make_unique<FileWriter>(path, append ? FileWriter::Mode::Append
                                                                  : FileWriter::Mode::Overwrite);
             }),
             "path"_a, "append"_a = false)
        .def("createExecutable", &Writer::createExecutable, "name"_a, "compress"_a = false,
             py::keep_alive<0, 1>())
        .def("createOpaqueBlob", &Writer::createOpaqueBlob, "name"_a, "executable"_a, py::keep_alive<0, 1>())
        .def("createTensorData", &Writer::createTensorData, py::keep_alive<0, 1>())
        .def("createFeedData", &Writer::createFeedData, py::keep_alive<0, 1>())
        .def("createMultiFeedData", &Writer::createMultiFeedData, py::keep_alive<0, 1>())
        .def("write", &Writer::write)
        .def("copy", &Writer::copy)
        .def("close", &Writer::close)
        .def("__enter__", [](const py::object& writer) { return writer; })
        .def("__exit__", [](FileWriter& writer, const py::object& failure, const py::args&) {
            // A blob that a failure left short would only hide that failure behind another.
            if (failure.is_none())
                writer.close();
        });
    module.attr("FileWriter") = module.attr("Writer");
}

} // namespace

PYBIND11_MODULE(popef, module)
{
    module.doc() = "Reads and writes PopEF files.";
    py::register_exception<Exception>(module, "Exception", PyExc_RuntimeError);
    bindEnums(module);
    bindInfos(module);
    bindMetadata(module);
    bindReading(module);
    bindWriting(module);
}
