#include "io/formats/pytorch/PyTorch.h"

#include "io/formats/pytorch/Checkpoint.h"
#include "io/formats/pytorch/TorchArchive.h"
#include "model/core/Error.h"

namespace netloupe {
namespace {

using pytorch::Pickle;

/// It starts with a pickle of one number, which protocol 1 spells out.
bool isLegacyCheckpoint(const ReadRequest& request)
{
    const QByteArray head = request.head(32);
    return (head.startsWith('\x80') && head.contains("\x8a\x0a\x6c\xfc\x9c\x46\xf9\x20\x6a\xa8\x50\x19")) ||
           head.startsWith("L119547037146038801333356L");
}

bool isPyTorch(const ReadRequest& request)
{
    return isLegacyCheckpoint(request) ||
           (isZip(request) && pytorch::TorchArchive(archiveOf(request)).has("data.pkl"));
}

/// After five pickles come the storages, each behind its count of elements.
void readLegacyCheckpoint(const ReadRequest& request, Document& document)
{
    ByteReader reader(request.bytes);
    for (int preamble = 0; preamble < 3; ++preamble)
        Pickle(reader, request.progress).root();
    const Pickle content(reader, request.progress);
    const Pickle order(reader, request.progress);
    QHash<QByteArray, ElementType> types;
    for (int index = 0; index < content.count(); ++index) {
        if (content[index].kind == Pickle::Object::Kind::Persistent)
            types[content[content.argument(index, 2)].text] =
                pytorch::torchTypeNamed(content[content.argument(index, 1)].text);
    }
    QHash<QByteArray, BytesPtr> stored;
    QString fault = formatted(Tr::tr("The file is damaged or cut short at byte %1."), reader.position());
    try {
        for (const int key : order[order.root()].items) {
            const std::int64_t size = elementSize(types.value(order[key].text));
            if (size == 0)
                break;
            stored[order[key].text] = reader.range(elementCount({reader.number<std::int64_t>()}) * size);
        }
    } catch (const Error& error) {
        fault = error.message();
    }
    const auto bytesOf = [&](const QByteArray& key) {
        if (!stored.contains(key))
            throw Error(fault);
        return stored[key];
    };
    UniqueKeys keys;
    pytorch::addPickled(content, {bytesOf}, {}, request.stem(), document, keys);
}

void readZippedCheckpoint(const ReadRequest& request, Document& document)
{
    const pytorch::TorchArchive archive(archiveOf(request));
    UniqueKeys keys;
    const auto add = [&](const QString& part, const QString& prefix) {
        ByteReader reader(archive.open(part + ".pkl"));
        const Pickle pickle = within(part + ".pkl", [&] { return Pickle(reader, request.progress); });
        const auto bytesOf = [&](const QByteArray& key) {
            return archive.open(part + '/' + QString::fromUtf8(key));
        };
        pytorch::addPickled(pickle, {bytesOf, archive.order()}, prefix, request.stem(), document, keys);
    };
    add("data", {});
    if (archive.has("constants.pkl"))
        add("constants", "constants");
    Entries code;
    for (const QString& name : archive.names()) {
        if (name.endsWith(".py") || name.startsWith("extra/"))
            code.push_back(blobEntry(keys.take(name), "file", archive.open(name)));
    }
    if (!code.empty())
        document.entries.push_back(groupEntry(Tr::tr("Files"), code));
}

void readPyTorch(const ReadRequest& request, Document& document)
{
    if (isLegacyCheckpoint(request))
        readLegacyCheckpoint(request, document);
    else if (isZip(request))
        readZippedCheckpoint(request, document);
    else
        fail(Tr::tr("This is not a file that torch.save() wrote."));
}

} // namespace

const FileFormat& pyTorchFormat()
{
    static const FileFormat registered{
        .format = {.name = "pytorch",
                   .description = QT_TRANSLATE_NOOP("Tr", "PyTorch checkpoint"),
                   .extensions = {"pt", "pth", "ckpt", "ptl"},
                   .traits = Format::Weights},
        .probe = matchIf<isPyTorch>,
        .read = readPyTorch,
    };
    return registered;
}

} // namespace netloupe
