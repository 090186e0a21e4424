#include "io/core/OutputFile.h"

#include "model/core/Error.h"

#include <QFileInfo>

#include <cerrno>
#include <cstdio>
#include <unistd.h>

namespace netloupe {
namespace {

/// What the user's umask gives a new file. Asking umask() would change it for other threads meanwhile.
QFile::Permissions permissionsOfNewFile(const QString& unusedPath)
{
    QFile probe(unusedPath);
    if (!probe.open(QIODevice::NewOnly))
        failToWrite(probe.errorString());
    const QFile::Permissions permissions = probe.permissions();
    probe.remove();
    return permissions;
}

} // namespace

OutputFile::OutputFile(const QString& target)
{
    const QFileInfo info(target);
    if (info.exists() && !info.isFile())
        failToWrite(Tr::tr("it is not a regular file"));
    if (info.exists() && !info.isWritable())
        failToWrite(Tr::tr("it is read-only"));
    m_target = info.exists() ? info.canonicalFilePath() : info.absoluteFilePath();
    m_file.setFileTemplate(folder() + "/.netloupe-XXXXXX");
    checkWritten(m_file.open(), m_file);
}

QString OutputFile::folder() const
{
    return QFileInfo(m_target).path();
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

void OutputFile::complete()
{
    checkWritten(m_file.flush(), m_file);
    // Some file systems have no permissions, which is no reason to fail.
    m_file.setPermissions(QFile::exists(m_target) ? QFile::permissions(m_target)
                                                  : permissionsOfNewFile(temporaryPath() + ".new"));
    if (::fsync(m_file.handle()) != 0)
        failToWrite(qt_error_string(errno));
}

void OutputFile::commit()
{
    complete();
    if (std::rename(QFile::encodeName(temporaryPath()).constData(),
                    QFile::encodeName(m_target).constData()) != 0)
        failToWrite(qt_error_string(errno));
    m_file.setAutoRemove(false);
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
