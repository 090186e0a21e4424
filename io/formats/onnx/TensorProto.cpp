#include "io/formats/onnx/TensorProto.h"

#include "io/core/ListEditor.h"
#include "io/core/OutputFile.h"
#include "io/core/SaveRequest.h"
#include "io/formats/onnx/Fields.h"
#include "io/formats/onnx/OnnxTypes.h"
#include "io/formats/onnx/Tensors.h"
#include "model/core/Error.h"

#include <QDir>
#include <QRegularExpression>

namespace netloupe {
namespace {

Entry tensorProtoEntry(const BytesPtr& bytes, const FolderPtr& folder, const QString& stem)
{
    const protobuf::MessageFile file(bytes);
    onnx::TensorHeader header;
    try {
        header = onnx::readTensorHeader(file.all());
        if (protobuf::integerIn(file.all(), onnx::TensorField::Type) <= 0)
            fail(Tr::tr("It has no data type."));
    } catch (const Error&) {
        fail(Tr::tr("This is not an ONNX TensorProto, or it is cut short. Other kinds of .pb file, such as "
                    "TensorFlow "
                    "graphs and ONNX sequences, are not read."));
    }
    const QString name = header.name.isEmpty() ? stem : header.name;
    Entry entry{.name = name, .key = name, .tensor = onnx::TensorReader(folder).dense(file.all(), header)};
    if (!header.description.isEmpty())
        entry.attributes = {{"doc_string", header.description}};
    return entry;
}

void readTensorProto(const ReadRequest& request, Document& document)
{
    document.entries = {sharedEntry(tensorProtoEntry(request.bytes, request.folder, request.stem()))};
}

void writeTensorProto(WriteRequest& request)
{
    const Tensor& tensor = request.entries[0]->tensor;
    protobuf::MessageWriter proto;
    onnx::addTensorShape(proto, tensor.shape);
    onnx::addTensorType(proto, tensor.type);
    proto.addText(onnx::TensorField::Name, request.entries[0]->key);
    onnx::addTensorValues(proto, tensor);
    if (!std::in_range<std::int32_t>(proto.size()))
        fail(Tr::tr("A .pb file holds less than 2 GiB, but the tensor has %1."), bytesText(proto.size()));
    request.file.write(*proto.bytes(), request.progress);
}

QRegularExpressionMatch matchTestFile(const QString& name)
{
    static const QRegularExpression pattern(R"(^(input|output)_(\d{1,6})\.pb$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern.match(name);
}

QStringList testFilesIn(const QString& path)
{
    QStringList names = QDir(path).entryList(QDir::Files);
    names.removeIf([](const QString& name) { return !matchTestFile(name).hasMatch(); });
    std::ranges::sort(names, {}, naturalSortKey);
    return names;
}

FolderMatch probeTestDataSet(const QString& path)
{
    return {QFileInfo(path).isDir() && !testFilesIn(path).isEmpty() ? Match::Sure : Match::None, path};
}

void readTestDataSet(const ReadRequest& request, Document& document)
{
    const QString& path = request.folderPath;
    const FolderPtr folder = diskFolder(path);
    UniqueKeys keys;
    for (const QString& name : testFilesIn(path)) {
        const QRegularExpressionMatch match = matchTestFile(name);
        Entry entry =
            within(name, [&] { return tensorProtoEntry(folder->open(name), folder, name.chopped(3)); });
        entry.key = keys.take(entry.name);
        entry.kind = match.captured(1).toLower();
        entry.position = match.captured(2).toInt();
        document.entries.push_back(sharedEntry(std::move(entry)));
    }
}

} // namespace

const FileFormat& tensorProtoFormat()
{
    static const FileFormat registered{
        .format = {.name = "pb",
                   .description = QT_TRANSLATE_NOOP("Tr", "ONNX tensor"),
                   .extensions = {"pb"},
                   .traits = Format::Editable | Format::NamesItsTensor,
                   .holds = [](ElementType type) { return onnxNumberOf(type) > 0; },
                   .editor = makeEditor<ListEditor>},
        .read = readTensorProto,
        .write = writeTensorProto,
        .losses = losingEntries<>,
        .save = savingEntries<>,
    };
    return registered;
}

const FileFormat& testDataSetFormat()
{
    static const FileFormat registered{
        .format = {.name = "test_data_set",
                   .description = QT_TRANSLATE_NOOP("Tr", "ONNX test data"),
                   .extensions = {}},
        .probeFolder = probeTestDataSet,
        .read = readTestDataSet,
    };
    return registered;
}

} // namespace netloupe
