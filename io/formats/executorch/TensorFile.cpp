#include "io/core/ByteReader.h"
#include "io/formats/executorch/ExecuTorch.h"
#include "io/formats/executorch/ProgramData.h"
#include "io/formats/executorch/tensors.fbs.h"

namespace netloupe {
namespace {

bool isTensorFile(const ReadRequest& request)
{
    return request.head(12).mid(4) == "FT01FH01";
}

/// Only the early layout has a fourth field.
FlatTable tensorFileRoot(std::span<const std::byte> bytes)
{
    static const FlatSchema current(std::string(embedded::executorch_tensors_fbs) + "root_type Current;");
    static const FlatSchema early(std::string(embedded::executorch_tensors_fbs) + "root_type Early;");
    try {
        if (const FlatTable root = FlatTable::root(early, bytes); root.has("segments"))
            return root;
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the other layout tells what is wrong.
    }
    return FlatTable::root(current, bytes);
}

void readTensorFile(const ReadRequest& request, Document& document)
{
    if (!isTensorFile(request))
        fail(Tr::tr("The file does not start with %1."), QString("FT01"));
    const auto base = ByteReader(request.bytes, 32).number<std::int64_t>();
    const ByteSource::View view = request.bytes->view();
    const FlatTable root = tensorFileRoot(view.bytes);
    const std::vector<FlatTable> segments = root.tables("segments");
    UniqueKeys keys;
    for (const FlatTable& item : root.tables("items")) {
        const QString key = keys.take(item.text("name").left(1000));
        const auto bytes = [&] {
            const FlatTable& segment = executorch::itemAt(segments, item.integer("segment"));
            return executorch::bytesFrom(executorch::segmentIn(request.bytes, base, segment),
                                         item.integer("offset"));
        };
        const FlatTable layout = item.is("Placed") ? item : item.table("layout");
        if (layout)
            addTensorEntry(document, {.key = key}, [&] { return executorch::tensorIn(layout, bytes()); });
        else
            document.entries.push_back(blobEntry(key, "data", within(key, bytes)));
    }
}

} // namespace

const FileFormat& execuTorchDataFormat()
{
    static const FileFormat registered{
        .format = {.name = "ptd",
                   .description = QT_TRANSLATE_NOOP("Tr", "ExecuTorch tensors"),
                   .extensions = {"ptd"},
                   .traits = Format::Weights},
        .probe = matchIf<isTensorFile>,
        .read = readTensorFile,
    };
    return registered;
}

} // namespace netloupe
