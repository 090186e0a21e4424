#include "io/Registry.h"
#include "io/core/FileBytes.h"
#include "io/core/StoredTensor.h"
#include "io/formats/raw/RawBytes.h"
#include "model/analysis/Verification.h"
#include "model/core/Error.h"

#include <QDir>

namespace netloupe {
namespace {

const FileFormat* formatOfContent(const ReadRequest& request)
{
    const FileFormat* format = nullptr;
    Match best = Match::None;
    for (const FileFormat* each : allFormats()) {
        const Match match = each->probe ? each->probe(request) : Match::None;
        if (match == Match::Sure)
            return each;
        if (match > best) {
            format = each;
            best = match;
        }
    }
    return format;
}

/// Says what a file is when users are likely to bring it, though it cannot be opened.
void refuseKnownStrangers(const ReadRequest& request)
{
    const QByteArray head = request.head(64).trimmed().toLower();
    if (head.startsWith("version https://git-lfs"))
        fail(Tr::tr("This is a Git LFS pointer, not the file itself. Run \"git lfs pull\"."));
    if (head.startsWith("<!doctype html") || head.startsWith("<html"))
        fail(Tr::tr("This is a web page. The download may have gone wrong."));
    if (head.startsWith("\x1f\x8b\x08"))
        fail(Tr::tr("This is a gzip archive. Unpack it first."));
}

void readFile(const ReadRequest& request, Document& document)
{
    if (request.bytes->size() == 0)
        fail(Tr::tr("The file is empty."));
    const FileFormat* format = formatOfContent(request);
    if (!format) {
        refuseKnownStrangers(request);
        format = formatOfExtension(request.fileName);
    }
    if (!format) {
        QStringList known;
        for (const Format* each : knownFormats()) {
            if (!each->extensions.isEmpty())
                known << each->title();
        }
        fail(Tr::tr("The file is in none of the formats that Netloupe reads: %1."), known.join(", "));
    }
    document.format = &format->format;
    format->read(request, document);
}

DocumentPtr verifiedDocument(const QString& path, const QString& name,
                             const std::function<void(Document&)>& read)
{
    Document document{.path = path, .name = name};
    within(path, [&] { read(document); });
    std::ranges::move(structuralProblems(document), std::back_inserter(document.problems));
    return std::make_shared<const Document>(std::move(document));
}

DocumentPtr openPath(const QString& path, const Progress& progress)
{
    const std::pair<const FileFormat*, QString> folder = folderFormatOf(path);
    const QString name =
        QFileInfo(QDir::cleanPath(QFileInfo(folder.first ? folder.second : path).absoluteFilePath()))
            .fileName();
    return verifiedDocument(path, name, [&](Document& document) {
        const auto opened = std::make_shared<OpenedFiles>();
        document.sourceFiles = opened;
        StoredForm& stored = document.stored;
        if (const auto& [format, root] = folder; format) {
            stored.folder = diskFolder(root, opened);
            document.format = &format->format;
            format->read({nullptr, name, stored.folder, progress, root}, document);
        } else {
            stored = {opened->open(path), folderAround(path, opened)};
            readFile({stored.bytes, name, stored.folder, progress}, document);
        }
    });
}

/// Those of a blob, or of a numpy array whose elements are opaque, as the narrow floats of ml_dtypes are
/// saved.
BytesPtr untypedBytesOf(const Entry& entry)
{
    const auto dtype = fieldOf<QString>(fieldOf<Attributes>(entry.attributes, storageAttribute), "dtype");
    return dtype.mid(1).startsWith('V') && entry.tensor.hasValues() ? storedBytes(entry.tensor) : entry.bytes;
}

[[noreturn]] void failAsNoSuchKey(const Document& document, const QString& key)
{
    if (findValue(document, key))
        fail(Tr::tr("%1: \"%2\" has values only in a run; it is not a constant."), document.path, key);
    fail(Tr::tr("%1: There is no tensor or blob \"%2\". \"netloupe-cli info\" lists them."), document.path,
         key);
}

Source locateKey(const DocumentPtr& document, const QString& key, const Progress& progress)
{
    const auto find = [&](const QString& part) {
        return part.isEmpty() ? nullptr : within(document->path, [&] { return findEntry(*document, part); });
    };
    if (const EntryPtr entry = find(key))
        return {document, entry};
    if (const EntryPtr entry = key.endsWith(".npy") ? find(key.chopped(4)) : nullptr)
        return {document, entry};
    if (const EntryPtr entry = key.startsWith('/') ? find(key.mid(1)) : nullptr)
        return {document, entry};
    for (qsizetype colon = key.lastIndexOf(':'); colon > 0; colon = key.lastIndexOf(':', colon - 1)) {
        if (const EntryPtr blob = find(key.left(colon)); blob && blob->bytes)
            return locateKey(openBlob(*document, *blob, progress), key.mid(colon + 1), progress);
    }
    failAsNoSuchKey(*document, key);
}

} // namespace

DocumentPtr openDocument(const QString& path, const Progress& progress)
{
    const Source source = locateSource(path, progress);
    if (source.entry && !source.entry->bytes)
        fail(Tr::tr("%1: This names a tensor, but a whole file is needed."), path);
    return source.entry ? openBlob(*source.document, *source.entry, progress) : source.document;
}

bool holdsDocument(const Entry& blob)
{
    try {
        return blob.bytes && formatOfContent({blob.bytes, blob.name});
    } catch (const Error&) { // Whoever reads the blob's bytes gets the message.
        return false;
    }
}

DocumentPtr openBlob(const Document& container, const Entry& blob, const Progress& progress)
{
    return verifiedDocument(container.path + ':' + blob.key, blob.name, [&](Document& document) {
        document.stored.bytes = blob.bytes;
        document.sourceFiles = container.sourceFiles;
        if (!blob.bytes)
            fail(Tr::tr("This is not a blob."));
        readFile({blob.bytes, blob.name.section('/', -1), nullptr, progress}, document);
    });
}

Source locateSource(const QString& text, const Progress& progress)
{
    if (!QFileInfo::exists(text)) {
        for (qsizetype colon = text.lastIndexOf(':'); colon > 0; colon = text.lastIndexOf(':', colon - 1)) {
            if (QFileInfo::exists(text.left(colon)))
                return locateKey(openPath(text.left(colon), progress), text.mid(colon + 1), progress);
        }
    }
    return {openPath(text, progress), nullptr};
}

Source openSource(const QString& text, const Progress& progress)
{
    Source source = locateSource(text, progress);
    if (source.entry && holdsDocument(*source.entry))
        return {openBlob(*source.document, *source.entry, progress), nullptr};
    return source;
}

Source openRawSource(const QString& text, const QString& spec)
{
    const QFileInfo info(text);
    const FileFormat* format = info.isFile() ? formatOfExtension(text) : nullptr;
    EntryPtr entry;
    if (info.isFile() && (!format || format == &rawFormat())) {
        entry = blobEntry(info.completeBaseName(), {}, openFile(text));
    } else {
        const Source source = locateSource(text);
        entry =
            source.entry || source.document->entries.size() != 1 ? source.entry : source.document->entries[0];
    }
    const DocumentPtr document = verifiedDocument(text, info.fileName(), [&](Document& raw) {
        const BytesPtr bytes = entry ? untypedBytesOf(*entry) : nullptr;
        if (!bytes)
            fail(Tr::tr("A spec is for raw bytes and blobs; this has a type and shape of its own."));
        raw.format = &rawFormat().format;
        raw.entries = {tensorEntry(entry->key, tensorOfRawBytes(bytes, spec))};
    });
    return {document, document->entries[0]};
}

} // namespace netloupe
