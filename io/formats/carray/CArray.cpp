#include "io/formats/carray/CArray.h"

#include "io/formats/executorch/ExecuTorch.h"
#include "io/formats/tflite/TfLite.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

bool startsModelArray(const ReadRequest& request)
{
    const QByteArray head = request.head(64 << 10);
    return !head.contains('\0') && head.contains('{') &&
           std::ranges::any_of(carray::scanSource(head).arrays, carray::formatOf);
}

void readCArray(const ReadRequest& request, Document& document)
{
    constexpr std::int64_t maxBytes = std::int64_t(2) << 30;
    if (request.bytes->size() > maxBytes)
        fail(Tr::tr("C source of more than %1 is not read."), bytesText(maxBytes));
    std::vector<carray::ByteArray> arrays =
        carray::scanSource(request.bytes->read(0, request.bytes->size()), request.progress).arrays;
    std::erase_if(arrays, [](const carray::ByteArray& array) { return !carray::formatOf(array); });
    if (arrays.empty())
        fail(Tr::tr("No array in this C source holds the bytes of a TFLite, circle or ExecuTorch model. If "
                    "it only declares one, open the file that defines it."));
    const carray::ByteArray& first = arrays.front();
    if (!first.fault.isEmpty())
        throw Error(first.fault);
    const FileFormat& inner = *carray::formatOf(first);
    document.stored.wrapper = request.bytes;
    document.stored.bytes = memoryBytes(first.bytes);
    document.format = &inner.format;
    within(formatted(Tr::tr("The array \"%1\" in line %2"), first.name, first.line), [&] {
        inner.read({document.stored.bytes, request.fileName, request.folder, request.progress}, document);
    });
    document.attributes.push_back({"c_array", first.name});

    Entries others;
    UniqueKeys keys;
    for (const carray::ByteArray& array : std::span(arrays).subspan(1)) {
        if (array.fault.isEmpty())
            others.push_back(blobEntry(keys.take(array.name), "array", memoryBytes(array.bytes)));
    }
    if (arrays.size() > 1)
        document.problems.push_back(
            {Problem::Severity::Warning, formatted(Tr::tr("The source holds %1 models. This is the first, "
                                                          "\"%2\"; the others open from its list of arrays."),
                                                   arrays.size(), first.name)});
    if (!others.empty())
        document.entries.push_back(groupEntry(Tr::tr("Other arrays"), others));
}

} // namespace

const FileFormat* carray::formatOf(const ByteArray& array)
{
    const ReadRequest request{memoryBytes(array.bytes.left(8))};
    for (const FileFormat* format : {&tfliteFormat(), &circleFormat(), &execuTorchFormat()}) {
        if (format->probe(request) == Match::Sure)
            return format;
    }
    return nullptr;
}

const FileFormat& cArrayFormat()
{
    static const FileFormat registered{
        .format = {.name = "c-array",
                   .description = QT_TRANSLATE_NOOP("Tr", "Model in C source"),
                   .extensions = {"cc", "cpp", "cxx", "c", "h", "hpp"}},
        .probe = matchIf<startsModelArray>,
        .read = readCArray,
    };
    return registered;
}

} // namespace netloupe
