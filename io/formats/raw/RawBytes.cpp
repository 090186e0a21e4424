#include "io/formats/raw/RawBytes.h"

#include "io/core/ListEditor.h"
#include "io/core/OutputFile.h"
#include "io/core/SaveRequest.h"
#include "io/core/StoredTensor.h"
#include "model/core/Error.h"
#include "model/input/TensorSpec.h"

namespace netloupe {
namespace {

void readRawBytes(const ReadRequest& request, Document& document)
{
    document.entries = {
        sharedEntry({.name = request.stem(),
                     .key = request.stem(),
                     .tensor = storedTensor(ElementType::UInt8, {request.bytes->size()}, request.bytes),
                     .isRawBytes = true})};
}

void writeRawBytes(WriteRequest& request)
{
    forEachChunk(request.entries[0]->tensor, request.progress,
                 [&](QByteArrayView chunk) { request.file.write(chunk); });
}

} // namespace

const FileFormat& rawFormat()
{
    static const FileFormat registered{
        .format = {.name = "raw",
                   .description = QT_TRANSLATE_NOOP("Tr", "Raw bytes"),
                   .extensions = {"bin", "raw"},
                   .traits = Format::Editable,
                   .holds = [](ElementType type) { return isNumeric(type) && unpackedType(type) == type; },
                   .editor = makeEditor<ListEditor>},
        .read = readRawBytes,
        .write = writeRawBytes,
        .losses = losingEntries<>,
        .save = savingEntries<>,
    };
    return registered;
}

Tensor tensorOfRawBytes(const BytesPtr& bytes, const QString& spec)
{
    const TensorSpec parsed = parseSpec(spec);
    if (!parsed.type || !isNumeric(*parsed.type))
        fail(Tr::tr("Raw bytes need a spec with a numeric type, such as 1,224,224,3,f32 or _,i16."));
    const std::int64_t count = bytes->size() * 32 / storedSize(*parsed.type, 32);
    if (storedSize(*parsed.type, count) != bytes->size())
        fail(Tr::tr("%1 bytes are not a whole number of %2 elements."), bytes->size(), *parsed.type);
    // A type alone would be a scalar, but of a longer file it can only mean all the values.
    const bool isTypeAlone = !parsed.dimensions || parsed.dimensions->empty();
    Symbols symbols;
    return storedTensor(*parsed.type,
                        isTypeAlone && count != 1 ? Shape{count} : shapeForCount(parsed, count, symbols),
                        bytes);
}

} // namespace netloupe
