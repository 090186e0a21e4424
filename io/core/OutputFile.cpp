#include "io/core/OutputFile.h"

#include "io/core/FileAccess.h"
#include "io/core/SaveLock.h"
#include "model/core/Error.h"
#include "model/system/FileSystem.h"

#include <QDir>
#include <QRegularExpression>

#include <cerrno>
#include <cstdio>

namespace netloupe {
namespace {

/// Its writer would go on writing to a file that no longer has a name.
void checkNotLocked(const QString& path)
{
    if (isLockedByWriter(path))
        failToWrite(Tr::tr("another program is writing it. Wait for that, or save under another name"));
}

} // namespace

OutputFile::OutputFile(SaveTarget target, std::shared_ptr<ScratchFolder> scratch)
    : m_target(std::move(target)), m_scratch(std::move(scratch))
{
    m_target.path = fileToReplace(m_target.path);
    m_targetAtStart = FileStamp::of(m_target.path);
    checkReplaceable(m_target.path);
    if (!m_scratch)
        m_scratch = std::make_shared<ScratchFolder>(QFileInfo(m_target.path).path());
    m_file.setFileTemplate(m_scratch->filePath("XXXXXX"));
    checkWritten(m_file.open(), m_file);
}

void OutputFile::write(QByteArrayView bytes)
{
    checkWritten(m_file.write(bytes.data(), bytes.size()) == bytes.size(), m_file);
}

void OutputFile::write(const ByteSource& bytes, const Progress& progress)
{
    forEachPiece(bytes, progress, [this](QByteArrayView piece) { write(piece); });
}

void OutputFile::patch(std::int64_t offset, QByteArrayView bytes)
{
    const std::int64_t end = position();
    checkWritten(m_file.seek(offset), m_file);
    write(bytes);
    checkWritten(m_file.seek(end), m_file);
}

std::int64_t OutputFile::flush()
{
    checkWritten(m_file.flush(), m_file);
    return position();
}

void OutputFile::commit()
{
    complete();
    const SaveLock lock(QFileInfo(target()).path());
    checkTarget();
    replaceTarget();
}

void OutputFile::complete(const QString& sibling)
{
    checkWritten(m_file.flush(), m_file);
    // Asking gives the file a name; until then, not even a kill would have left its bytes behind.
    const QString name = temporaryPath();
    if (m_targetAtStart || QFileInfo::exists(sibling))
        copyFileAccess(m_targetAtStart ? target() : sibling, descriptor());
    else
        giveNewFileAccess(name + ".new", descriptor());
    if (!m_targetAtStart && QFileInfo(m_target.original).permission(QFile::ExeOwner))
        allowRunning(descriptor());
    if (!m_targetAtStart)
        narrowFileAccess(m_target.sources + QStringList{m_target.original} + privateSources(), descriptor());
    if (!flushToDisk(descriptor()))
        failToWrite(qt_error_string(errno));
}

void OutputFile::checkTarget() const
{
    if (const auto now = FileStamp::of(target()); now && now != m_targetAtStart)
        failToWrite(Tr::tr("another program changed it meanwhile, and that version stays"));
    checkNotLocked(target());
    if (m_target.checkUnchanged)
        m_target.checkUnchanged();
}

void OutputFile::replaceTarget()
{
    if (std::rename(QFile::encodeName(temporaryPath()).constData(),
                    QFile::encodeName(target()).constData()) != 0)
        failToWrite(qt_error_string(errno));
    m_file.setAutoRemove(false);
}

void saveBytes(const SaveTarget& target, const ByteSource& bytes, const Progress& progress)
{
    OutputFile file(target);
    file.write(bytes, progress);
    file.commit();
}

QString fileToReplace(const QString& path)
{
    const QFileInfo given(path);
    const QString folder = given.dir().canonicalPath();
    QString itself = folder.isEmpty() ? given.absoluteFilePath() : QDir(folder).filePath(given.fileName());
    if (!given.isSymbolicLink())
        return itself;
    if (!given.exists())
        return given.symLinkTarget();
    const QString real = given.canonicalFilePath();
    // Hugging Face, DVC and git-annex.
    static const QRegularExpression namedByHash(R"(/(\w+-s\d+--)?[0-9a-f]{30,}(\.[^/]*)?$)");
    return real.contains(namedByHash) ? itself : real;
}

void checkReplaceable(const QString& path)
{
    const QFileInfo file(fileToReplace(path));
    if (!file.exists())
        return;
    if (!file.isFile())
        failToWrite(Tr::tr("it is not a regular file"));
    if (wasOpenedForReading(path))
        failToWrite(Tr::tr("it is one of this command's inputs. Choose another name"));
    if (!file.isWritable() && !file.isSymbolicLink())
        failToWrite(Tr::tr("it is read-only"));
    checkNotLocked(path);
}

void forEachPiece(const ByteSource& bytes, const Progress& progress,
                  const std::function<void(QByteArrayView)>& visit)
{
    std::vector<std::byte> piece(std::min<std::int64_t>(1 << 20, bytes.size()));
    for (std::int64_t done = 0; done < bytes.size(); done += std::ssize(piece)) {
        progress.report(done, bytes.size());
        piece.resize(std::min(std::ssize(piece), bytes.size() - done));
        bytes.read(done, piece);
        visit({piece.data(), std::ssize(piece)});
    }
}

void failToWrite(const QString& reason)
{
    fail(Tr::tr("The file cannot be written: %1."), reason);
}

void checkWritten(bool succeeded, const QFileDevice& file)
{
    if (!succeeded)
        // Qt records no reason when a write stops halfway.
        failToWrite(file.error() == QFile::NoError ? qt_error_string(errno) : file.errorString());
}

} // namespace netloupe
