#include "io/ContainerSaving.h"

#include "io/Registry.h"
#include "io/codec/zip/ZipRecords.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/core/DocumentFiles.h"
#include "io/core/FileBytes.h"
#include "io/core/SaveRequest.h"
#include "io/formats/numpy/Numpy.h"
#include "io/formats/text/TextFormats.h"
#include "model/core/Error.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

SaveRequest saveRequestOf(const Revision& revision, const Progress& progress)
{
    static const EntryChanges none;
    const BytesPtr oldBytes = filesOf(revision.original).bytes;
    const QString& format = revision.document->format;
    if (!oldBytes && !revision.original->entries.empty() &&
        QStringList{"popef", "hdf5", "npz", "safetensors"}.contains(format))
        fail(Tr::tr("The file that this was read from is no longer at hand."));
    return {*revision.original, *revision.document, revision.entries ? *revision.entries : none, oldBytes,
            progress};
}

void saveNpz(const SaveRequest& request, OutputFile& file)
{
    const auto old = request.oldBytes ? std::make_unique<ZipArchive>(request.oldBytes) : nullptr;
    const auto wasCompressed = [&](std::int64_t index) {
        return old->description(index).method != zip::stored;
    };
    // New members follow the first, since numpy compresses all or none.
    const bool isUsuallyCompressed = old && !old->names().isEmpty() && wasCompressed(0);
    ZipWriter archive(file);
    std::int64_t done = 0;
    request.forEachMember([&](const EntryPtr& entry, std::int64_t origin) {
        const Progress progress = request.progress.part(done++, 1, std::ssize(request.document.entries));
        const bool isKept = origin >= 0 && hasSamePayload(*entry, *request.original.entries[origin]);
        const bool compresses =
            request.changes.memberOf(entry->key)
                .isCompressed.value_or(origin < 0 ? isUsuallyCompressed : wasCompressed(origin));
        const bool hasExtension = isKept ? old->names()[origin].endsWith(".npy") : !entry->bytes;
        const QString name = hasExtension ? entry->key + ".npy" : entry->key;
        if (isKept && compresses == wasCompressed(origin))
            return archive.copy(name, *old, origin, progress);
        const BytesPtr bytes = isKept ? old->member(origin) : entry->bytes;
        const auto produce = [&](const ZipWriter::Sink& sink) {
            if (bytes)
                return forEachPiece(*bytes, progress, sink);
            writeNpy(entry->tensor, progress, sink);
            if (origin >= 0 && request.original.entries[origin]->tensor.hasValues())
                forEachPiece(*bytesAfterNpy(old->member(origin)), progress, sink);
        };
        archive.add(name, produce, compresses,
                    isKept ? old->description(origin).date : ZipArchive::fixedDate);
    });
    archive.finish();
}

void saveOnlyTensor(const SaveRequest& request, OutputFile& file)
{
    const QString& name = request.document.format;
    const std::optional<Format> format = name == "text" ? textTensorFormat() : formatOfExtension('.' + name);
    if (!format || !format->write || !format->holdsOneTensor || request.document.entries.size() != 1)
        fail(Tr::tr("The format \"%1\" cannot be saved."), name);
    const Entry& entry = *request.document.entries[0];
    if (name == "npy" && request.oldBytes && hasSamePayload(entry, *request.original.entries[0]))
        return file.write(*request.oldBytes, request.progress);
    if (!format->holds(entry.tensor.type))
        fail(Tr::tr("The format has no type for %1."), entry.tensor.type);
    WriteRequest write{file, request.document.entries, {}, request.progress};
    format->write(write);
    if (name == "npy" && request.oldBytes)
        file.write(*bytesAfterNpy(request.oldBytes), request.progress);
}

/// Dates and raw records are read as plain numbers, and arrays are written little-endian in C order.
void addNumpyLosses(const ByteSource& npy, const QString& key, QStringList& losses)
{
    const QString head = QString::fromLatin1(npy.read(0, std::min<std::int64_t>(npy.size(), 128)));
    if (const auto type = QRegularExpression(R"('descr': *'[<>|=]?([MmSV][^']*))").match(head);
        type.hasMatch())
        losses << formatted(Tr::tr("the numpy type %1 of \"%2\""), type.captured(1), key);
    if (head.contains(QRegularExpression("'descr': *'>")))
        losses << formatted(Tr::tr("the big-endian byte order of \"%1\""), key);
    if (head.contains(QRegularExpression("'fortran_order': *True")))
        losses << formatted(Tr::tr("the Fortran order of \"%1\""), key);
}

