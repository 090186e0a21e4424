#include "io/formats/carray/CArraySaving.h"

#include "io/formats/carray/CArray.h"
#include "io/formats/carray/GeneratedSource.h"
#include "io/formats/executorch/ExecuTorch.h"
#include "io/formats/tflite/saving/ModelSaving.h"
#include "model/core/Error.h"
#include "model/fit/Fit.h"

#include <QDir>
#include <QRegularExpression>

namespace netloupe {
namespace {

bool isGenerated(const ByteSource& source)
{
    return source.read(0, std::min<std::int64_t>(source.size(), 64)).startsWith(carray::generatedMark);
}

bool keepsSuffix(const Revision& revision, const QString& path)
{
    return QFileInfo(path).suffix() == QFileInfo(revision.original->path).suffix();
}

/// Someone else's source stays as it is, but for the array and its length.
bool keepsSource(const Revision& revision, const QString& path)
{
    const BytesPtr& source = revision.original->stored.wrapper;
    return source && keepsSuffix(revision, path) &&
           (!isGenerated(*source) ||
            !cArrayFormat().format.extensions.contains(QFileInfo(path).suffix().toLower()));
}

/// Empty if the file is a header itself.
QString headerPathFor(const QString& path)
{
    const QFileInfo info(path);
    return info.suffix().startsWith('h', Qt::CaseInsensitive)
               ? QString()
               : info.dir().filePath(info.completeBaseName() + ".h");
}

void writeByteList(OutputFile& file, const ByteSource& bytes, const QByteArray& lineEnd,
                   const Progress& progress)
{
    constexpr std::int64_t perLine = 16;
    constexpr const char* digits = "0123456789abcdef";
    std::int64_t position = 0;
    forEachPiece(bytes, progress, [&](QByteArrayView piece) {
        QByteArray text;
        for (const char byte : piece) {
            if (position++ % perLine == 0)
                text += lineEnd + "   ";
            const std::array item{' ', '0', 'x', digits[uchar(byte) >> 4], digits[byte & 15], ','};
            text.append(item.data(), item.size());
        }
        file.write(text);
    });
    file.write(lineEnd);
}

QStringList replaceArray(OutputFile& file, const ByteSource& oldFile, const ByteSource& model,
                         const Progress& progress)
{
    const QByteArray text = oldFile.read(0, oldFile.size());
    const carray::Source source = carray::scanSource(text);
    const carray::ByteArray& array = *std::ranges::find_if(source.arrays, carray::formatOf);
    const bool isOnlyModel = std::ranges::count_if(source.arrays, carray::formatOf) == 1;
    static const QRegularExpression lengthWord("len|size", QRegularExpression::CaseInsensitiveOption);
    qsizetype copied = 0;
    const auto copyUpTo = [&](qsizetype end) {
        for (const auto& [word, value, span] : source.numbers) {
            const QString name = QString::fromLatin1(word);
            const bool isLength = name == array.name ||
                                  (name.contains(lengthWord) &&
                                   (isOnlyModel || name.startsWith(array.name + '_', Qt::CaseInsensitive)));
            if (isLength && value == array.bytes.size() && span.start >= copied && span.end <= end) {
                file.write(QByteArrayView(text).sliced(copied, span.start - copied));
                file.write(QByteArray::number(qint64(model.size())));
                copied = span.end;
            }
        }
        file.write(QByteArrayView(text).sliced(copied, end - copied));
    };
    copyUpTo(array.list.start);
    writeByteList(file, model, text.contains("\r\n") ? "\r\n" : "\n", progress);
    copied = array.list.end;
    copyUpTo(text.size());
    if (model.size() == array.bytes.size())
        return {};
    return {formatted(
        Tr::tr("The array now has %1 bytes instead of %2. Change that wherever another file states it."),
        model.size(), array.bytes.size())};
}

QStringList writeNewSource(OutputFile& file, const Revision& revision, const ByteSource& model,
                           const SaveTarget& target, const Progress& progress)
{
    const QString headerPath = headerPathFor(target.path);
    const QString headerName = QFileInfo(headerPath).fileName();
    static const QRegularExpression breaksInclude(R"(["\\\x00-\x1f])");
    if (headerName.contains(breaksInclude))
        failToWrite(Tr::tr("C cannot include a header of such a name"));
    if (!headerPath.isEmpty() && QFileInfo(headerPath) == QFileInfo(revision.original->path))
        failToWrite(Tr::tr("its header would replace the file that is open. Choose another name"));
    const carray::GeneratedSource source =
        carray::generateSource(revision, model.size(), QFileInfo(target.path).completeBaseName(), headerName);
    file.write(source.before);
    writeByteList(file, model, "\n", progress);
    file.write(source.after);
    if (!headerPath.isEmpty()) {
        // Nothing is replaced until both are on the disk, and the target is known to be unchanged.
        file.flush();
        OutputFile header(SaveTarget{headerPath, target.sources, [&] {
                                         file.checkTarget();
                                         target.checkUnchanged();
                                     }});
        header.write(source.header);
        header.commit();
    }
    return source.notes;
}

} // namespace

bool savesAsCArray(const Revision& revision, const QString& path)
{
    const Document& document = *revision.document;
    const bool isNamedSo = cArrayFormat().format.extensions.contains(QFileInfo(path).suffix().toLower());
    return (hasTargets(document) || document.format == &execuTorchFormat().format) &&
           (isNamedSo || (revision.original->stored.wrapper && keepsSuffix(revision, path)));
}

QStringList cArrayLosses(const Revision& revision, const QString& path)
{
    const QString header = headerPathFor(path);
    if (keepsSource(revision, path) || header.isEmpty() || !QFileInfo(header).isFile())
        return {};
    QFile file(header);
    if (file.open(QIODevice::ReadOnly) && file.read(64).startsWith(carray::generatedMark))
        return {};
    return {formatted(Tr::tr("%1, which Netloupe did not write and whose name the new header takes"),
                      QFileInfo(header).fileName())};
}

QStringList saveCArray(const Revision& revision, const SaveTarget& target, const Progress& progress)
{
    const StoredForm& old = revision.original->stored;
    const BytesPtr model = hasTargets(*revision.document) ? tfliteBytes(revision, target.path) : old.bytes;
    OutputFile file(target);
    QStringList notes;
    if (!keepsSource(revision, target.path))
        notes = writeNewSource(file, revision, *model, target, progress);
    else if (model == old.bytes)
        file.write(*old.wrapper, progress);
    else
        notes = replaceArray(file, *old.wrapper, *model, progress);
    file.commit();
    return notes;
}

} // namespace netloupe
