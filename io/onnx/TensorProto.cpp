#include "io/onnx/TensorProto.h"

#include "io/core/LittleEndian.h"
#include "io/core/OutputFile.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/tensor/NarrowFloats.h"

#include <protozero/buffer_string.hpp>
#include <protozero/pbf_reader.hpp>
#include <protozero/pbf_writer.hpp>

#include <map>

namespace netloupe {
namespace {

enum ProtoField : std::uint8_t {
    DimsField = 1,
    DataTypeField = 2,
    SegmentField = 3,
    FloatDataField = 4,
    Int32DataField = 5,
    StringDataField = 6,
    Int64DataField = 7,
    NameField = 8,
    RawDataField = 9,
    DoubleDataField = 10,
    UInt64DataField = 11,
    DocStringField = 12,
    ExternalDataField = 13,
};

using Wire = protozero::pbf_wire_type;
using enum ElementType;
/// By ONNX's DataType.
constexpr std::array onnxTypes{
    Unknown,   Float32,    UInt8,      Int8,         UInt16,         Int16,      Int32,
    Int64,     String,     Bool,       Float16,      Float64,        UInt32,     UInt64,
    Complex64, Complex128, BFloat16,   Float8E4M3FN, Float8E4M3FNUZ, Float8E5M2, Float8E5M2FNUZ,
    UInt4,     Int4,       Float4E2M1, Float8E8M0,   UInt2,          Int2};

[[noreturn]] void failAsNoTensorProto()
{
    fail(Tr::tr(
        "This is not an ONNX TensorProto, or it is cut short. Other kinds of .pb file, such as TensorFlow "
        "graphs and ONNX sequences, are not read."));
}

/// Calls `visit` at each field, which must consume it or return false.
void forEachProtoField(protozero::data_view bytes, const std::function<bool(protozero::pbf_reader&)>& visit)
{
    try {
        for (protozero::pbf_reader message(bytes); message.next();) {
            if (!visit(message))
                message.skip();
        }
    } catch (const protozero::exception&) {
        failAsNoTensorProto();
    }
}

protozero::data_view takeBytes(protozero::pbf_reader& message)
{
    if (message.wire_type() != Wire::length_delimited)
        failAsNoTensorProto();
    return message.get_view();
}

QString takeText(protozero::pbf_reader& message)
{
    const protozero::data_view text = takeBytes(message);
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// A repeated integer field comes packed or number by number.
template <class Visit>
void takeIntegers(protozero::pbf_reader& message, const Visit& visit)
{
    if (message.wire_type() == Wire::varint)
        return visit(message.get_int64());
    if (message.wire_type() != Wire::length_delimited)
        failAsNoTensorProto();
    for (const std::int64_t number : message.get_packed_int64())
        visit(number);
}

/// The values of the typed fields, as raw_data would hold them.
Array decodeTypedFields(const QByteArray& proto, ElementType type, const Shape& shape)
{
    QByteArray raw;
    Array texts{String, shape};
    const std::int64_t width = std::min<std::int64_t>(storedSize(type, 1), 8);
    forEachProtoField({proto.data(), std::size_t(proto.size())}, [&](protozero::pbf_reader& message) {
        const auto field = message.tag();
        if (field == Int32DataField || field == Int64DataField || field == UInt64DataField) {
            // Narrow floats are there as their bits, and types under a byte are packed already.
            takeIntegers(message, [&](std::int64_t number) {
                raw.append(reinterpret_cast<const char*>(&number), width);
            });
        } else if (field == FloatDataField && message.wire_type() == Wire::fixed32) {
            raw += littleBytes(message.get_fixed32());
        } else if (field == DoubleDataField && message.wire_type() == Wire::fixed64) {
            raw += littleBytes(message.get_fixed64());
        } else if (field == FloatDataField || field == DoubleDataField || field == StringDataField) {
            const protozero::data_view bytes = takeBytes(message);
            (field == StringDataField ? texts.strings.emplace_back() : raw)
                .append(bytes.data(), qsizetype(bytes.size()));
        } else {
            return false;
        }
        return true;
    });
    if (type == String ? std::ssize(texts.strings) != texts.count()
                       : raw.size() != storedSize(type, texts.count()))
        fail(Tr::tr("The number of stored values does not fit %1."), typeAndShapeText({type, shape}));
    return type == String ? texts : storedTensor(type, shape, memoryBytes(raw)).read();
}

BytesPtr externalData(const ReadJob& job, const std::map<QString, QString>& settings, std::int64_t size)
{
    const auto setting = [&](const char* key) {
        return settings.contains(key) ? settings.at(key) : QString();
    };
    if (!job.folder)
        fail(Tr::tr("Its values are in \"%1\", which a tensor inside another file cannot reach."),
             setting("location"));
    return byteRange(job.folder->open(setting("location")), setting("offset").toLongLong(), size);
}

void readTensorProto(const ReadJob& job, Document& document)
{
    const ByteSource::View view = job.bytes->view();
    const auto* start = reinterpret_cast<const char*>(view.bytes.data());
    Entry entry;
    Tensor& tensor = entry.tensor;
    std::int64_t typeNumber = 0;
    BytesPtr raw;
    std::map<QString, QString> external;
    forEachProtoField({start, view.bytes.size()}, [&](protozero::pbf_reader& message) {
        switch (message.tag()) {
        case DimsField:
            takeIntegers(message, [&](std::int64_t size) {
                if (tensor.shape.size() > maxRank)
                    failAsNoTensorProto();
                tensor.shape.push_back(size);
            });
            return true;
        case DataTypeField:
            if (message.wire_type() != Wire::varint)
                failAsNoTensorProto();
            typeNumber = message.get_int64();
            return true;
        case SegmentField:
            failAsNoTensorProto();
        case NameField:
            entry.name = takeText(message);
            return true;
        case DocStringField:
            entry.attributes = {{"doc_string", takeText(message)}};
            return true;
        case RawDataField: {
            const protozero::data_view bytes = takeBytes(message);
            raw = byteRange(job.bytes, bytes.data() - start, std::int64_t(bytes.size()));
            return true;
        }
        case ExternalDataField: {
            std::array<QString, 2> keyAndValue;
            forEachProtoField(takeBytes(message), [&](protozero::pbf_reader& pair) {
                keyAndValue[pair.tag() == 1 ? 0 : 1] = takeText(pair);
                return true;
            });
            external[keyAndValue[0]] = keyAndValue[1];
            return true;
        }
        default:
            return false;
        }
    });
    if (typeNumber <= 0)
        failAsNoTensorProto();
    if (typeNumber >= std::ssize(onnxTypes))
        fail(Tr::tr("The ONNX data type %1 is unknown."), typeNumber);
    tensor.type = onnxTypes[typeNumber];
    const std::int64_t size = storedSize(tensor.type, tensor.count());
    if (!external.empty())
        raw = externalData(job, external, size);
    if (raw && raw->size() > 0 && (raw->size() != size || tensor.type == String))
        fail(Tr::tr("%1 bytes of raw data do not fit %2."), raw->size(), typeAndShapeText(tensor));
    if (raw && raw->size() > 0)
        tensor = storedTensor(tensor.type, tensor.shape, raw);
    else if (storedSize(tensor.type, 1) > 0 && tensor.count() / 4 > job.bytes->size())
        failAsNoTensorProto();
    else
        tensor.source = decodedSource([bytes = job.bytes, type = tensor.type, shape = tensor.shape] {
            return decodeTypedFields(bytes->read(0, bytes->size()), type, shape);
        });
    entry.key = entry.name = entry.name.isEmpty() ? job.stem() : entry.name;
    document.format = "pb";
    document.entries = {sharedEntry(std::move(entry))};
}

/// Elements narrower than a byte, from the low bits up. Only the last chunk can end inside a byte.
QByteArray packedChunk(ElementType type, QByteArrayView chunk)
{
    const std::int64_t bits = storedSize(type, 8);
    const std::int64_t count = chunk.size() / elementSize(type);
    QByteArray packed(storedSize(type, count), 0);
    for (std::int64_t i = 0; i < count; ++i) {
        const int code = isInteger(type) ? std::uint8_t(chunk[i])
                                         : narrowFloatBits(type, loadLittle<float>(chunk.data(), 4 * i));
        char& byte = packed.data()[i * bits / 8];
        byte = char(byte | (code & ((1 << bits) - 1)) << i * bits % 8);
    }
    return packed;
}

void writeTensorProto(WriteJob& job)
{
    const Tensor& tensor = job.entries[0]->tensor;
    const std::int64_t size = storedSize(tensor.type, tensor.count());
    if (!std::in_range<std::int32_t>(size))
        fail(Tr::tr("A .pb file holds less than 2 GiB, but the tensor has %1."), bytesText(size));
    std::string head;
    protozero::pbf_writer message(head);
    for (const std::int64_t dimension : tensor.shape)
        message.add_int64(DimsField, dimension);
    message.add_int64(DataTypeField, std::ranges::find(onnxTypes, tensor.type) - onnxTypes.begin());
    message.add_string(NameField, job.entries[0]->key.toStdString());
    job.file.write(head);

    // The bytes themselves follow in pieces.
    const auto startBytes = [&](ProtoField field, std::int64_t length) {
        std::string prefix;
        protozero::add_varint_to_buffer(&prefix, protozero::tag_and_type(field, Wire::length_delimited));
        protozero::add_varint_to_buffer(&prefix, length);
        job.file.write(prefix);
    };
    if (tensor.type == String) {
        return forEachString(tensor, job.progress, [&](const QByteArray& text) {
            startBytes(StringDataField, text.size());
            job.file.write(text);
        });
    }
    startBytes(RawDataField, size);
    forEachChunk(tensor, job.progress, [&](QByteArrayView chunk) {
        job.file.write(unpackedType(tensor.type) == tensor.type
                           ? chunk
                           : QByteArrayView(packedChunk(tensor.type, chunk)));
    });
}

} // namespace

Format tensorProtoFormat()
{
    return {
        .description = Tr::tr("ONNX tensor"),
        .extensions = {"pb"},
        .read = readTensorProto,
        .write = writeTensorProto,
        .holds = [](ElementType type) { return type != Unknown && std::ranges::count(onnxTypes, type) > 0; },
        .holdsOneTensor = true,
    };
}

} // namespace netloupe