QStringList npzLosses(const SaveRequest& request)
{
    QStringList losses;
    const ZipArchive old(request.oldBytes);
    if (old.hasComments())
        losses << Tr::tr("the zip archive's comments");
    request.forEachMember([&](const EntryPtr& entry, std::int64_t origin) {
        if (origin >= 0 && !hasSamePayload(*entry, *request.original.entries[origin]))
            addNumpyLosses(*old.member(origin), entry->key, losses);
    });
    return losses;
}

bool holdsMoreThanNumbers(const ByteSource& table)
{
    const QString text = QString::fromUtf8(table.read(0, table.size()));
    return QString(text)
        .remove(QRegularExpression(R"(nan|inf(inity)?|(?<=[\d.])e(?=[-+]?\d))",
                                   QRegularExpression::CaseInsensitiveOption))
        .contains(QRegularExpression(R"([\p{L}#])"));
}

/// Whether saving the table as it was read would give its own text.
bool isWrittenOurWay(const SaveRequest& request)
{
    const ScratchFolder folder;
    OutputFile file(folder.filePath("table"));
    saveOnlyTensor({request.original, request.original, request.changes}, file);
    file.commit();
    const BytesPtr ours = openFile(file.target());
    return ours->read(0, ours->size()).trimmed() ==
           request.oldBytes->read(0, request.oldBytes->size()).trimmed();
}

QStringList onlyTensorLosses(const SaveRequest& request)
{
    const QString& format = request.document.format;
    const Entry& entry = *request.document.entries.at(0);
    const Entry& old = *request.original.entries.at(0);
    const bool isTable = format == "csv" || format == "tsv";
    QStringList losses;
    if (entry.key != old.key && format != "pb")
        losses << formatted(Tr::tr("the name \"%1\", since the tensor is named after its file"), entry.key);
    if (format == "npy" && request.oldBytes && !hasSamePayload(entry, old))
        addNumpyLosses(*request.oldBytes, entry.key, losses);
    if (isTable && request.oldBytes &&
        (!request.original.problems.empty() || holdsMoreThanNumbers(*request.oldBytes)))
        losses << Tr::tr("the table's titles, comments and columns of text");
    else if ((isTable || format == "text") && request.oldBytes && !isWrittenOurWay(request))
        losses << Tr::tr("the file's own separators, line ends or way of writing numbers");
    if (isTable && (entry.tensor.shape.empty() || entry.tensor.shape.size() > 2))
        losses << formatted(Tr::tr("the shape %1, since a table has only rows and columns"),
                            entry.tensor.shape);
    return losses;
}

} // namespace

void SaveRequest::forEachMember(const std::function<void(const EntryPtr&, std::int64_t)>& visit) const
{
    QHash<QString, std::int64_t> origins;
    for (std::int64_t i = 0; i < std::ssize(original.entries); ++i)
        origins.insert(original.entries[i]->key, i);
    for (const EntryPtr& entry : document.entries)
        within(entry->key,
               [&] { visit(entry, origins.value(changes.memberOf(entry->key).originalKey, -1)); });
}

QStringList containerLosses(const Revision& revision)
{
    const SaveRequest request = saveRequestOf(revision, {});
    const QString& format = request.document.format;
    if (format == "hdf5")
        return hdf5Losses(request);
    QStringList losses;
    if (format == "popef" || format == "npz") {
        if (request.oldBytes)
            losses = format == "popef" ? popefLosses(request) : npzLosses(request);
    } else if (format != "safetensors" && !request.original.entries.empty()) {
        losses = onlyTensorLosses(request);
    }
    forEachEntry(request.document.entries, [&](const EntryPtr& entry) {
        if (entry->tensor.quantization.isSet())
            losses << formatted(Tr::tr("the scales of \"%1\""), entry->key);
    });
    return losses;
}

void saveContainer(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    within(target.path, [&] {
        const SaveRequest request = saveRequestOf(revision, progress);
        const QString& format = request.document.format;
        const auto save = format == "popef"         ? savePopef
                          : format == "hdf5"        ? saveHdf5
                          : format == "npz"         ? saveNpz
                          : format == "safetensors" ? saveSafetensors
                                                    : saveOnlyTensor;
        OutputFile file(target);
        save(request, file);
        file.commit();
    });
}

} // namespace netloupe
