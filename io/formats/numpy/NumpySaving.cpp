#include "io/codec/zip/ZipRecords.h"
#include "io/codec/zip/ZipWriter.h"
#include "io/formats/numpy/Numpy.h"
#include "model/core/Error.h"

#include <QRegularExpression>

namespace netloupe {
namespace {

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

bool keepsItsArray(const SaveRequest& request)
{
    return request.oldBytes &&
           hasSamePayload(*request.document.entries.at(0), *request.original.entries.at(0));
}

} // namespace

QStringList npyLosses(const SaveRequest& request)
{
    QStringList losses;
    if (request.oldBytes && !keepsItsArray(request))
        addNumpyLosses(*request.oldBytes, request.document.entries[0]->key, losses);
    return losses;
}

QStringList npzLosses(const SaveRequest& request)
{
    QStringList losses;
    if (!request.oldBytes)
        return losses;
    const ZipArchive old(request.oldBytes);
    if (old.hasComments())
        losses << Tr::tr("the zip archive's comments");
    request.forEachMember([&](const EntryPtr& entry, std::int64_t origin) {
        if (origin >= 0 && !hasSamePayload(*entry, *request.original.entries[origin]))
            addNumpyLosses(*old.member(origin), entry->key, losses);
    });
    return losses;
}

void saveNpy(const SaveRequest& request, OutputFile& file)
{
    if (const Entry& now = *request.document.entries.at(0);
        request.oldBytes && hasChangedFields(now, *request.original.entries.at(0)))
        return writeNpyWithFields(request.oldBytes, now, *request.original.entries[0], request.progress,
                                  [&](QByteArrayView piece) { file.write(piece); });
    if (keepsItsArray(request))
        return file.write(*request.oldBytes, request.progress);
    writeOnlyTensor(request, file);
    if (request.oldBytes)
        file.write(*bytesAfterNpy(request.oldBytes), request.progress);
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
        const bool hasNewFields = origin >= 0 && hasChangedFields(*entry, *request.original.entries[origin]);
        const bool isKept =
            origin >= 0 && !hasNewFields && hasSamePayload(*entry, *request.original.entries[origin]);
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
            if (hasNewFields)
                return writeNpyWithFields(old->member(origin), *entry, *request.original.entries[origin],
                                          progress, sink);
            writeNpy(entry->tensor, progress, sink);
            if (origin >= 0 && request.original.entries[origin]->tensor.hasValues())
                forEachPiece(*bytesAfterNpy(old->member(origin)), progress, sink);
        };
        archive.add(name, produce, compresses,
                    isKept ? old->description(origin).date : ZipArchive::fixedDate);
    });
    archive.finish();
}

} // namespace netloupe
