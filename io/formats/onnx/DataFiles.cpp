#include "io/formats/onnx/DataFiles.h"

#include "io/core/DiskFile.h"
#include "io/core/FileBytes.h"
#include "io/formats/onnx/Onnx.h"
#include "model/core/Error.h"
#include "model/system/FileSystem.h"

#include <QRegularExpression>

namespace netloupe::onnx {
namespace {

constexpr const char* dataOwnerMark = "data-of";

/// Has no files, and notes which were asked for.
class AskedFolder final : public Folder {
public:
    QStringList files() const override { return {}; }

    mutable QSet<QString> asked;

private:
    BytesPtr findInside(const QString& path) const override
    {
        asked << path;
        return nullptr;
    }
};

/// With the size and the time, so that neither a copy nor what another program has rewritten passes for it.
QByteArray dataMarkOf(const QString& modelName, const QString& location, const FileStamp& stamp)
{
    return formatted("%1 %2 %3 %4", modelName, location, stamp.size, stamp.seconds).toUtf8();
}

bool isMarkedAsDataOf(const QDir& folder, const QString& modelName, const QString& location)
{
    const QString path = folder.filePath(location);
    const std::optional<FileStamp> stamp = FileStamp::of(path);
    return stamp && fileNote(path, dataOwnerMark) == dataMarkOf(modelName, location, *stamp);
}

/// Without extended attributes, only this tells: the model used one numbered file, and one that a save may
/// name.
QString onlyNumberedFile(const QString& modelName, const QSet<QString>& used)
{
    const QRegularExpression numbered('^' + QRegularExpression::escape(modelName) + R"(\.(\d+)\.data$)");
    const QStringList found = QStringList(used.values()).filter(numbered);
    const int number = found.size() == 1 ? numbered.match(found[0]).captured(1).toInt() : 0;
    return number >= 2 && number < 1000 && found[0] == dataFileName(modelName, number) ? found[0] : QString();
}

/// What a file that cannot be parsed may refer to.
QSet<QString> namesMentionedIn(const QString& path, QSet<QString> names)
{
    try {
        const ByteSource::View view = openFile(path)->view();
        const QByteArrayView bytes(view.bytes.data(), std::ssize(view.bytes));
        names.removeIf([&](const QString& name) { return !bytes.contains(name.toUtf8()); });
        return names;
    } catch (const Error&) {
        return path.contains(".onnx", Qt::CaseInsensitive) ? names : QSet<QString>();
    }
}

} // namespace

QString dataFileName(const QString& modelName, int number)
{
    return number == 1 ? modelName + ".data" : formatted("%1.%2.data", modelName, number);
}

void markAsDataOf(const QString& modelName, const QString& location, int descriptor)
{
    if (const std::optional<FileStamp> stamp = FileStamp::ofOpenFile(descriptor))
        setFileNote(descriptor, dataOwnerMark, dataMarkOf(modelName, location, *stamp));
}

QSet<QString> dataFilesUsedBy(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return {};
    const auto folder = std::make_shared<AskedFolder>();
    const ReadRequest request{openFile(path), QFileInfo(path).fileName(), folder};
    if (Document model;
        onnxFormat().probe(request) == Match::Sure || path.endsWith(".onnx", Qt::CaseInsensitive))
        onnxFormat().read(request, model);
    return folder->asked;
}

QStringList clearUnusedDataFiles(const QDir& folder, const QString& modelName,
                                 const QSet<QString>& formerlyUsed)
{
    const QFileInfoList files = folder.entryInfoList(QDir::Files | QDir::Hidden, QDir::Name);
    QSet<QString> ours = formerlyUsed;
    for (const QFileInfo& file : files)
        ours << file.fileName();
    const QString numbered = onlyNumberedFile(modelName, formerlyUsed);
    ours.removeIf(
        [&](const QString& name) { return name != numbered && !isMarkedAsDataOf(folder, modelName, name); });
    QSet<QString> unused = ours + formerlyUsed;
    for (const QFileInfo& file : files) {
        try {
            if (!unused.isEmpty())
                unused -= dataFilesUsedBy(file.filePath());
        } catch (const Error&) {
            unused -= namesMentionedIn(file.filePath(), unused);
        }
    }
    QStringList staying;
    for (const QString& name : unused) {
        if (!(ours.contains(name) && QFile::remove(folder.filePath(name))) && folder.exists(name))
            staying << name;
    }
    staying.sort();
    return staying;
}

} // namespace netloupe::onnx
