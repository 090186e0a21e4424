#include "io/onnx/DataFiles.h"

#include "io/core/FileBytes.h"
#include "io/onnx/Onnx.h"
#include "model/core/Error.h"

#include <QRegularExpression>

#include <sys/xattr.h>

namespace netloupe::onnx {
namespace {

constexpr const char* dataOwnerMark = "user.netloupe.data-of";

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

/// Other programs write `MODEL.data` too, so only the mark tells whose that is.
bool wasMadeBySaving(const QFileInfo& file, const QString& modelName)
{
    if (!file.fileName().startsWith(modelName) || file.isSymbolicLink())
        return false;
    static const QRegularExpression numbered(R"(^\.\d+\.data$)");
    if (file.fileName().mid(modelName.size()).contains(numbered))
        return true;
    QByteArray owner(1024, Qt::Uninitialized);
    owner.resize(std::max<ssize_t>(
        ::getxattr(QFile::encodeName(file.filePath()).constData(), dataOwnerMark, owner.data(), owner.size()),
        0));
    return file.fileName() == dataFileName(modelName, 1) && owner == modelName.toUtf8();
}

} // namespace

QString dataFileName(const QString& modelName, int number)
{
    return number == 1 ? modelName + ".data" : formatted("%1.%2.data", modelName, number);
}

void markAsDataOf(const QString& modelName, int descriptor)
{
    const QByteArray owner = modelName.toUtf8();
    ::fsetxattr(descriptor, dataOwnerMark, owner.constData(), owner.size(), 0);
}

QSet<QString> dataFilesUsedBy(const QString& path)
{
    if (!QFileInfo(path).isFile())
        return {};
    const auto folder = std::make_shared<AskedFolder>();
    const ReadJob job{openFile(path), QFileInfo(path).fileName(), folder};
    if (Document model; onnxFormat().recognises(job) || path.endsWith(".onnx", Qt::CaseInsensitive))
        onnxFormat().read(job, model);
    return folder->asked;
}

QStringList clearUnusedDataFiles(const QDir& folder, const QString& modelName,
                                 const QSet<QString>& formerlyUsed)
{
    const QFileInfoList files = folder.entryInfoList(QDir::Files | QDir::Hidden, QDir::Name);
    QSet<QString> ours;
    for (const QFileInfo& file : files) {
        if (wasMadeBySaving(file, modelName))
            ours << file.fileName();
    }
    QSet<QString> unused = (ours + formerlyUsed) - dataFilesUsedBy(folder.filePath(modelName));
    for (const QFileInfo& file : files) {
        try {
            if (!unused.isEmpty() && file.size() > 0 && file.fileName() != modelName)
                unused -= dataFilesUsedBy(file.filePath());
        } catch (const Error&) {
            // What a model that cannot be read uses is unknown, so nothing is removed.
            if (file.fileName().contains(".onnx", Qt::CaseInsensitive))
                ours.clear();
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
