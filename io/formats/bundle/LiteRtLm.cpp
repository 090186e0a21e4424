#include "io/codec/flatbuffer/FlatAttributes.h"
#include "io/core/ByteReader.h"
#include "io/core/FileBytes.h"
#include "io/core/InflatedBytes.h"
#include "io/formats/bundle/Bundles.h"
#include "io/formats/bundle/litertlm.fbs.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

constexpr std::int64_t packedTokenizerSection = 6;
constexpr std::int64_t weightsSection = 7;

/// A model's weights in a section of their own, whatever the model calls that file.
class SectionFolder final : public Folder {
public:
    explicit SectionFolder(BytesPtr section) : m_section(std::move(section)) {}
    QStringList files() const override { return {}; }

private:
    BytesPtr findInside(const QString&) const override { return m_section; }

    BytesPtr m_section;
};

bool isLiteRtLm(const ReadRequest& request)
{
    return request.head(8) == "LITERTLM";
}

Attributes factsIn(const FlatTable& table, const BytesPtr& header)
{
    Attributes facts;
    for (const FlatTable& fact : table.tables("facts")) {
        const FlatTable scalar = fact.table("scalar");
        for (const Attribute& held : scalar.type() ? attributesOf(scalar, header) : Attributes())
            facts.push_back({fact.text("name"), held.value});
    }
    return facts;
}

BytesPtr bytesOfSection(const FlatTable& section, const BytesPtr& file)
{
    const std::int64_t begin = section.integer("begin");
    BytesPtr bytes = mappableRange(
        file, begin, std::int64_t(std::uint64_t(section.integer("end")) - std::uint64_t(begin)));
    if (section.integer("kind") != packedTokenizerSection)
        return bytes;
    ByteReader reader(bytes);
    const auto size = std::max<std::int64_t>(reader.number<std::int64_t>(), 0);
    return inflatedBytes(reader.range(reader.left()), size, DeflateFraming::Zlib);
}

void readLiteRtLm(const ReadRequest& request, Document& document)
{
    static const FlatSchema schema(embedded::bundle_litertlm_fbs);
    static const QStringList fileNames{"data.bin",       "data.bin",        "outdated.bin",
                                       "model.tflite",   "tokenizer.model", "metadata.pb",
                                       "tokenizer.json", "weights.bin",     "executor.pb"};
    constexpr std::int64_t headerStart = 32;
    constexpr std::int64_t maxHeaderBytes = 64 << 10;
    if (!isLiteRtLm(request))
        fail(Tr::tr("The file does not start with %1."), QString("LITERTLM"));
    ByteReader reader(request.bytes, 8);
    QStringList version;
    for (int part = 0; part < 3; ++part)
        version << toText(reader.number<std::uint32_t>());
    reader.skip(4);
    const auto end = std::clamp(reader.number<std::int64_t>(), headerStart, maxHeaderBytes);
    const BytesPtr header = memoryBytes(reader.take(end - headerStart).toByteArray());
    const ByteSource::View view = header->view();
    const FlatTable root = FlatTable::root(schema, view.bytes);
    document.attributes = factsIn(root.table("system"), header);
    document.attributes.push_back({"version", version.join('.')});

    const std::vector<FlatTable> sections = root.table("contents").tables("sections");
    const auto roleOf = [&](const FlatTable& section) {
        return fieldOf<QString>(factsIn(section, header), "model_type");
    };
    std::map<QString, FolderPtr> weights;
    for (const FlatTable& section : sections) {
        if (section.integer("kind") == weightsSection)
            weights[roleOf(section)] =
                std::make_shared<SectionFolder>(bytesOfSection(section, request.bytes));
    }
    UniqueKeys keys;
    for (const FlatTable& section : sections) {
        const QString role = roleOf(section);
        const QString key = keys.take((role.isEmpty() ? role : role.toLower() + '.') +
                                      fileNames.value(section.integer("kind"), fileNames[0]));
        const BytesPtr bytes = within(key, [&] { return bytesOfSection(section, request.bytes); });
        addBundleMember(request, document,
                        {.key = key, .kind = "file", .attributes = factsIn(section, header), .bytes = bytes},
                        weights[role]);
    }
    finishBundle(document);
}

} // namespace

const FileFormat& liteRtLmFormat()
{
    static const FileFormat registered{
        .format = {.name = "litertlm",
                   .description = QT_TRANSLATE_NOOP("Tr", "LiteRT-LM bundle"),
                   .extensions = {"litertlm"}},
        .probe = matchIf<isLiteRtLm>,
        .read = readLiteRtLm,
    };
    return registered;
}

} // namespace netloupe
