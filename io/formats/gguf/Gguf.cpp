#include "io/formats/gguf/Gguf.h"

#include "io/formats/gguf/Blocks.h"
#include "io/formats/gguf/Header.h"
#include "model/core/Error.h"
#include "model/tensor/Views.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

bool isGguf(const ReadRequest& request)
{
    return request.head(4) == "GGUF";
}

/// For Llama and its kin, the converter interleaves the two halves of each head's rows of queries and keys.
Attributes trainedOrderOf(const QString& name, const Tensor& tensor, const Attributes& metadata)
{
    const QByteArray counts =
        fieldOf<QString>(metadata, "general.architecture").toUtf8() + ".attention.head_count";
    const auto keyHeads = fieldOf<std::int64_t>(metadata, (counts + "_kv").constData());
    const bool isKeys = name.endsWith(".attn_k.weight");
    const std::int64_t heads =
        isKeys && keyHeads > 0 ? keyHeads : fieldOf<std::int64_t>(metadata, counts.constData());
    if ((!isKeys && !name.endsWith(".attn_q.weight")) || tensor.shape.size() != 2 || heads <= 0 ||
        tensor.shape[0] % heads != 0 || tensor.shape[0] / heads % 2 != 0)
        return {};
    const Tensor paired = reshaped(tensor, {heads, tensor.shape[0] / heads / 2, 2, tensor.shape[1]});
    return {{trainedOrderAttribute,
             std::make_shared<const Tensor>(reshaped(permuted(paired, {0, 2, 1, 3}), tensor.shape))}};
}

void addGgufTensors(const gguf::Header& header, Document& document, UniqueKeys& keys)
{
    for (const gguf::Header::Listed& listed : header.tensors) {
        addTensorEntry(document, {.key = keys.take(listed.name)}, [&] {
            const std::int64_t left =
                header.data->size() - std::clamp<std::int64_t>(listed.offset, 0, header.data->size());
            return gguf::tensorOfType(listed.type, listed.shape, byteRange(header.data, listed.offset, left),
                                      header.order);
        });
        Entry entry = *document.entries.back();
        entry.attributes = trainedOrderOf(listed.name, entry.tensor, document.attributes);
        document.entries.back() = sharedEntry(std::move(entry));
    }
}

void addOtherShards(const ReadRequest& request, Document& document, UniqueKeys& keys)
{
    static const QRegularExpression firstShard(R"(^(.*-)00001(-of-(\d{5})\.gguf)$)",
                                               QRegularExpression::CaseInsensitiveOption);
    const auto count = fieldOf<std::int64_t>(document.attributes, "split.count");
    const auto number = fieldOf<std::int64_t>(document.attributes, "split.no");
    const QRegularExpressionMatch name = firstShard.match(request.fileName);
    if (count <= 1)
        return;
    if (number != 0 || name.captured(3).toInt() != count || !request.folder) {
        document.problems.push_back(
            {Problem::Severity::Warning,
             formatted(
                 Tr::tr("This is one of %1 shards. For all tensors, open the one whose name ends in %2."),
                 count, QString::asprintf("-00001-of-%05lld.gguf", qint64(count)))});
        return;
    }
    for (int shard = 2; shard <= count; ++shard) {
        const QString file = name.captured(1) + QString::asprintf("%05d", shard) + name.captured(2);
        try {
            const BytesPtr bytes = request.folder->open(file);
            addGgufTensors(within(file, [&] { return gguf::readHeader(bytes, request.progress); }), document,
                           keys);
        } catch (const Error& error) {
            document.problems.push_back({.message = error.message()});
        }
    }
}

void readGguf(const ReadRequest& request, Document& document)
{
    const gguf::Header header = gguf::readHeader(request.bytes, request.progress);
    document.attributes = header.metadata;
    UniqueKeys keys;
    addGgufTensors(header, document, keys);
    addOtherShards(request, document, keys);
    Entries arrays;
    for (const EntryPtr& array : header.longArrays)
        arrays.push_back(tensorEntry(keys.take(array->key), array->tensor));
    if (!arrays.empty())
        document.entries.insert(document.entries.begin(), groupEntry(Tr::tr("Metadata"), arrays));
}

} // namespace

const FileFormat& ggufFormat()
{
    static const FileFormat registered{
        .format = {.name = "gguf",
                   .description = QT_TRANSLATE_NOOP("Tr", "GGUF file"),
                   .extensions = {"gguf"},
                   .traits = Format::Weights},
        .probe = matchIf<isGguf>,
        .read = readGguf,
    };
    return registered;
}

} // namespace netloupe
